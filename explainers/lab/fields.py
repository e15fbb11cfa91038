"""Entry lists that the lab writes for its form: an invented field, or an event's final order."""

import re
from collections.abc import Sequence
from itertools import count as counting

from django.utils.translation import gettext as _

from explainers.events.store import OpenedEvent
from explainers.lab.knockout import still_in
from tbengine.analysis.asking import ranking_for
from tbengine.analysis.systems_asking import evenly
from tbengine.formats.entry_lists import read_entries
from tbengine.model.event import Event, Player
from tbengine.model.names import name_words
from tbengine.narrate.labels import name, player_name

# A letter for each place, so that a name tells how strong its bearer is.
_GIVEN = (
    "Ada Ben Chen Dara Elif Farid Gita Hugo Ines Jonas Kofi Lena Mei "
    "Nadia Omar Pia Quinn Ravi Sofia Tom Uma Vera Wen Ximena Yusuf Zoe"
)
_FAMILY = "Abbott Berg Costa Dubois Eze Fischer Gomez Haddad Ito Jensen Khan Lind Moreau"
_CLUBS = "Ashby Brook Colne Dale Elm Fenton Glen Heath Isle Jetty Kiln Lode Marsh"
_PLACE = re.compile(r"\s*([0-9]{1,4})[.)]")
_RATINGS = 1400, 2200
USUAL_BOARDS = 4


def made(size: int, *, doubles: bool = False, boards: int = 0) -> list[str]:
    """Lines for invented entries, the strongest first."""
    ratings = evenly(*_RATINGS, size)
    if doubles:
        return [f"{_person(2 * n)} / {_person(2 * n + 1)} {r}" for n, r in enumerate(ratings)]
    if not boards:
        return [f"{_person(n)} {rating}" for n, rating in enumerate(ratings)]
    clubs, lines = _CLUBS.split(), []
    for index, rating in enumerate(ratings):
        side, club = divmod(index, len(clubs))
        lines.append(f"[{clubs[club]} {side + 1}]" if side else f"[{clubs[club]}]")
        lines += [f"{_person(index * boards + b)} {rating - 40 * b}" for b in range(boards)]
    return lines


def _person(index: int) -> str:
    given, family = _GIVEN.split(), _FAMILY.split()
    lap, place = divmod(index, len(given))
    further, lap = divmod(lap, len(family))
    initial = f" {chr(ord('A') + further - 1)}." if further else ""
    return f"{given[place]}{initial} {family[(place + lap) % len(family)]}"


def final_order(opened: OpenedEvent, newcomers: str, top: int = 0) -> list[str]:
    """Its participants by place. A newcomer's line may begin with the place to take.

    The `top` are those of a knockout, so none has withdrawn. Raises InputError.
    """
    event = opened.event
    ranking = ranking_for(event, opened.settings)
    order = still_in(ranking)[:top] if top else ranking.order
    if event.teams:
        return [*(line for n in order for line in _team(event, n)), *newcomers.splitlines()]
    lines = [_line(event, event.players_by_number[number]) for number in order]
    known = {tuple(name_words(str(name(event, number)))) for number in order}
    typed = [line for line in newcomers.splitlines() if line.strip()]
    placed = [
        (int(found[1]) if (found := _PLACE.match(line)) else len(lines) + len(typed), player)
        for line, player in zip(typed, read_entries(newcomers), strict=True)
        if tuple(name_words(player.name)) not in known
    ]
    previous = 0
    for place, player in sorted(placed, key=lambda each: each[0]):
        previous = max(place, previous + 1)
        lines.insert(previous - 1, _written(player, player.name))
    return numbered(lines)


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{place}. {line}" for place, line in zip(counting(1), lines)]


def _team(event: Event, number: int) -> list[str]:
    roster = event.teams_by_number[number].roster
    return [f"[{name(event, number)}]", *(_line(event, event.players_by_number[n]) for n in roster)]


def _line(event: Event, player: Player) -> str:
    return _written(player, str(player_name(event, player.number)))


def _written(player: Player, called: str) -> str:
    rating = f"; {player.rating}" if player.rating and player.rating < 500 else f" {player.rating}"
    return f"{player.title} {called}{rating if player.rating else ''}".strip()


def invented_name() -> str:
    return _("An invented event")
