"""Pairing systems: each makes a round as steps, and says what is wrong with any other round."""
