"""Colour preferences and the allocation of colours, as the Dutch system has them (1.7, 5.2)."""

from collections.abc import Callable, Sequence
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple

from tbengine.model.rounds import Colour
from tbengine.pairing.entrants import Entrant
from tbengine.pairing.steps import Board, ColourRule


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Preference(NamedTuple):
    colour: Colour
    strength: Strength


NO_PREFERENCE = Preference(Colour.UNKNOWN, Strength.NONE)


@lru_cache(maxsize=4096)
def preference(colours: str) -> Preference:
    """Of somebody who has played with these colours."""
    if not colours:
        return NO_PREFERENCE
    difference = 2 * colours.count("w") - len(colours)
    balancing = Colour.BLACK if difference > 0 else Colour.WHITE
    alternating = Colour(colours[-1]).opposite
    if abs(difference) > 1:
        return Preference(balancing, Strength.ABSOLUTE)
    if colours[-2:] in ("ww", "bb"):
        return Preference(alternating, Strength.ABSOLUTE)
    if difference:
        return Preference(balancing, Strength.STRONG)
    return Preference(alternating, Strength.MILD)


def giving(colour: Colour, to: Entrant, other: Entrant, rule: StrEnum) -> Board:
    if colour is Colour.WHITE:
        return Board(to.number, other.number, rule, to.number)
    return Board(other.number, to.number, rule, to.number)


def latest_difference(one: str, other: str) -> Colour | None:
    """What `one` had when the two last differed, counting played games back from the latest."""
    for own, theirs in zip(reversed(one), reversed(other), strict=False):
        if own != theirs:
            return Colour(own)
    return None


class Meeting(NamedTuple):
    higher: Entrant
    lower: Entrant
    first: Preference  # the higher-ranked player's
    second: Preference
    initial: Colour


Allocation = Callable[[Meeting], Board | None]


def grant_both(meeting: Meeting) -> Board | None:
    higher, lower, first, second, _initial = meeting
    if first.colour is second.colour:
        return None
    if not first.strength:
        return giving(second.colour, lower, higher, ColourRule.ONLY)
    return giving(
        first.colour, higher, lower, ColourRule.BOTH if second.strength else ColourRule.ONLY
    )


def grant_stronger(meeting: Meeting) -> Board | None:
    higher, lower, first, second, _initial = meeting
    if first.strength > second.strength:
        return giving(first.colour, higher, lower, ColourRule.STRONGER)
    if first.strength < second.strength:
        return giving(second.colour, lower, higher, ColourRule.STRONGER)
    return None


def grant_wider(meeting: Meeting) -> Board | None:
    higher, lower, first, second, _initial = meeting
    lead = abs(higher.past.colour_difference) - abs(lower.past.colour_difference)
    if not lead or not first.strength == second.strength == Strength.ABSOLUTE:
        return None
    if lead > 0:
        return giving(first.colour, higher, lower, ColourRule.WIDER)
    return giving(second.colour, lower, higher, ColourRule.WIDER)


def alternate(meeting: Meeting) -> Board | None:
    had = latest_difference(meeting.higher.past.colours, meeting.lower.past.colours)
    if had is None:
        return None
    return giving(had.opposite, meeting.higher, meeting.lower, ColourRule.ALTERNATE)


def grant_higher(meeting: Meeting) -> Board | None:
    if not meeting.first.strength:
        return None
    return giving(meeting.first.colour, meeting.higher, meeting.lower, ColourRule.HIGHER)


def by_initial_colour(meeting: Meeting) -> Board:
    colour = meeting.initial if meeting.higher.odd else meeting.initial.opposite
    return giving(colour, meeting.higher, meeting.lower, ColourRule.INITIAL)


DUTCH_ALLOCATION: tuple[Allocation, ...] = (
    grant_both,
    grant_stronger,
    grant_wider,
    alternate,
    grant_higher,
)


def allocate(meeting: Meeting, rules: Sequence[Allocation] = DUTCH_ALLOCATION) -> Board:
    """The first rule that decides. The initial colour always can."""
    for rule in rules:
        if board := rule(meeting):
            return board
    return by_initial_colour(meeting)


def dutch_meeting(higher: Entrant, lower: Entrant, initial: Colour) -> Meeting:
    first, second = preference(higher.past.colours), preference(lower.past.colours)
    return Meeting(higher, lower, first, second, initial)
