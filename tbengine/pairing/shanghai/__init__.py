"""The Swiss of the Shanghai Chess League, which is not FIDE’s."""
