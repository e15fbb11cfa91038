"""`/events/<key>/lab/players/`: byes, agreed pairs, make-up games, entries and withdrawals."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from explainers.lab.boards import points_before
from explainers.lab.desk import Desk, desk_page
from explainers.workbench.paging import page_of
from tbengine.analysis.finding import search
from tbengine.formats.figures import whole_number
from tbengine.model.direction import Reason
from tbengine.model.event import Event, Player
from tbengine.model.teams import Team
from tbengine.narrate.labels import name
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.directing import bye_name
from tbengine.pairing import directing
from tbengine.pairing.clubs.records import cell
from tbengine.pairing.directing import Bye, Taken, teams
from tbengine.pairing.directing.entries import entries_closed
from tbengine.pairing.directing.state import KICKERTOOL
from tbengine.pairing.history import History
from tbengine.pairing.ranking import initial_ranking

ROWS_A_PAGE = 150


@dataclass(frozen=True)
class Entry:
    place: int
    number: int
    name: str
    rating: int | None
    points: str
    half_points: str
    withdrawn: bool
    byes: list[tuple[Taken, str]]
    partner: str  # agreed for the next round
    link: str


@desk_page("lab/players.html")
def page(desk: Desk) -> dict[str, Any]:
    event, address = desk.event, desk.address
    places = {number: place for place, number in enumerate(initial_ranking(event), 1)}
    query = address.get("q").strip()
    found = {each.number for each in search(event, query)} if query else places
    shown = page_of(address, [number for number in places if number in found], ROWS_A_PAGE)
    points = points_before(event, event.last_paired_round + 1)
    halves = {} if event.teams else directing.half_points(event)
    agreed = {
        own: other
        for each in directing.direction_of(event).fixtures
        if each.round == desk.coming and each.reason is Reason.AGREED
        for own, other in ((each.one, each.other), (each.other, each.one))
    }

    def entry(number: int) -> Entry:
        each = event.by_number[number]
        return Entry(
            places[number],
            number,
            str(name(event, number)),
            None if isinstance(each, Team) else each.rating,
            score(points[number]),
            score(halves[number]) if halves.get(number) else "",
            teams.has_withdrawn(event, each),
            [(taken, bye_name(taken.kind)) for taken in _byes(event, number)],
            str(name(event, agreed[number])) if number in agreed else "",
            desk.link("lab-players", player=number),
        )

    number = whole_number(address.get("player")) or 0
    closed = None if event.teams else entries_closed(event)
    return {
        "closed": closed and note_sentence(closed),
        "entries": [entry(each) for each in shown.items],
        "pages": shown.links,
        "query": query,
        "searchable": query or len(places) > 20,
        "checks_in": desk.system.key in KICKERTOOL,
    } | (_about(desk, entry(number)) if number in places else {})


def _byes(event: Event, number: int) -> list[Taken]:
    if not event.teams:
        return directing.byes_of(event, number)
    kinds = {result: kind for kind, result in teams.BYES.items()}
    matches = enumerate(event.teams_by_number[number].matches, 1)
    return [Taken(n, kinds[m.declared]) for n, m in matches if m.declared and m.declared in kinds]


def _about(desk: Desk, entry: Entry) -> dict[str, Any]:
    event, last = desk.event, desk.event.scheduled_rounds or desk.coming
    context: dict[str, Any] = {
        "chosen": entry,
        "kinds": [(kind.value, bye_name(kind)) for kind in desk.director.bye_kinds(event)],
        "to_come": [(str(each), str(each)) for each in range(desk.coming, last + 1)],
    }
    if event.teams:
        roster = event.teams_by_number[entry.number].roster
        context["roster"] = [event.players_by_number[number] for number in roster]
    elif desk.is_league:
        others = [p for p in event.players if p.number != entry.number and not p.withdrawn]
        owed = [t.round for t, _name in entry.byes if t.kind is Bye.PLAIN and not t.made_up]
        context["others"] = [(str(p.number), p.name) for p in others]
        context["owed"] = [(r, _free_in(event, r, others)) for r in owed if r < desk.coming]
    return context


def _free_in(event: Event, round_: int, players: list[Player]) -> list[tuple[str, str]]:
    """Who could play a make-up game, and what their own bye, which it replaces, was worth."""
    history, costly = History(event), _("{name} (gives up {points})")
    return [
        (str(p.number), costly.format(name=p.name, points=score(worth)) if worth else p.name)
        for p in players
        if not cell(event, round_, p.number).opponent
        for worth in [history.entry(p.number, round_)[3]]
    ]
