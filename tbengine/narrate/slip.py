"""Why this place, in as few plain words as will fit on half a page."""

from msgspec import Struct

from tbengine.analysis.why import compare, neighbours
from tbengine.narrate.labels import level_name, name
from tbengine.narrate.language import Sentence, joined, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.placings import placed, placed_by_the_file
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.narrate.verdicts import caveats, level_before, verdict
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Source

MOST_ROWS = 5


class Slip(Struct, frozen=True):
    heading: Sentence
    opening: Sentence
    reasons: tuple[tuple[Sentence, Sentence], ...]  # each verdict, and what left the two level
    meanings: tuple[tuple[str, Sentence], ...]  # of the tie-breaks that decided
    caveats: tuple[Sentence, ...]
    shown: tuple[int, ...]  # the rows of the standings that go with it


def slip(ranking: Ranking, number: int, *, as_published: bool) -> Slip:
    if number in ranking.excluded:
        return Slip(placed(ranking, number), Sentence(), (), (), (), ())
    beside = [compare(ranking, number, other) for other in neighbours(ranking, number) if other]
    on_points = ranking.entries[0].unit is Unit.POINTS
    tied = [each for each in beside if each.level != 0 or not on_points]
    opening = next(iter(how_the_tie_fell(ranking, number)), Sentence())
    if not tied:
        text = _("Nobody else has the same score as {name}, so no tie-break was needed.")
        opening = say(text, name=name(ranking.event, number))
    reasons: list[tuple[Sentence, Sentence]] = []
    for each in beside:
        before = level_before(ranking, each)
        known = (opening and each.level == 1) or any(before == said for _verdict, said in reasons)
        reasons.append((verdict(ranking, each), Sentence() if known else before))
    doubts = [placed_by_the_file(ranking, number)] if as_published else []
    # Where the list is a guess, the first caveat says so, as the stamp and the foot already do.
    skipped = ranking.settings.sources.tiebreaks is Source.GUESSED
    for each in tied:
        doubts += [*caveats(ranking, each, as_published=False)][skipped:]
    levels = sorted({each.level for each in tied if each.level is not None})
    return Slip(
        placed(ranking, number),
        opening,
        tuple(reasons),
        tuple((level_name(ranking, level), _meaning(ranking, level)) for level in levels),
        tuple(dict.fromkeys(filter(None, doubts))),
        _around(ranking, number),
    )


def _meaning(ranking: Ranking, level: int) -> Sentence:
    entry, descriptor = ranking.entries[level], ranking.tiebreaks[level]
    said = [_(entry.wording(teams=bool(ranking.event.teams))[1])]
    if cut := descriptor.cut:
        text = ngettext(
            "One round is left out, usually the one that counts least.",
            "{count} rounds are left out, usually those that count least.",
            cut,
        )
        if descriptor.median:
            text = _("The rounds that count most and least are left out, {count} at each end.")
        said.append(say(text, count=cut))
    if entry.unit is Unit.PLACE:
        said.append(_("Its number is a place within the tie."))
    return joined(said)


def _around(ranking: Ranking, number: int) -> tuple[int, ...]:
    order = ranking.order
    start = max(min(order.index(number) - MOST_ROWS // 2, len(order) - MOST_ROWS), 0)
    return tuple(order[start : start + MOST_ROWS])
