"""Proposing the next round, entering it, and taking it back."""

from collections.abc import Iterable

from msgspec.structs import replace

from tbengine.model.direction import LateResult, Options, Reason, Tally
from tbengine.model.event import Event, Player
from tbengine.model.notes import refusal
from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.model.withdrawals import with_withdrawals
from tbengine.pairing.clubs.records import (
    direction_of,
    make_ups,
    next_round,
    options_of,
    with_cells,
)
from tbengine.pairing.directing.state import (
    BERGER,
    KICKERTOOL,
    awaited,
    name_of,
    noting,
    open_games,
    system_key,
)
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.recording import with_pairing
from tbengine.pairing.steps import NoPairing, Pairing


def _check_ready(event: Event) -> None:
    if event.scheduled_rounds and next_round(event) > event.scheduled_rounds:
        raise refusal("all-rounds-are-paired", count=event.scheduled_rounds)
    if missing := awaited(event):
        round_, white, black = missing[0]
        names = {"name": name_of(event, white), "other": name_of(event, black)}
        raise refusal("results-are-awaited", count=len(missing), round=round_, **names)


def next_field(event: Event) -> Field:
    _check_ready(event)
    return Pairer(event).field(next_round(event))


def propose(event: Event) -> Paired:
    _check_ready(event)
    try:
        return Pairer(event).pair(next_round(event))
    except NoPairing as failure:
        kind = "no-new-round" if system_key(event) in KICKERTOOL else "no-legal-round"
        raise refusal(kind, round=next_round(event)) from failure


def accept(event: Event, pairing: Pairing | None = None) -> Event:
    """`pairing` is the one proposed for this very event, which saves pairing it again."""
    _check_ready(event)
    return with_round(event, pairing or propose(event).pairing)


def allocated_bye(options: Options) -> Round:
    """With bye rating, a win by the goals needed against half of them, rounded up."""
    figures = options.to_win, (options.to_win + 1) // 2
    if not (options.bye_rating and options.to_win):
        return Round(Result.ALLOCATED_BYE)
    if options.tally is Tally.SETS:
        return Round(Result.ALLOCATED_BYE, sets=figures)
    return Round(Result.ALLOCATED_BYE, goals=figures)


def with_round(event: Event, pairing: Pairing) -> Event:
    round_, system = next_round(event), system_key(event)
    cells = {}
    if pairing.bye and not pairing.free_round:
        cells[round_, pairing.bye] = allocated_bye(options_of(event))
    earlier = [game for game in open_games(event) if game.round < round_ and system != BERGER]
    still_open = tuple(LateResult(game.round, game.white, round_) for game in earlier)
    paired = with_cells(with_pairing(event, round_, pairing, system not in KICKERTOOL), cells)
    if system == BERGER:
        paired = _with_forfeits(paired, round_)
    return noting(paired, late_results=direction_of(event).late_results + still_open, unfinished=0)


def _with_forfeits(event: Event, round_: int) -> Event:
    """A round robin's table keeps a place for those who have withdrawn."""
    gone = [p.number for p in event.players if p.withdrawn and p.rounds[round_ - 1].opponent]
    return with_withdrawals(event, gone)


def without_latest_round(event: Event) -> Event:
    """Requested byes and agreed pairs stay, for when the round is paired again."""
    round_, direction = event.last_paired_round, direction_of(event)
    if not round_:
        raise refusal("no-round-to-remove")
    if event.last_contested_round == round_:
        raise refusal("round-has-a-result", round=round_)
    cells = {
        (round_, player.number): ABSENT
        for player in event.players
        if (game := player.rounds[round_ - 1]).opponent or game.result is Result.ALLOCATED_BYE
    }
    for each in make_ups(event):
        if each.round == round_:
            cells[round_, each.one], cells[round_, each.other] = map(Round, each.were)
    cleared = with_cells(event, cells)
    gone = {player.number for player in event.players if player.withdrawn}
    return noting(
        replace(cleared, players=tuple(_owing_nothing_in(round_, cleared.players))),
        fixtures=tuple(
            each
            for each in direction.fixtures
            if each.round != round_
            or (each.reason is Reason.AGREED and gone.isdisjoint((each.one, each.other)))
        ),
        overrides=tuple(each for each in direction.overrides if each.round != round_),
        new_dates=tuple(each for each in direction.new_dates if each.round != round_),
        late_results=tuple(each for each in direction.late_results if each.pairing != round_),
        declined=tuple(replace(each, since=min(each.since, round_)) for each in direction.declined),
        make_ups=tuple(
            replace(each, since=min(each.since, round_))
            for each in direction.make_ups
            if each.round != round_
        ),
        unfinished=0,
    )


def _owing_nothing_in(round_: int, players: Iterable[Player]) -> Iterable[Player]:
    for player in players:
        if (withdrawal := player.withdrawal) and round_ in withdrawal.forfeited:
            rest = tuple(each for each in withdrawal.forfeited if each != round_)
            yield replace(player, withdrawal=replace(withdrawal, forfeited=rest) if rest else None)
        else:
            yield player
