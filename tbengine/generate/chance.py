"""Seeded luck, and the result of one game."""

from collections.abc import Callable
from random import Random

from tbengine.model.rounds import Result
from tbengine.tiebreaks.rating_tables import expected_percent

WHITES_EDGE = 35  # rating points
WON, DRAWN, LOST = (
    (Result.WIN, Result.LOSS),
    (Result.DRAW, Result.DRAW),
    (Result.LOSS, Result.WIN),
)

Below = Callable[[int], int]  # a whole number from 0, and below the given one


class Chance:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int | str) -> None:
        self._next = Random(str(seed)).random

    def below(self, bound: int) -> int:
        return int(self._next() * bound)

    def happens(self, rate: float) -> bool:
        return self._next() < rate

    def error(self, sigma: float) -> int:
        """Nearly normal. Whole numbers add up alike on every machine, and logarithms do not."""
        return round(sigma * (sum([self.below(1000) for _ in range(12)]) - 5994) / 1000)


def game_result(lead: int, draws: int, below: Below) -> tuple[Result, Result]:
    """For the side that is `lead` rating points ahead, and then for the other.

    `draws` is the percentage between equals. Draws thin out as the lead grows, so that the
    expected score is that of FIDE's table.
    """
    expected = expected_percent(lead)
    half_the_draws = draws * min(expected, 100 - expected)  # in ten-thousandths
    luck = below(10_000) - 100 * expected
    return WON if luck < -half_the_draws else DRAWN if luck < half_the_draws else LOST
