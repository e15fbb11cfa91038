"""A report as HTML, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from tbengine.conform.report import Report, Status
from tbengine.narrate.conform.blocks import Finding, Grid, Told
from tbengine.narrate.conform.telling import tell
from tbengine.narrate.language import Sentence, Verbatim, gettext_noop, say
from tbengine.narrate.language import gettext as _

_STATUSES = {
    Status.PASSED: gettext_noop("Passed"),
    Status.DISPUTED: gettext_noop("Disputed"),
    Status.FAILED: gettext_noop("Failed"),
    Status.UNANSWERED: gettext_noop("Not answered"),
}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def stylesheet(name: str = "report.css") -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def report_page(report: Report, told: Told | None = None) -> str:
    title = escape(_("Conformance report"))
    language = escape(_("en-GB"))  # a catalogue gives its own code here
    made = _("Made by Tie-Breaks Explained, which is independent of FIDE. It is no endorsement.")
    return (
        f'<!doctype html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{title}</title>\n<style>\n{stylesheet('page.css')}{stylesheet()}</style>\n"
        f"</head>\n<body>\n<main>\n<h1>{title}</h1>\n{report_fragment(report, told)}\n</main>\n"
        f"<footer>{escape(made)}</footer>\n</body>\n</html>\n"
    )


def report_fragment(report: Report, told: Told | None = None) -> str:
    told = told or tell(report)
    state = "passes" if report.passes else "fails" if report.failures else "open"
    counts = "".join(
        f'<div class="{status}"><dt>{escape(_(label))}</dt><dd>{report.count(status)}</dd></div>'
        for status, label in _STATUSES.items()
        if report.count(status) or status in (Status.PASSED, Status.FAILED)
    )
    parts = [
        f'<p class="outcome {state}">{_marked(told.outcome)}</p>',
        f'<dl class="counts">{counts}</dl>',
        *_paragraphs(told.summary, "about"),
        *_paragraphs([told.advice]),
        *_section(_("Failures"), "failure", told.failures),
        *_section(_("Disputed points"), "disputed", told.disputes),
    ]
    if told.coverage:
        parts += [f"<h2>{escape(_('What was exercised'))}</h2>", *_paragraphs(told.coverage)]
    return '<div class="conformance">\n' + "\n".join(parts) + "\n</div>"


def _marked(text: str) -> str:
    parts = text.parts if isinstance(text, Sentence) else (text,)
    return "".join(
        f'<span translate="no">{escape(part.text)}</span>'
        if isinstance(part, Verbatim)
        else escape(part)
        for part in parts
    )


def _paragraphs(sentences: Iterable[str], kind: str = "") -> Iterator[str]:
    opening = f'<p class="{kind}">' if kind else "<p>"
    return (f"{opening}{_marked(sentence)}</p>" for sentence in sentences if sentence)


def _section(heading: str, kind: str, findings: Sequence[Finding]) -> Iterator[str]:
    if findings:
        yield f"<h2>{escape(heading)}</h2>"
    numbered = [*enumerate(findings, 1)]
    if len(findings) > 1:
        links = (f'<li><a href="#{kind}-{n}">{_marked(f.title)}</a></li>' for n, f in numbered)
        yield f'<ol class="contents">{"".join(links)}</ol>'
    for number, finding in numbered:
        yield f'<article class="finding {kind}" id="{kind}-{number}">'
        yield f'<h3><span class="number">{number}</span> {_marked(finding.title)}</h3>'
        yield from _finding(finding, f"{heading} {number}")
        yield "</article>"


def _finding(finding: Finding, label: str) -> Iterator[str]:
    yield from _paragraphs(finding.verdict)
    yield from _paragraphs([finding.extent], "about")
    yield from _paragraphs([finding.lead])
    tables = (_table(grid, f"{label}: {grid.caption}") for grid in finding.grids)
    yield f'<div class="exhibits">{"".join(tables)}</div>'
    yield from _paragraphs((grid.key for grid in finding.grids), "about")
    for trace in finding.traces:
        yield f"<details open><summary>{_marked(trace.title)}</summary>"
        for index, part in enumerate(trace.parts):
            name = f"{label}: {trace.title} ({index})"
            if isinstance(part, Grid):
                yield _table(part, name)
                yield from _paragraphs([part.key], "about")
            else:
                yield from _paragraphs([part])
        yield "</details>"
    if finding.file:
        address = (
            "data:text/plain;charset=utf-8;base64," + b64encode(finding.file.encode()).decode()
        )
        save = _marked(say(_("Save {name}"), name=Verbatim(finding.file_name)))
        yield f"<details><summary>{escape(_('The example as a TRF'))}</summary>"
        yield f'<pre tabindex="0" translate="no">{escape(finding.file)}</pre></details>'
        yield f'<p class="save"><a download="{finding.file_name}" href="{address}">{save}</a></p>'


def _table(grid: Grid, label: str) -> str:
    def side(index: int) -> str:
        return ' class="words"' * (index in grid.left)

    head = "".join(
        f'<th scope="col"{side(n)}>{escape(t)}</th>' for n, t in enumerate(grid.headings)
    )
    rows = (
        "".join(
            f"<td{side(n)}><mark>{_marked(cell.text)}</mark></td>"
            if cell.marked
            else f"<td{side(n)}>{_marked(cell.text)}</td>"
            for n, cell in enumerate(row)
        )
        for row in grid.rows
    )
    caption = f"<figcaption>{escape(grid.caption)}</figcaption>" if grid.caption else ""
    return (
        f'<figure>{caption}<div class="sheet" tabindex="0" role="group" '
        f'aria-label="{escape(label)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>"
        + "".join(f"<tr>{row}</tr>" for row in rows)
        + "</tbody></table></div></figure>"
    )
