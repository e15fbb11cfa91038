"""Kickertool's pre-draw: matches of the next round go to the tables that fall free."""

from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import Result, Round
from tbengine.pairing.clubs.records import direction_of, next_round, options_of, with_cells
from tbengine.pairing.directing.rounds import with_round
from tbengine.pairing.directing.state import awaited, noting, open_games
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing


def pre_draw(event: Event) -> Event:
    if not options_of(event).pre_draw:
        raise refusal("pre-draw-is-off")
    return drawn_on(event)


def drawn_on(event: Event) -> Event:
    """As it is, unless pre-draw is on and can draw something. Round 1 is started by hand."""
    last = event.scheduled_rounds or limits.ROUNDS
    while options_of(event).pre_draw and 1 < next_round(event) <= last:
        pairer, round_ = Pairer(event), next_round(event)
        if len(pairer.system.field(pairer.history, round_).entrants) < 2:
            break
        if awaited(event):
            return _with_early_matches(pairer, round_)
        try:
            event = with_round(event, pairer.pair(round_).pairing)
        except NoPairing:  # which `propose` puts into words
            break
    return event


def _with_early_matches(pairer: Pairer, round_: int) -> Event:
    from tbengine.pairing.kickertool.early import early_matches

    event = pairer.event
    playing = open_games(event)
    tables = options_of(event).tables or sum(not p.withdrawn for p in event.players) // 2
    busy = {number for game in playing for number in (game.white, game.black)}
    drawn = early_matches(pairer.field(round_), busy, tables - len(playing))
    if not drawn:
        return event
    cells = {
        (round_, own): Round(Result.PENDING, other)
        for each in drawn
        for own, other in ((each.one, each.other), (each.other, each.one))
    }
    fixtures = (*direction_of(event).fixtures, *drawn)
    return noting(with_cells(event, cells), fixtures=fixtures, unfinished=round_)
