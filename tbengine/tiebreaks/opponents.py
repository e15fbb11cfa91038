"""The tie-breaks built on the opponents' scores (Articles 8 and 9)."""

from collections.abc import Sequence
from decimal import Decimal

from tbengine.model.rounds import FORFEITS, OVER_THE_BOARD, VOLUNTARY, Result
from tbengine.tiebreaks import cuts
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import Average, Basis, Number, Term, Total


def opponent_scores(field: Field, number: int) -> tuple[Term, ...]:
    """A term for each round: the opponent's adjusted score, or a stand-in's (Article 16)."""
    scores, rules, adjusted = field.scores, field.rules, field.adjusted
    # A game still in play is no unplayed round: its opponent is real.
    met, pending = rules.met, Result.PENDING
    terms = []
    rounds = zip(scores.rounds[number], scores.points[number], strict=True)
    for round_number, (game, points) in enumerate(rounds, 1):
        if game.result in met or game.result is pending:
            opponent = adjusted[game.opponent]
            terms.append(Term(round_number, game, opponent.value, opponent.value, points, opponent))
        elif stand_in := rules.stand_in(field, number, round_number):
            score, voluntary = stand_in.value, game.result in VOLUNTARY
            terms.append(
                Term(round_number, game, score, score, stand_in.points, stand_in, voluntary)
            )
    return tuple(terms)


def buchholz(field: Field, descriptor: Descriptor, number: int) -> Total:
    """Article 8.1: add up the opponents' scores. Handed the fore field, this is Article 8.3."""
    total = Total(Basis.OPPONENT_SCORE, field.shared(opponent_scores)[number])
    return cuts.cut(total, descriptor.cut, descriptor.cut_high, field.rules.choose_cut)


def plain_buchholz(field: Field, number: int) -> Number:
    return buchholz(field, Descriptor("BH"), number).value


def average_of_buchholz(field: Field, descriptor: Descriptor, number: int) -> Average:
    """Article 8.2: only the opponents met over the board, in either regime."""
    theirs = field.shared(plain_buchholz)
    # The fore field shows a last-round forfeit as a draw, but that opponent was still not met.
    real = field.scores.real.rounds[number]
    terms = [
        Term(round_number, game, theirs[game.opponent])
        for round_number, game in enumerate(field.scores.rounds[number], 1)
        if game.result in OVER_THE_BOARD and real[round_number - 1].result not in FORFEITS
    ]
    return Average(Total(Basis.OPPONENT_BUCHHOLZ, tuple(terms)), rounded=False)


def weighted(totals: Sequence[Term], scored: Sequence[Term]) -> Total:
    """Each opponent's score from `totals`, times the points from `scored`."""
    terms = [
        Term(t.round, t.game, t.base * s.points, t.base, s.points, t.opponent, t.voluntary)
        for t, s in zip(totals, scored, strict=True)
    ]
    return Total(Basis.WEIGHTED_SCORE, tuple(terms))


def sonneborn_berger(field: Field, descriptor: Descriptor, number: int) -> Total:
    """Article 9.1: each opponent's score times the points scored against them."""
    terms = field.shared(opponent_scores)[number]
    return cuts.cut(weighted(terms, terms), descriptor.cut, 0, field.rules.choose_cut)


def every_round(scores: Scores) -> int:
    return scores.last_round


def scheduled_games(scores: Scores) -> int:
    """The free round of an odd round robin is no chance to score."""
    return scores.most_opponents


def koya(field: Field, descriptor: Descriptor, number: int) -> Total:
    """Articles 9.2 and 14.5: points against those who scored at least half the maximum."""
    scores = field.scores
    maximum = scores.scoring.win * field.rules.possible_games(scores)
    limit = maximum * descriptor.limit_percent / 100 + descriptor.limit_shift
    terms = []
    rounds = zip(scores.rounds[number], scores.points[number], strict=True)
    for round_number, (game, points) in enumerate(rounds, 1):
        if game.opponent:
            theirs = scores.score[game.opponent]
            value = points if theirs >= limit else Decimal(0)
            terms.append(Term(round_number, game, value, theirs, points))
    return Total(Basis.POINTS_AGAINST_STRONG, tuple(terms), limit=limit)
