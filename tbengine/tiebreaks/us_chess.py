"""US Chess's tie-breaks (rule 34E), as state associations quote them. Article 16 plays no part."""

from decimal import Decimal

from msgspec.structs import replace

from tbengine.model.rounds import OVER_THE_BOARD, Result
from tbengine.tiebreaks import cuts
from tbengine.tiebreaks.clubs import over_opponents, with_scores
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.own_record import by_round, progressive_scores
from tbengine.tiebreaks.steps import Basis, Number, Total
from tbengine.tiebreaks.unplayed import UNPLAYED, unplayed_as_draws

LONG_EVENT = 9  # rounds, from which the median drops two at a time
KASHDAN = {Result.WIN: 4, Result.DRAW: 2, Result.LOSS: 1}


def solkoff(field: Field, descriptor: Descriptor, number: int) -> Total:
    """34E2."""
    return with_scores(field, number, OVER_THE_BOARD, unplayed_as_draws)


def modified_median(field: Field, descriptor: Descriptor, number: int) -> Total:
    """34E1."""
    scores = field.scores
    score, even = scores.score[number], scores.scoring.win * scores.last_round / 2
    each = 2 if scores.last_round >= LONG_EVENT else 1
    low, high = each * (score >= even), each * (score <= even)
    return cuts.cut(solkoff(field, descriptor, number), low, high, cuts.least_significant)


def cumulative(field: Field, descriptor: Descriptor, number: int) -> Total:
    """34E3."""
    rounds = zip(field.scores.rounds[number], field.scores.points[number], strict=True)
    unearned = sum((points for game, points in rounds if game.result in UNPLAYED), Decimal(0))
    return replace(progressive_scores(field, descriptor, number), bonus=-unearned)


def _cumulative(field: Field, number: int) -> Number:
    return cumulative(field, Descriptor("CUMUL"), number).value


def cumulative_of_opposition(field: Field, descriptor: Descriptor, number: int) -> Total:
    faced = OVER_THE_BOARD | {Result.PENDING}
    return over_opponents(field, number, faced, Basis.OPPONENT_CUMULATIVE, _cumulative)


def kashdan(field: Field, descriptor: Descriptor, number: int) -> Total:
    """34E7."""
    awarded = [KASHDAN.get(game.result, 0) for game in field.scores.rounds[number]]
    return by_round(field, number, Basis.AWARDED, awarded)
