"""From an address to a question about a round, and from there to the engine."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple, TypeVar, cast

from cachetools import LRUCache, cached
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers import heavy
from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.pairings.question import LAST, Question
from tbengine.analysis.finding import find, search
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, say
from tbengine.narrate.notes import error_sentences
from tbengine.tiebreaks.choosing import parse_whole
from tbengine.tiebreaks.sources import Source

Sheet = TypeVar("Sheet")
MOST_OFFERED = 12
_CACHED_PARTICIPANTS = 60_000


class Offer(NamedTuple):
    number: int
    name: Sentence
    link: str


@dataclass
class Misses:
    """What a form's names led to, where that was not one participant each."""

    errors: list[Sentence] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)

    def find(
        self,
        event: Event,
        address: Address,
        parameter: str,
        link_for: Callable[[int], str] | None = None,
    ) -> int:
        """0 if nothing was typed, or nobody was found. `link_for` says where an offer leads."""
        typed = address.get(parameter).strip()
        try:
            return find(event, typed) if typed else 0
        except InputError as error:
            several = search(event, typed)
            if self.offers or not 1 < len(several) <= MOST_OFFERED:
                self.errors += error_sentences(error)
                return 0
            for number in (each.number for each in several):
                link = (
                    link_for(number) if link_for else address.changed(**{parameter: number}).link()
                )
                self.offers.append(Offer(number, Sentence([name(event, number)]), link))
            return 0

    def __bool__(self) -> bool:
        return bool(self.errors or self.offers)


class Asked(NamedTuple):
    question: Question
    player: Misses
    why_not: Misses


def asked(event: Event, address: Address, usual: Question) -> Asked:
    """`usual` holds wherever the address is silent. Raises InputError for a bad number."""
    about_player, about_pair = Misses(), Misses()
    question = replace(usual, every_pair=bool(address.get("pairs")))
    if address.get("player"):
        player = about_player.find(event, address, "player")
        question = replace(question, player=player, resident=player or usual.resident, step=1)
    if typed := address.get("bracket"):
        question = replace(question, bracket=parse_whole("bracket", typed, 1, LAST), step=1)
    if typed := address.get("step"):
        question = replace(question, step=parse_whole("step", typed, 1, LAST))
    if address.get("one") or address.get("other"):
        question = replace(question, why_not=_pair(event, address, about_pair))
    return Asked(question, about_player, about_pair)


def _pair(event: Event, address: Address, misses: Misses) -> tuple[int, int] | None:
    one = misses.find(event, address, "one")
    bye = address.get("other").strip().lower() in ("bye", _("bye"))
    other = 0 if bye else misses.find(event, address, "other")
    if not misses and not one:
        misses.errors.append(Sentence([_("Name a participant in the first field.")]))
    return None if misses else (one, other)


def event_of(scene: Scene) -> Event:
    """With the reader's edits, and those of the settings that a pairing depends on."""
    event, settings, sources = scene.event, scene.settings, scene.settings.sources
    if sources.scoring is Source.CHOSEN:
        event = replace(event, scoring=settings.scoring, scoring_guessed=False)
    if sources.regime is Source.CHOSEN:
        event = replace(event, regime=settings.regime)
    if event.teams:
        primary = settings.primary if sources.primary is Source.CHOSEN else event.team_play.primary
        play = replace(event.team_play, scoring=settings.match_scoring, primary=primary)
        event = replace(event, team_play=play)
    return event


def worked_out(work: Callable[[Event, Question], Sheet], scene: Scene, question: Question) -> Sheet:
    """In the pool of processes, unless this one has the answer already."""
    return cast("Sheet", _kept(work, scene, question)[0])


def time_is_up() -> Sentence:
    text = _(
        "One request may compute for {seconds} seconds. This round needed more, and was stopped. "
        "The tbengine command does the same work with no time limit."
    )
    return say(text, seconds=settings.COMPUTING_SECONDS)


def _key(work: Hashable, scene: Scene, question: Question) -> Hashable:
    state = scene.opened.identity, scene.given, scene.edits, scene.choices
    return work, state, question, get_language()


@cached(LRUCache(_CACHED_PARTICIPANTS, getsizeof=lambda kept: kept[1]), key=_key, lock=Lock())
def _kept(
    work: Callable[[Event, Question], object], scene: Scene, question: Question
) -> tuple[object, int]:
    return heavy.run(work, event_of(scene), question), len(scene.event.participants) + 20
