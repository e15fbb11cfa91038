"""What a tie-break is handed: the scores, and the rules in force."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.model.teams import Score
from tbengine.tiebreaks.memo import Memo
from tbengine.tiebreaks.scores import Scores, TeamScores
from tbengine.tiebreaks.steps import (
    AdjustedScore,
    Cut,
    Dummy,
    Outcome,
    Standing,
    Term,
    Total,
    VirtualOpponent,
)

Blocks = tuple[tuple[int, ...], ...]  # of start numbers, best first
Division = tuple[Outcome, Blocks]
Shared = TypeVar("Shared")


class Rules(Struct, frozen=True):
    """Everything that differs between editions, readings and regimes.

    No tie-break asks which edition is in force: it calls these.
    """

    met: frozenset[Result]  # games against the scheduled opponent, in Articles 6, 8 and 9.1
    counted_rounds: frozenset[Result]  # in Article 7.1
    counted_games: frozenset[Result]  # in Articles 7.2 to 7.4
    rated_games: frozenset[Result]  # in Article 10
    not_elected: frozenset[Result]  # in Article 7.6
    adjust: Callable[[Scores, int], AdjustedScore]
    stand_in: Callable[["Field", int, int], Dummy | VirtualOpponent | None]
    choose_cut: Callable[[Sequence[Term]], Cut]
    # What Article 7.7 compares in a round: pairs of points and what they must match.
    standard_pairs: Callable[[Scores, int, int], list[tuple[Decimal, Decimal]]]
    possible_games: Callable[[Scores], int]  # for the limit of Article 9.2
    encounter_points: Callable[[Sequence[Decimal]], Decimal | Fraction]
    divide: Callable[[Sequence[Standing]], Division]
    reapplied: bool  # Article 6, to each subgroup that a mini-table leaves
    # The score and the number of games that give the percentage of Article 10.2.
    rated_score: Callable[["Field", int, Total], tuple[Decimal, int]]
    may_count_boards: Callable[["Field", Sequence[int]], bool]  # Article 12.1, for a tied group
    # Article 13.3.2: the board points of a pair, or None if its chain does not reach the boards.
    chain_points: Callable[["Field", Sequence[int]], dict[int, tuple[Decimal, ...]] | None]
    boards_come_last: bool  # once no mini-table is left, not straight after the secondary score
    restarts_at_once: bool = False  # Article 13.3.3: after each mini-table, not after Article 6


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

    @property
    def teams(self) -> TeamScores:
        """For the tie-breaks that only a team event can have on its list."""
        assert isinstance(self.scores.real, TeamScores)
        return self.scores.real

    @cached_property
    def other(self) -> "Field":
        """The same teams and rules, on their other score."""
        return Field(self.event, self.teams.other, self.rules, self.unrated)

    def on(self, kind: Score) -> "Field":
        return self if self.scores.kind is kind else self.other
