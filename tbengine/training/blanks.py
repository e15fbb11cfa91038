"""The cells of a problem. Handed a mistaken ranking, they hold what that mistake would give."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tbengine.model.event import Regime
from tbengine.tiebreaks.boards import board_table, event_points
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.encounter import placed, split, standing
from tbengine.tiebreaks.field import Blocks
from tbengine.tiebreaks.needs import Need
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import BoardRule
from tbengine.training.bills import BillBlanks
from tbengine.training.blank import Blank, Own, Role, exact, key_of
from tbengine.training.pairing.cells import cells
from tbengine.training.problems import Problem, place_within, shown_value
from tbengine.training.recipes import Kind

ON_BOARDS = {"TBR": BoardRule.TOP, "BBE": BoardRule.ELIMINATION}
Places = Callable[[Own], dict[int, int]]


def blanks(problem: Problem, ranking: Ranking | None = None) -> list[Blank]:
    """In the order in which they are worked out."""
    if problem.paired:
        return cells(problem)
    ranking = ranking or problem.ranking
    if problem.kind is Kind.CHOOSE:
        return [
            Blank(Role.UNSUITABLE, 0, n, Fraction(each.unsuitable), options=(0, 1, 2, 3))
            for n, each in enumerate(problem.offered, 1)
        ]
    if problem.kind is Kind.ERROR:
        return _error(problem, ranking)
    if problem.kind is Kind.ORDER:
        return [*_order(problem, ranking)]
    if problem.ranking.tiebreaks[problem.level].code in ON_BOARDS:
        return [*_boards(problem, ranking)]
    if problem.of_a_group:
        return [*_encounter(problem, ranking)]
    return [each for n in problem.subjects for each in BillBlanks(ranking, problem.level, n)]


def can_be_worked(ranking: Ranking, level: int) -> bool:
    """Whether it is one of FIDE's, and follows from the results and the ratings."""
    entry = ranking.entries[level]
    entered = entry.needs in (Need.LOTS, Need.PLAYOFF, Need.COLUMN)
    fides = not entry.source and (entry.article or entry.unit is Unit.POINTS)
    return bool(fides and not (entered or ranking.dropped(level) or ranking.stand_in(level)))


def wrong_row(problem: Problem) -> int:
    value = partial(shown_value, problem.ranking, problem.level, placed=problem.of_a_group)
    return next(number for number, shown in problem.published.items() if shown != value(number))


def _error(problem: Problem, ranking: Ranking) -> list[Blank]:
    number = wrong_row(problem)
    value = shown_value(ranking, problem.level, number, placed=problem.of_a_group)
    return [
        Blank(Role.WHO, 0, 0, Fraction(number), options=problem.subjects),
        Blank(Role.CORRECTION, 0, 0, exact(value), approximate=isinstance(value, Fraction)),
    ]


def _places(problem: Problem, ranking: Ranking, follow: Places) -> Iterator[Blank]:
    def followed(number: int, own: Own) -> Fraction | None:
        return exact(follow(own).get(number))

    for number in problem.subjects:
        place = place_within(ranking, problem.levels[0], problem.level, number)
        yield Blank(Role.PLACE, number, 0, Fraction(place), partial(followed, number))


def _numbered(blocks: Blocks) -> dict[int, int]:
    return {number: place for block, place in placed(blocks, 1) for number in block}


def _order(problem: Problem, ranking: Ranking) -> Iterator[Blank]:
    base = problem.ranking
    values = [
        Blank(Role.VALUE, n, level, exact(value), approximate=isinstance(value, Fraction))
        for level in problem.levels
        if can_be_worked(base, level) and not base.entries[level].group_rule
        for n in problem.subjects
        for value in [ranking.values[level][n]]
    ]

    def follow(own: Own) -> dict[int, int]:
        theirs = Ranking(base.event, base.settings, scores=base.both_scores)
        theirs.values[0] = base.values[0]
        for blank in values:
            theirs.values[blank.index][blank.number] = own[blank.key]
        first, last = problem.levels[0], problem.level
        return {number: place_within(theirs, first, last, number) for number in problem.subjects}

    yield from values
    yield from _places(problem, ranking, follow)


def _boards(problem: Problem, ranking: Ranking) -> Iterator[Blank]:
    field = ranking.fields[problem.level]
    rule = ON_BOARDS[problem.ranking.tiebreaks[problem.level].code]
    boards = range(1, field.teams.boards + 1)
    for number in problem.subjects:
        for board, points in enumerate(event_points(field, number), 1):
            yield Blank(Role.BOARD, number, board, Fraction(points))

    def follow(own: Own) -> dict[int, int]:
        points = {
            number: tuple(own[key_of(Role.BOARD, number, board)] or 0 for board in boards)
            for number in problem.subjects
        }
        return _numbered(board_table(rule, points, 1, 0, own_matches=False).blocks)  # type: ignore[arg-type]

    yield from _places(problem, ranking, follow)


def _encounter(problem: Problem, ranking: Ranking) -> Iterator[Blank]:
    """Only the first table has cells: who is in the later ones is part of the answer."""
    base, level, group = problem.ranking, problem.level, frozenset(problem.subjects)
    field, descriptor = ranking.fields[level], base.tiebreaks[level]
    rows = [standing(field, number, group) for number in problem.subjects]
    swiss = base.settings.regime is Regime.SWISS or descriptor.as_swiss
    for row in rows:
        least, gap = key_of(Role.LEAST, row.number), Fraction(row.most) - Fraction(row.least)
        yield Blank(Role.LEAST, row.number, 0, Fraction(row.least), approximate=True)
        if swiss:
            most = partial(_plus, least, gap)
            yield Blank(Role.MOST, row.number, 0, Fraction(row.most), most, approximate=True)
        if descriptor.code != "DE":
            secondary = Fraction(standing(field.other, row.number, group).least)
            yield Blank(Role.SECONDARY, row.number, 0, secondary, approximate=True)

    def follow(own: Own) -> dict[int, int]:
        def totals(role: Role) -> dict[int, Fraction]:
            return {n: own.get(key_of(role, n)) or Fraction(0) for n in problem.subjects}

        least, most = totals(Role.LEAST), totals(Role.MOST if swiss else Role.LEAST)
        theirs = [replace(row, least=least[row.number], most=most[row.number]) for row in rows]
        blocks = field.rules.divide(theirs)[1]
        if len(blocks) == 1 and descriptor.code != "DE":
            if swiss:
                return {}
            least = totals(Role.SECONDARY)
            blocks = field.rules.divide([replace(r, least=least[r.number]) for r in rows])[1]
            if len(blocks) == 1:
                return {}
            # Article 6 is finished on the secondary score before the primary has another turn.
            blocks = tuple(part for block in blocks for part in split(field.other, block, []))
        rule, places = base.entries[level].group_rule, _numbered(blocks)
        assert rule
        for block in blocks if len(blocks) > 1 else ():
            for number, place in rule(field, descriptor, block).places.items():
                places[number] += max(place - 1, 0)
        return places

    yield from _places(problem, ranking, follow)


def _plus(key: str, more: Fraction, own: Own) -> Fraction:
    return Fraction(own[key] or 0) + more
