"""What a tie-break is handed: the scores, and the rules in force."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeVar

from msgspec import Struct

from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.tiebreaks.memo import Memo
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import (
    AdjustedScore,
    Cut,
    Dummy,
    Outcome,
    Standing,
    Term,
    VirtualOpponent,
)

Division = tuple[Outcome, tuple[tuple[int, ...], ...]]
Shared = TypeVar("Shared")


class Rules(Struct, frozen=True):
    """Everything that differs between editions, readings and regimes.

    No tie-break asks which edition is in force: it calls these.
    """

    met: frozenset[Result]  # games against the scheduled opponent, in Articles 6, 8 and 9.1
    counted_games: frozenset[Result]  # in Articles 7.2 to 7.4
    rated_games: frozenset[Result]  # in Article 10
    not_elected: frozenset[Result]  # in Article 7.6
    adjust: Callable[[Scores, int], AdjustedScore]
    stand_in: Callable[["Field", int, int], Dummy | VirtualOpponent | None]
    choose_cut: Callable[[Sequence[Term]], Cut]
    par: Callable[[Scores, int, int], Decimal]  # what Article 7.7 compares the points with
    possible_games: Callable[[Scores], int]  # for the limit of Article 9.2
    encounter_points: Callable[[Sequence[Decimal]], Decimal | Fraction]
    divide: Callable[[Sequence[Standing]], Division]


class Field:
    """The participants of an event, seen through one set of scores and rules."""

    def __init__(self, event: Event, scores: Scores, rules: Rules, unrated: int | None) -> None:
        self.event = event
        self.scores = scores
        self.rules = rules
        self.unrated = unrated  # the rating that stands in for a missing one
        self.adjusted: Memo[int, AdjustedScore] = Memo(lambda number: rules.adjust(scores, number))
        self._shared: dict[object, Memo[int, Any]] = {}

    def shared(self, compute: Callable[["Field", int], Shared]) -> Memo[int, Shared]:
        """`compute` by start number, worked out once for all the tie-breaks that need it."""
        if compute not in self._shared:
            self._shared[compute] = Memo(lambda number: compute(self, number))
        return self._shared[compute]
