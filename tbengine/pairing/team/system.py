"""The team Swiss (C.04.6), with the options that TRF record 192 gives it."""

from decimal import Decimal
from enum import StrEnum

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.teams import Score
from tbengine.pairing import colours
from tbengine.pairing.bye_first import ByeRule
from tbengine.pairing.colours import Meeting, Preference
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.steps import Board, ColourRule, Rule
from tbengine.pairing.team.colours import (
    MatchColour,
    Preferences,
    alternate_last,
    lower_difference,
    team_preference,
)
from tbengine.pairing.team.procedure import CRITERIA, TeamRule, UpfloatingSwiss

_ARTICLES: dict[StrEnum, str] = {
    **CRITERIA,
    Rule.PREFERENCES: "C8",
    Rule.STRONG_PREFERENCES: "C9",
    TeamRule.OPPONENTS_FLOATED: "C10",
    **dict.fromkeys((Rule.ONE_BYE, Rule.BYE_SCORE, Rule.BYE_UNPLAYED, ByeRule.LAST), "3.4"),
    TeamRule.UPFLOATER_ORDER: "3.5",
    TeamRule.TOPS: "3.6",
    TeamRule.BOTTOMS: "3.6",
    ColourRule.INITIAL: "4.3.1",
    ColourRule.ONLY: "4.3.2",
    ColourRule.BOTH: "4.3.3",
    ColourRule.STRONGER: "4.3.4",
    MatchColour.DIFFERENCE: "4.3.5",
    ColourRule.ALTERNATE: "4.3.6",
    ColourRule.HIGHER: "4.3.7",
    MatchColour.FIRST_ALTERNATES: "4.3.8",
    MatchColour.OTHER_ALTERNATES: "4.3.9",
}
_ALLOCATION = (
    colours.grant_both,
    colours.grant_stronger,
    lower_difference,
    colours.alternate,
    colours.grant_higher,
    alternate_last,
)
_COLOUR_CRITERIA = {
    Preferences.TYPE_A: (Rule.PREFERENCES,),
    Preferences.TYPE_B: (Rule.PREFERENCES, Rule.STRONG_PREFERENCES),
    Preferences.NONE: (),
}


class TeamSwiss(UpfloatingSwiss):
    """The primary score is the event's. `secondary` lets the other one help with colours (1.2)."""

    key, regulation = "team", "C.04.6"
    articles = _ARTICLES
    confirmed = True
    closing_rounds = 2

    def __init__(
        self,
        preferences: Preferences = Preferences.TYPE_A,
        secondary: bool = True,
        primary: Score = Score.MATCH,
    ) -> None:
        self.preferences, self.secondary = preferences, secondary
        self.colour_criteria = _COLOUR_CRITERIA[preferences]
        kind = [] if preferences is Preferences.NONE else [preferences.upper()]
        self.code = "_".join(["FIDE_TEAM", *kind, primary, *[primary.other] * secondary])

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return team_preference(self.preferences, entrant.past.colours, field.is_final)

    def standing(self, field: Field, team: Entrant) -> tuple[Decimal, Decimal, int]:
        """The first team of a pair has the higher one (4.2). Virtual points do not count."""
        primary, secondary = team.past.points, team.past.game_points
        if field.event.team_play.primary is Score.GAME:
            primary, secondary = secondary, primary
        return primary, secondary * self.secondary, -team.tpn

    def board(self, field: Field, one: Entrant, other: Entrant) -> Board:
        second, first = sorted((one, other), key=lambda team: self.standing(field, team))
        wishes = self.preference(field, first), self.preference(field, second)
        # A team's number is fixed, whoever is absent.
        first = replace(first, odd=first.tpn % 2 == 1)
        return colours.allocate(Meeting(first, second, *wishes, field.first_colour), _ALLOCATION)


def system(_key: str, event: Event) -> TeamSwiss:
    """A code that names scores and no type means none."""
    parts = event.pairing_system.split("_")
    scores = [part for part in parts if part in tuple(Score)] if "FIDE" in parts else []
    coded = (kind for kind in Preferences if kind.upper() in parts)
    usual = Preferences.NONE if scores else Preferences.TYPE_A
    primary = event.team_play.primary or Score.MATCH
    return TeamSwiss(next(coded, usual), len(scores) != 1, primary)
