"""Programs of our own making, which follow a diagnosis. They cost no process."""

from decimal import Decimal
from fractions import Fraction

from tbengine.analysis.diagnosis.variants import Trials
from tbengine.conform.answers import Answer, Standings
from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, Guess, cause_of
from tbengine.conform.lapses import pairing_by
from tbengine.model.notes import Note
from tbengine.pairing.steps import Proposal
from tbengine.pairing.system import System
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Value

DECIMALS = 4


def standings_of(ranking: Ranking) -> Standings:
    numbers = ranking.event.by_number
    columns = ({n: _printed(column[n]) for n in numbers} for column in ranking.values)
    return Standings(dict(ranking.ranks), tuple(columns))


def _printed(value: Value) -> Decimal | None:
    if isinstance(value, Fraction):
        return round(Decimal(value.numerator) / value.denominator, DECIMALS)
    return None if value is None else Decimal(value)


def ranking_as(guess: Guess, places: int, case: Case, *, values: bool = True) -> Answer:
    """The guess is about the last tie-break of the list or, without `values`, about them all."""
    cause = cause_of(case, len(case.tiebreaks) - 1 if values else RANKS, guess) or ()
    standings = standings_of(Trials(case.ranking).ranking(case.tiebreaks, cause, places))
    return standings if values else Standings(standings.ranks)


def pairing_as(system: System, case: Case) -> Answer:
    pairing = pairing_by(system, case.paired.field)
    return Proposal.of(pairing) if pairing else Note("output-is-empty")
