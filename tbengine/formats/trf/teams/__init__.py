"""Team events. TRF lists games, not matches, so the matches are rebuilt from the games."""
