"""Entering a result: as such, as goals or sets, or as the points of a two-game match."""

from decimal import Decimal

from msgspec.structs import replace

from tbengine.model.direction import MOST_GOALS, LateResult, Tally
from tbengine.model.edits import FACING
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import FORFEITS, OVER_THE_BOARD, PAIRED, Result, Round
from tbengine.pairing.clubs.records import cell, direction_of, next_round, options_of, with_cells
from tbengine.pairing.directing.pre_drawing import drawn_on
from tbengine.pairing.directing.state import (
    BERGER,
    DOUBLE_SWISS,
    check_new_pair,
    name_of,
    noting,
    opponent_of,
    system_key,
)


def with_result(
    event: Event, round_: int, number: int, result: Result, opposing: Result | None = None
) -> Event:
    """From this player's side. PENDING takes a result back."""
    opposing = opposing or FACING[result][0]
    if result not in PAIRED or opposing not in FACING[result]:
        raise refusal("results-do-not-fit")
    if result in OVER_THE_BOARD and (tally := options_of(event).tally) is not Tally.NONE:
        raise refusal(f"result-needs-{tally}")
    return _entered(event, round_, number, Round(result), Round(opposing))


def with_score(
    event: Event, round_: int, number: int, scored: int | Decimal, conceded: int | Decimal
) -> Event:
    if system_key(event) == DOUBLE_SWISS:
        sides = _match(event, Decimal(scored), Decimal(conceded))
    else:
        sides = _tallied(event, Decimal(scored), Decimal(conceded))
    return _entered(event, round_, number, *sides)


def _outcome(own: Decimal | int, theirs: Decimal | int) -> Result:
    return Result.DRAW if own == theirs else Result.WIN if own > theirs else Result.LOSS


def _match(event: Event, own: Decimal, theirs: Decimal) -> tuple[Round, Round]:
    """A game may also end ½–0 or 0–0, so the two need not add up to a whole match."""
    whole, worth = event.scoring.win, event.scoring.by_result()
    possible = [whole * quarters / 4 for quarters in range(5)]
    if not all(n.is_finite() and n in possible for n in (own, theirs)) or own + theirs > whole:
        raise refusal("match-score-impossible")

    def side(points: Decimal, against: Decimal) -> Round:
        result = _outcome(points, against) if points else Result.LOSS
        return Round(result, points=None if points == worth[result] else points)

    return side(own, theirs), side(theirs, own)


def _tallied(event: Event, *figures: Decimal) -> tuple[Round, Round]:
    options = options_of(event)
    if options.tally is Tally.NONE:
        raise refusal("event-has-no-tally")
    if not all(n.is_finite() and 0 <= n <= MOST_GOALS and n == int(n) for n in figures):
        raise refusal("score-out-of-range", limit=MOST_GOALS)
    own, theirs = map(int, figures)
    if options.to_win and (max(own, theirs) > options.to_win or own == theirs == options.to_win):
        raise refusal("score-past-the-win", to_win=options.to_win, own=own, theirs=theirs)

    def side(scored: int, conceded: int) -> Round:
        return replace(Round(_outcome(scored, conceded)), **{options.tally: (scored, conceded)})

    return side(own, theirs), side(theirs, own)


def _entered(event: Event, round_: int, number: int, own: Round, theirs: Round) -> Event:
    other = opponent_of(event, round_, number)
    if Result.DRAW in (own.result, theirs.result) and not options_of(event).draws:
        raise refusal("draws-are-off")
    for side in (number, other):
        if own.result is Result.PENDING and event.players_by_number[side].withdrawn:
            raise refusal("player-has-withdrawn", name=name_of(event, side))
    was = cell(event, round_, number), cell(event, round_, other)
    if was[0].result in FORFEITS and own.result not in FORFEITS and system_key(event) != BERGER:
        check_new_pair(event, number, other, but_for=round_)
    cells = {
        (round_, side): replace(game, opponent=old.opponent, colour=old.colour, rated=old.rated)
        for side, game, old in zip((number, other), (own, theirs), was, strict=True)
    }
    if was[0].result not in (Result.PENDING, own.result):
        event = _corrected(event, round_, number, (was[0].result, was[1].result))
    entered = with_cells(event, cells)
    return entered if own.result is Result.PENDING else drawn_on(entered)


def _corrected(event: Event, round_: int, number: int, were: tuple[Result, Result]) -> Event:
    """Rounds that were paired from the old result stand, and are checked against it."""
    late = [LateResult(round_, number, n, were) for n in range(round_ + 1, next_round(event))]
    return noting(event, late_results=(*direction_of(event).late_results, *late)) if late else event
