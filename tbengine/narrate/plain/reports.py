"""The three answers in text: the standings, why one is above another, and one's whole working."""

from msgspec.structs import replace

from tbengine.analysis.asking import as_published
from tbengine.analysis.published import check_ranks
from tbengine.analysis.why import Comparison, compare, neighbours
from tbengine.model.teams import Score
from tbengine.narrate import placings, verdicts
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.labels import name, score_code
from tbengine.narrate.language import Sentence, joined, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, places, score
from tbengine.narrate.plain.page import Column, Page
from tbengine.narrate.plain.working import write_remarks, write_title, write_working
from tbengine.narrate.small_print import small_print
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking


def standings(page: Page, ranking: Ranking) -> None:
    page.paragraph(ranking.event.name)
    page.statement(assumptions(ranking.settings))
    page.gap()
    check = check_ranks(ranking) if as_published(ranking) else None
    differing = frozenset(check.differing if check else ())
    _table(page, ranking, [*ranking.order, *ranking.excluded], differing, fit=not page.piped)
    if check:
        page.gap()
        key = _("The last column gives the file’s rank where it differs.") if differing else ""
        page.paragraph(joined([placings.rank_check(check), key]))


def why(page: Page, ranking: Ranking, comparison: Comparison) -> None:
    page.statement(verdicts.verdict(ranking, comparison))
    page.paragraph(verdicts.level_before(ranking, comparison))
    page.gap()
    for caveat in _caveats(ranking, comparison):
        page.paragraph(caveat)
    deciding_working(page, ranking, comparison)
    page.gap()
    page.statement(assumptions(ranking.settings))


def verdict_with_caveats(ranking: Ranking, comparison: Comparison) -> str:
    return " ".join([verdicts.verdict(ranking, comparison), *_caveats(ranking, comparison)])


def deciding_working(page: Page, ranking: Ranking, comparison: Comparison) -> None:
    level, both = comparison.level, (comparison.upper, comparison.lower)
    if level is None:
        return
    sheets = [working_sheet(ranking, level, number, also=both) for number in both]
    write_title(page, sheets[0])
    if sheets[0].tables:
        # The mini-tables serve for both, but the remarks after them are about one alone.
        write_working(page, replace(sheets[0], after=()))
    else:
        for number, sheet in zip(both, sheets, strict=True):
            page.gap()
            who = name(ranking.event, number)
            page.paragraph(say(_("{name}: {value}"), name=who, value=sheet.value))
            write_working(page, sheet)
    write_remarks(page, small_print(ranking, level, *both))


def explain(page: Page, ranking: Ranking, number: int) -> None:
    page.statement(placings.placed(ranking, number))
    if as_published(ranking):
        page.paragraph(placings.placed_by_the_file(ranking, number))
    page.statement(assumptions(ranking.settings))
    above, below = neighbours(ranking, number)
    nearby = [each for each in (above, number, below) if each is not None]
    page.gap()
    _table(page, ranking, nearby, frozenset(), fit=True)
    page.gap()
    page.paragraph(joined(how_the_tie_fell(ranking, number)))
    comparisons = [compare(ranking, number, other) for other in nearby if other != number]
    said: set[Sentence] = set()
    for comparison in comparisons:
        caveats = [caveat for caveat in _caveats(ranking, comparison) if caveat not in said]
        said.update(caveats)
        verdict = verdicts.verdict(ranking, comparison)
        page.gap()
        page.paragraph(joined([verdict, verdicts.level_before(ranking, comparison), *caveats]))
    for level in range(len(ranking.tiebreaks)):
        sheet = working_sheet(ranking, level, number, also=nearby)
        write_title(page, sheet)
        write_working(page, sheet)
        write_remarks(page, small_print(ranking, level, number))


def _caveats(ranking: Ranking, comparison: Comparison) -> list[Sentence]:
    return [*verdicts.caveats(ranking, comparison, as_published=as_published(ranking))]


def _headings(ranking: Ranking) -> tuple[list[str], list[Score]]:
    """A team's scores go by MP and GP. One that the list lacks is returned, to be shown too."""
    kinds = [
        field.scores.kind if entry.unit is Unit.POINTS and not descriptor.reverse else None
        for descriptor, entry, field in zip(
            ranking.tiebreaks, ranking.entries, ranking.fields, strict=True
        )
    ]
    named = zip(kinds, ranking.tiebreaks, strict=True)
    unlisted = [kind for kind in Score if kind not in kinds] if ranking.event.teams else []
    headings = [score_code(kind) if kind else str(descriptor) for kind, descriptor in named]
    marked = [f"{code}?" if ranking.stand_in(n) else code for n, code in enumerate(headings)]
    return marked, unlisted


def _table(
    page: Page, ranking: Ranking, numbers: list[int], differing: frozenset[int], *, fit: bool
) -> None:
    """`differing` names those whose rank in the file is to be shown."""
    event = ranking.event
    formats = [column_format(ranking, level) for level in range(len(ranking.tiebreaks))]
    headings, unlisted = _headings(ranking)
    columns = [
        Column(_("Rank")),
        Column(_("No.")),
        Column(_("Name"), left=True, folds=True),
        *map(Column, headings),
        *(Column(f"({score_code(kind)})") for kind in unlisted),
        Column(_("File") if differing else ""),
    ]
    rows = [
        [
            places(ranking.tie(number)),
            str(number),
            str(name(event, number)),
            *(shown(values[number]) for shown, values in zip(formats, ranking.values, strict=True)),
            *(score(ranking.points(number, kind)) for kind in unlisted),
            str(event.by_number[number].published_rank) if number in differing else "",
        ]
        for number in numbers
    ]
    page.table(columns, rows, fit=fit)
