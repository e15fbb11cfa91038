"""What a director decided, where the results cannot show it. None of it is part of a score.

It is stored with the event, so the rules of `event.py` for fields apply. Results can be edited
afterwards, so whoever reads a record here checks that the rounds still bear it out.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from tbengine.model import limits
from tbengine.model.rounds import Result

LONGEST_REASON = 300
MOST_GOALS = 999
LARGEST_SEED = 2**53 - 1  # what any reader of JSON holds exactly
MOST_CYCLES = 4
RoundNumber = Annotated[int, Meta(ge=1, le=limits.ROUNDS + 1)]
Number = Annotated[int, Meta(ge=0, le=limits.START_NUMBER)]


class Entries(StrEnum):
    SINGLES = "singles"
    DOUBLES = "doubles"
    TEAMS = "teams"


class Tally(StrEnum):
    """What a result is entered as."""

    NONE = "none"
    GOALS = "goals"
    SETS = "sets"


class Options(Struct, frozen=True, omit_defaults=True):
    """A round robin's cycles, and Kickertool's settings."""

    entries: Entries = Entries.SINGLES
    shuffle: bool = True
    draws: bool = True
    bye_rating: bool = False
    tally: Tally = Tally.NONE
    to_win: Annotated[int, Meta(ge=0, le=MOST_GOALS)] = 0  # goals or sets; 0 if not fixed
    difference: bool = False  # whether that of the goals or sets counts in the table
    pre_draw: bool = False
    tables: Number = 0  # 0 is one for each match
    cycles: Annotated[int, Meta(ge=1, le=MOST_CYCLES)] = 1


class Reason(StrEnum):
    AGREED = "agreed"
    PRE_DRAWN = "pre-drawn"
    CHECK_IN = "check-in"


class Fixture(Struct, frozen=True, omit_defaults=True):
    """A pair that is settled apart from the rest of its round."""

    round: RoundNumber
    one: Number  # who asked, was placed higher or was waiting
    other: Number
    reason: Reason
    free: Number = 0  # how many entries a pre-draw could choose from


class Override(Struct, frozen=True, omit_defaults=True):
    """A round that the director paired otherwise than proposed."""

    round: RoundNumber
    proposed: tuple[tuple[Number, Number], ...]  # none if no legal round existed
    reason: Annotated[str, Meta(max_length=LONGEST_REASON)] = ""


class Absence(Struct, frozen=True, omit_defaults=True):
    """A round without points that is no plain bye."""

    round: RoundNumber
    number: Number
    over_limit: bool = False


class Declined(Struct, frozen=True):
    """A plain bye whose half point for pairing is not wanted."""

    round: RoundNumber
    number: Number
    since: RoundNumber  # the first round that is paired without it


class NewDate(Struct, frozen=True):
    """A request to play a paired game on another day."""

    round: RoundNumber
    asker: Number
    agreed: bool


class MakeUp(Struct, frozen=True):
    """A game in place of two byes."""

    round: RoundNumber
    one: Number
    other: Number
    were: tuple[Result, Result]
    since: RoundNumber  # the first round that is paired with it


class LateResult(Struct, frozen=True, omit_defaults=True):
    """A game whose result was entered or corrected only after a later round was paired."""

    round: RoundNumber
    number: Number
    pairing: RoundNumber  # that later round
    were: tuple[Result, Result] = (Result.PENDING, Result.PENDING)  # then; this side's first


class Direction(Struct, frozen=True, omit_defaults=True):
    """The settings and the decisions of an event that is paired round by round."""

    options: Options = Options()
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)] | None = None  # of the entry list's shuffle
    fixtures: tuple[Fixture, ...] = ()
    overrides: tuple[Override, ...] = ()
    absences: tuple[Absence, ...] = ()
    declined: tuple[Declined, ...] = ()
    new_dates: tuple[NewDate, ...] = ()
    make_ups: tuple[MakeUp, ...] = ()
    late_results: tuple[LateResult, ...] = ()
    unfinished: Annotated[int, Meta(ge=0, le=limits.ROUNDS)] = 0  # a round that is partly drawn
