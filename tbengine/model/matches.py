"""The result of each match, read off its boards (Articles 11.1 and 12)."""

from decimal import Decimal

from msgspec import Struct

from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, OVER_THE_BOARD, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Match

ZERO = Decimal(0)


class MatchResult(Struct, frozen=True, gc=False):
    result: Result
    match_points: Decimal
    game_points: Decimal
    board_points: tuple[Decimal, ...]  # as Article 12 counts them


class _Side(Struct, frozen=True, gc=False):
    board_points: tuple[Decimal, ...]
    game_points: Decimal
    played: bool
    pending: bool


def board_games(event: Event, match: Match, round_number: int) -> list[Round]:
    players = event.players_by_number
    return [players[n].rounds[round_number - 1] if n else ABSENT for n in match.lineup]


class Matches:
    """Every team's results under one scoring of games and one of matches."""

    def __init__(self, event: Event, game_scoring: Scoring, match_scoring: Scoring) -> None:
        self.event = event
        self.game_scoring = game_scoring
        self._game_worth = game_scoring.by_result()
        self.match_scoring = match_scoring
        self._match_worth = match_scoring.by_result()
        if match_scoring.allocated_bye is None:
            self._match_worth[Result.ALLOCATED_BYE] = match_scoring.draw
        self._sides: dict[tuple[int, int], _Side] = {}

    def of(self, number: int) -> list[MatchResult]:
        matches = self.event.teams_by_number[number].matches
        return [self._result(number, index + 1, match) for index, match in enumerate(matches)]

    def _every_board(self, result: Result) -> tuple[Decimal, ...]:
        return (self._game_worth[result],) * self.event.team_play.boards

    def _side(self, number: int, round_number: int) -> _Side:
        if side := self._sides.get((number, round_number)):
            return side
        match = self.event.teams_by_number[number].matches[round_number - 1]
        games, worth = board_games(self.event, match, round_number), self._game_worth
        results = {game.result for game in games}
        if match.declared and results <= {Result.ABSENT, Result.ZERO_BYE}:
            points = self._every_board(match.declared)
        else:
            points = tuple([worth[g.result] if g.points is None else g.points for g in games])
            points += (ZERO,) * (self.event.team_play.boards - len(points))
        total = sum(points, ZERO) if match.game_points is None else match.game_points
        side = _Side(points, total, bool(results & OVER_THE_BOARD), Result.PENDING in results)
        self._sides[number, round_number] = side
        return side

    def _result(self, number: int, round_number: int, match: Match) -> MatchResult:
        if not match.opponent:
            return self._bye(match)
        own, theirs = self._side(number, round_number), self._side(match.opponent, round_number)
        ahead = own.game_points > theirs.game_points
        level = own.game_points == theirs.game_points > 0
        points = None
        if match.declared and not own.played:
            result = match.declared
        elif own.pending or not (match.lineup or theirs.game_points or match.declared):
            result = Result.PENDING
        elif own.played:
            result = Result.WIN if ahead else Result.DRAW if level else Result.LOSS
        else:
            # A match is unplayed only if none of its games was played.
            result = Result.FORFEIT_WIN if ahead or level else Result.FORFEIT_LOSS
            points = self.match_scoring.draw if level else None
        if match.match_points is not None:
            points = match.match_points
        points = self._match_worth[result] if points is None else points
        return MatchResult(result, points, own.game_points, own.board_points)

    def _bye(self, match: Match) -> MatchResult:
        result = match.declared or Result.ABSENT
        boards = self._every_board(result)
        game_points = sum(boards, ZERO)
        if result is Result.ALLOCATED_BYE:
            # Article 12: a win on every board, whatever game points it gave.
            boards = self._every_board(Result.WIN)
            if self.event.team_play.bye_game_points is not None:
                game_points = self.event.team_play.bye_game_points
        return MatchResult(
            result,
            self._match_worth[result] if match.match_points is None else match.match_points,
            game_points if match.game_points is None else match.game_points,
            boards,
        )
