"""The pattern of a group, and the legal round that is closest to the patterns."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from tbengine.pairing.first_best import first_best
from tbengine.pairing.graph import Graph
from tbengine.pairing.steps import Bracket, Pair, Proposal


class Pattern(StrEnum):
    HALVES = "halves"  # top against middle
    FOLD = "fold"  # top against bottom
    NEIGHBOURS = "neighbours"


class Group(Struct, frozen=True):
    score: Decimal
    members: tuple[int, ...]  # an even number
    pattern: Pattern

    @property
    def pairs(self) -> list[Pair]:
        members, half = self.members, len(self.members) // 2
        if self.pattern is Pattern.NEIGHBOURS:
            return list(zip(members[::2], members[1::2], strict=True))
        lower = members[half:] if self.pattern is Pattern.HALVES else members[half:][::-1]
        return list(zip(members[:half], lower, strict=True))


class Layout:
    """The groups one after another, which is the list."""

    def __init__(self, groups: Sequence[Group]) -> None:
        self.groups = [group for group in groups if group.members]
        self.listed = [number for group in self.groups for number in group.members]
        self.place = {number: place for place, number in enumerate(self.listed)}
        self.group_of = {number: group for group in self.groups for number in group.members}
        self.pairs = [pair for group in self.groups for pair in group.pairs]
        self.natural = Proposal(tuple(self.pairs)).opponents

    def remoteness(self, number: int, opponent: int) -> int:
        """0 for the pattern's opponent, 1 for the next below that one, 2 for the next above…"""
        away = self.place[opponent] - self.place[self.natural[number]]
        return 2 * abs(away) - (away > 0)

    def closest(self, graph: Graph, cost: Callable[[int, int], int]) -> list[Pair]:
        """Least cost, fewest pattern pairs broken, then the nearest opponents down the list.

        The graph can pair the list, and no round costs less than the patterns' own.
        """
        if all(graph.allows(*pair) for pair in self.pairs):
            return self.pairs
        listed, size = self.listed, len(self.listed)
        places = [self.place.get(entrant.number, -1) for entrant in graph.entrants]
        costs = {}
        for edge in graph.edges(graph.mask(listed)):
            a, b = sorted(places[end] for end in edge)
            broken = self.natural[listed[a]] != listed[b]
            costs[a, b] = cost(listed[a], listed[b]) * (size // 2 + 1) + broken
        dearest, most = max(costs.values()) + 1, 2 * size

        def liking(own: int, other: int) -> int:
            return most - self.remoteness(listed[own], listed[other])

        weights = {edge: dearest - each for edge, each in costs.items()}
        found = first_best(weights, range(size), liking, most, perfect=True)
        return [(listed[a], listed[b]) for a, b in found]

    def brackets(self, pairs: Sequence[Pair]) -> tuple[Bracket, ...]:
        """A bracket is a group, or the run of groups across which a repair reaches."""
        opponents, found = Proposal(tuple(pairs)).opponents, []
        members: list[int] = []
        for group in self.groups:
            members += group.members
            if all(self.place[opponents[n]] <= self.place[members[-1]] for n in members):
                own = [
                    (n, opponents[n]) for n in members if self.place[n] < self.place[opponents[n]]
                ]
                found.append(Bracket(group.score, (), tuple(members), tuple(own)))
                members = []
        return tuple(found)
