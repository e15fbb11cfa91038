"""The result of each match, read off its boards (Articles 11.1 and 12)."""

from decimal import Decimal

from msgspec import Struct

from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, OVER_THE_BOARD, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Match

ZERO = Decimal(0)
_BLANK = frozenset({Result.ABSENT})
_NOTHING = _BLANK | {Result.ZERO_BYE}


class MatchResult(Struct, frozen=True, gc=False):
    result: Result
    match_points: Decimal
    game_points: Decimal
    board_points: tuple[Decimal, ...]  # as Article 12 counts them


class _Side(Struct, frozen=True, eq=False, gc=False):
    board_points: tuple[Decimal, ...]
    total: Decimal
    results: frozenset[Result]


def board_games(event: Event, match: Match, round_number: int) -> list[Round]:
    players = event.players_by_number
    return [players[n].rounds[round_number - 1] if n else ABSENT for n in match.lineup]


def match_worth(scoring: Scoring) -> dict[Result, Decimal]:
    """Match points by result. Unless stated, a team's allocated bye is worth a draw."""
    worth = scoring.by_result()
    if scoring.allocated_bye is None:
        worth[Result.ALLOCATED_BYE] = scoring.draw
    return worth


class Matches:
    """Every team's results under one scoring of games and one of matches."""

    def __init__(self, event: Event, game_scoring: Scoring, match_scoring: Scoring) -> None:
        self.event = event
        self.game_scoring = game_scoring
        self.match_scoring = match_scoring
        self._game_worth = worth = game_scoring.by_result()
        # On a board, a full-point bye stands for a win by default.
        self._board_worth = worth | {Result.FULL_BYE: worth[Result.FORFEIT_WIN]}
        self._match_worth = match_worth(match_scoring)
        self._sides: dict[int, list[_Side]] = {}
        # A few dozen patterns of boards make up nearly every match, so each is scored once.
        self._patterns: dict[object, _Side] = {}
        self._results: dict[tuple[Result | None, _Side, _Side], MatchResult] = {}

    def of(self, number: int) -> list[MatchResult]:
        rounds = zip(
            self.event.teams_by_number[number].matches, self._sides_of(number), strict=True
        )
        results = []
        for index, (match, own) in enumerate(rounds):
            if match.opponent:
                key = match.declared, own, self._sides_of(match.opponent)[index]
                if (result := self._results.get(key)) is None:
                    result = self._results[key] = self._result(*key)
            else:
                result = self._bye(match.declared or Result.ABSENT)
            results.append(_as_awarded(result, match))
        return results

    def _every_board(self, result: Result) -> tuple[Decimal, ...]:
        return (self._game_worth[result],) * self.event.team_play.boards

    def _sides_of(self, number: int) -> list[_Side]:
        if number not in self._sides:
            matches = enumerate(self.event.teams_by_number[number].matches, start=1)
            self._sides[number] = [self._side(match, round_) for round_, match in matches]
        return self._sides[number]

    def _side(self, match: Match, round_number: int) -> _Side:
        games = board_games(self.event, match, round_number)
        pattern = match.declared, *[(game.result, game.points) for game in games]
        if (side := self._patterns.get(pattern)) is None:
            side = self._patterns[pattern] = self._scored(match.declared, games)
        return side

    def _scored(self, declared: Result | None, games: list[Round]) -> _Side:
        results, worth = frozenset([game.result for game in games]), self._board_worth
        if declared and results <= _NOTHING:
            points = self._every_board(declared)
        else:
            points = tuple([worth[g.result] if g.points is None else g.points for g in games])
            points += (ZERO,) * (self.event.team_play.boards - len(points))
        return _Side(points, sum(points, ZERO), results)

    def _result(self, declared: Result | None, own: _Side, theirs: _Side) -> MatchResult:
        ahead, level = own.total > theirs.total, own.total == theirs.total > 0
        results = own.results | theirs.results
        points = None
        if declared:
            result = declared
        elif Result.PENDING in results or (results <= _BLANK and not theirs.total):
            result = Result.PENDING
        elif not results.isdisjoint(OVER_THE_BOARD):
            result = Result.WIN if ahead else Result.DRAW if level else Result.LOSS
        else:
            # A match is unplayed only if none of its games was played.
            result = Result.FORFEIT_WIN if ahead or level else Result.FORFEIT_LOSS
            points = self.match_scoring.draw if level else None
        points = self._match_worth[result] if points is None else points
        return MatchResult(result, points, own.total, own.board_points)

    def _bye(self, result: Result) -> MatchResult:
        boards = self._every_board(result)
        game_points = sum(boards, ZERO)
        if result is Result.ALLOCATED_BYE:
            # Article 12: a win on every board, whatever game points it gave.
            boards = self._every_board(Result.WIN)
            if self.event.team_play.bye_game_points is not None:
                game_points = self.event.team_play.bye_game_points
        return MatchResult(result, self._match_worth[result], game_points, boards)


def _as_awarded(earned: MatchResult, match: Match) -> MatchResult:
    """Points that an arbiter sets or adds change neither the result nor the boards."""
    unset = match.match_points is None and match.game_points is None
    if unset and not (match.match_bonus or match.game_bonus):
        return earned
    match_points = earned.match_points if match.match_points is None else match.match_points
    game_points = earned.game_points if match.game_points is None else match.game_points
    return MatchResult(
        earned.result,
        match_points + match.match_bonus,
        game_points + match.game_bonus,
        earned.board_points,
    )
