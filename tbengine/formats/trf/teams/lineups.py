"""Who sat on which board of a match."""

from collections.abc import Mapping
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

Board = tuple[int, int]  # a player of each team, or 0 for an empty seat


class Order(Enum):
    KNOWN = auto()
    ASSUMED = auto()  # both teams won a board by default between the same two games
    UNKNOWN = auto()


class Side(NamedTuple):
    # In the order of the roster, each with the opponent, or 0 for a board won by default.
    players: Mapping[int, int]
    stated: list[int] | None  # the line-up of record 300


def seat(one: Side, other: Side) -> tuple[list[Board], Order]:
    """The boards from the top. If their order is unknown, each still holds a game's two players."""
    if one.stated is not None and other.stated is not None:
        boards = list(zip_longest(one.stated, other.stated, fillvalue=0))
    elif one.stated is not None:
        boards = _facing(one.stated, one, other)
    elif other.stated is not None:
        boards = [(own, theirs) for theirs, own in _facing(other.stated, other, one)]
    else:
        return _by_rosters(one, other)
    if _shows_the_games(boards, one, other):
        return boards, Order.KNOWN
    return _by_rosters(one, other)[0], Order.UNKNOWN


def _facing(lineup: list[int], own: Side, other: Side) -> list[Board]:
    """One line-up fixes the other. The boards that it gives up go to the default winners."""
    winners = iter([player for player, opponent in other.players.items() if not opponent])
    boards = [
        (player, own.players[player] if player in own.players else next(winners, 0))
        for player in lineup
    ]
    return boards + [(0, winner) for winner in winners]


def _shows_the_games(boards: list[Board], one: Side, other: Side) -> bool:
    for side, seats in ((one, dict(boards)), (other, {b: a for a, b in boards})):
        for player, opponent in side.players.items():
            if player not in seats or (opponent and seats[player] != opponent):
                return False
    return True


def _by_rosters(one: Side, other: Side) -> tuple[list[Board], Order]:
    if list(one.players.values()) == list(other.players):
        return list(one.players.items()), Order.KNOWN
    games = [(player, opponent) for player, opponent in one.players.items() if opponent]
    theirs = [player for player, opponent in other.players.items() if opponent]
    order = Order.KNOWN if [opponent for _player, opponent in games] == theirs else Order.UNKNOWN
    boards: list[Board] = []
    gaps = zip(_default_winners(one), _default_winners(other), strict=True)
    for position, (own_winners, their_winners) in enumerate(gaps):
        if own_winners and their_winners and order is Order.KNOWN:
            order = Order.ASSUMED
        boards += [(winner, 0) for winner in own_winners]
        boards += [(0, winner) for winner in their_winners]
        boards += games[position : position + 1]
    return boards, order


def _default_winners(side: Side) -> list[list[int]]:
    """Those who stand before each game in the roster, and after the last."""
    gaps: list[list[int]] = [[]]
    for player, opponent in side.players.items():
        if opponent:
            gaps.append([])
        else:
            gaps[-1].append(player)
    return gaps
