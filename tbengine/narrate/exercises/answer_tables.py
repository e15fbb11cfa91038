"""The tables of a working, with blanks in place of their figures."""

from tbengine.model.event import Regime
from tbengine.model.rounds import Colour
from tbengine.narrate.bills import headings, opponent_label, result_text
from tbengine.narrate.exercises import pairing_tables
from tbengine.narrate.exercises.feedback import figure
from tbengine.narrate.exercises.grids import Cell, Grid, Text
from tbengine.narrate.labels import level_name, name, score_code
from tbengine.narrate.language import Verbatim
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import UNDEFINED, column_format, score
from tbengine.tiebreaks.steps import (
    Average,
    Basis,
    BoardCount,
    Combination,
    PerfectPerformance,
    Performance,
    Step,
    Total,
)
from tbengine.training.blank import Blank, Role, exact, key_of
from tbengine.training.blanks import blanks
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

_PIECES = {Colour.WHITE: "○ ", Colour.BLACK: "● "}


def answer_tables(problem: Problem) -> list[Grid]:
    if problem.paired:
        return pairing_tables.answer_tables(problem)
    cells = {blank.key: blank for blank in blanks(problem)}
    if problem.kind is Kind.CHOOSE:
        return [_lists(problem, cells)]
    if problem.kind is Kind.ERROR:
        return [_published(problem, cells)]
    if problem.kind is Kind.ORDER or problem.of_a_group:
        return [_tie(problem, cells)]
    return [_bill(problem, number, cells) for number in problem.subjects]


def _total(step: Step) -> Total | None:
    match step:
        case Total():
            return step
        case Average():
            return step.total
        case Performance():
            return step.opponents
        case PerfectPerformance():
            return Total(Basis.OPPONENT_RATING, ())
        case Combination():
            return step.buchholz
    return None


def _bill(problem: Problem, number: int, cells: dict[str, Blank]) -> Grid:
    ranking, level = problem.ranking, problem.level
    step, cut = ranking.working(level, number), cells.get(key_of(Role.CUT, number))
    above = [Cell(_("Rd"), "rd"), Cell(_("Opponent"), "who"), Cell(_("Result"))]
    rows = []
    if total := _total(step):
        weighted = total.basis is Basis.WEIGHTED_SCORE
        named = headings(ranking, level, total.basis)
        above += [Cell(text) for text in (named if weighted else named[-1:])]
        above += [Cell(_("Cut"), "tick")] if cut else []
        points = {term.round: term.points for term in total.terms}
        for index, game in enumerate(ranking.scores.rounds[number], 1):
            result = _PIECES.get(game.colour, "") + result_text(ranking, number, index, game)
            row = [
                Cell(str(index), "rd"),
                Cell(opponent_label(ranking, game), "head"),
                Cell(result),
            ]
            term = cells.get(key_of(Role.TERM, number, index))
            if weighted:
                base = cells.get(key_of(Role.BASE, number, index))
                row.append(Cell(f"× {score(points[index])}", "factor", base) if base else Cell())
            row.append(Cell(blank=term) if term else Cell(UNDEFINED))
            if cut:
                row.append(Cell("", "tick", cut, index) if index in cut.options else Cell())
            rows.append(tuple(row))
    else:
        above = [Cell(_("Board"), "who"), Cell(_("Points scored on it"))]
        boards = len(step.totals) if isinstance(step, BoardCount) else 0
        for board in range(1, boards + 1):
            blank = cells[key_of(Role.BOARD, number, board)]
            rows.append((Cell(str(board), "head"), Cell(blank=blank)))
    width, end = len(above) - 1 - bool(cut), (Cell(),) if cut else ()

    def line(text: str, cell: Cell) -> tuple[Cell, ...]:
        return Cell(text, "head", span=width), cell, *end

    if limit := cells.get(key_of(Role.LIMIT, number)):
        rows.insert(0, line(_("An opponent counts with at least"), Cell(blank=limit)))
    sums = {
        Role.SUM: _("Buchholz") if isinstance(step, Combination) else _("Sum"),
        Role.DIVISOR: _("Divisor"),
        Role.AVERAGE: _("Average, rounded"),
        Role.SCORE: _("Points in these games"),
        Role.PERCENT: _("As a whole percentage"),
        Role.DIFFERENCE: _("Rating difference, from the table"),
        Role.VALUE: level_name(ranking, level),
    }
    foot = [
        line(text, Cell(blank=cells[key_of(role, number)]))
        for role, text in sums.items()
        if key_of(role, number) in cells
    ]
    if isinstance(step, Total) and step.bonus:
        foot.insert(0, line(_("Bonus or penalty points"), Cell(score(step.bonus))))
    return Grid(name(ranking.event, number), tuple(above), tuple(rows), tuple(foot), "lines")


