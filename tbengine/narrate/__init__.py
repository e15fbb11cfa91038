"""Steps into whole sentences. No other part of the engine holds words."""
