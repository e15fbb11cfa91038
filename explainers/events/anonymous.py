"""An event with its players' and teams' names replaced, and no years of birth."""

import re
from collections import Counter

from django.utils.translation import gettext as _
from msgspec.structs import replace

from tbengine.model.event import Event, Participant
from tbengine.model.source import Role

_WITHHELD = "…"
# Figures and one-letter result codes are safe; any other text of the file's may be part of a name.
_WORDS = re.compile(r"[A-Za-z]{2}|[^\x00-\x7f½]")
_CODED = {Role.TITLE, Role.FEDERATION}
_LONGEST_CODE = 3
_NEVER_NAMES = ("code", "edition")  # among the facts of a note


def _miscoded(event: Event) -> set[Role]:
    """Of titles and federations, those that were read from a column with more in it than codes."""
    return {
        column.role
        for each in event.participants
        for column, cell in zip(event.columns, each.cells, strict=False)
        if column.role in _CODED and len(cell) > _LONGEST_CODE
    }


def _nameless_cells(event: Event, each: Participant, safe: set[Role]) -> tuple[str, ...]:
    """Any column of words may have been the names, whatever it was taken for."""
    return tuple(
        cell if column.role in safe or not (column.role is Role.NAME or _WORDS.search(cell)) else ""
        for column, cell in zip(event.columns, each.cells, strict=False)
    )


def without_names(event: Event) -> Event:
    miscoded = _miscoded(event)
    safe = _CODED - miscoded
    players = tuple(
        replace(
            player,
            name=_("Player {number}").format(number=player.number),
            title="" if Role.TITLE in miscoded else player.title,
            federation="" if Role.FEDERATION in miscoded else player.federation,
            birth_year=None,
            cells=_nameless_cells(event, player, safe),
        )
        for player in event.players
    )
    teams = tuple(
        replace(
            team,
            name=_("Team {number}").format(number=team.number),
            cells=_nameless_cells(event, team, safe),
        )
        for team in event.teams
    )
    named: list[Participant] = [*event.players, *event.teams]
    renamed: list[Participant] = [*players, *teams]
    bearers = Counter(each.name for each in named)
    stand_ins = {
        old.name: new.name
        for old, new in zip(named, renamed, strict=True)
        if old.name and bearers[old.name] == 1
    }

    def nameless(fact: str | int) -> str | int:
        if isinstance(fact, int):
            return fact
        return stand_ins.get(fact, _WITHHELD if _WORDS.search(fact) else fact)

    notes = tuple(
        replace(
            note,
            facts={
                label: fact if label in _NEVER_NAMES else nameless(fact)
                for label, fact in note.facts.items()
            },
        )
        for note in event.notes
    )
    columns = tuple(
        replace(column, role=Role.PRIVATE) if column.role is Role.NAME else column
        for column in event.columns
    )
    if direction := event.direction:  # a director's reason may name anybody
        overrides = [
            replace(each, reason=each.reason and _WITHHELD) for each in direction.overrides
        ]
        event = replace(event, direction=replace(direction, overrides=tuple(overrides)))
    return replace(event, players=players, teams=teams, notes=notes, columns=columns)
