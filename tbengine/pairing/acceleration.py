"""Virtual points: those that a file lists, or the Baku method's (C.04.7)."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from tbengine.model.restrictions import Acceleration


def baku(
    ranking: Sequence[int], starters: Sequence[int], rounds: int, win: Decimal
) -> list[Acceleration]:
    """`starters` were listed for round 1. A late entry above group A's last joins it (1.3)."""
    if not starters:
        return []
    last = starters[min(2 * ceil(len(starters) / 4), len(starters)) - 1]
    accelerated = ceil(rounds / 2)
    full = ceil(accelerated / 2)
    spells = (1, full, win), (full + 1, accelerated, win / 2)
    return [
        Acceleration(first_round, last_round, first, final, points, points)
        for first_round, last_round, points in spells
        if first_round <= last_round
        for first, final in _runs(sorted(ranking[: ranking.index(last) + 1]))
    ]


def _runs(numbers: Sequence[int]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1] = runs[-1][0], number
        else:
            runs.append((number, number))
    return runs


def virtual_points(
    accelerations: Sequence[Acceleration], round_: int, numbers: Sequence[int], matches: bool
) -> dict[int, Decimal]:
    """Where ranges overlap, the later one holds. `matches` asks for match points."""
    points: dict[int, Decimal] = {}
    known = set(numbers)
    for each in accelerations:
        if each.first_round <= round_ <= each.last_round:
            span = range(each.first, each.last + 1)
            inside = (
                known.intersection(span)
                if len(span) < len(known)
                else [n for n in known if n in span]
            )
            points |= dict.fromkeys(inside, each.match_points if matches else each.game_points)
    return points
