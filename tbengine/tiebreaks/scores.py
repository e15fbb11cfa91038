"""Rounds, points and scores: the facts that hold under every edition."""

from collections.abc import Callable, Collection
from decimal import Decimal
from functools import cached_property

from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.tiebreaks.memo import Memo


class Scores:
    """Every participant's rounds 1 to `last_round`, under one scoring. Later ones are unseen."""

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

        return Scores(self.numbers, record, self.scoring, self.last_round)
