"""Why one participant is above another: one sentence, and what must be said beside it."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from tbengine.analysis.alternatives import other_reading
from tbengine.analysis.published import contradiction
from tbengine.analysis.why import Comparison, compare, deciding_table
from tbengine.model.notes import Note
from tbengine.model.rounds import Result
from tbengine.narrate import boards
from tbengine.narrate.labels import amount, level_name, name, setting_name
from tbengine.narrate.language import Sentence, Verbatim, joined, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import (
    column_format,
    decimals,
    fixed,
    ordinal,
    places,
    score,
    with_minus,
)
from tbengine.narrate.ties import why_not_parted
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.needs import UNSHOWN, Need
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Source
from tbengine.tiebreaks.steps import (
    BoardTable,
    Exact,
    Given,
    MiniTable,
    Origin,
    Outcome,
    Placing,
    Standing,
    Table,
    Value,
)


def _names(ranking: Ranking, comparison: Comparison) -> dict[str, object]:
    event = ranking.event
    return {"upper": name(event, comparison.upper), "lower": name(event, comparison.lower)}


def _title(ranking: Ranking, level: int) -> str:
    """A tie-break's name as it stands after "on"."""
    title = level_name(ranking, level)
    return _("the {system}").format(system=title) if ranking.entries[level].code == "KS" else title


def _shown(ranking: Ranking, level: int, value: Value) -> str:
    return with_minus(column_format(ranking, level)(value))


def verdict(ranking: Ranking, comparison: Comparison) -> Sentence:
    """Names the deciding tie-break and the margin, or says that the two stay tied."""
    facts, level = _names(ranking, comparison), comparison.level
    if level is None:
        text = _(
            "{upper} and {lower} stay tied for places {places}: nothing on the list parts them."
        )
        if others := len(comparison.tie.members) - 2:
            text = ngettext(
                "{upper} and {lower} stay tied with one other for places {places}: "
                "nothing on the list parts them.",
                "{upper} and {lower} stay tied with {count} others for places {places}: "
                "nothing on the list parts them.",
                others,
            )
        return say(text, places=places(comparison.tie), count=others, **facts)
    facts["tiebreak"] = _title(ranking, level)
    step = ranking.working(level, comparison.upper)
    if isinstance(step, Placing) and not ranking.tiebreaks[level].reverse:
        return _by_table(
            deciding_table(step.group, comparison.upper, comparison.lower), comparison, facts
        )
    shown = partial(_shown, ranking, level)
    better, worse = step.value, ranking.values[level][comparison.lower]
    facts |= {"better": shown(better), "worse": shown(worse)}
    if isinstance(step, Given) and step.origin is Origin.PLAYOFF:
        text = _("{upper} is above {lower} by the play-off, taking place {better} against {worse}.")
        if worse is None:
            text = _("{upper} is above {lower} by the play-off, in which {lower} has no place.")
        return say(text, **facts)
    if better is None or worse is None:
        text = _("{upper} is above {lower} on {tiebreak}, with {better} against no value at all.")
        return say(text, **facts)
    if ranking.entries[level].needs is Need.LOTS:
        text = _("{upper} is above {lower} by lot, with number {better} against {worse}.")
    elif not ranking.higher_is_better(level):
        text = _(
            "{upper} is above {lower} on {tiebreak}, where the lower number wins: "
            "{better} against {worse}."
        )
    elif ranking.entries[level].lower_is_better:  # reversed; it is a number, and not a score
        text = _(
            "{upper} is above {lower} on {tiebreak}, where the higher number wins: "
            "{better} against {worse}."
        )
    elif ranking.entries[level].unit is Unit.POINTS:
        facts["points"] = _points_name(ranking, level)
        text = _("{upper} is above {lower} on {points}, {better} to {worse}.")
    else:
        text = _(
            "{upper} is above {lower} on {tiebreak}: {better} to {worse}, a margin of {margin}."
        )
    # Between the two as they are printed, so that the reader's subtraction agrees.
    places_shown = decimals(ranking, level)
    margin = Decimal(fixed(better, places_shown)) - Decimal(fixed(worse, places_shown))
    return say(text, margin=shown(margin), **facts)


def _points_name(ranking: Ranking, level: int) -> str:
    kind = ranking.fields[level].scores.kind
    return setting_name(kind) if kind else _("points")


def _by_table(table: Table, comparison: Comparison, facts: dict[str, object]) -> Sentence:
    if isinstance(table, BoardTable):
        text = _("{upper} is above {lower} on {tiebreak}, with {margin}.")
        if table.own_matches:
            text = _(
                "{upper} is above {lower} on {tiebreak}: they were level when they met, "
                "but the boards give {upper} {margin}."
            )
        return say(text, margin=boards.margin(table, comparison.upper, comparison.lower), **facts)
    rows = {row.number: row for row in table.rows}
    upper, lower = rows[comparison.upper], rows[comparison.lower]
    better: Exact = upper.least
    worse: Exact = lower.least
    if len(rows) == 2:
        better, worse = (
            sum(meeting.points for meeting in row.meetings if meeting.counts)
            for row in (upper, lower)
        )
    elif table.outcome is Outcome.UNCATCHABLE and lower.missing:
        worse = lower.most
    text = _teams_lead(table, lower) if table.score else _players_lead(table, lower)
    points = setting_name(table.score) if table.score else ""
    return say(
        text, better=score(better), worse=score(worse), count=len(rows), points=points, **facts
    )


