"""`/events/<key>/lab/share/`: a round for the wall or for a chat group."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from explainers.answers.printing import code_for
from explainers.lab import boards
from explainers.lab.desk import Desk, desk_page
from explainers.lab.record import record
from explainers.lab.rounds import round_on_view


@desk_page("lab/share.html")
def page(desk: Desk) -> dict[str, Any]:
    """Only a round that has been started: a proposal may still change."""
    event = desk.event
    round_ = min(round_on_view(desk), event.last_paired_round)
    if not round_:
        return {}
    rows = boards.rows(event, desk.director.games(event, round_))
    away = boards.sitting_out(event, round_, paired=True)
    link = desk.origin + desk.link("lab-round", round=round_)
    heading = _("Round {round}").format(round=round_)
    if desk.system.has_colours and not event.teams:
        heading = _("Round {round} (White first)").format(round=round_)
    lines = [*_lines(rows), *(f"{name}: {kind}" for name, kind in away)]
    return {
        "round": round_,
        "rows": rows,
        "log": record(event, round_),
        "text": desk.for_a_chat(heading, lines, link),
        "link": link,
        "code": code_for(link),
    }


def _lines(rows: Sequence[boards.Row], indent: str = "") -> Iterator[str]:
    for row in rows:
        if row.second:
            state = _("(on another day)") if row.moved_by else row.shown
            line = f"{indent}{row.board}. {row.first.name} – {row.second.name}  {state}"
            yield line.rstrip()
            yield from _lines(row.games, "   ")
        elif indent:
            yield f"{indent}{row.board}. {row.first.name}: {row.shown}"
        else:
            yield _("{name}: bye").format(name=row.first.name)
