"""FIDE Handbook C.07: descriptors, editions, a module per family of rules, and ranking."""
