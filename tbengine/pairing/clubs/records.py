"""Reading the director's records beside the rounds, and an event as it stood at a pairing."""

from collections.abc import Mapping

from msgspec.structs import replace

from tbengine.model.direction import Direction, MakeUp, Options
from tbengine.model.entries import with_room_for
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, BYES, PAIRED, Round

Cell = tuple[int, int]  # a round and a start number
_UNDIRECTED = Direction()


def direction_of(event: Event) -> Direction:
    return event.direction or _UNDIRECTED


def options_of(event: Event) -> Options:
    return direction_of(event).options


def cell(event: Event, round_: int, number: int) -> Round:
    player = event.players_by_number.get(number)
    return player.rounds[round_ - 1] if player and 0 < round_ <= len(player.rounds) else ABSENT


def with_cells(event: Event, cells: Mapping[Cell, Round]) -> Event:
    if not cells:
        return event
    event = with_room_for(event, max(round_ for round_, _number in cells))
    players = dict(event.players_by_number)
    for (round_, number), game in cells.items():
        rounds = players[number].rounds
        players[number] = replace(
            players[number], rounds=(*rounds[: round_ - 1], game, *rounds[round_:])
        )
    return replace(event, players=tuple(players.values()))


def partly_drawn(event: Event) -> int:
    """The latest round, if a pre-draw has made only some of its matches; else 0."""
    last = event.last_paired_round
    is_unfinished = last == direction_of(event).unfinished
    return last if is_unfinished and "KICKERTOOL" in event.pairing_system else 0


def next_round(event: Event) -> int:
    """A round that is only partly drawn is still to be paired."""
    return partly_drawn(event) or event.last_paired_round + 1


def make_ups(event: Event) -> list[MakeUp]:
    return [
        each
        for each in direction_of(event).make_ups
        if 0 < cell(event, each.round, each.one).opponent == each.other
        and BYES.issuperset(each.were)
    ]


def as_it_stood(event: Event, round_: int) -> Event:
    """When that round was paired: without the results and the make-up games that came later."""
    cells: dict[Cell, Round] = {}
    for game in reversed(direction_of(event).late_results):  # so that the first record stands
        other = cell(event, game.round, game.number).opponent
        if game.pairing == round_ > game.round and other and PAIRED.issuperset(game.were):
            for number, result in zip((game.number, other), game.were, strict=True):
                own = cell(event, game.round, number)
                then = Round(result, own.opponent, own.colour)
                cells[game.round, number] = own if own.result is result else then
    for each in make_ups(event):
        if each.since > round_:
            cells[each.round, each.one], cells[each.round, each.other] = map(Round, each.were)
    return with_cells(event, cells)
