"""The other ways in which the regulations can fairly be read."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from msgspec.structs import replace

from tbengine.analysis.diagnosis.variants import ENCOUNTERS, Kind, Variant
from tbengine.conform.cases import played_instead
from tbengine.model.event import Event
from tbengine.model.matches import board_games
from tbengine.model.rounds import OVER_THE_BOARD, Result
from tbengine.tiebreaks import boards
from tbengine.tiebreaks.field import Field

Points = dict[int, tuple[Decimal, ...]] | None
RESTART = "restart-at-once"
_EXTENDED = ENCOUNTERS - {"DE"}


def _whole_event(field: Field, pair: Sequence[int]) -> Points:
    return {number: boards.event_points(field, number) for number in pair}


def _own_matches_if_level(field: Field, pair: Sequence[int]) -> Points:
    return boards.in_the_whole_event(field, pair) and boards.in_their_own_matches(field, pair)


def _reading(name: str, **changes: Any) -> Variant:
    return Variant(name, Kind.READING, name, codes=_EXTENDED, rules=partial(replace, **changes))


# The `readings` setting switches which games feed a chain's boards together with when it reaches
# them. A program may take the letter on only one of the two.
OF_CHAINS = {
    each.key: each
    for each in (
        _reading("boards-of-the-event", chain_points=_whole_event),
        _reading("boards-last", chain_points=_own_matches_if_level, boards_come_last=True),
        _reading(RESTART, restarts_at_once=True),
    )
}


def with_matches_played(event: Event) -> Event | None:
    """A match in which each team won a board by forfeit counts as played, if there is one.

    C.04.6 gives colours and floats to played matches. It does not say whether this is one.
    """
    found = [*_split_by_forfeits(event)]
    for index, pair in found:
        event = played_instead(event, index, pair)
    return event if found else None


def _split_by_forfeits(event: Event) -> Iterator[tuple[int, tuple[int, int]]]:
    """The round's index and the two players, for each board that was won in such a match."""
    for team in event.teams:
        for index, match in enumerate(team.matches):
            if not match.opponent:
                continue
            other = event.teams_by_number[match.opponent].matches[index]
            own, theirs = (board_games(event, each, index + 1) for each in (match, other))
            sides = [{game.result for game in games} for games in (own, theirs)]
            if all(Result.FORFEIT_WIN in s and s.isdisjoint(OVER_THE_BOARD) for s in sides):
                for number, game in zip(match.lineup, own, strict=True):
                    if game.result is Result.FORFEIT_WIN and game.opponent:
                        yield index, (number, game.opponent)
