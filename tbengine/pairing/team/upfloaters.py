"""The first best set of upfloaters for a bracket (C4 to C7, article 3.5)."""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from tbengine.pairing.first_best import first_best
from tbengine.pairing.graph import Graph, places, scoregroups
from tbengine.pairing.matching import Edge, heaviest

# Up to this many sets, trying each is quicker than a matching of the whole field.
_FEW_SETS = 500


class Choice(NamedTuple):
    """Sets are masks of `graph`, which is by score and then TPN."""

    graph: Graph
    residents: int
    lower: int  # everybody else who is still to be paired
    following: int  # those of them in the following scoregroup
    floaters: int  # of the round before, while that counts

    def among(self, waiting: int) -> "Choice":
        graph, residents, lower, following, floaters = self
        return Choice(graph, residents & waiting, lower & waiting, following & waiting, floaters)

    def completes(self, moved: int) -> bool:
        """C1 and C3."""
        can_pair = self.graph.can_pair
        return can_pair(self.residents | moved) and can_pair(self.lower ^ moved)

    def spares_following(self, moved: int) -> bool:
        """C6: what is left of that scoregroup needs no upfloater, or one if it is odd."""
        can_pair, left = self.graph.can_pair, self.following & ~moved
        rest = self.lower & ~moved & ~left
        if not left:
            return True
        if left.bit_count() % 2 == 0:
            return can_pair(left) and can_pair(rest)
        return can_pair(left, left) and any(
            can_pair(left | 1 << place) and can_pair(rest ^ 1 << place) for place in places(rest)
        )

    def best(self) -> int:
        legal = None
        for moved in self._ideal_sets():
            if self.completes(moved):
                if not moved or self.spares_following(moved):
                    return moved
                legal = legal or moved
        return legal or self._by_matching()

    def _ideal_sets(self) -> Iterator[int]:
        """All the sets that nothing could better on C4 and C5, by C7 and then in order."""
        needed = self.residents.bit_count() % 2
        if not self.graph.pairs_easily(self.residents, self.residents):
            inside = heaviest(dict.fromkeys(self.graph.edges(self.residents), 1))
            needed = self.residents.bit_count() - 2 * len(inside)
        if not needed:
            yield 0
            return
        whole = 0
        for group in scoregroups(self.graph, self.lower):
            if needed <= group.bit_count():
                if needed == 1 or comb(group.bit_count(), needed) <= _FEW_SETS:
                    parts = map(sum, combinations([1 << p for p in places(group)], needed))
                    for part in sorted(parts, key=lambda p: (p & self.floaters).bit_count()):
                        yield whole | part
                return
            whole, needed = whole | group, needed - group.bit_count()

    def _by_matching(self) -> int:
        """A perfect matching of all who are left is a round, and each criterion a sum over it."""
        edges = self.graph.edges(self.residents | self.lower)
        within = heaviest({(a, b): self.residents >> b & 1 for a, b in edges}, most_edges=True)
        count = self._moved(within).bit_count()
        if not count:
            return 0
        moved = self._cheapest(edges, count, self.following)
        # C6 is met or not. Where no set meets it, needing fewer upfloaters is no merit.
        return moved if self.spares_following(moved) else self._cheapest(edges, count, 0)

    def _cheapest(self, edges: list[Edge], count: int, following: int) -> int:
        leaving = count + 1
        cost: dict[int, int] = {}
        unit = leaving * (following.bit_count() + 1)
        for group in scoregroups(self.graph, self.lower):
            cost |= {place: unit + (self.floaters >> place & 1) for place in places(group)}
            unit *= min(group.bit_count(), count) + 1
        residents = self.residents

        def penalty(higher: int, lower: int) -> int:
            if residents >> higher & 1:
                return 0 if residents >> lower & 1 else unit + cost[lower]
            return leaving * (following >> higher & ~following >> lower & 1)

        weights = {(a, b): 2 * unit - penalty(a, b) for a, b in edges}
        order = list(places(self.lower))
        return self._moved(first_best(weights, order, lambda _, to: residents >> to & 1, 1, True))

    def _moved(self, pairs: list[Edge]) -> int:
        return sum(1 << b for a, b in pairs if self.residents >> a & self.lower >> b & 1)
