"""The Dutch system (C.04.3), in its editions of 2026 and 2017."""
