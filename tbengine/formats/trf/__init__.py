"""FIDE's Tournament Report File: TRF-16, TRF-26 and the pairing engines' extensions."""
