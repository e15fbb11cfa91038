"""The three answers in text: the standings, why one is above another, and one's whole working."""

from msgspec.structs import replace

from tbengine.analysis.published import check_ranks
from tbengine.analysis.why import Comparison, compare, neighbours
from tbengine.narrate import verdicts
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, joined, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, places
from tbengine.narrate.plain.page import Column, Page
from tbengine.narrate.plain.working import write_remarks, write_title, write_working
from tbengine.narrate.small_print import small_print
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.ranking import Ranking


def standings(page: Page, ranking: Ranking) -> None:
    page.paragraph(ranking.event.name)
    page.statement(assumptions(ranking.settings))
    page.gap()
    check = check_ranks(ranking) if _as_published(ranking) else None
    differing = frozenset(check.differing if check else ())
    _table(page, ranking, ranking.order, differing, fit=not page.piped)
    if check:
        page.gap()
        key = _("The last column gives the file’s rank where it differs.") if differing else ""
        page.paragraph(joined([verdicts.rank_check(check), key]))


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
    remarks = [remark for number in both for remark in small_print(ranking, level, number)]
    write_remarks(page, dict.fromkeys(remarks))


def explain(page: Page, ranking: Ranking, number: int) -> None:
    page.statement(verdicts.placed(ranking, number))
    page.statement(assumptions(ranking.settings))
    above, below = neighbours(ranking, number)
    nearby = [each for each in (above, number, below) if each is not None]
    page.gap()
    _table(page, ranking, nearby, frozenset(), fit=True)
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


def _as_published(ranking: Ranking) -> bool:
    """The file's ranks say nothing about an earlier round."""
    return ranking.settings.round >= ranking.event.last_played_round


def _caveats(ranking: Ranking, comparison: Comparison) -> list[Sentence]:
    return [*verdicts.caveats(ranking, comparison, as_published=_as_published(ranking))]


def _table(
    page: Page, ranking: Ranking, numbers: list[int], differing: frozenset[int], *, fit: bool
) -> None:
    """`differing` names those whose rank in the file is to be shown."""
    event = ranking.event
    formats = [column_format(ranking, level) for level in range(len(ranking.tiebreaks))]
    columns = [
        Column(_("Rank")),
        Column(_("No.")),
        Column(_("Name"), left=True, folds=True),
        *(Column(str(descriptor)) for descriptor in ranking.tiebreaks),
        Column(_("File") if differing else ""),
    ]
    rows = [
        [
            places(ranking.tie(number)),
            str(number),
            str(name(event, number)),
            *(shown(values[number]) for shown, values in zip(formats, ranking.values, strict=True)),
            str(event.by_number[number].published_rank) if number in differing else "",
        ]
        for number in numbers
    ]
    page.table(columns, rows, fit=fit)
