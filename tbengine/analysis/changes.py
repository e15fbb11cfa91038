"""What edits did to the standings."""

from msgspec import Struct

from tbengine.analysis.why import Comparison, compare
from tbengine.tiebreaks.ranking import Ranking


class Changes(Struct, frozen=True):
    moved: int  # how many have another rank
    highest: Comparison | None  # of the best-placed two whose order is new


def changes(before: Ranking, after: Ranking) -> Changes:
    old, new = before.ranks, after.ranks
    moved = [number for number in after.order if old[number] != new[number]]
    if not moved:
        return Changes(0, None)

    def order(ranks: dict[int, int], first: int, second: int) -> int:
        return (ranks[first] > ranks[second]) - (ranks[first] < ranks[second])

    # A rank cannot change unless some pair's order does. Look at the best place that changed.
    mover = min(moved, key=lambda number: (min(old[number], new[number]), new[number]))
    rival = next(n for n in before.order if order(old, mover, n) != order(new, mover, n))
    return Changes(len(moved), compare(after, mover, rival))
