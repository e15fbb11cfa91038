"""A paired round as rows: who sits where, and the result so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.utils.translation import gettext as _

from tbengine.model.edits import SPELLING
from tbengine.model.event import Event
from tbengine.model.rounds import BYES, FORFEITS, Result
from tbengine.model.teams import Match
from tbengine.narrate.labels import SYMBOLS, name, player_name, result_name
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.directing import bye_name
from tbengine.pairing import directing
from tbengine.pairing.clubs.records import cell
from tbengine.pairing.directing import Game
from tbengine.pairing.directing.state import asker_of
from tbengine.pairing.history import History


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    points: str = ""  # before the round
    extra: str = ""  # what counts for the pairing only
    rating: int | None = None
    colour: str = ""
    tally: str = ""  # goals, sets or a two-game match's points, as the result's form has them


@dataclass(frozen=True)
class Row:
    board: int
    round: int
    first: Seat
    second: Seat | None  # None for the bye, or an empty board
    result: str = ""  # as the form sends it
    shown: str = ""  # empty while there is none
    moved_by: str = ""  # who had the game moved to another day
    games: list["Row"] = field(default_factory=list)  # of a team match

    @property
    def key(self) -> str:
        return f"{self.round}-{self.first.number}"

    @property
    def forfeiter(self) -> str:
        return (self.second if self.second and self.result == "1f-0f" else self.first).name


def points_before(event: Event, round_: int) -> dict[int, Decimal]:
    """As in the standings, where an open game is worth nothing."""
    history = History(event)

    def earned(number: int, each: int) -> Decimal:
        result, _opponent, _colour, points, game_points = history.entry(number, each)
        if result is Result.PENDING:
            return Decimal(0)
        return game_points if history.by_game_points else points

    rounds = range(1, round_)
    return {n: sum((earned(n, each) for each in rounds), Decimal(0)) for n in event.by_number}


def result_text(event: Event, round_: int, number: int) -> str:
    """Of a player's game, from that player's side."""
    own = cell(event, round_, number)
    if not own.opponent or own.result is Result.PENDING:
        return ""
    theirs = cell(event, round_, own.opponent)
    if tally := own.goals or own.sets:
        return f"{tally[0]}:{tally[1]}"
    if own.result in FORFEITS:
        return f"{SYMBOLS[own.result]} / {SYMBOLS[theirs.result]}"
    if _two_games(event):
        return f"{_tally(event, round_, number)}–{_tally(event, round_, own.opponent)}"
    return f"{SYMBOLS[own.result]}–{SYMBOLS[theirs.result]}"


def _two_games(event: Event) -> bool:
    return "DOUBLESWISS" in event.pairing_system.split("_")


def _tally(event: Event, round_: int, number: int) -> str:
    own = cell(event, round_, number)
    if tally := own.goals or own.sets:
        return str(tally[0])
    if not _two_games(event) or own.result in {Result.PENDING, *FORFEITS}:
        return ""
    return score(event.scoring.by_result()[own.result] if own.points is None else own.points)


def rows(event: Event, games: Sequence[Game], first_board: int = 1) -> list[Row]:
    """The games are all of one round."""
    if not games:
        return []
    round_, history = games[0].round, History(event)
    before = points_before(event, round_)

    def seat(number: int) -> Seat:
        points, colour = score(before[number]), history.entry(number, round_)[2]
        if event.teams:
            return Seat(number, str(name(event, number)), points, colour=colour)
        return _player(event, round_, number, points)

    listed = []
    for board, (_round, white, black) in enumerate(games, first_board):
        first, second = seat(white), seat(black) if black else None
        if not second:
            worth = score(history.entry(white, round_)[3])
            listed.append(Row(board, round_, first, None, shown=worth))
        elif event.teams:
            listed.append(_match(history, board, round_, first, second))
        else:
            listed.append(_game(event, board, round_, first, second))
    return listed


def _player(event: Event, round_: int, number: int, points: str = "") -> Seat:
    return Seat(
        number,
        str(player_name(event, number)),
        points,
        rating=event.players_by_number[number].rating,
        colour=cell(event, round_, number).colour,
        tally=_tally(event, round_, number),
    )


def _game(event: Event, board: int, round_: int, first: Seat, second: Seat) -> Row:
    results = [cell(event, round_, seat.number).result for seat in (first, second)]
    asker = results[0] is Result.PENDING and asker_of(event, round_, first.number)
    return Row(
        board,
        round_,
        first,
        second,
        "-".join(SPELLING[result] for result in results),
        result_text(event, round_, first.number),
        str(player_name(event, asker)) if asker else "",
    )


def _match(history: History, board: int, round_: int, first: Seat, second: Seat) -> Row:
    event, games = history.event, []
    home, away = (_lineup(event, round_, seat.number) for seat in (first, second))
    for index, (one, other) in enumerate(zip(home.lineup, away.lineup, strict=False), 1):
        if one and other:
            seats = _player(event, round_, one), _player(event, round_, other)
            games.append(_game(event, index, round_, *seats))
        elif one or other:
            alone = _player(event, round_, one or other)
            games.append(Row(index, round_, alone, None, shown=_("wins by default")))
    own, theirs = (history.entry(seat.number, round_) for seat in (first, second))
    shown = "" if own[0] is Result.PENDING else f"{score(own[4])}–{score(theirs[4])}"
    return Row(board, round_, first, second, shown=shown, games=games)


def _lineup(event: Event, round_: int, number: int) -> Match:
    return event.teams_by_number[number].matches[round_ - 1]


def sitting_out(event: Event, round_: int, *, paired: bool) -> list[tuple[str, str]]:
    """Who has asked for a bye in this round, or has a round robin's free one; and which it is."""
    history, listed = History(event), []
    free = paired and "ROUNDROBIN" in event.pairing_system
    for number in history.ranking:
        result = history.entry(number, round_)[0]
        if result is Result.ABSENT and free:
            listed.append((str(name(event, number)), _("free round")))
        elif result in BYES - {Result.ABSENT, Result.ALLOCATED_BYE}:
            listed.append((str(name(event, number)), _bye_taken(event, round_, number, result)))
    return listed


def _bye_taken(event: Event, round_: int, number: int, result: Result) -> str:
    taken = [] if event.teams else directing.byes_of(event, number)
    kinds = (bye_name(each.kind) for each in taken if each.round == round_)
    return next(kinds, result_name(result))
