"""Seeded random events through this engine and through gacrux. See docs/comparison.md."""
