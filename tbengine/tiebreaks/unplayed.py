"""Unplayed rounds (Articles 15 and 16): adjusted scores and stand-in opponents."""

from collections.abc import Sequence
from decimal import Decimal

from tbengine.model.rounds import BYES, FORFEITS, REQUESTED_BYES, VOLUNTARY, Round
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import AdjustedScore, Dummy, VirtualOpponent

UNPLAYED = BYES | FORFEITS


def final_byes(rounds: Sequence[Round]) -> tuple[int, ...]:
    """Article 16.2.5: requested byes after which the participant was never again available."""
    last_available = len(rounds)
    while last_available and rounds[last_available - 1].result in VOLUNTARY:
        last_available -= 1
    if last_available == len(rounds):
        return ()
    return tuple(
        index + 1
        for index in range(last_available, len(rounds))
        if rounds[index].result in REQUESTED_BYES
    )


def with_draws(
    scores: Scores, number: int, as_draws: tuple[int, ...], article: str = ""
) -> AdjustedScore:
    value = score = scores.score[number]
    for round_number in as_draws:
        value += scores.scoring.draw - scores.points[number][round_number - 1]
    return AdjustedScore(score, value, as_draws, article)


def real_score(scores: Scores, number: int) -> AdjustedScore:
    """Article 15.2: with a fixed schedule nothing is adjusted."""
    return with_draws(scores, number, (), "15.2")


def final_byes_as_draws(scores: Scores, number: int) -> AdjustedScore:
    """Article 16.3."""
    return with_draws(scores, number, final_byes(scores.rounds[number]), "16.3.2")


def unplayed_as_draws(scores: Scores, number: int) -> AdjustedScore:
    """Before September 2023 every unplayed round was a draw in the opponents' eyes."""
    rounds = enumerate(scores.rounds[number], 1)
    return with_draws(scores, number, tuple(r for r, game in rounds if game.result in UNPLAYED))


def nobody(field: Field, number: int, round_number: int) -> None:
    """Article 15.2: the free round of a round robin adds nothing."""


def capped_dummy(field: Field, number: int, round_number: int) -> Dummy:
    """Article 16.4: the participant's own score, under one cap or the other."""
    scores = field.scores
    own, points = scores.score[number], scores.points[number][round_number - 1]
    if scheduled := scores.rounds[number][round_number - 1].opponent:
        return Dummy("16.4.1", own, field.adjusted[scheduled].value, points)
    return Dummy("16.4.2", own, scores.scoring.draw * scores.last_round, points)


def uncapped_dummy(field: Field, number: int, round_number: int) -> Dummy:
    """Article 16.4 as it stood from September 2023 to February 2026."""
    scores = field.scores
    return Dummy("16.4", scores.score[number], None, scores.points[number][round_number - 1])


def draw_against_oneself(field: Field, number: int, round_number: int) -> Dummy:
    """An alternative that an event may announce (Article 16.6)."""
    return Dummy("16.6", field.scores.score[number], None, field.scores.scoring.draw)


def virtual_opponent(field: Field, number: int, round_number: int) -> VirtualOpponent:
    """The stand-in before September 2023."""
    scores = field.scores
    points = scores.points[number]
    return VirtualOpponent(
        score_before=sum(points[: round_number - 1], Decimal(0)),
        that_round=scores.scoring.win - points[round_number - 1],
        later_draws=scores.scoring.draw * (scores.last_round - round_number),
        points=points[round_number - 1],
    )
