"""Failures that have one cause, as far as the answers show."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from tbengine.conform.causes import RANKS, Guess
from tbengine.conform.judging import Dispute, Judged, parting_level
from tbengine.tiebreaks.descriptor import Descriptor


class Trouble(StrEnum):
    NO_ANSWER = "no-answer"
    KNOWN = "known-cause"  # a known mistake, another edition, a modifier ignored
    COMPANY = "depends-on-list"  # right alone, and wrong beside another tie-break
    VALUES = "wrong-values"
    RANKS = "wrong-ranks"
    RULE = "pairing-rule"
    EDITION = "pairing-edition"


class Spot(NamedTuple):
    """One column of one answer, or the whole of an answer that has no columns."""

    judged: Judged
    level: int = 0

    @property
    def descriptor(self) -> Descriptor:
        level = parting_level(self.judged) if self.level == RANKS else self.level
        return self.judged.case.tiebreaks[level]


class Shown(StrEnum):
    """How the example was come by."""

    AS_ASKED = "as-asked"  # it is one of the cases
    CONFIRMED = "confirmed"  # shrunk, and the program itself gave the answer
    PREDICTED = "predicted"  # shrunk, and the answer is what the diagnosis gives


class Group(Struct, frozen=True):
    trouble: Trouble
    key: Guess  # the guess of a known cause; else a family, an article or a fault
    spots: tuple[Spot, ...]  # the smallest event first
    dispute: Dispute | None = None
    small: Spot | None = None
    shown: Shown = Shown.AS_ASKED
    minimal: bool = False  # the shrinking ran to its end

    @property
    def example(self) -> Spot:
        return self.small or self.spots[0]

    @property
    def names(self) -> list[str]:
        return sorted({spot.judged.case.name for spot in self.spots})

    @property
    def descriptors(self) -> list[Descriptor]:
        if self.trouble is Trouble.NO_ANSWER or self.example.judged.case.system:
            return []
        return sorted({spot.descriptor for spot in self.spots}, key=str)


def by_size(spot: Spot) -> tuple[object, ...]:
    """Plain BH in a small event of players makes the best example."""
    case = spot.judged.case
    spelt = len(str(case.tiebreaks[spot.level])) if case.tiebreaks and spot.level > 0 else 0
    return bool(case.event.teams), case.size[1] > 8, spelt, case.size, case.name
