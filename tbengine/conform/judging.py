"""Where an answer differs from ours, and whether the rules leave room for the difference."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from enum import StrEnum
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from tbengine.analysis.diagnosis.matching import misses
from tbengine.analysis.diagnosis.variants import Cause
from tbengine.conform.answers import Answer, Standings
from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, TEXT, Guess, cause_of, ranking_if
from tbengine.conform.descriptors import takes_a_group
from tbengine.model.notes import Note
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Objection, Proposal, Rule
from tbengine.pairing.system import Verdict
from tbengine.tiebreaks.agreement import same_value
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking

Program = Callable[[Case], Answer]
_ROUNDINGS = (("truncated",), ("half-even",), ("fewer-decimals",))


class Dispute(StrEnum):
    READING = "reading"  # the letter of the text, against FIDE's reference program
    PRECISION = "precision"  # of averages, for which the text names none
    SYSTEM = "system"  # our reading of it is not confirmed, or allows a director's adjustment
    NUMBERING = "numbering"  # whether one who has yet to play has a pairing number
    ASSUMED = "assumed"  # the file left something open


class Judged(Struct, frozen=True, eq=False):
    case: Case
    answer: Answer
    wrong: tuple[int, ...] = ()  # levels of the list, or RANKS
    objection: Objection | None = None
    disputed: tuple[tuple[int, Dispute], ...] = ()

    @property
    def fails(self) -> bool:
        faulted = self.objection is not None and not self.disputed
        return isinstance(self.answer, Note) or bool(self.wrong) or faulted

    @property
    def standings(self) -> Standings:
        assert isinstance(self.answer, Standings)
        return self.answer


def judge(case: Case, answer: Answer) -> Judged:
    if isinstance(answer, Note):
        return Judged(case, answer)
    if isinstance(answer, Proposal):
        return _judge_pairing(case, answer)
    plain = Judged(case, answer)
    # Ranks rest on the values, so they are judged only where those are right.
    levels = [level for level in range(len(answer.columns)) if _differs(plain, level)]
    if levels and levels[0] == 0:
        levels = [0]  # wrong points make every tie-break wrong
    if not levels and answer.ranks and _differs(plain, RANKS):
        levels = [RANKS]
    disputed = {level: why for level in levels if (why := _dispute(plain, level))}
    wrong = tuple(level for level in levels if level not in disputed)
    return Judged(case, answer, wrong, disputed=tuple(disputed.items()))


def _judge_pairing(case: Case, theirs: Proposal) -> Judged:
    paired = case.paired
    objection = paired.system.objection(paired.field, paired.pairing, theirs)
    if objection is None:
        return Judged(case, theirs)
    disputed: tuple[tuple[int, Dispute], ...] = ()
    if case.assumed:
        disputed = ((0, Dispute.ASSUMED),)
    elif objection.rule is Rule.COLOUR and _by_start_numbers(paired, theirs):
        disputed = ((0, Dispute.NUMBERING),)
    elif not objection.illegal and paired.system.verdict(objection) is not Verdict.WRONG:
        disputed = ((0, Dispute.SYSTEM),)
    return Judged(case, theirs, objection=objection, disputed=disputed)


def _by_start_numbers(paired: Paired, theirs: Proposal) -> bool:
    """Whether it is right if those who have not yet played keep their place in the numbering."""
    entrants = tuple(replace(each, odd=each.tpn % 2 == 1) for each in paired.field.entrants)
    field = replace(paired.field, entrants=entrants)
    return paired.system.objection(field, paired.system.pair(field), theirs) is None


def _differs(judged: Judged, level: int) -> bool:
    return any(True for _number in differing(judged, level))


def differing(judged: Judged, level: int) -> Iterator[int]:
    """Whose value or rank is not ours."""
    ranking = judged.case.ranking
    if level == RANKS or takes_a_group(ranking.tiebreaks[level]):
        ranking = ranking if level == RANKS else ranking_if(judged.case, level, ())
        return _missed(judged.standings, level, ranking)
    ours, theirs = ranking.values[level], judged.standings.columns[level]
    return (number for number, value in theirs.items() if not same_value(ours[number], value))


def follows(judged: Judged, level: int, guess: Guess) -> bool:
    """Whether a column is exactly what the guess gives."""
    cause = cause_of(judged.case, level, guess)
    if cause is None:
        return False
    ranking = as_guessed(judged, level, cause)
    return not any(True for _number in _missed(judged.standings, level, ranking))


def as_guessed(judged: Judged, level: int, cause: Cause) -> Ranking:
    places = printed_places(judged, level) if any(each.rounding for each in cause) else 2
    return ranking_if(judged.case, level, cause, places)


def printed_places(judged: Judged, level: int) -> int:
    values = () if level == RANKS else judged.standings.columns[level].values()
    return (
        max([0, *(-int(each.normalize().as_tuple().exponent) for each in values if each)])
        if values
        else 2
    )


def _missed(answer: Standings, level: int, ranking: Ranking) -> Iterator[int]:
    """The column is the last of `ranking`."""
    if level == RANKS:
        return _misranked(answer.ranks, ranking)
    column = answer.columns[level]
    if not takes_a_group(ranking.tiebreaks[-1]):
        ours = ranking.values[-1]
        return (number for number, value in column.items() if not same_value(ours[number], value))
    # Programs number a direct encounter in their own ways. Ranks say it best, if they are shared.
    last = level == len(answer.columns) - 1
    if last and answer.ranks:
        if answer.ranks == ranking.ranks or len({*answer.ranks.values()}) < len(answer.ranks):
            return _misranked(answer.ranks, ranking)
        if misranked := [*_misranked(answer.ranks, ranking)]:
            return iter(misranked)
    values = {number: value or Decimal(0) for number, value in column.items()}
    either = ([*misses(ranking, values, values, places=places)] for places in (True, False))
    fewest: list[int] = min(either, key=len)
    return iter(fewest)


def _misranked(ranks: dict[int, int], ranking: Ranking) -> Iterator[int]:
    """A program that never shares a place may part those who stay tied, as lots would."""
    parted = len({*ranks.values()}) == len(ranks)
    for tie in ranking.places:
        last = tie.last_place if parted else tie.place
        yield from (n for n in tie.members if n in ranks and not tie.place <= ranks[n] <= last)


def _dispute(judged: Judged, level: int) -> Dispute | None:
    if follows(judged, level, TEXT):
        return Dispute.READING
    if level == RANKS and judged.standings.columns and _ranks_as_printed(judged):
        return Dispute.PRECISION
    average = level != RANKS and judged.case.ranking.entries[level].unit is Unit.AVERAGE
    if (
        average
        and printed_places(judged, level)
        and any(follows(judged, level, each) for each in _ROUNDINGS)
    ):
        return Dispute.PRECISION
    return None


def _ranks_as_printed(judged: Judged) -> bool:
    ranking, answer = judged.case.ranking, judged.standings
    if not any(entry.unit is Unit.AVERAGE or entry.needs_ratings for entry in ranking.entries):
        return False

    def key(number: int) -> list[Decimal]:
        signs = (-1 if ranking.higher_is_better(n) else 1 for n in range(len(answer.columns)))
        return [
            sign * (c[number] or Decimal(0)) for sign, c in zip(signs, answer.columns, strict=True)
        ]

    ranks: dict[int, int] = {}
    for _key, tied in groupby(sorted(answer.ranks, key=key), key):
        ranks |= dict.fromkeys(tied, len(ranks) + 1)
    return ranks == answer.ranks


def parting_level(judged: Judged) -> int:
    """The first tie-break whose order their ranks go against. The last, if there is none."""
    ranking, ranks = judged.case.ranking, judged.standings.ranks
    ties = [ranking.everyone]
    for level in range(len(ranking.tiebreaks)):
        for tie in ties:
            parts = [[ranks[n] for n in part.members if n in ranks] for part in ranking.split(tie)]
            parts = [part for part in parts if part]
            if any(max(above) >= min(below) for above, below in pairwise(parts)):
                return level
        ties = [part for tie in ties for part in ranking.split(tie) if len(part.members) > 1]
    return len(ranking.tiebreaks) - 1
