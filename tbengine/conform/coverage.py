"""The articles that some cases exercise, read off the steps of our own answers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tbengine.conform.cases import Case, Purpose
from tbengine.conform.rounds import called_on, turns_on
from tbengine.model.limits import check_time
from tbengine.model.rounds import FORFEITS, REQUESTED_BYES, Result
from tbengine.pairing.steps import Rule
from tbengine.tiebreaks import steps
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.ranking import Ranking

# Reading every step of every column would take longer than the run. A list is in an order by lot.
COLUMNS_READ = 5
_CATEGORIES = {
    Result.ALLOCATED_BYE: "16.2.1",
    Result.FULL_BYE: "16.2.1",
    Result.FORFEIT_WIN: "16.2.2",
    Result.FORFEIT_LOSS: "16.2.4",
}


class Coverage(Struct, frozen=True):
    articles: dict[str, int]  # in how many cases each was seen, in the regulations' order
    descriptors: tuple[Descriptor, ...]  # that were asked for, points aside
    missed: tuple[str, ...]  # of the pairing systems' articles


def coverage(cases: Iterable[Case]) -> Coverage:
    seen: Counter[str] = Counter()
    descriptors: set[Descriptor] = set()
    possible: set[str] = set()
    for case in cases:
        check_time()
        descriptors.update(case.tiebreaks[1:])
        if case.system:
            # No candidate has two byes, and "colour" only heads the colour rules.
            numbered = case.paired.system.articles.items()
            possible.update(
                own for rule, own in numbered if rule not in (Rule.ONE_BYE, Rule.COLOUR)
            )
        seen.update({*filter(None, _of_pairing(case) if case.system else _of_list(case.ranking))})
    return Coverage(
        {article: seen[article] for article in sorted(seen, key=_in_order)},
        tuple(sorted(descriptors, key=str)),
        tuple(sorted(possible - {*seen}, key=_in_order)),
    )


def _in_order(article: str) -> tuple[bool, list[int]]:
    return not article.startswith("C"), [*map(int, re.findall(r"[0-9]+", article))]


def _of_pairing(case: Case) -> Iterator[str]:
    paired = case.paired
    aimed = {aim.subject for aim in case.aims if aim.purpose is Purpose.RULE}
    called = called_on(paired)
    for rule, article in paired.system.articles.items():
        if rule in called or (rule in aimed and turns_on(paired, rule)):
            yield article


def _of_list(ranking: Ranking) -> Iterator[str]:
    for level, descriptor in enumerate(ranking.tiebreaks[: COLUMNS_READ + 1]):
        for number in ranking.event.by_number:
            step = ranking.working(level, number)
            if step.value is not None:
                yield ranking.entries[level].article
            if isinstance(step, steps.Placing):
                yield from _of_tables(step.group.tables)
            elif total := _total_of(step):
                yield from _of_total(total, descriptor, ranking.fields[level].adjusted[number])


def _total_of(step: steps.Step) -> steps.Total | None:
    match step:
        case steps.Total():
            return step
        case steps.Average(total) | steps.Performance(total) | steps.Combination(_, total):
            return total
    return None


def _of_total(total: steps.Total, own: Descriptor, adjusted: steps.AdjustedScore) -> Iterator[str]:
    if total.cuts and own.cut < 3:
        yield f"14.{own.cut + 2 * own.median}"
    if any(cut.reason is steps.CutReason.VOLUNTARY for cut in total.cuts):
        yield "16.5"
    if total.limit is not None and (own.limit_shift or own.limit_percent != 50):
        yield "14.5"
    for term in total.terms:
        match term.opponent:
            case steps.Dummy(article) if term.game.result in REQUESTED_BYES:
                yield from (article, "16.2.5" if term.round in adjusted.as_draws else "16.2.3")
            case steps.Dummy(article):
                yield from (article, _CATEGORIES.get(term.game.result, ""))
            case steps.AdjustedScore(_, _, as_draws, article):
                yield (
                    article
                    if as_draws or (term.game.result in FORFEITS and article == "15.2")
                    else ""
                )


def _of_tables(tables: Iterable[steps.Table]) -> Iterator[str]:
    for table in tables:
        if isinstance(table, steps.BoardTable):
            yield table.rule.value
            continue
        yield "6.2" if table.complete else "6.3"
        for row in table.rows:
            if any(meeting.game.result in FORFEITS for meeting in row.meetings):
                yield "6.1.1"
            if sum(meeting.counts for meeting in row.meetings) > len(row.against):
                yield "6.1.2"
