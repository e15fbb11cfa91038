"""What there is to say before and after a mini-table of Direct Encounter."""

from collections.abc import Collection, Iterator, Sequence

from tbengine.model.event import Event, Regime
from tbengine.model.rounds import FORFEITS
from tbengine.narrate.labels import amount, name, setting_name
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import ordinal, score
from tbengine.narrate.sheets import Remark
from tbengine.tiebreaks.encounter import placed
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import MiniTable, Outcome, Standing, Table

MOST_REMARKS = 4


def placed_blocks(table: Table) -> list[tuple[int, tuple[int, ...]]]:
    return [(place, block) for block, place in placed(table.blocks, table.place)]


def ranked_rows(table: MiniTable) -> list[Standing]:
    return sorted(table.rows, key=lambda row: (row.least, row.most), reverse=True)


def names_of(event: Event, numbers: Sequence[int]) -> Sentence:
    return listed([name(event, number) for number in numbers])


def _pairs(event: Event, pairs: Collection[tuple[int, int]]) -> Sentence:
    text = _("{first} against {second}")
    return listed(
        [say(text, first=name(event, a), second=name(event, b)) for a, b in sorted(pairs)],
        most=MOST_REMARKS,
    )


def before(
    ranking: Ranking, table: MiniTable, earlier: Table | None, *, first: bool
) -> Iterator[Remark]:
    """`earlier` is the last table of the very same teams, which was on their other score."""
    event, count = ranking.event, len(table.rows)
    if not first:
        yield _why_again(event, table, earlier)
    meetings = [(row, meeting) for row in table.rows for meeting in row.meetings]
    forfeits = [
        ((row.number, meeting.game.opponent), meeting.counts)
        for row, meeting in meetings
        if meeting.game.result in FORFEITS and row.number < meeting.game.opponent
    ]
    if forfeits:
        yield _about_forfeits(ranking, {pair for pair, _counts in forfeits}, forfeits[0][1])
    if table.outcome is Outcome.NOT_ALL_MET:
        return
    if any(
        sum(meeting.counts for meeting in row.meetings) > len(row.against) for row in table.rows
    ):
        text = _("Where two met more than once, the table holds the average of their results.")
        if not _summed(table):
            yield Remark(say(text), "6.1.2")
    missing = sum(row.missing for row in table.rows) // 2
    if missing and table.outcome in (Outcome.DIVIDED, Outcome.LEVEL):
        text = _("Some of them have yet to meet, so this order may change.")
        yield Remark(say(text))
    elif missing and any(row.against for row in table.rows):
        text = ngettext(
            "One of the {games} games is missing. “At least” supposes that a player lost it, "
            "“at most” that they won it.",
            "{missing} of the {games} games are missing. “At least” supposes that a player lost "
            "all of theirs, “at most” that they won them all.",
            missing,
        )
        if event.teams:
            text = ngettext(
                "One of the {games} matches is missing. “At least” supposes that a team scored "
                "nothing in it, “at most” that it scored everything.",
                "{missing} of the {games} matches are missing. “At least” supposes that a team "
                "scored nothing in them, “at most” that it scored everything.",
                missing,
            )
        yield Remark(say(text, missing=missing, games=count * (count - 1) // 2), "6.3")


def _summed(table: MiniTable) -> bool:
    """A club's rule may add repeated games up, where Article 6.1.2 averages them."""
    return all(
        row.least == sum(meeting.points for meeting in row.meetings if meeting.counts)
        for row in table.rows
    )


def _why_again(event: Event, table: MiniTable, earlier: Table | None) -> Remark:
    names = names_of(event, [row.number for row in table.rows])
    if not table.score:
        text = _("{names} start again, and now only their games against each other count.")
        return Remark(say(text, names=names))
    facts = {"score": setting_name(table.score), "other": setting_name(table.score.other)}
    if earlier is None:
        text = _("{names} start again on {score}, and now only their own matches count.")
        return Remark(say(text, names=names, **facts))
    text = _("{names} are not parted by {other}, so now their {score} are tried.")
    return Remark(say(text, names=names, **facts), "13.3")


def _about_forfeits(ranking: Ranking, pairs: set[tuple[int, int]], counted: bool) -> Remark:
    article, count = "6.1.1", len(pairs)
    if not counted:
        text = ngettext(
            "{games} was a forfeit. In a Swiss that is no encounter, so it is left out.",
            "{games} were forfeits. In a Swiss those are no encounters, so they are left out.",
            count,
        )
    elif ranking.settings.regime is Regime.ROUND_ROBIN:
        article = "15.2"
        text = ngettext(
            "{games} was a forfeit. In a round robin it counts as if it had been played.",
            "{games} were forfeits. In a round robin they count as if they had been played.",
            count,
        )
    else:
        text = ngettext(
            "{games} was a forfeit, which this list counts as played (/P).",
            "{games} were forfeits, which this list counts as played (/P).",
            count,
        )
    return Remark(say(text, games=_pairs(ranking.event, pairs)), article)


def after(event: Event, table: MiniTable) -> Iterator[Remark]:
    ranked = ranked_rows(table)
    if table.outcome is Outcome.DIVIDED:
        yield from _divided(event, table)
    elif table.outcome is Outcome.UNCATCHABLE:
        yield from _uncatchable(event, table, ranked)
    elif table.outcome is Outcome.NOT_ALL_MET:
        yield Remark(say(_("They have not all played each other, so this rule is not used.")))
    elif not any(row.against for row in ranked):
        text = _("They have not played each other, so there is nothing to go on.")
        yield Remark(say(text), "6.1")
    elif table.outcome is Outcome.LEVEL:
        text = _("They are level on {points} each, so this table cannot separate them.")
        yield Remark(say(text, points=amount(ranked[0].least, table.score)), "6.2")
    else:
        text = _("Nobody is sure to finish alone on top: {reason}. This table decides nothing.")
        yield Remark(say(text, reason=_threat(event, ranked)), "6.3")


def _divided(event: Event, table: MiniTable) -> Iterator[Remark]:
    points = {row.number: score(row.least) for row in table.rows}
    alone = [
        say(
            _("{name} is {place} with {points}"),
            name=name(event, block[0]),
            place=ordinal(place),
            points=points[block[0]],
        )
        for place, block in placed_blocks(table)
        if len(block) == 1
    ]
    if alone:
        text = _("All have met, so the totals decide. Within the tie, {places}.")
        if not table.complete:
            text = _("The totals so far decide. Within the tie, {places}.")
        elif len(table.rows) == 2:
            text = _("They have met, so that decides. Within the tie, {places}.")
        yield Remark(say(text, places=listed(alone)), "6.2")
    for block in table.blocks:
        if len(block) > 1:
            text = _("{names} are level on {points}, so this table leaves them tied.")
            yield Remark(say(text, names=names_of(event, block), points=points[block[0]]), "6.2")


def _uncatchable(event: Event, table: MiniTable, ranked: list[Standing]) -> Iterator[Remark]:
    certain = len(table.blocks) - 1
    for index, row in enumerate(ranked[:certain]):
        text = (
            _(
                "On the same table, {name} has at least {least} and nobody left can get more "
                "than {most}, so {name} is {place} in the tie."
            )
            if index
            else _(
                "{name} has at least {least}. Whatever the missing results had been, nobody else "
                "could get more than {most}, so {name} is {place} in the tie."
            )
        )
        sentence = say(
            text,
            name=name(event, row.number),
            least=score(row.least),
            most=score(max(other.most for other in ranked[index + 1 :])),
            place=ordinal(table.place + index),
        )
        yield Remark(sentence, "6.3")
    rest, place = ranked[certain:], ordinal(table.place + certain)
    if len(rest) == 1:
        text = _("That leaves {name} {place} in the tie.")
        yield Remark(say(text, name=name(event, rest[0].number), place=place))
    else:
        text = _("Nobody is sure of {place} place: {reason}. The other {count} get a new table.")
        yield Remark(say(text, place=place, reason=_threat(event, rest), count=len(rest)), "6.3")


def _threat(event: Event, ranked: Sequence[Standing]) -> Sentence:
    """Why the leader of a table is not certain of first place."""
    leader = ranked[0]
    rival = max(ranked[1:], key=lambda row: (row.least == leader.least, row.most))
    text = (
        _("{leader} and {rival} both have {least}")
        if rival.least == leader.least
        else _("{leader} has {least}, but {rival} could reach {most}")
    )
    names = {"leader": name(event, leader.number), "rival": name(event, rival.number)}
    return say(text, least=score(leader.least), most=score(rival.most), **names)
