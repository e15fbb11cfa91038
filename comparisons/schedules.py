"""Who meets whom in an invented event. The pairings are plausible, and follow no FIDE system."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from random import Random

Pair = tuple[int, int]  # White first


def by_score_groups(
    random: Random, scores: Mapping[int, Decimal], met: Collection[frozenset[int]]
) -> tuple[list[Pair], list[int]]:
    """Pair each with the nearest in score whom they have not met. Also gives those left over."""
    waiting = sorted(scores, key=lambda number: (-scores[number], random.random()))
    pairs, left_over = [], []
    while waiting:
        top = waiting.pop(0)
        other = next((n for n in waiting if frozenset((top, n)) not in met), None)
        if other is None:
            left_over.append(top)
        else:
            waiting.remove(other)
            pairs.append((top, other) if random.random() < 0.5 else (other, top))
    return pairs, left_over


def all_play_all(numbers: Sequence[int], cycles: int) -> list[list[Pair]]:
    """The circle method, with the colours reversed in every second cycle."""
    seats = [*numbers, 0] if len(numbers) % 2 else [*numbers]
    cycle = []
    for index in range(len(seats) - 1):
        facing = list(zip(seats[: len(seats) // 2], reversed(seats), strict=False))
        cycle.append([(a, b) if index % 2 else (b, a) for a, b in facing if a and b])
        seats.insert(1, seats.pop())
    return [
        [(b, a) if repeat % 2 else (a, b) for a, b in pairs]
        for repeat in range(cycles)
        for pairs in cycle
    ]
