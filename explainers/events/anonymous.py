"""An event with its players' and teams' names replaced."""

import re
from collections import Counter

from django.utils.translation import gettext as _
from msgspec.structs import replace

from tbengine.model.event import Event, Participant

_WITHHELD = "…"
# Figures and one-letter result codes are safe; any other text of the file's may be part of a name.
_WORDS = re.compile(r"[A-Za-z]{2}|[^\x00-\x7f½]")


def without_names(event: Event) -> Event:
    players = tuple(
        replace(player, name=_("Player {number}").format(number=player.number))
        for player in event.players
    )
    teams = tuple(
        replace(team, name=_("Team {number}").format(number=team.number)) for team in event.teams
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
        replace(note, facts={label: nameless(fact) for label, fact in note.facts.items()})
        for note in event.notes
    )
    return replace(event, players=players, teams=teams, notes=notes)
