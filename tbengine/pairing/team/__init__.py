"""The team Swiss (C.04.6), whose procedure the Double-Swiss shares."""
