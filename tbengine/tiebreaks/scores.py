"""Rounds, points and scores: the facts that hold under every edition."""

from collections.abc import Callable, Collection
from decimal import Decimal
from functools import cached_property

from tbengine.model.event import Event
from tbengine.model.matches import Matches, MatchResult
from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Score
from tbengine.tiebreaks.memo import Memo


class Scores:
    """Every participant's rounds 1 to `last_round`, under one scoring. Later ones are unseen."""

    kind: Score | None = None  # which of a team's two scores this is

    def __init__(
        self,
        numbers: Collection[int],
        record: Callable[[int], tuple[Round, ...]],
        scoring: Scoring,
        last_round: int,
    ) -> None:
        self.numbers = numbers
        self.scoring = scoring
        self.last_round = last_round
        self.real = self  # a fore table points to the real one
        self.finest = scoring  # whose decimals the points can have
        worth = scoring.by_result()

        def rounds(number: int) -> tuple[Round, ...]:
            recorded = record(number)[:last_round]
            return recorded + (ABSENT,) * (last_round - len(recorded))

        def points(number: int) -> list[Decimal]:
            return [
                worth[game.result] if game.points is None else game.points
                for game in self.rounds[number]
            ]

        self.rounds: Memo[int, tuple[Round, ...]] = Memo(rounds)
        self.points: Memo[int, list[Decimal]] = Memo(points)
        self.score: Memo[int, Decimal] = Memo(lambda number: sum(self.points[number], Decimal(0)))

    @cached_property
    def most_opponents(self) -> int:
        return max(
            (sum(1 for game in self.rounds[number] if game.opponent) for number in self.numbers),
            default=0,
        )

    @cached_property
    def last_round_drawn(self) -> "Scores":
        """Article 8.3: every pairing of the last round, forfeits included, as a played draw."""

        def record(number: int) -> tuple[Round, ...]:
            *earlier, last = self.rounds[number]
            if last.opponent:
                last = Round(Result.DRAW, last.opponent, last.colour)
            return (*earlier, last)

        fore = Scores(self.numbers, record, self.scoring, self.last_round)
        fore.real, fore.finest, fore.kind = self, self.finest, self.kind
        return fore

    def with_bonus(self, event: Event, number: int) -> Decimal:
        """The score as the standings show it."""
        return self.score[number] + self.bonus(event, number)

    def bonus(self, event: Event, number: int) -> Decimal:
        if self.kind is None:
            return event.players_by_number[number].bonus
        team = event.teams_by_number[number]
        return team.match_bonus if self.kind is Score.MATCH else team.game_bonus


class TeamScores(Scores):
    """One of the two scores of a team event (Article 11.1)."""

    other: "TeamScores"

    def __init__(
        self, matches: Matches, results: Memo[int, list[MatchResult]], kind: Score, last_round: int
    ) -> None:
        teams, boards = matches.event.teams_by_number, matches.event.team_play.boards
        on_matches = kind is Score.MATCH

        def record(number: int) -> tuple[Round, ...]:
            rounds = zip(teams[number].matches, results[number], strict=True)
            return tuple(
                [
                    Round(
                        outcome.result,
                        match.opponent,
                        match.colour,
                        True,
                        outcome.match_points if on_matches else outcome.game_points,
                    )
                    for match, outcome in rounds
                ]
            )

        game = matches.game_scoring
        whole_match = Scoring(boards * game.win, boards * game.draw, boards * game.loss)
        scoring = matches.match_scoring if on_matches else whole_match
        super().__init__(teams, record, scoring, last_round)
        self.kind = kind
        self.finest = scoring if on_matches else game
        self.boards = boards
        self.board_points: Memo[int, tuple[tuple[Decimal, ...], ...]] = Memo(
            lambda number: tuple([each.board_points for each in results[number][:last_round]])
        )


def team_scores(matches: Matches, last_round: int) -> dict[Score | None, TeamScores]:
    results = Memo(matches.of)
    both: dict[Score | None, TeamScores] = {
        kind: TeamScores(matches, results, kind, last_round) for kind in Score
    }
    for kind in Score:
        both[kind].other = both[kind.other]
    return both
