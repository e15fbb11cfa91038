"""A bracket about to be paired, with all that its criteria may look at."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property

from msgspec import Struct

from tbengine.pairing.colours import Allocation
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph, places
from tbengine.pairing.matching import Edge
from tbengine.pairing.steps import Mark, Rule


class Reads(Enum):
    """All that a criterion looks at, so that players alike in it are judged once."""

    COLOURS = auto()
    SCORES = auto()  # with floats and unplayed rounds
    NEXT_BRACKET = auto()


class Criterion(Struct, frozen=True):
    """A candidate's value is the marks of its pairs and of its downfloaters, together."""

    rule: Rule
    reads: Reads
    of_pair: "Callable[[Stage, Entrant, Entrant], Sequence[Mark]] | None" = None  # higher first
    of_floater: "Callable[[Stage, Entrant], Sequence[Mark]] | None" = None


class Edition(Struct, frozen=True):
    criteria: tuple[Criterion, ...]
    allocation: tuple[Allocation, ...]
    downfloats: tuple[str, ...]  # of `Drift`
    may_have_bye: Callable[[Entrant], bool]
    lowest_bye: bool  # the bye goes to the lowest score that it can (C5)
    always_completes: bool  # else only from the penultimate bracket on (A.9 of 2017)
    # Counting assumes the criteria on colours as they are written. A variant does without it.
    shortcuts: bool = True


def is_topscorer(field: Field, entrant: Entrant) -> bool:
    """Article 1.8: more than half the points so far, when the final round is paired."""
    return field.is_final and 2 * entrant.score > (field.round - 1) * field.win


class Stage(Struct, frozen=True, eq=False, dict=True):
    """Sets of players are masks of the graph, in which a lower place is a higher rank."""

    field: Field
    graph: Graph
    edition: Edition
    criteria: tuple[Criterion, ...]  # those that apply here
    moved: int
    residents: int
    following: int  # the next scoregroup, if this bracket looks ahead
    lower: int  # everybody below the bracket
    bye: int  # who may have it
    completes: bool  # whether the rest of the round must remain possible (C4)

    @property
    def members(self) -> int:
        return self.moved | self.residents

    @cached_property
    def floor(self) -> Decimal:
        """The lowest score in the bracket."""
        return self.graph.entrants[self.residents.bit_length() - 1].score

    @cached_property
    def has_topscorer(self) -> bool:
        return is_topscorer(self.field, self.graph.entrants[next(places(self.members))])

    def is_moved(self, entrant: Entrant) -> bool:
        return bool(self.moved >> self.graph.place[entrant.number] & 1)

    def floaters(self, pairs: Sequence[Edge]) -> int:
        return self.members ^ sum(1 << a | 1 << b for a, b in pairs)

    def can_complete(self, floaters: int) -> bool:
        return self.graph.can_pair(floaters | self.lower, self.bye)
