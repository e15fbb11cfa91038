"""Benchmarks, run with `make bench`. They measure; they never pass or fail a build."""
