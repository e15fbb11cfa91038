"""Games on another day: agreed before the pairing, asked for after it, or made up for a bye."""

from tbengine.model.direction import Fixture, MakeUp, NewDate, Reason
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.pairing.clubs.records import cell, direction_of, next_round, with_cells
from tbengine.pairing.colours import allocate, dutch_meeting
from tbengine.pairing.directing.byes import byes_of
from tbengine.pairing.directing.results import with_result
from tbengine.pairing.directing.state import (
    KICKERTOOL,
    LEAGUE,
    asker_of,
    check_new_pair,
    check_to_come,
    name_of,
    noting,
    opponent_of,
    player_of,
    system_key,
)
from tbengine.pairing.entrants import Entrant
from tbengine.pairing.history import ZERO, History
from tbengine.pairing.shanghai.byes import Bye
from tbengine.pairing.steps import Board


def _check_league_pair(event: Event, one: int, other: int) -> None:
    if system_key(event) != LEAGUE:
        raise refusal("only-in-the-league")
    check_new_pair(event, one, other)
    for each in direction_of(event).fixtures:
        if each.round >= next_round(event) and {each.one, each.other} == {one, other}:
            names = {"name": name_of(event, one), "other": name_of(event, other)}
            raise refusal("pair-is-agreed-already", round=each.round, **names)


def with_agreed_pair(event: Event, asker: int, other: int, round_: int | None = None) -> Event:
    """Only for the round that is paired next, since an earlier one might bring the two together."""
    round_, fixtures = round_ or next_round(event), direction_of(event).fixtures
    _check_league_pair(event, asker, other)
    for number in (asker, other):
        check_to_come(event, round_, number)
        if cell(event, round_, number) != ABSENT:
            raise refusal("has-a-bye", name=name_of(event, number), round=round_)
        if any(each.round == round_ and number in (each.one, each.other) for each in fixtures):
            raise refusal("has-an-agreed-pair", name=name_of(event, number), round=round_)
    if round_ != next_round(event):
        raise refusal("agree-for-the-next-round", round=next_round(event))
    return noting(event, fixtures=(*fixtures, Fixture(round_, asker, other, Reason.AGREED)))


def without_agreed_pair(event: Event, number: int, round_: int | None = None) -> Event:
    round_, fixtures = round_ or next_round(event), direction_of(event).fixtures
    check_to_come(event, round_, number)
    kept = tuple(f for f in fixtures if f.round != round_ or number not in (f.one, f.other))
    if kept == fixtures:
        raise refusal("has-no-agreed-pair", name=name_of(event, number), round=round_)
    return noting(event, fixtures=kept)


def _check_open(event: Event, round_: int, number: int) -> None:
    other = opponent_of(event, round_, number)
    if cell(event, round_, number).result is not Result.PENDING:
        names = {"name": name_of(event, number), "other": name_of(event, other)}
        raise refusal("game-has-a-result", round=round_, **names)


def with_new_date(event: Event, round_: int, asker: int, *, agreed: bool) -> Event:
    """Asked for after the pairing. If it is refused, the asker forfeits."""
    if system_key(event) in KICKERTOOL:
        raise refusal("kickertool-has-no-dates")
    _check_open(event, round_, asker)
    event = noting(
        event, new_dates=(*direction_of(event).new_dates, NewDate(round_, asker, agreed))
    )
    return event if agreed else with_result(event, round_, asker, Result.FORFEIT_LOSS)


def with_game_never_played(event: Event, round_: int, number: int) -> Event:
    """Whoever had the game moved forfeits it."""
    _check_open(event, round_, number)
    if asker := asker_of(event, round_, number):
        return with_result(event, round_, asker, Result.FORFEIT_LOSS)
    raise refusal("game-was-not-moved", name=name_of(event, number), round=round_)


def with_make_up(event: Event, round_: int, number: int, opponent: int) -> Event:
    """The opponent had no game in that round either, and gives up whatever it was worth."""
    _check_league_pair(event, number, opponent)
    plain = [t.round for t in byes_of(event, number) if t.kind is Bye.PLAIN and not t.made_up]
    if round_ not in plain or round_ >= next_round(event):
        raise refusal("no-bye-to-make-up", name=name_of(event, number), round=round_)
    if cell(event, round_, opponent).opponent:
        raise refusal("opponent-has-a-game", name=name_of(event, opponent), round=round_)
    for side in (number, opponent):
        if player_of(event, side).withdrawn:
            raise refusal("player-has-withdrawn", name=name_of(event, side))
    board = _colours(event, number, opponent)
    were = cell(event, round_, number).result, cell(event, round_, opponent).result
    cells = {
        (round_, board.white): Round(Result.PENDING, board.black, Colour.WHITE),
        (round_, board.black): Round(Result.PENDING, board.white, Colour.BLACK),
    }
    record = MakeUp(round_, number, opponent, were, next_round(event))
    return noting(with_cells(event, cells), make_ups=(*direction_of(event).make_ups, record))


def _colours(event: Event, *numbers: int) -> Board:
    """By every game so far, since it is played after them."""
    history = History(event)
    pasts = history.before(next_round(event))
    sides = [
        Entrant(number, tpn, tpn % 2 == 1, pasts[number].points, ZERO, pasts[number])
        for tpn, number in enumerate(history.ranking, 1)
        if number in numbers
    ]
    higher, lower = sorted(sides, key=lambda each: each.rank)
    return allocate(dutch_meeting(higher, lower, history.first_colour))
