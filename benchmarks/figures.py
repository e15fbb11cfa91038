"""So that a figure means the same in every table."""

from collections.abc import Sequence
from math import ceil


def percentile_95(times: Sequence[float]) -> float:
    """By nearest rank: the least time that 95% of them do not exceed."""
    return sorted(times)[ceil(len(times) * 95 / 100) - 1]
