"""Kickertool’s Swiss, which is not FIDE’s."""