def _tie(problem: Problem, cells: dict[str, Blank]) -> Grid:
    ranking, first = problem.ranking, problem.subjects[0]
    kind = ranking.fields[problem.level].scores.kind
    swiss = key_of(Role.MOST, first) in cells
    least = _("At least") if swiss else _("Against the others")
    columns: list[tuple[Text, Role, int]] = [
        (f"{least} ({score_code(kind)})" if kind else least, Role.LEAST, 0),
        (_("At most"), Role.MOST, 0),
        (
            _("The same in {score}").format(score=score_code(kind.other)) if kind else "",
            Role.SECONDARY,
            0,
        ),
    ]
    boards = range(1, ranking.event.team_play.boards + 1)
    columns += [(_("Bd {board}").format(board=board), Role.BOARD, board) for board in boards]
    columns = [each for each in columns if key_of(each[1], first, each[2]) in cells]
    if problem.kind is Kind.ORDER:
        columns += [
            (Verbatim(str(ranking.tiebreaks[level])), Role.VALUE, level)
            for level in problem.levels
            if not ranking.entries[level].group_rule
        ]
    columns.append((_("Place"), Role.PLACE, 0))

    def cell(number: int, role: Role, index: int) -> Cell:
        if blank := cells.get(key_of(role, number, index)):
            return Cell(blank=blank)
        # Lots, or a club's own rule: nothing here to work it out from.
        return Cell(column_format(ranking, index)(ranking.values[index][number]))

    rows = [
        (Cell(name(ranking.event, n), "head"), *(cell(n, role, i) for _text, role, i in columns))
        for n in problem.subjects
    ]
    above = (_whose(problem), *(Cell(text) for text, _role, _index in columns))
    return Grid(_("The tie"), above, tuple(rows), kind="tie")


def _whose(problem: Problem) -> Cell:
    return Cell(_("Team") if problem.ranking.event.teams else _("Player"), "who")


def _published(problem: Problem, cells: dict[str, Blank]) -> Grid:
    ranking = problem.ranking
    rows = [
        (Cell(name(ranking.event, number), "head"), Cell(figure(exact(value))))
        for number, value in problem.published.items()
    ]
    foot = (
        (Cell(_("The wrong row"), "head"), Cell(blank=cells[Role.WHO])),
        (Cell(_("It should be"), "head"), Cell(blank=cells[Role.CORRECTION])),
    )
    column = _("Place") if problem.of_a_group else Verbatim(str(ranking.tiebreaks[problem.level]))
    return Grid(_("As published"), (_whose(problem), Cell(column)), tuple(rows), foot, "published")


def _lists(problem: Problem, cells: dict[str, Blank]) -> Grid:
    rows = [
        (
            Cell(str(index), "rd"),
            Cell(Verbatim(" ".join(each.codes)), "head"),
            Cell(blank=cells[key_of(Role.UNSUITABLE, 0, index)]),
        )
        for index, each in enumerate(problem.offered, 1)
    ]
    above = (Cell(_("No."), "rd"), Cell(_("List"), "who"), Cell(_("Entry at fault")))
    swiss = problem.ranking.settings.regime is Regime.SWISS
    title = _("Proposed for this Swiss") if swiss else _("Proposed for this round robin")
    return Grid(title, above, tuple(rows), kind="lists")
