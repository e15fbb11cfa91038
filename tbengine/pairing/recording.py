"""Entering a pairing into its event."""

from msgspec.structs import replace

from tbengine.model.entries import with_room_for
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.pairing.clubs.records import next_round
from tbengine.pairing.steps import Pairing
from tbengine.pairing.team.recording import with_matches


def with_pairing(event: Event, round_: int, pairing: Pairing, colours: bool = True) -> Event:
    """The games wait for their results; requested byes stay."""
    if event.teams:
        return with_matches(event, round_, pairing)
    is_next, event = round_ == next_round(event), with_room_for(event, round_)
    sides = (Colour.WHITE, Colour.BLACK) if colours else (Colour.UNKNOWN, Colour.UNKNOWN)
    games = {} if pairing.free_round else {pairing.bye: Round(Result.ALLOCATED_BYE)}
    for board in pairing.boards:
        games[board.white] = Round(Result.PENDING, board.black, sides[0])
        games[board.black] = Round(Result.PENDING, board.white, sides[1])
    players = []
    for player in event.players:
        own = player.rounds[round_ - 1]
        stale = own.opponent or own.result is Result.ALLOCATED_BYE
        pre_drawn = is_next and own.opponent  # which may have its result already
        game = own if pre_drawn else games.get(player.number, ABSENT if stale else own)
        rounds = (*player.rounds[: round_ - 1], game, *player.rounds[round_:])
        players.append(replace(player, rounds=rounds))
    return replace(event, players=tuple(players))
