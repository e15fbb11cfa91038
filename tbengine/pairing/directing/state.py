"""Where an event stands, and the checks that the director's actions share."""

from typing import NamedTuple

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.direction import Reason
from tbengine.model.event import Event, Player
from tbengine.model.notes import refusal
from tbengine.model.rounds import OVER_THE_BOARD, PAIRED, Colour, Result
from tbengine.pairing.clubs.records import cell, direction_of, make_ups, next_round
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.systems import choose

LEAGUE, BERGER, DOUBLE_SWISS = "shanghai", "berger", "double-swiss"
KICKERTOOL = ("kickertool-monrad", "kickertool-dutch")


class Game(NamedTuple):
    round: int
    white: int  # in a game without colours, whoever is placed higher
    black: int  # 0 for the allocated bye


def system_key(event: Event) -> str:
    if event.teams:
        raise refusal("directing-is-for-players")
    return choose(event, None)[0].key


def noting(event: Event, **changes: object) -> Event:
    """With these fields of the director's state replaced."""
    return replace(event, direction=replace(direction_of(event), **changes))


def player_of(event: Event, number: int) -> Player:
    if number not in event.players_by_number:
        raise refusal("unknown-start-number", number=str(number)[:20])
    return event.players_by_number[number]


def name_of(event: Event, number: int) -> str:
    return player_of(event, number).name or str(number)


def opponent_of(event: Event, round_: int, number: int) -> int:
    name = name_of(event, number)
    if other := cell(event, round_, number).opponent:
        return other
    raise refusal("no-game-in-round", name=name, round=round_)


def check_to_come(event: Event, round_: int, number: int) -> None:
    """That the round is planned, and that nothing is settled in it for this player."""
    name, last = name_of(event, number), event.scheduled_rounds or limits.ROUNDS
    if not 1 <= round_ <= last:
        raise refusal("round-is-not-planned", round=round_, last=last)
    if round_ < next_round(event) or cell(event, round_, number).opponent:
        raise refusal("round-is-paired-already", name=name, round=round_)
    if player_of(event, number).withdrawn:
        raise refusal("player-has-withdrawn", name=name)


def check_new_pair(event: Event, one: int, other: int, but_for: int = 0) -> None:
    """A forfeit is no meeting, except in Kickertool, which knows none."""
    names = {"name": name_of(event, one), "other": name_of(event, other)}
    if one == other:
        raise refusal("paired-with-oneself")
    met = PAIRED if system_key(event) in KICKERTOOL else OVER_THE_BOARD | {Result.PENDING}
    for round_, game in enumerate(player_of(event, one).rounds, 1):
        if game.opponent == other and game.result in met and round_ != but_for:
            raise refusal("would-be-a-rematch", round=round_, **names)


def games(event: Event, round_: int) -> list[Game]:
    """In board order, with the bye last. Pre-drawn matches come first, as they were drawn."""
    pairer = Pairer(event)
    recorded = pairer.history.recorded(round_)
    if not recorded.pairs and not recorded.byes:
        return []
    history = pairer.history_at(round_)
    field = pairer.system.field(history, round_)
    place = {each.number: index for index, each in enumerate(field.entrants)}
    score = {each.number: each.score for each in field.entrants}
    early = [
        each.one
        for each in direction_of(event).fixtures
        if each.round == round_ and each.reason is Reason.PRE_DRAWN
    ]

    def key(pair: tuple[int, int]) -> tuple[object, ...]:
        if not all(number in place for number in pair):
            return len(early) + 1, pair
        higher, lower = sorted(pair, key=place.__getitem__)
        drawn = next((early.index(number) for number in pair if number in early), len(early))
        return drawn, -score[higher], -score[lower], place[higher]

    listed = []
    for white, black in sorted(recorded.pairs, key=key):
        colourless = cell(event, round_, white).colour is Colour.UNKNOWN
        turned = colourless and place.get(black, 0) < place.get(white, 0)
        if white in early or black in early:  # as drawn, though the table has moved on since
            turned = black in early
        listed.append(Game(round_, black, white) if turned else Game(round_, white, black))
    return listed + [Game(round_, number, 0) for number in recorded.byes]


def open_games(event: Event) -> list[Game]:
    return sorted(
        Game(round_, player.number, game.opponent)
        for player in event.players
        for round_, game in enumerate(player.rounds, 1)
        if game.result is Result.PENDING
        and (
            player.number < game.opponent
            if game.colour is Colour.UNKNOWN
            else game.colour is Colour.WHITE
        )
    )


def asker_of(event: Event, round_: int, number: int) -> int:
    """Who had this game moved to another day, or 0 if nobody did."""
    direction, sides = direction_of(event), (number, cell(event, round_, number).opponent)
    askers = [
        *((each.round, each.asker) for each in reversed(direction.new_dates) if each.agreed),
        *((each.round, each.one) for each in direction.fixtures if each.reason is Reason.AGREED),
        *((each.round, each.one) for each in make_ups(event)),
    ]
    return next((asker for when, asker in askers if when == round_ and asker in sides), 0)


def awaited(event: Event) -> list[Game]:
    """The games whose results the next round needs. A round robin needs none."""
    if system_key(event) == BERGER:
        return []
    coming = next_round(event)
    return [
        game
        for game in open_games(event)
        if game.round < coming and not asker_of(event, game.round, game.white)
    ]


def is_over(event: Event) -> bool:
    return next_round(event) > (event.scheduled_rounds or limits.ROUNDS) and not open_games(event)
