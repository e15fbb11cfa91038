"""A problem with a learner's answers, ready for the partials in `templates/trainer/`."""

from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from explainers.live.columns import Heading
from explainers.live.crosstable import short_headings
from explainers.live.traces import Table
from explainers.trainer.links import link_to_problem
from tbengine.narrate.exercises import facts, feedback, tasks
from tbengine.narrate.exercises.answer_tables import answer_tables
from tbengine.narrate.exercises.grids import Cell, Grid
from tbengine.narrate.exercises.solutions import Solution, solution
from tbengine.narrate.language import Sentence
from tbengine.narrate.sheets import Remark, TableSheet
from tbengine.training.blank import Blank, Role
from tbengine.training.blanks import blanks
from tbengine.training.marking import Marking, Status, mark
from tbengine.training.problems import Problem

_SIGNS = {Status.RIGHT: "✓", Status.CARRIED: "(✓)", Status.WRONG: "✗", Status.UNREADABLE: "?"}


def typed_in(data: QueryDict, prefix: str = "") -> dict[str, str]:
    """The answers in a form, by key. The ticks of a cut share a name."""
    return {
        name.removeprefix(prefix): " ".join(values)
        for name, values in data.lists()
        if name.startswith(prefix)
    }


@dataclass(frozen=True)
class Field:
    name: str
    id: str
    label: str
    typed: str
    signed: bool  # may need a minus or a dash, which a phone’s number pad lacks
    ticked: bool
    options: list[tuple[str, str]]
    answer: str  # for a tick, empty unless that round is cut
    status: str
    sign: str
    spoken: str


class Shown:
    """`prefix` begins the name and the id of every field, so that a page can hold many."""

    def __init__(
        self,
        problem: Problem,
        prefix: str = "",
        typed: dict[str, str] | None = None,
        *,
        marked: bool = False,
    ) -> None:
        self.problem, self.prefix, self.typed = problem, prefix, typed or {}
        self.spec, self.topic = problem.spec, problem.topic
        self.marking: Marking | None = mark(problem, self.typed) if marked else None
        self.title, self.task = tasks.title(problem), tasks.task(problem)
        self.setting, self.directions = tasks.setting(problem), tasks.directions(problem)

    @property
    def out_of(self) -> int:
        return len(blanks(self.problem))

    @property
    def link(self) -> str:
        return link_to_problem(self.spec) if self.spec else ""

    @property
    def article_link(self) -> str:
        return reverse("article", args=[self.topic.article]) if self.topic else ""

    @cached_property
    def crosstable(self) -> Grid:
        return facts.crosstable(self.problem)

    @property
    def legend(self) -> Sentence:
        return facts.legend(self.problem)

    @cached_property
    def boards(self) -> list[Grid]:
        return [*facts.board_tables(self.problem)]

    @cached_property
    def rating_table(self) -> tuple[str, list[tuple[str, str]]] | None:
        return facts.rating_table(self.problem)

    @cached_property
    def tables(self) -> list[dict[str, Any]]:
        def filled(rows: tuple[tuple[Cell, ...], ...]) -> list[list[tuple[Cell, Field | None]]]:
            return [
                [(c, self._field(c.blank, c.tick) if c.blank else None) for c in row]
                for row in rows
            ]

        return [
            {"grid": grid, "rows": filled(grid.rows), "foot": filled(grid.foot)}
            for grid in answer_tables(self.problem)
        ]

    @property
    def fields(self) -> list[Field]:
        rows = [row for table in self.tables for row in (*table["rows"], *table["foot"])]
        return [field for row in rows for _cell, field in row if field]

    def _field(self, blank: Blank, tick: int) -> Field:
        problem, typed = self.problem, self.typed.get(blank.key, "")
        label = feedback.label(problem, blank)
        answer: str = feedback.answer_text(problem, blank)
        status = self.marking.cells[blank.key].status if self.marking else Status.EMPTY
        averaged = problem.ranking.tiebreaks[problem.level].code in tasks.AVERAGED
        ticked = str(tick) in typed.split()
        options = [
            (str(n), str(feedback.option(problem, blank, n))) for n in blank.options if not tick
        ]
        if tick:
            answer = "×" * (isinstance(blank.answer, frozenset) and tick in blank.answer)
            # A cut is one mark. It stands beside the ticks, or beside the last box if none is.
            if not (ticked or (not typed and tick == blank.options[-1])):
                status = Status.EMPTY
        return Field(
            name=self.prefix + blank.key,
            id=f"{self.prefix}{blank.key}{f'-{tick}' if tick else ''}",
            label=_("{cell}: round {round}").format(cell=label, round=tick) if tick else label,
            typed=typed,
            signed=blank.role in (Role.DIFFERENCE, Role.COLOUR_DIFFERENCE)
            or (blank.role is Role.TERM and averaged),
            ticked=ticked,
            options=options,
            answer=answer,
            status=status.value,
            sign=_SIGNS.get(status, ""),
            spoken=_(feedback.STATUSES[status]) if status in feedback.STATUSES else "",
        )

    @property
    def summary(self) -> str:
        return feedback.summary(self.marking) if self.marking else ""

    @cached_property
    def comments(self) -> list[Remark]:
        return feedback.comments(self.problem, self.marking) if self.marking else []

    @property
    def rule(self) -> list[Remark]:
        return tasks.rule(self.problem)

    @property
    def cell_hint(self) -> list[Remark]:
        return feedback.cell_hint(self.problem, self.marking)

    @cached_property
    def solution(self) -> Solution:
        return solution(self.problem)

    @property
    def traces(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "sheet": sheet, "tables": [*map(self._table, sheet.tables)]}
            for name, sheet in self.solution.sheets
        ]

    def _table(self, sheet: TableSheet) -> Table:
        """A trace's mini-table, without the links by which the workbench edits it."""
        rows: list[tuple[Any, SafeString]] = []
        for row in sheet.rows:
            kinds = ("" if cell.kind == "game" else cell.kind for cell in row.cells)
            texts = (escape(cell.text) for cell in row.cells)
            cells = map('<td class="round {}">{}</td>'.format, kinds, texts)
            rows.append((row, mark_safe("".join(cells))))
        if sheet.columns:
            return Table(sheet, [Heading(text, "") for text in sheet.columns], rows, False, False)
        numbers = [row.name.participant for row in sheet.rows] if sheet.grid else []
        headings = short_headings(self.problem.ranking.event, numbers)
        return Table(sheet, headings, rows, False, any(each.code.isdigit() for each in headings))
