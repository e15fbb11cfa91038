"""An immutable event: participants, rounds, scoring, edits, and the notes made reading it."""
