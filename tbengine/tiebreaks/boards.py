"""The tie-breaks that look at a team's boards (Article 12)."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import accumulate, groupby
from operator import attrgetter

from tbengine.model.teams import Score
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.encounter import encounter
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.steps import BoardCount, BoardRow, BoardRule, BoardTable, Encounter

BoardPoints = tuple[Decimal, ...]


def _by_board(field: Field, rounds: Iterable[BoardPoints]) -> BoardPoints:
    nothing = (Decimal(0),) * field.teams.boards
    return tuple([sum(board, Decimal(0)) for board in zip(nothing, *rounds, strict=True)])


def event_points(field: Field, number: int) -> BoardPoints:
    """The points on each board over the whole event, whoever sat there."""
    return _by_board(field, field.teams.board_points[number])


def board_count(field: Field, descriptor: Descriptor, number: int) -> BoardCount:
    """Article 12.1: each board's number times the points scored on it."""
    return BoardCount(field.teams.board_points[number], event_points(field, number))


def may_count(field: Field, tied: Sequence[int]) -> bool:
    return field.rules.may_count_boards(field, tied)


def any_group(field: Field, tied: Sequence[int]) -> bool:
    return True


def level_on_game_points(field: Field, tied: Sequence[int]) -> bool:
    """Article 12.1 to the letter. Otherwise the lower count favours the team with fewer points."""
    return _level(field.on(Score.GAME), tied)


def _level(field: Field, tied: Sequence[int]) -> bool:
    return len({field.scores.with_bonus(field.event, number) for number in tied}) == 1


def in_their_own_matches(field: Field, pair: Sequence[int]) -> dict[int, BoardPoints] | None:
    """Two teams that have not met stay tied."""
    teams = field.teams
    meetings = [
        index
        for index, match in enumerate(teams.rounds[pair[0]])
        if match.opponent == pair[1] and match.result in field.rules.met
    ]
    if not meetings:
        return None
    return {n: _by_board(field, (teams.board_points[n][index] for index in meetings)) for n in pair}


def in_the_whole_event(field: Field, pair: Sequence[int]) -> dict[int, BoardPoints] | None:
    """Article 13.3.2 to the letter: only for two teams that are level on both scores."""
    if _level(field, pair) and _level(field.other, pair):
        return {number: event_points(field, number) for number in pair}
    return None


def _compared(rule: BoardRule, points: BoardPoints) -> BoardPoints:
    if rule is BoardRule.COUNT:
        return (BoardCount((), points).value,)
    if rule is BoardRule.ELIMINATION:
        return tuple(accumulate(points[:-1]))[::-1]
    return points


def board_table(
    rule: BoardRule, points: Mapping[int, BoardPoints], place: int, depth: int, own_matches: bool
) -> BoardTable:
    rows = [BoardRow(number, boards, _compared(rule, boards)) for number, boards in points.items()]
    compared = attrgetter("compared")
    rows.sort(key=compared, reverse=rule is not BoardRule.COUNT)
    blocks = tuple(tuple(row.number for row in level) for _key, level in groupby(rows, compared))
    return BoardTable(rule, tuple(rows), blocks, place, depth, own_matches)


def _on_its_own(rule: BoardRule, field: Field, tied: tuple[int, ...]) -> Encounter:
    table = board_table(rule, {n: event_points(field, n) for n in tied}, 1, 0, own_matches=False)
    return encounter([table], table.blocks)


def top_board_results(field: Field, descriptor: Descriptor, tied: tuple[int, ...]) -> Encounter:
    """Article 12.2."""
    return _on_its_own(BoardRule.TOP, field, tied)


def bottom_board_elimination(
    field: Field, descriptor: Descriptor, tied: tuple[int, ...]
) -> Encounter:
    """Article 12.3."""
    return _on_its_own(BoardRule.ELIMINATION, field, tied)
