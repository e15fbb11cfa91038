"""`/events/<key>/lab/`: the round in hand, as a proposal or with its results."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from explainers import heavy
from explainers.lab import boards
from explainers.lab.actions import parse_pairs, spell_pairs
from explainers.lab.desk import Desk, desk_page
from explainers.lab.proposal import draft
from explainers.lab.record import record
from explainers.workbench.paging import Link, page_of
from tbengine.formats.figures import whole_number
from tbengine.model import limits
from tbengine.model.direction import Tally
from tbengine.model.rounds import Result
from tbengine.narrate.labels import name
from tbengine.pairing.directing import Game
from tbengine.pairing.directing.state import DOUBLE_SWISS, KICKERTOOL

BOARDS_A_PAGE = 100
_MOST_SWAPS = 200


def round_on_view(desk: Desk) -> int:
    """The one asked for; else the one being played; else the next; else the last."""
    event, paired = desk.event, desk.event.last_paired_round
    if typed := desk.address.get("round"):
        if not 1 <= (asked := whole_number(typed) or 0) <= limits.ROUNDS:
            raise Http404(_("There is no such round."))
        if asked <= _last_on_offer(desk):  # it may since have been removed or undone
            return asked
    if awaited := desk.director.awaited(event):
        return awaited[0].round
    if not desk.has_more_rounds or (event.is_open(paired) and not desk.system.is_swiss):
        return paired
    return desk.coming


def _last_on_offer(desk: Desk) -> int:
    ready = desk.has_more_rounds and not desk.director.awaited(desk.event)
    return desk.coming if ready else desk.event.last_paired_round


@desk_page("lab/round.html")
def page(desk: Desk) -> dict[str, Any]:
    event, round_ = desk.event, round_on_view(desk)
    proposing = round_ == desk.coming and not desk.director.awaited(event)
    open_games = desk.director.open_games(event)
    elsewhere = [game for game in open_games if game.round != round_][:BOARDS_A_PAGE]
    return {
        "round": round_,
        "here": desk.address.link(round=round_, pick=""),
        "strip": [
            Link(str(each), desk.link("lab-round", round=each), each == round_)
            for each in range(1, _last_on_offer(desk) + 1)
        ],
        "unpaired": range(_last_on_offer(desk) + 1, event.final_round + 1),
        "log": record(event, round_),
        "elsewhere": [
            (each, each == desk.coming, _numbered(desk, each, list(games)))
            for each, games in groupby(elsewhere, key=lambda game: game.round)
        ],
        "queued": _queued(desk, open_games),
        "is_over": not desk.has_more_rounds and not open_games,
        "scored": desk.options.tally is not Tally.NONE or desk.system.key == DOUBLE_SWISS,
        "has_dates": not event.teams and desk.system.key not in KICKERTOOL,
        "results": _results(desk),
    } | (_proposal(desk) if proposing else _paired(desk, round_))


def _queued(desk: Desk, open_games: Sequence[Game]) -> set[str]:
    """The rows of the matches for which no table is free, if they start in their order."""
    if not (desk.options.pre_draw and desk.options.tables):
        return set()
    rounds = groupby(open_games, key=lambda game: game.round)
    rows = [row for each, games in rounds for row in _numbered(desk, each, list(games))]
    return {row.key for row in rows[desk.options.tables :]}


def _results(desk: Desk) -> list[tuple[str, str]]:
    draw = [("h-h", "½–½")] * desk.options.draws
    return [("1-0", "1–0"), *draw, ("0-1", "0–1")]


def _numbered(desk: Desk, round_: int, games: list[Game]) -> list[boards.Row]:
    """With the board numbers that they have in their own round."""
    wanted = {number for game in games for number in (game.white, game.black)}
    whole = boards.rows(desk.event, desk.director.games(desk.event, round_))
    return [row for row in whole if row.first.number in wanted]


def _paired(desk: Desk, round_: int) -> dict[str, Any]:
    event = desk.event
    shown = page_of(desk.address, desk.director.games(event, round_), BOARDS_A_PAGE)
    games = [p.rounds[round_ - 1] for p in event.players if p.rounds[round_ - 1].opponent]
    waiting = sum(game.result is Result.PENDING for game in games) // 2
    ready = desk.has_more_rounds and not desk.director.awaited(event)
    return {
        "rows": boards.rows(event, shown.items, shown.start + 1),
        "pages": shown.links,
        "total": len(games) // 2,
        "entered": len(games) // 2 - waiting,
        "waiting": waiting,
        "is_latest": round_ == event.last_paired_round,
        "onward": desk.coming if ready else round_ + 1 if round_ < desk.coming - 1 else 0,
    }


def _proposal(desk: Desk) -> dict[str, Any]:
    address, event = desk.address.changed(round=desk.coming), desk.event
    swaps = parse_pairs(address.get("swaps"))[:_MOST_SWAPS] if desk.owner else []
    why, pick = (whole_number(address.get(each)) or 0 for each in ("why", "pick"))
    found = heavy.run(draft, event, swaps, why)
    pick = pick if any(pick in pair for pair in found.pairs) else 0
    shown = page_of(address, found.boards, BOARDS_A_PAGE)

    def choosing(number: int) -> str:
        if not (desk.owner and desk.system.is_swiss):
            return ""
        if not pick or pick == number:
            return address.link(pick="" if pick else number)
        return address.link(pick="", swaps=spell_pairs([*swaps, (pick, number)]))

    return {
        "draft": found,
        "proposed": [
            (
                board,
                choosing(board.first.number),
                board.second and choosing(board.second.number),
                address.link(why=board.first.number, anchor=f"#board-{board.board}"),
            )
            for board in shown.items
        ],
        "pages": shown.links,
        "why": why,
        "pick": pick,
        "picked": pick and name(event, pick),
        "pairs": spell_pairs(found.pairs),
        "without_last_swap": swaps and address.link(pick="", swaps=spell_pairs(swaps[:-1])),
        "without_swaps": address.link(pick="", swaps=""),
        "without_pick": address.link(pick=""),
    }
