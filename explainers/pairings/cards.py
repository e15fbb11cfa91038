"""A participant as the pairing sees them: score, colours, preference and recent floats."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from msgspec import Struct

from tbengine.model.rounds import Colour
from tbengine.narrate.language import Sentence, listed
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.voice import colour_name, preference_name, strength_name, who
from tbengine.pairing.colours import NO_PREFERENCE
from tbengine.pairing.entrants import Drift, Entrant, Field, Past
from tbengine.pairing.steps import Pair, Rule
from tbengine.pairing.system import System
from tbengine.pairing.team.procedure import TeamRule
from tbengine.tiebreaks.memo import Memo

MOST_COLOURS = 12
FLOATS_REMEMBERED = 2  # rounds; no system looks further back for a repeated float
UNPLAYED = "u"


class Float(NamedTuple):
    arrow: str
    round: int
    spoken: str


class Card(Struct, frozen=True):
    number: int
    name: Sentence
    score: str
    virtual: str = ""  # the part of the score that counts only for the pairing
    colours: str = ""  # w, b or UNPLAYED for each of the latest rounds
    spoken_colours: str = ""
    wants: str = ""  # w or b
    strength: str = ""
    preference: str = ""  # both, in words
    floats: tuple[Float, ...] = ()


Meeting = tuple[Card, Card | None]  # None for the bye


class Cards(Memo[int, Card]):
    """By start number."""

    def __init__(self, system: System, field: Field) -> None:
        super().__init__(lambda number: _card(system, field, field.by_number[number]))

    def of(self, numbers: Iterable[int]) -> list[Card]:
        return [self[number] for number in numbers]

    def meetings(self, pairs: Iterable[Pair]) -> list[Meeting]:
        return [(self[one], self[other] if other else None) for one, other in pairs]


def remembers_floats(system: System) -> bool:
    return Rule.UP_AGAIN in system.articles or TeamRule.FLOATED in system.articles


def _card(system: System, field: Field, entrant: Entrant) -> Card:
    name, points = Sentence([who(field, entrant.number)]), score(entrant.score)
    if not system.is_swiss:
        return Card(entrant.number, name, points)
    colours = _by_round(entrant.past)[-MOST_COLOURS:] if system.has_colours else ""
    spoken = [_("no game") if each == UNPLAYED else colour_name(Colour(each)) for each in colours]
    preference = system.preference(field, entrant) if system.has_colours else NO_PREFERENCE
    return Card(
        entrant.number,
        name,
        points,
        score(entrant.virtual) if entrant.virtual else "",
        colours,
        str(listed(spoken, MOST_COLOURS)),
        preference.colour.value if preference.strength else "",
        strength_name(preference.strength),
        preference_name(preference),
        tuple(_floats(system, field, entrant.past)) if remembers_floats(system) else (),
    )


def _by_round(past: Past) -> str:
    played = iter(past.colours)
    return "".join(next(played, UNPLAYED) if met else UNPLAYED for met in past.opponents)


def _floats(system: System, field: Field, past: Past) -> Iterable[Float]:
    for ago in range(FLOATS_REMEMBERED, 0, -1):
        drift, round_ = past.drift(ago), field.round - ago
        if drift in system.downfloats:
            yield Float("▼", round_, _("floated down in round {round}").format(round=round_))
        elif drift == Drift.UP:
            yield Float("▲", round_, _("floated up in round {round}").format(round=round_))
