"""A report for a terminal."""

from tbengine.narrate.conform.blocks import Finding, Grid, Told
from tbengine.narrate.language import gettext as _
from tbengine.narrate.plain.page import Column, Page

MARK = "<"


def write_report(page: Page, told: Told, *, traces: bool = False) -> None:
    """The outcome comes last, where a long report does not scroll it away."""
    for sentence in told.summary:
        page.statement(sentence)
    for label, findings in ((_("Failure"), told.failures), (_("Disputed"), told.disputes)):
        for number, finding in enumerate(findings, 1):
            page.heading(f"{label} {number}. {finding.title}")
            write_finding(page, finding, traces=traces)
    page.gap()
    for sentence in told.coverage:
        page.paragraph(sentence)
    if len(told.failures) > 1:
        page.heading(_("The failures again"))
        for number, finding in enumerate(told.failures, 1):
            page.paragraph(finding.title, bullet=f"{number}.")
    page.gap()
    page.paragraph(told.advice)
    if not traces and any(finding.traces for finding in told.failures):
        page.paragraph(
            _("Add --traces to see our working, or --save DIR to keep each example as a TRF.")
        )
    page.gap()
    page.statement(told.outcome)


def write_finding(page: Page, finding: Finding, *, traces: bool) -> None:
    for sentence in (*finding.verdict, finding.extent):
        page.paragraph(sentence)
    page.gap()
    page.paragraph(finding.lead)
    with page.indented():
        for grid in finding.grids:
            _grid(page, grid)
        for trace in finding.traces if traces else ():
            page.gap()
            page.paragraph(trace.title)
            for part in trace.parts:
                if isinstance(part, Grid):
                    _grid(page, part)
                else:
                    page.paragraph(part)


def _grid(page: Page, grid: Grid) -> None:
    page.gap()
    page.paragraph(grid.caption)
    columns = [Column(text, left=index in grid.left) for index, text in enumerate(grid.headings)]
    rows = [[*(c.text for c in row), MARK * any(c.marked for c in row)] for row in grid.rows]
    page.table([*columns, Column("", left=True)], rows)
    page.paragraph(grid.key)
    page.gap()
