"""Rounds: their check, their explanation and the next one (docs/rounds.md)."""
