"""Exercises from the ties of a real event."""

from msgspec.structs import replace

from tbengine.model.limits import check_time
from tbengine.model.notes import refusal
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking, Tie
from tbengine.tiebreaks.steps import Given, Undefined
from tbengine.training.blanks import can_be_worked
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

# Beyond these it is no work for a pencil.
LARGEST_TIE = 8
MOST_ROUNDS = 30
MOST_LEVELS = 6
# What these average is printed, since it would take the whole crosstable to work out.
_GIVEN = {"AOB": "BH", "APRO": "TPR", "APPO": "PTP"}


def ties(ranking: Ranking) -> list[Tie]:
    """Those who are level on points, from the top."""
    usable = len(ranking.tiebreaks) > 1 and ranking.entries[0].unit is Unit.POINTS
    if not usable or not 0 < ranking.settings.round <= MOST_ROUNDS:
        return []
    return [tie for tie in ranking.split(ranking.everyone) if len(tie.members) > 1]


def problems_of(ranking: Ranking, tie: Tie) -> list[Problem]:
    """Its order, and then each working that its best few needed."""
    first = [n for part in _leaves(ranking, tie) for n in part.members][:LARGEST_TIE]
    found = [_order(ranking, tie)]
    for level in range(1, min(len(ranking.tiebreaks), MOST_LEVELS + 1)):
        whole = ranking.entries[level].group_rule
        numbers = {ranking.tie(n, level) if whole else n: n for n in reversed(first)}
        found += [_working(ranking, level, number) for number in reversed(numbers.values())]
    return [problem for problem in found if problem]


def own_problem(ranking: Ranking, number: int, level: int | None) -> Problem:
    """With no level, the order of the participant's tie. Raises InputError."""
    found = None
    if number in ranking.event.by_number and ranking.tie(number, 1) in ties(ranking):
        if level is None:
            found = _order(ranking, ranking.tie(number, 1))
        elif 0 < level < len(ranking.tiebreaks):
            found = _working(ranking, level, number)
    if found is None:
        raise refusal("no-such-exercise")
    return found


def _leaves(ranking: Ranking, tie: Tie) -> list[Tie]:
    return sorted({ranking.tie(number) for number in tie.members}, key=lambda each: each.place)


def _given(ranking: Ranking, levels: tuple[int, ...]) -> str:
    columns = []
    for asked in (ranking.tiebreaks[level] for level in levels):
        if code := _GIVEN.get(asked.code):
            columns.append(str(replace(asked, code="FB" if asked.fore else code, fore=False)))
    return " ".join(dict.fromkeys(columns))


def _order(ranking: Ranking, tie: Tie) -> Problem | None:
    last = max(each.level for each in _leaves(ranking, tie))
    levels = tuple(range(1, last))
    if len(tie.members) > LARGEST_TIE or len(levels) > MOST_LEVELS:
        return None
    if not any(can_be_worked(ranking, level) for level in levels):
        return None
    members = tuple(sorted(tie.members))
    return Problem(Kind.ORDER, ranking, levels, members, given=_given(ranking, levels))


def _working(ranking: Ranking, level: int, number: int) -> Problem | None:
    check_time()
    members = tuple(sorted(ranking.tie(number, level).members))
    if len(members) < 2 or not can_be_worked(ranking, level):
        return None
    if not ranking.entries[level].group_rule:
        members = (number,)
    if len(members) > LARGEST_TIE or isinstance(ranking.working(level, number), Given | Undefined):
        return None
    return Problem(Kind.WORKING, ranking, (level,), members, given=_given(ranking, (level,)))
