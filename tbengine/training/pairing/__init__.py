"""Exercises on the Dutch system: colours, the bye and a small bracket."""
