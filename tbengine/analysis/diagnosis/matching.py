"""Which of their values a ranking does not give."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from tbengine.tiebreaks.agreement import misplaced, same_value
from tbengine.tiebreaks.ranking import Ranking, Tie
from tbengine.tiebreaks.steps import MiniTable, Placing

Values = Mapping[int, Decimal]


def misses(
    ranking: Ranking, values: Values, numbers: Iterable[int], *, places: bool
) -> Iterator[int]:
    """Of the last tie-break on the list. It is lazy, so a wrong guess is dropped at once.

    Programs number a direct encounter in their own ways, so only its order is compared. With
    `places`, their lower number is the better.
    """
    level = len(ranking.tiebreaks) - 1
    if not ranking.entries[level].group_rule:
        ours = ranking.values[level]
        yield from (n for n in numbers if not same_value(ours[n], values[n]))
        return
    wrong: dict[Tie, set[int]] = {}
    for number in numbers:
        tie = ranking.tie(number, level)
        if tie not in wrong:
            wrong[tie] = _misplaced(ranking, tie, values, places=places)
        if number in wrong[tie]:
            yield number


def _misplaced(ranking: Ranking, tie: Tie, values: Values, *, places: bool) -> set[int]:
    given = [number for number in tie.members if number in values]
    if len(tie.members) == 1:
        return set()
    if len(given) == 1:  # with nothing to order it by
        return {n for n in given if not _place_or_points(ranking, tie.level, n, values[n])}
    return misplaced(ranking.split(tie), values, places=places)


def _place_or_points(ranking: Ranking, level: int, number: int, value: Decimal) -> bool:
    step = ranking.working(level, number)
    tables = step.group.tables if isinstance(step, Placing) else ()
    points = (
        row.least
        for table in tables
        if isinstance(table, MiniTable) and (table.complete or step.value)
        for row in table.rows
        if row.number == number
    )
    return any(same_value(each, value) for each in (step.value, *points))


def counts_places(ranking: Ranking, values: Values) -> bool:
    """Whether their direct encounter is numbered 1, 2, 3 from the best, and not by points."""
    level = len(ranking.tiebreaks) - 1
    if not ranking.entries[level].group_rule or any(value % 1 for value in values.values()):
        return False
    as_places, as_points = (
        sum(1 for _number in misses(ranking, values, values, places=each)) for each in (True, False)
    )
    if as_places != as_points:
        return as_places < as_points
    ties = {ranking.tie(number, level) for number in values}
    shown = [{values[n] for n in tie.members if n in values} for tie in ties]
    return all(min(each) == 1 for each in shown if len(each) > 1)
