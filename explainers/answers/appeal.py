"""`/events/<key>/appeal/<a>/<b>/`: the whole working of two participants, for a committee."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.answers.printing import lasting_link, printable, printout, require
from explainers.live.matches import cells_of
from explainers.live.scene import Scene
from explainers.live.traces import Table, Trace, traces
from explainers.live.verdicts import verdict_on
from explainers.problems import problem
from explainers.workbench.tools import link_to
from tbengine.model.limits import check_time
from tbengine.model.notes import InputError
from tbengine.narrate.labels import level_name, name
from tbengine.narrate.notes import error_sentences
from tbengine.narrate.numbers import column_format
from tbengine.narrate.placings import placed

APPLYING_THE_LIST = "4.2"


@dataclass(frozen=True)
class Level:
    title: str
    values: list[str]
    outcome: str  # level, decided or unused
    articles: list[str]
    traces: list[Trace]


@require_safe
@printable
def page(request: HttpRequest, scene: Scene, first: int, second: int) -> HttpResponse:
    require(scene, first, second)
    # Results that were only supposed in a mini-table have no place on the record.
    scene.address = scene.address.changed(suppose="")
    try:
        verdict = verdict_on(scene, first, second)
    except InputError as error:
        heading, back = _("These two cannot be compared"), link_to(scene, "workbench")
        return problem(request, 422, heading, *error_sentences(error), back=back)
    cast = (first, second)
    context = {
        "cast": cast,
        "names": [name(scene.event, number) for number in cast],
        "placed": [placed(scene.after, number) for number in cast],
        "verdict": verdict,
        "levels": [*_levels(scene, cast, verdict.comparison.level)],
        "list_article": APPLYING_THE_LIST,
    }
    link = lasting_link(scene, "why", *cast)
    return printout(request, scene, "answers/appeal.html", context, link)


def _levels(scene: Scene, cast: tuple[int, int], decided: int | None) -> Iterator[Level]:
    ranking, cells = scene.after, cells_of(scene)
    for level in range(len(ranking.tiebreaks)):
        check_time()
        shown = column_format(ranking, level)
        found = [
            replace(trace, tables=[*map(_inert, trace.tables)], page="", entry_link="")
            for trace in traces(cells, level, cast)
        ]
        yield Level(
            level_name(ranking, level),
            [shown(ranking.values[level][number]) for number in cast],
            "level"
            if decided is None or level < decided
            else ("decided", "unused")[level > decided],
            _articles(found),
            found,
        )


def _inert(table: Table) -> Table:
    """Without the links that change a result."""
    cell = '<td class="round {}">{}</td>'
    rows = [
        (row, format_html_join("", cell, ((c.kind.replace("game", ""), c.text) for c in row.cells)))
        for row, _cells in table.rows
    ]
    return replace(table, rows=rows, tryable=False)


def _articles(found: Sequence[Trace]) -> list[str]:
    """Every article that the working cites, in the order of the rules."""
    cited = set()
    for sheet in (trace.sheet for trace in found):
        remarks = [*sheet.before, *sheet.after]
        remarks += [r for line in (sheet.bill.lines if sheet.bill else ()) for r in line.remarks]
        remarks += [r for table in sheet.tables for r in (*table.before, *table.after)]
        cited |= {sheet.article, *(remark.article for remark in remarks)}
    return sorted(cited - {""}, key=lambda article: [part.zfill(3) for part in article.split(".")])
