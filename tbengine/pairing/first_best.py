"""The first of the heaviest matchings, in an order that is settled a few vertices at a time."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from tbengine.pairing.matching import FAST_BITS, Edge, heaviest

# What a vertex gets from a partner, from 0. One without a partner gets 0.
Liking = Callable[[int, int], int]
_FEWEST_AT_ONCE = 4


def mates(edges: Sequence[Edge]) -> dict[int, int]:
    return dict(edges) | {b: a for a, b in edges}


def first_best(
    weights: Mapping[Edge, int], order: Sequence[int], liking: Liking, most: int, perfect: bool
) -> list[Edge]:
    """Of the heaviest, the one that `order[0]` likes best, then `order[1]`, and so on.

    No liking exceeds `most`. Every heaviest matching must please as many of `order` as any other.
    """
    fixed: list[Edge] = []
    pleased: set[int] = set()
    while True:
        # Deleting edges cannot keep a vertex matched, so one digit counts those already pleased.
        kept = len(pleased) + 1
        room = FAST_BITS - ((max(weights.values(), default=0) + 1) * kept).bit_length()
        size = max(room // most.bit_length(), _FEWEST_AT_ONCE)
        now, order = order[:size], order[size:]
        digit = {vertex: (most + 1) ** power for power, vertex in enumerate(reversed(now))}
        scale = (most + 1) ** len(now)
        found = heaviest(
            {
                (a, b): (weight * kept + (a in pleased) + (b in pleased)) * scale
                + (digit[a] * liking(a, b) if a in digit else 0)
                + (digit[b] * liking(b, a) if b in digit else 0)
                for (a, b), weight in weights.items()
            },
            most_edges=perfect,
        )
        mate = mates(found)
        if not any(vertex in mate and liking(vertex, mate[vertex]) for vertex in order):
            return sorted(fixed + found)
        got = {vertex: liking(vertex, mate[vertex]) if vertex in mate else 0 for vertex in now}
        weights = {
            (a, b): weight
            for (a, b), weight in weights.items()
            if (a not in got or liking(a, b) == got[a]) and (b not in got or liking(b, a) == got[b])
        }
        pleased.update(vertex for vertex in now if got[vertex])
        choices = Counter(vertex for edge in weights for vertex in edge)
        certain = [edge for edge in found if any(v in pleased and choices[v] == 1 for v in edge)]
        gone = mates(certain)
        fixed += certain
        pleased.difference_update(gone)
        order = [vertex for vertex in order if vertex not in gone]
        weights = {(a, b): w for (a, b), w in weights.items() if a not in gone and b not in gone}
