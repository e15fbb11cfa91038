"""Where an answer differs from ours, and whether the rules leave room for the difference."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tbengine.analysis.diagnosis.matching import misses
from tbengine.analysis.diagnosis.variants import Cause
from tbengine.conform.answers import Answer, Standings
from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, TEXT, Guess, cause_of, needed, ranking_if
from tbengine.conform.descriptors import takes_a_group
from tbengine.conform.printed import against_its_values, in_order, misplaced, ranked_as_printed
from tbengine.conform.readings import OF_CHAINS, RESTART, with_matches_played
from tbengine.conform.unfinished import other_rankings
from tbengine.model.notes import Note
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import NoPairing, Objection, Proposal, Rule
from tbengine.tiebreaks.agreement import same_value
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking

Program = Callable[[Case], Answer]
_ROUNDINGS = (("truncated",), ("half-even",), ("fewer-decimals",))
_ALONE = (TEXT, *((key,) for key in OF_CHAINS if key != RESTART))
_READINGS = (*_ALONE, *((*each, RESTART) for each in ((), *_ALONE)))


class Dispute(StrEnum):
    READING = "reading"  # the letter of the text, against FIDE's reference program
    RESTART = "restart"  # when Extended Direct Encounter returns to the primary score
    PRECISION = "precision"  # of averages, for which the text names none
    SYSTEM = "system"  # our reading of it is not confirmed, or allows an adjustment
    NUMBERING = "numbering"  # whether one who has yet to play has a pairing number
    FORFEITS = "forfeits"  # whether a match with forfeit wins for both teams was played
    UNFINISHED = "unfinished"  # the regulations speak only of final standings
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
    if disputed and not wrong and RANKS not in disputed and _is_missorted(plain):
        wrong = (RANKS,)
    return Judged(case, answer, wrong, disputed=tuple(disputed.items()))


def _is_missorted(judged: Judged) -> bool:
    """A disputed value is no excuse for ranks that are neither ours nor those of its values."""
    ranking, answer = judged.case.ranking, judged.standings
    return _differs(judged, RANKS) and against_its_values(ranking, answer)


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
    elif _with_matches_played(case, theirs):
        disputed = ((0, Dispute.FORFEITS),)
    # An organiser may adjust a Berger table, but a program that is asked for it may not.
    elif not objection.illegal and (case.recorded_round or not paired.system.confirmed):
        disputed = ((0, Dispute.SYSTEM),)
    return Judged(case, theirs, objection=objection, disputed=disputed)


def _by_start_numbers(paired: Paired, theirs: Proposal) -> bool:
    """Whether it is right if those who have not yet played keep their place in the numbering."""
    entrants = tuple(replace(each, odd=each.tpn % 2 == 1) for each in paired.field.entrants)
    field = replace(paired.field, entrants=entrants)
    return paired.system.objection(field, paired.system.pair(field), theirs) is None


def _with_matches_played(case: Case, theirs: Proposal) -> bool:
    if (event := with_matches_played(case.event)) is None:
        return False
    try:
        paired = replace(case, event=event).paired
    except NoPairing:
        return False
    return paired.system.objection(paired.field, paired.pairing, theirs) is None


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
    return _gives(as_guessed(judged, level, cause), judged, level)


def _gives(ranking: Ranking, judged: Judged, level: int) -> bool:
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
    return misplaced(ranks, (tie.members for tie in ranking.places))


def reading_of(judged: Judged, level: int) -> Guess | None:
    """The other reading of the regulations that gives this column, if one does."""
    return next((each for each in _READINGS if follows(judged, level, each)), None)


def _dispute(judged: Judged, level: int) -> Dispute | None:
    if reading := reading_of(judged, level):
        return Dispute.RESTART if RESTART in reading else Dispute.READING
    others = other_rankings(judged.case.ranking, needed(judged.case, level))
    if any(_gives(each, judged, level) for each in others):
        return Dispute.UNFINISHED
    return Dispute.PRECISION if _is_rounded(judged, level) else None


def _is_rounded(judged: Judged, level: int) -> bool:
    ranking, answer = judged.case.ranking, judged.standings
    if level == RANKS and answer.columns:
        return ranked_as_printed(ranking, answer)
    entries = ranking.entries if level == RANKS else [ranking.entries[level]]
    if not any(entry.unit is Unit.AVERAGE for entry in entries):
        return False
    # With ranks alone, the other roundings would excuse a wrong rating too.
    roundings = _ROUNDINGS[-1:] if level == RANKS else _ROUNDINGS
    return bool(printed_places(judged, level)) and any(follows(judged, level, r) for r in roundings)


def parting_level(judged: Judged) -> int:
    """The first tie-break whose order their ranks go against. The last, if there is none."""
    ranking, ranks = judged.case.ranking, judged.standings.ranks
    ties = [ranking.everyone]
    for level in range(len(ranking.tiebreaks)):
        for tie in ties:
            if not in_order(ranks, (part.members for part in ranking.split(tie))):
                return level
        ties = [part for tie in ties for part in ranking.split(tie) if len(part.members) > 1]
    return len(ranking.tiebreaks) - 1
