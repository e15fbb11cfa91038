"""The Double-Swiss (C.04.5): two-game matches, paired by the team procedure.

A match is one `Round`, with the colour of its first game and the points of both.
"""

from collections.abc import Sequence
from enum import StrEnum

from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing import colours
from tbengine.pairing.colours import NO_PREFERENCE, Meeting, Preference
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.history import History
from tbengine.pairing.steps import Board, ColourRule
from tbengine.pairing.team.colours import MatchColour, alternate_last, fewer_whites
from tbengine.pairing.team.procedure import CRITERIA, TeamRule, UpfloatingSwiss

_COLOUR_RULES = (ColourRule.INITIAL, ColourRule.ALTERNATE, *MatchColour)
_ARTICLES: dict[StrEnum, str] = {
    **CRITERIA,
    TeamRule.OPPONENTS_FLOATED: "C8",
    **dict.fromkeys(_COLOUR_RULES, "4.3"),
}
_ALLOCATION = (fewer_whites, colours.alternate, alternate_last)


class DoubleSwiss(UpfloatingSwiss):
    key, code, regulation = "double-swiss", "FIDE_DOUBLESWISS", "C.04.5"
    articles = _ARTICLES

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        first, second = ({*map(frozenset, history.recorded(each).pairs)} for each in (1, 2))
        if first == second and any(history.before(2)[n].colours for pair in first for n in pair):
            raise refusal("double-swiss-game-by-game")
        return history.field(round_, left_out)

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return NO_PREFERENCE

    def board(self, field: Field, one: Entrant, other: Entrant) -> Board:
        higher, lower = sorted((one, other), key=lambda each: each.rank)
        meeting = Meeting(higher, lower, NO_PREFERENCE, NO_PREFERENCE, field.first_colour)
        return colours.allocate(meeting, _ALLOCATION)


def system(_key: str, _event: Event) -> DoubleSwiss:
    return DoubleSwiss()
