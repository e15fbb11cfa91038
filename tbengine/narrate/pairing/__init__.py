"""Pairings in words: rules, objections, verdicts and one participant’s round."""
