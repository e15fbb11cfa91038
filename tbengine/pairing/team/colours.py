"""A team's colour preference (article 1.7), and the colour rules that only matches have (4.3)."""

from enum import StrEnum

from tbengine.model.rounds import Colour
from tbengine.pairing.colours import NO_PREFERENCE, Meeting, Preference, Strength, giving
from tbengine.pairing.steps import Board


class Preferences(StrEnum):
    TYPE_A = "typea"
    TYPE_B = "typeb"
    NONE = "nocolor"


class MatchColour(StrEnum):
    DIFFERENCE = "lower-colour-difference"
    FEWER_WHITES = "fewer-whites"
    FIRST_ALTERNATES = "first-alternates"
    OTHER_ALTERNATES = "other-alternates"


def team_preference(kind: Preferences, colours: str, is_final: bool) -> Preference:
    """Type A has one strength, which is type B's strong one."""
    if kind is Preferences.NONE or not colours:
        return NO_PREFERENCE
    for colour in (Colour.WHITE, Colour.BLACK):
        owed = colours.count(colour.opposite) - colours.count(colour)
        if owed > 1 or (owed >= 0 and colours.endswith(colour.opposite * 2)):
            return Preference(colour, Strength.STRONG)
    difference = 2 * colours.count(Colour.WHITE) - len(colours)
    if kind is Preferences.TYPE_A or (is_final and not difference):
        return NO_PREFERENCE
    if difference:
        return Preference(Colour.BLACK if difference > 0 else Colour.WHITE, Strength.MILD)
    return Preference(Colour(colours[-1]).opposite, Strength.MILD)


def _white_to_lower(meeting: Meeting, lead: int, rule: MatchColour) -> Board | None:
    if not lead:
        return None
    white, black = (meeting.lower, meeting.higher) if lead > 0 else (meeting.higher, meeting.lower)
    return giving(Colour.WHITE, white, black, rule)


def lower_difference(meeting: Meeting) -> Board | None:
    lead = meeting.higher.past.colour_difference - meeting.lower.past.colour_difference
    return _white_to_lower(meeting, lead, MatchColour.DIFFERENCE)


def fewer_whites(meeting: Meeting) -> Board | None:
    higher, lower = meeting.higher.past.colours, meeting.lower.past.colours
    lead = higher.count(Colour.WHITE) - lower.count(Colour.WHITE)
    return _white_to_lower(meeting, lead, MatchColour.FEWER_WHITES)


def alternate_last(meeting: Meeting) -> Board | None:
    for own, other, rule in (
        (meeting.higher, meeting.lower, MatchColour.FIRST_ALTERNATES),
        (meeting.lower, meeting.higher, MatchColour.OTHER_ALTERNATES),
    ):
        if own.past.colours:
            return giving(Colour(own.past.colours[-1]).opposite, own, other, rule)
    return None
