"""The first of a bracket's best candidates, by matching (articles 3 and 4).

The order of candidates becomes further digits below the criteria. All at once they would be
thousands of bits wide, so they are settled a few at a time, and each choice is fixed by
deleting edges. The higher-ranked player of a pair is its top.
"""

from collections.abc import Sequence

from tbengine.pairing.dutch.stage import Stage
from tbengine.pairing.dutch.weighing import weigh
from tbengine.pairing.graph import places
from tbengine.pairing.matching import FAST_BITS, Edge, heaviest

Digit = tuple[int, dict[Edge, int]]  # a radix, and what each edge adds


class Search:
    """Over the bracket and `outside`. If `complete`, all of them are paired or have the bye."""

    def __init__(self, stage: Stage, outside: int, complete: bool) -> None:
        self.stage, self.complete = stage, complete
        self.weights = weigh(stage, outside)
        everyone = stage.members | outside
        if complete and everyone.bit_count() % 2:
            bye = len(stage.graph.entrants)
            self.weights |= {(place, bye): 0 for place in places(stage.bye & everyone)}
        self.fixed: list[Edge] = []
        self.best: dict[int, int] = {}  # the opponents of the tops that are not fixed yet
        self._solve([])

    @property
    def pairs(self) -> list[Edge]:
        """A best candidate, though not the first until `settle` has run."""
        return sorted([*self.fixed, *self.best.items()])

    def settle(self) -> list[Edge]:
        moved = list(places(self.stage.moved))
        if any(place not in self.best for place in moved) and any(p in self.best for p in moved):
            self._settle_tops([(place, True) for place in moved], [])
        self._keep_tops(moved)
        self._settle_opponents([place for place in moved if place in self.best])
        taken = {opponent for _top, opponent in self.fixed}
        remainder = [place for place in places(self.stage.residents) if place not in taken]
        first, later = remainder[: len(self.best)], remainder[len(self.best) :]
        if set(self.best) != set(first):
            self._settle_exchange(first, later)
        self._keep_tops(remainder)
        self._settle_opponents(sorted(self.best))
        return self.pairs

    def _edges_of(self, tops: Sequence[int]) -> dict[int, list[Edge]]:
        edges: dict[int, list[Edge]] = {top: [] for top in tops}
        residents = self.stage.residents
        for edge in self.weights:
            if edge[0] in edges and residents >> edge[1] & 1:
                edges[edge[0]].append(edge)
        return edges

    def _solve(self, digits: Sequence[Digit], needed: int = 0) -> int:
        """With as many digits as fit, or with all if the first `needed` do not. Say how many."""
        room = FAST_BITS - 1 - max(self.weights.values(), default=0).bit_length()
        used, scale = 0, 1
        while used < len(digits) and (scale * digits[used][0]).bit_length() <= room:
            scale *= digits[used][0]
            used += 1
        for radix, _gains in digits[used:] if used < needed else ():
            scale *= radix
            used += 1
        weights = {edge: weight * scale for edge, weight in self.weights.items()}
        for radix, gains in digits[:used]:
            scale //= radix
            for edge, gain in gains.items():
                weights[edge] += gain * scale
        residents = self.stage.residents
        self.best = {a: b for a, b in heaviest(weights, self.complete) if residents >> b & 1}
        return used

    def _keep_tops(self, decided: Sequence[int]) -> None:
        """Those of `decided` who are not tops now never will be."""
        for edges in self._edges_of(
            [place for place in decided if place not in self.best]
        ).values():
            for edge in edges:
                del self.weights[edge]

    def _settle_exchange(self, first: Sequence[int], later: Sequence[int]) -> None:
        """Article 4.3: the fewest swapped, the least sum, the highest out, the lowest in."""
        remainder, count = [*first, *later], len(first)

        def leading() -> list[Digit]:
            edges = self._edges_of(remainder)
            staying = {edge: 1 for top in first for edge in edges[top]}
            sums = {e: len(remainder) - n for n, top in enumerate(remainder) for e in edges[top]}
            return [(count + 1, staying), (count * len(remainder) + 1, sums)]

        self._solve(leading(), needed=2)
        if set(self.best) != set(first):
            wishes = [(p, False) for p in reversed(first)] + [(p, True) for p in later]
            self._settle_tops(wishes, leading())

    def _settle_tops(self, wishes: list[tuple[int, bool]], leading: list[Digit]) -> None:
        """Grant each wish, in order, that a player be a top or not, where the criteria allow."""
        tops: list[int] = []
        while wishes:
            edges = self._edges_of([*tops, *(place for place, _wanted in wishes)])
            # Deleting edges cannot make a player a top, so a digit counts those who must be.
            held = [
                *(
                    (radix, {e: g for e, g in gains.items() if e in self.weights})
                    for radix, gains in leading
                ),
                (len(tops) + 1, {edge: 1 for top in tops for edge in edges[top]}),
            ]
            bits = [
                (2, dict.fromkeys(edges[place], 1 if wanted else -1)) for place, wanted in wishes
            ]
            used = self._solve([*held, *bits], needed=len(held) + 1) - len(held)
            decided, wishes = [place for place, _wanted in wishes[:used]], wishes[used:]
            tops += [place for place in decided if place in self.best]
            self._keep_tops(decided)

    def _settle_opponents(self, tops: list[int]) -> None:
        """Article 4.2: each top in turn has the highest-ranked opponent that the criteria allow."""
        among = set(tops)
        self.weights = {
            edge: weight for edge, weight in self.weights.items() if edge[1] not in among
        }
        while tops:
            edges = self._edges_of(tops)
            settled = self._already_first(tops, edges)
            if not settled:
                digits = [
                    (len(edges[top]), {e: n for n, e in enumerate(reversed(edges[top]))})
                    for top in tops
                ]
                settled = self._solve(digits, needed=1)
            made = [(top, self.best.pop(top)) for top in tops[:settled]]
            gone = {place for pair in made for place in pair}
            self.weights = {
                edge: weight
                for edge, weight in self.weights.items()
                if edge[0] not in gone and edge[1] not in gone
            }
            self.fixed += made
            tops = tops[settled:]

    def _already_first(self, tops: Sequence[int], edges: dict[int, list[Edge]]) -> int:
        """How many tops have the first opponent that those before them leave."""
        taken = set()
        for count, top in enumerate(tops):
            if self.best[top] != next(b for _a, b in edges[top] if b not in taken):
                return count
            taken.add(self.best[top])
        return len(tops)
