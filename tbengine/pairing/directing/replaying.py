"""What pre-draw would have made of a round's results, had they come in a given order."""

from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.rounds import Result, Round
from tbengine.pairing.clubs.records import cell, options_of, with_cells
from tbengine.pairing.directing.pre_drawing import drawn_on
from tbengine.pairing.directing.state import noting


def with_pre_draw(event: Event, finishing: Sequence[int]) -> Event:
    """In the latest round these entries' matches end first, in turn, and then all the others."""
    round_ = event.last_paired_round
    games = {n: game for n in event.players_by_number if (game := cell(event, round_, n)).opponent}
    waiting = {(round_, n): Round(Result.PENDING, game.opponent) for n, game in games.items()}
    event = noting(with_cells(event, waiting), options=replace(options_of(event), pre_draw=True))
    for number in (*finishing, *games):
        if number in games and cell(event, round_, number) != games[number]:
            sides = number, games[number].opponent
            event = drawn_on(with_cells(event, {(round_, side): games[side] for side in sides}))
    return event
