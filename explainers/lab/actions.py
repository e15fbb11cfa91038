"""What each of the director's forms does to an event."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers.lab.director import director_of
from explainers.lab.simulating import Extent, simulated
from tbengine.formats.entry_lists import read_entries
from tbengine.model import limits
from tbengine.model.edits import RESULTS
from tbengine.model.event import Event
from tbengine.model.notes import InputError, refusal
from tbengine.pairing import directing
from tbengine.pairing.directing import Bye, teams
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Pair
from tbengine.tiebreaks.choosing import parse_option, parse_points, parse_whole

Option = TypeVar("Option", bound=StrEnum)
_PAIR = re.compile(r"([0-9]{1,6})-([0-9]{1,6})")


@dataclass(frozen=True)
class Sent:
    """A form as it was posted. What does not fit raises InputError."""

    fields: Mapping[str, str]

    def text(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def whole(self, name: str, most: int = limits.START_NUMBER) -> int:
        if not re.fullmatch(r"[1-9][0-9]{0,8}", self.text(name)) or int(self.text(name)) > most:
            unchosen = name == "other" and not self.text(name)
            raise refusal("lab-choose-somebody" if unchosen else "lab-form-unreadable")
        return int(self.text(name))

    def option(self, name: str, options: type[Option]) -> Option:
        return parse_option(name, self.text(name), options)

    def score(self, name: str) -> Decimal:
        if not self.text(name):
            raise refusal("lab-score-missing")
        try:
            return parse_points(self.text(name))
        except InputError:
            raise refusal("lab-score-unreadable", typed=self.text(name)[:40]) from None

    @property
    def round(self) -> int:
        return self.whole("round", limits.ROUNDS)

    @property
    def number(self) -> int:
        return self.whole("number")

    def player(self, event: Event) -> int:
        if self.number not in event.players_by_number:
            raise refusal("unknown-start-number", number=str(self.number))
        return self.number


def parse_pairs(text: str) -> list[Pair]:
    found = [_PAIR.fullmatch(word) for word in text.split(",") if word]
    if not all(found):
        raise refusal("lab-form-unreadable")
    return [(int(each[1]), int(each[2])) for each in found if each]


def spell_pairs(pairs: list[Pair]) -> str:
    return ",".join(f"{one}-{other}" for one, other in pairs)


def _adopt(event: Event, sent: Sent) -> Event:
    """An event that keeps its system keeps that system's options too, such as acceleration."""
    key = sent.text("system")
    if not key:
        return replace(event, direction=directing.direction_of(event))
    if event.teams:
        adopted = replace(event, direction=directing.direction_of(event))
    else:
        adopted = directing.adopt(event, key)
    code = Pairer(event, key).system.code
    try:
        same = event.pairing_system and Pairer(event).system.key == key
    except InputError:  # a system that we do not have
        same = False
    adopted = replace(adopted, pairing_system=event.pairing_system if same else code)
    if sent.text("rounds"):
        least = max(event.recorded_rounds, 1)
        rounds = parse_whole(_("the rounds"), sent.text("rounds"), least, limits.ROUNDS)
        adopted = replace(adopted, scheduled_rounds=rounds)
    Pairer(adopted).field(1)
    return adopted


def _result(event: Event, sent: Sent) -> Event:
    own, _dash, theirs = sent.text("result").partition("-")
    if own not in RESULTS or theirs not in RESULTS:
        raise refusal("lab-form-unreadable")
    results = RESULTS[own], RESULTS[theirs]
    return director_of(event).with_result(event, sent.round, sent.player(event), *results)


def _score(event: Event, sent: Sent) -> Event:
    scores = sent.score("scored"), sent.score("conceded")
    return directing.with_score(event, sent.round, sent.number, *scores)


def _bye(event: Event, sent: Sent) -> Event:
    kind, declined = sent.option("kind", Bye), bool(sent.text("declined"))
    return director_of(event).with_bye(event, sent.round, sent.number, kind, declined=declined)


def _entry(event: Event, sent: Sent) -> Event:
    if not sent.text("entry"):
        raise refusal("lab-name-needed")
    if event.teams:
        return teams.with_late_teams(event, sent.text("entry"))
    newcomers, place = read_entries(sent.text("entry"), event.players), None
    if sent.text("place"):
        place = parse_whole(_("the place"), sent.text("place"), 1, len(event.players) + 1)
    if place and len(newcomers) > 1:
        raise refusal("lab-one-entry-for-a-place")
    for newcomer in newcomers:
        event = directing.with_entry(event, newcomer, place)
    return event


def _rounds(event: Event, sent: Sent) -> Event:
    rounds = parse_whole(_("the rounds"), sent.text("rounds"), 1, limits.ROUNDS)
    return director_of(event).with_planned_rounds(event, rounds)


def _pre_draw(event: Event, _sent: Sent) -> Event:
    if (drawn := directing.pre_draw(event)) == event:
        raise refusal("lab-nothing-to-pre-draw")
    return drawn


def _resting(event: Event, sent: Sent) -> Event:
    if not event.teams:
        raise refusal("lab-form-unreadable")
    return teams.with_player_resting(event, sent.player(event), bool(sent.text("resting")))


_ACTIONS: dict[str, Callable[[Event, Sent], Event]] = {
    "adopt": _adopt,
    "accept": lambda e, s: director_of(e).accept(e),
    "override": lambda e, s: director_of(e).override(
        e, parse_pairs(s.text("pairs")), s.text("reason")
    ),
    "remove": lambda e, s: director_of(e).without_latest_round(e),
    "result": _result,
    "score": _score,
    "simulate": lambda e, s: simulated(
        e, s.round, s.option("extent", Extent), f"{e.name} {s.text('rev')}"
    ),
    "pre-draw": _pre_draw,
    "date-agreed": lambda e, s: directing.with_new_date(e, s.round, s.whole("asker"), agreed=True),
    "date-refused": lambda e, s: directing.with_new_date(
        e, s.round, s.whole("asker"), agreed=False
    ),
    "never-played": lambda e, s: directing.with_game_never_played(e, s.round, s.number),
    "bye": _bye,
    "no-bye": lambda e, s: director_of(e).without_bye(e, s.round, s.number),
    "decline": lambda e, s: directing.without_half_point(e, s.round, s.number),
    "agree": lambda e, s: directing.with_agreed_pair(e, s.number, s.whole("other")),
    "no-agreement": lambda e, s: directing.without_agreed_pair(e, s.number),
    "make-up": lambda e, s: directing.with_make_up(e, s.round, s.number, s.whole("other")),
    "entry": _entry,
    "withdraw": lambda e, s: director_of(e).with_withdrawal(e, s.number),
    "return": lambda e, s: director_of(e).with_return(e, s.number),
    "resting": _resting,
    "rounds": _rounds,
}


def perform(event: Event, sent: Sent) -> Event:
    """Raises InputError with the rule's reason."""
    action = sent.text("action")
    if action not in _ACTIONS or (event.direction is None and action != "adopt"):
        raise refusal("lab-form-unreadable")
    return _ACTIONS[action](event, sent)