def _players_lead(table: MiniTable, lower: Standing) -> str:
    if len(table.rows) == 2:
        results = [meeting.game.result for meeting in lower.meetings if meeting.counts]
        if results == [Result.FORFEIT_LOSS]:
            return _("{upper} is above {lower} on {tiebreak}, having won their game by forfeit.")
        return ngettext(
            "{upper} is above {lower} on {tiebreak}, having won their game {better}–{worse}.",
            "{upper} is above {lower} on {tiebreak}, leading {better}–{worse} over their games.",
            len(results),
        )
    if table.outcome is Outcome.UNCATCHABLE and lower.missing:
        return _(
            "{upper} is above {lower} on {tiebreak}, with {better} from the games among "
            "{count} tied players, where {lower} could reach at most {worse} "
            "by winning every missing game."
        )
    if table.outcome is Outcome.UNCATCHABLE:
        return _(
            "{upper} is above {lower} on {tiebreak}, with {better} to {worse} in the games "
            "among {count} tied players, a lead that no missing game could undo."
        )
    if table.depth:
        return _(
            "{upper} is above {lower} on {tiebreak}, with {better} to {worse} in the games "
            "among the {count} players who were still level."
        )
    return _(
        "{upper} is above {lower} on {tiebreak}, with {better} to {worse} in the games "
        "among the {count} tied players."
    )


def _teams_lead(table: MiniTable, lower: Standing) -> str:
    if len(table.rows) == 2:
        return _(
            "{upper} is above {lower} on {tiebreak}, with {better} to {worse} in {points} "
            "when they met."
        )
    if table.outcome is Outcome.UNCATCHABLE and lower.missing:
        return _(
            "{upper} is above {lower} on {tiebreak}, with {better} in {points} from the matches "
            "among {count} tied teams, where {lower} could reach at most {worse} "
            "by winning every missing match."
        )
    return _(
        "{upper} is above {lower} on {tiebreak}, with {better} to {worse} in {points} "
        "from the matches among {count} tied teams."
    )


def level_before(ranking: Ranking, comparison: Comparison) -> Sentence:
    """What left the two level before the verdict fell; empty if the first entry decided."""
    passed = range(len(ranking.tiebreaks) if comparison.level is None else comparison.level)
    said: list[Sentence] = []
    reasons: list[Sentence] = []
    level, silent = [], []
    for index in passed:
        value, entry = ranking.values[index][comparison.upper], ranking.entries[index]
        if dropped := ranking.dropped(index):
            reasons.append(note_sentence(dropped))
        elif entry.unit is Unit.POINTS:
            points = amount(value or 0, ranking.fields[index].scores.kind)
            said.append(say(_("Both scored {points}."), points=points))
        elif reason := why_not_parted(ranking, index, comparison.upper, comparison.lower):
            reasons.append(reason)
        elif value is None:
            silent.append(level_name(ranking, index))
        else:
            level.append(f"{_title(ranking, index)} ({_shown(ranking, index, value)})")
    if level:
        said.append(say(_("They are also level on {tiebreaks}."), tiebreaks=listed(level)))
    if silent:
        said.append(say(_("{tiebreaks} did not part them."), tiebreaks=listed(silent)))
    return joined(dict.fromkeys(said + reasons))


def caveats(ranking: Ranking, comparison: Comparison, *, as_published: bool) -> Iterator[Sentence]:
    """`as_published` is false once edits or an earlier round make the file's ranks irrelevant."""
    facts = _names(ranking, comparison)
    guessed = ranking.settings.sources.tiebreaks is Source.GUESSED
    on_points = comparison.level == 0 and ranking.entries[0].unit is Unit.POINTS
    if guessed:
        text = _("The file names no tie-breaks, so the list is a guess.")
        if on_points:
            text = _("The tie-break list is a guess, but it plays no part here.")
        yield say(text, **facts)
    if as_published and (ranks := contradiction(ranking, comparison)):
        text = _("The file itself ranks {upper} {first} and {lower} {second}.")
        if comparison.level is None:
            text = _(
                "The file ranks {upper} {first} and {lower} {second}, "
                "perhaps by another tie-break or by lot."
            )
        elif guessed and not on_points and not ranking.settings.sources.overruled:
            text = _(
                "The file disagrees: it ranks {upper} {first} and {lower} {second}. "
                "The guess is probably wrong, so check the list that the event announced."
            )
        yield say(text, first=ordinal(ranks[0]), second=ordinal(ranks[1]), **facts)
    level = comparison.level
    if level is not None and (column := ranking.stand_in(level)):
        text = _("That is unverified: the values are the file’s own, from its column {heading}.")
        yield say(text, heading=Verbatim(column.heading))
    else:
        for passed in range(len(ranking.tiebreaks) if level is None else level):
            if (why := ranking.dropped(passed)) and why.kind in UNSHOWN:
                text = _("{tiebreak} comes earlier on the list, and could have decided otherwise.")
                yield say(text, tiebreak=level_name(ranking, passed))
    by_lot = level is not None and ranking.entries[level].needs is Need.LOTS
    if by_lot and not ranking.event.by_number[comparison.upper].lot:
        yield note_sentence(Note("our-drawing", {"code": "RND"}))
    if not (other := other_reading(ranking)):
        return
    theirs = compare(other.ranking, comparison.upper, comparison.lower)
    if (theirs.upper, theirs.level is None) != (comparison.upper, comparison.level is None):
        text = _("This rests on a disputed point. Under the {reading}, {verdict}")
        yield say(text, reading=setting_name(other.setting), verdict=verdict(other.ranking, theirs))
