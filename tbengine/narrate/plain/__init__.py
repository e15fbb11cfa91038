"""Standings, verdicts and workings as plain text, for a terminal or a string."""
