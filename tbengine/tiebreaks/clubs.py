"""The tie-breaks of clubs and of other programs: Kickertool, the Shanghai Chess League, lichess."""

from collections.abc import Callable
from decimal import Decimal

from msgspec.structs import replace

from tbengine.model.rounds import BYES, OVER_THE_BOARD, PAIRED, Colour, Result, Round
from tbengine.tiebreaks import cuts
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.encounter import by_points, encounter, standing
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.opponents import plain_buchholz
from tbengine.tiebreaks.own_record import WON, by_round
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import (
    AdjustedScore,
    Basis,
    Encounter,
    MiniTable,
    Number,
    Outcome,
    Term,
    Total,
)
from tbengine.tiebreaks.unplayed import real_score

ARRANZ_DRAWS = {Colour.BLACK: Decimal("0.6"), Colour.WHITE: Decimal("0.4")}
Tally = Callable[[Round], tuple[int, int] | None]


def with_scores(
    field: Field,
    number: int,
    met: frozenset[Result],
    adjust: Callable[[Scores, int], AdjustedScore],
) -> Total:
    """The opponents' scores, where a round without one adds a 0 that a cut can take."""
    terms = []
    for round_number, game in enumerate(field.scores.rounds[number], 1):
        faced = game.result in met or game.result is Result.PENDING
        opponent = adjust(field.scores, game.opponent) if faced else None
        score = opponent.value if opponent else Decimal(0)
        terms.append(Term(round_number, game, score, score, opponent=opponent))
    return Total(Basis.OPPONENT_SCORE, tuple(terms))


def over_opponents(
    field: Field,
    number: int,
    met: frozenset[Result],
    basis: Basis,
    measure: Callable[[Field, int], Number],
) -> Total:
    theirs, rounds = field.shared(measure), enumerate(field.scores.rounds[number], 1)
    terms = [Term(r, game, theirs[game.opponent]) for r, game in rounds if game.result in met]
    return Total(basis, tuple(terms))


def sum_of_buchholz(field: Field, descriptor: Descriptor, number: int) -> Total:
    return over_opponents(field, number, OVER_THE_BOARD, Basis.OPPONENT_BUCHHOLZ, plain_buchholz)


def arranz(field: Field, descriptor: Descriptor, number: int) -> Total:
    awarded = [
        ARRANZ_DRAWS[game.colour] if game.result is Result.DRAW else int(game.result is Result.WIN)
        for game in field.scores.rounds[number]
    ]
    return by_round(field, number, Basis.AWARDED, awarded)


def first_buchholz(field: Field, descriptor: Descriptor, number: int) -> Total:
    """Kickertool knows no forfeits, so whoever was paired is an opponent."""
    return with_scores(field, number, PAIRED, real_score)


def _first_buchholz(field: Field, number: int) -> Number:
    return first_buchholz(field, Descriptor("BH1"), number).value


def second_buchholz(field: Field, descriptor: Descriptor, number: int) -> Total:
    return over_opponents(field, number, PAIRED, Basis.OPPONENT_BH1, _first_buchholz)


def _difference(field: Field, number: int, tally: Tally, to_win: int) -> Total:
    """A bye that is worth a win counts as one by `to_win` against half of that, rounded up."""
    scores, terms = field.scores, []
    for index, game in enumerate(scores.rounds[number]):
        won_bye = game.result in BYES and scores.points[number][index] == scores.scoring.win
        if figures := tally(game) or (won_bye and (to_win, (to_win + 1) // 2)):
            terms.append(Term(index + 1, game, figures[0] - figures[1], *figures))
    return Total(Basis.DIFFERENCE, tuple(terms))


def _to_win(field: Field, tally: Tally) -> int:
    """The event does not say how many win a game, so take the commonest winning figure."""
    from statistics import mode  # late, since few lists need it

    scores = field.scores
    wins = [g for n in scores.numbers for g in scores.rounds[n] if g.result is Result.WIN]
    return mode(sorted(figures[0] for game in wins if (figures := tally(game))) or [0])


def _goals_to_win(field: Field, _everyone: int) -> int:
    return _to_win(field, lambda game: game.goals)


def _sets_to_win(field: Field, _everyone: int) -> int:
    return _to_win(field, lambda game: game.sets)


def goal_difference(field: Field, descriptor: Descriptor, number: int) -> Total:
    return _difference(field, number, lambda game: game.goals, field.shared(_goals_to_win)[0])


def set_difference(field: Field, descriptor: Descriptor, number: int) -> Total:
    return _difference(field, number, lambda game: game.sets, field.shared(_sets_to_win)[0])


def head_to_head(field: Field, descriptor: Descriptor, tied: tuple[int, ...]) -> Encounter:
    """Played games only, added up, in one table that is never reapplied."""
    rules = replace(
        field.rules, met=OVER_THE_BOARD, encounter_points=lambda games: sum(games, Decimal(0))
    )
    played, members = Field(field.event, field.scores, rules, None), frozenset(tied)
    rows = tuple(standing(played, number, members) for number in tied)
    all_met = not any(row.missing for row in rows)
    outcome, blocks = by_points(rows) if all_met else (Outcome.NOT_ALL_MET, (tied,))
    return encounter([MiniTable(rows, outcome, blocks, 1, 0)], blocks)


def league_buchholz(field: Field, descriptor: Descriptor, number: int) -> Total:
    total = with_scores(field, number, OVER_THE_BOARD, real_score)
    return cuts.cut(total, descriptor.cut, 0, cuts.least_significant)


def league_wins(field: Field, descriptor: Descriptor, number: int) -> Total:
    won = [int(game.result in WON) for game in field.scores.rounds[number]]
    return by_round(field, number, Basis.COUNT, won)
