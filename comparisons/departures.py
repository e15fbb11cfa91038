"""Where gacrux departs from our rules, each stated as a rule that gives its exact values.

A difference is explained only if our engine, with such a rule swapped in, yields the very number
that gacrux printed. docs/comparison.md has an example of each.
"""

from collections.abc import Callable

from msgspec.structs import replace

from tbengine.tiebreaks import opponents, unplayed
from tbengine.tiebreaks.field import Rules
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import AdjustedScore


def _koya_games(scores: Scores) -> int:
    cycles, rest = divmod(scores.last_round, len(scores.numbers))
    unpaired = sum(not any(game.opponent for game in scores.rounds[n]) for n in scores.numbers)
    return scores.last_round - (0 if rest else cycles) - unpaired


def koya_limit(rules: Rules) -> Rules:
    if rules.possible_games is not opponents.scheduled_games:
        return rules
    return replace(rules, possible_games=_koya_games)


def _without_final_byes(scores: Scores, number: int) -> AdjustedScore:
    real = unplayed.real_score(scores, number)
    lost = sum(scores.points[number][r - 1] for r in unplayed.final_byes(scores.rounds[number]))
    return replace(real, value=real.value - lost)


def final_byes_in_a_round_robin(rules: Rules) -> Rules:
    if rules.adjust is not unplayed.real_score:
        return rules
    return replace(rules, adjust=_without_final_byes)


DEPARTURES: dict[str, Callable[[Rules], Rules]] = {
    "Koya's limit in a round robin": koya_limit,
    "final byes in a round robin": final_byes_in_a_round_robin,
}
