"""One cell to fill in, which is worth one mark."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any

from tbengine.tiebreaks.steps import Value

# A number; None for a dash; or the rounds that are ticked as cut.
Answer = Fraction | frozenset[int] | None
Own = Mapping[str, Any]  # the learner's answers so far, by key, and ours where there is none


class Role(StrEnum):
    LIMIT = "limit"
    BASE = "base"
    TERM = "term"
    CUT = "cut"
    SUM = "sum"
    AVERAGE = "average"
    SCORE = "score"
    PERCENT = "percent"
    DIFFERENCE = "difference"
    DIVISOR = "divisor"
    BOARD = "board"
    VALUE = "value"
    LEAST = "least"
    MOST = "most"
    SECONDARY = "secondary"
    PLACE = "place"
    WHO = "who"
    CORRECTION = "correction"
    UNSUITABLE = "unsuitable"
    COLOUR_DIFFERENCE = "colours"
    PREFERENCE = "preference"
    COLOUR_RULE = "rule"
    WHITE = "white"
    MAY_HAVE_BYE = "allowed"
    UNPLAYED = "unplayed"
    BYE = "bye"
    OPPONENT = "opponent"


def key_of(role: Role, number: int = 0, index: int = 0) -> str:
    return "-".join(str(part) for part in (role, number, index) if part)


def exact(value: Value) -> Fraction | None:
    return None if value is None else Fraction(value)


@dataclass(frozen=True, eq=False)
class Blank:
    role: Role
    number: int  # the participant, if it is about one
    index: int  # the round, the board, the position in a list, or the opponent
    answer: Answer
    follow: Callable[[Own], Answer] | None = None  # what the learner's earlier cells lead to
    approximate: bool = False  # two decimals are enough
    options: tuple[int, ...] = ()  # to choose from, or to tick
    terms: Mapping[int, str] = field(default_factory=dict)  # by round, the keys that a cut acts on
    # Once all these cells are filled in, leaving this one empty says "nothing".
    closed_by: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return key_of(self.role, self.number, self.index)

    def same(self, one: Answer, other: Answer, own: Own) -> bool:
        """Cutting either of two equal values is the same cut."""
        if isinstance(one, frozenset) and isinstance(other, frozenset):
            cut = [sorted(str(own.get(self.terms.get(r, ""))) for r in c) for c in (one, other)]
            return cut[0] == cut[1]
        if self.approximate and isinstance(one, Fraction) and isinstance(other, Fraction):
            return abs(one - other) <= Fraction(1, 200)
        return one == other
