"""The pairing lab: an event played round by round, and systems side by side."""
