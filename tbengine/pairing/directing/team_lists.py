"""Teams as they are typed."""

import re

from msgspec.structs import replace

from tbengine.formats.decoding import lines_of
from tbengine.formats.entry_lists import read_entries
from tbengine.formats.privacy import public
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import InputError, Note, refusal
from tbengine.model.rounds import ABSENT
from tbengine.model.teams import Match, Team

_HEADING = re.compile(r"\[(.*)\]")


def with_teams(event: Event, text: str) -> Event:
    """A line such as [Ashby] stands above each team's players, who are in board order."""
    lines = [line.strip() for line in lines_of(text.replace("\r\n", "\n"))]
    heads = {
        n: public(found[1]) for n, t in enumerate(lines, 1) if (found := _HEADING.fullmatch(t))
    }
    listed = [n for n, line in enumerate(lines, 1) if line and n not in heads]
    # Headings become empty lines, so that a fault still names the line that was typed.
    players = read_entries("\n".join(t * (n not in heads) for n, t in enumerate(lines, 1)))
    if listed and listed[0] < min(heads, default=len(lines) + 1):
        raise InputError([Note("lab-player-without-team", {}, (listed[0],))])
    first, rounds = max(event.players_by_number, default=0), event.recorded_rounds
    teams, boards = list(event.teams), max(event.team_play.boards, 1)
    for (line, title), end in zip(heads.items(), [*heads, len(lines) + 1][1:], strict=True):
        roster = tuple(first + place for place, n in enumerate(listed, 1) if line < n < end)
        if not title or title.casefold() in (team.name.casefold() for team in teams):
            raise InputError([Note("lab-team-name", {}, (line,))])
        if len(roster) < boards:
            raise InputError([Note("lab-team-short", {"name": title, "count": boards}, (line,))])
        number = teams[-1].number + 1 if teams else 1
        teams.append(Team(number, title, (Match(),) * rounds, roster))
        if len(teams) > limits.TEAMS:
            raise refusal("too-many-participants", limit=limits.TEAMS)
    added = [replace(p, number=first + p.number, rounds=(ABSENT,) * rounds) for p in players]
    limits.check_size(len(event.players) + len(added), rounds)
    return replace(event, players=(*event.players, *added), teams=tuple(teams))
