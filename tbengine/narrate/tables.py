"""Direct Encounter's mini-tables, laid out and put into words."""

from collections.abc import Collection, Iterator, Sequence

from tbengine.model.event import Event, Regime
from tbengine.model.rounds import FORFEITS
from tbengine.narrate.labels import SYMBOLS, name
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import ordinal, score
from tbengine.narrate.sheets import Remark, Rung, TableCell, TableRow, TableSheet
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Encounter, MiniTable, Outcome, Standing

LARGEST_GRID = 12
MOST_REMARKS = 4


def table_sheets(
    ranking: Ranking, encounter: Encounter, subjects: Collection[int] = ()
) -> tuple[TableSheet, ...]:
    """Every table of a tied group. Of a large one, only the top rows and `subjects` are shown."""
    event, sheets = ranking.event, []
    ladder: dict[int, tuple[int, ...]] = {}
    for index, table in enumerate(encounter.tables, 1):
        places = dict(_placed_blocks(table))
        ladder |= places
        sheets.append(
            TableSheet(
                number=index,
                depth=table.depth,
                title=_title(index, table),
                before=tuple(_before(ranking, table)),
                rows=(rows := _rows(ranking, table, subjects)),
                grid=len(table.rows) <= LARGEST_GRID,
                ranged=table.outcome in (Outcome.UNCATCHABLE, Outcome.OPEN),
                hidden=len(table.rows) - len(rows),
                after=tuple(_after(event, table)),
                ladder=tuple(
                    Rung(place, tuple(name(event, n) for n in block), place in places)
                    for place, block in sorted(ladder.items())
                ),
                conclusion=_conclusion(event, encounter) if table is encounter.tables[-1] else None,
            )
        )
    return tuple(sheets)


def _conclusion(event: Event, encounter: Encounter) -> Sentence:
    places, count = encounter.places, len(encounter.tables)
    if not any(places.values()):
        return say(_("Nothing is decided, and the value is 0 for all of them."))
    sharing: dict[int, list[int]] = {}
    for number in sorted(places, key=places.__getitem__):
        sharing.setdefault(places[number], []).append(number)
    values = [
        say(_("{name} {value}"), name=name(event, block[0]), value=value)
        if len(block) == 1
        else say(_("{value} for each of {names}"), names=_names(event, block), value=value)
        for value, block in sharing.items()
    ]
    text = ngettext(
        "After one table the values are: {values}.",
        "After {count} tables the values are: {values}.",
        count,
    )
    return say(text, count=count, values=listed(values, most=LARGEST_GRID))


def _placed_blocks(table: MiniTable) -> Iterator[tuple[int, tuple[int, ...]]]:
    place = table.place
    for block in table.blocks:
        yield place, block
        place += len(block)


def _title(index: int, table: MiniTable) -> str:
    text = _("Table {index}: the {count} still level") if table.depth else _("Table 1: all {count}")
    if len(table.rows) == 2:
        text = _("Table {index}: the last two") if table.depth else _("Table 1: the two players")
    return text.format(index=index, count=len(table.rows))


def _ranked(table: MiniTable) -> list[Standing]:
    return sorted(table.rows, key=lambda row: (row.least, row.most), reverse=True)


def _rows(ranking: Ranking, table: MiniTable, subjects: Collection[int]) -> tuple[TableRow, ...]:
    ranked = _ranked(table)
    grid = len(ranked) <= LARGEST_GRID
    alone = {block[0]: place for place, block in _placed_blocks(table) if len(block) == 1}
    numerator, denominator = (max(row.most for row in ranked) or 1).as_integer_ratio()

    def percent(row: Standing) -> tuple[int, int]:
        least, most = (int(100 * denominator * x) // numerator for x in (row.least, row.most))
        return least, most

    return tuple(
        TableRow(
            name=name(ranking.event, row.number),
            cells=tuple(_cell(ranking, row, other.number) for other in ranked) if grid else (),
            met=len(row.against),
            least=score(row.least),
            most=score(row.most),
            bar=percent(row),
            place=ordinal(alone[row.number]) if row.number in alone else "",
            settled=row.number in alone,
        )
        for index, row in enumerate(ranked)
        if grid or index < LARGEST_GRID // 2 or row.number in subjects or row.number in alone
    )


def _cell(ranking: Ranking, row: Standing, opponent: int) -> TableCell:
    if opponent == row.number:
        return TableCell(opponent, "self", "")
    meetings = [meeting for meeting in row.meetings if meeting.game.opponent == opponent]
    rounds = tuple(meeting.round for meeting in meetings)
    if opponent not in row.against:
        forfeited = any(meeting.game.result in FORFEITS for meeting in meetings)
        return TableCell(opponent, "ignored" if forfeited else "missing", "?", rounds)
    if rounds[-1] > ranking.settings.round:
        return TableCell(opponent, "supposed", score(row.against[opponent]))
    counted = [meeting.game.result for meeting in meetings if meeting.counts]
    if len(counted) == 1 and counted[0] in FORFEITS:
        return TableCell(opponent, "forfeit", SYMBOLS[counted[0]], rounds)
    return TableCell(opponent, "game", score(row.against[opponent]), rounds)


def _names(event: Event, numbers: Sequence[int]) -> Sentence:
    return listed([name(event, number) for number in numbers])


def _pairs(event: Event, pairs: Collection[tuple[int, int]]) -> Sentence:
    text = _("{first} against {second}")
    return listed(
        [say(text, first=name(event, a), second=name(event, b)) for a, b in sorted(pairs)],
        most=MOST_REMARKS,
    )


def _before(ranking: Ranking, table: MiniTable) -> Iterator[Remark]:
    event, count = ranking.event, len(table.rows)
    if table.depth:
        text = _("{names} start again, and now only their games against each other count.")
        yield Remark(say(text, names=_names(event, [row.number for row in table.rows])))
    meetings = [(row, meeting) for row in table.rows for meeting in row.meetings]
    forfeits = [
        ((row.number, meeting.game.opponent), meeting.counts)
        for row, meeting in meetings
        if meeting.game.result in FORFEITS and row.number < meeting.game.opponent
    ]
    if forfeits:
        yield _about_forfeits(ranking, {pair for pair, _counts in forfeits}, forfeits[0][1])
    if any(
        sum(meeting.counts for meeting in row.meetings) > len(row.against) for row in table.rows
    ):
        text = _("Where two met more than once, the table holds the average of those games.")
        yield Remark(say(text), "6.1.2")
    missing = sum(row.missing for row in table.rows) // 2
    if missing and table.outcome in (Outcome.DIVIDED, Outcome.LEVEL):
        text = _("Some of their games are still to be played, so this order may change.")
        yield Remark(say(text))
    elif missing and any(row.against for row in table.rows):
        text = ngettext(
            "One of the {games} games is missing. “At least” supposes that a player lost it, "
            "“at most” that they won it.",
            "{missing} of the {games} games are missing. “At least” supposes that a player lost "
            "all of theirs, “at most” that they won them all.",
            missing,
        )
        yield Remark(say(text, missing=missing, games=count * (count - 1) // 2), "6.3")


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
            "{games} was a forfeit. In a round robin it counts like any other game.",
            "{games} were forfeits. In a round robin they count like any other games.",
            count,
        )
    else:
        text = ngettext(
            "{games} was a forfeit, which this list counts as a game (/P).",
            "{games} were forfeits, which this list counts as games (/P).",
            count,
        )
    return Remark(say(text, games=_pairs(ranking.event, pairs)), article)


def _after(event: Event, table: MiniTable) -> Iterator[Remark]:
    ranked = _ranked(table)
    if table.outcome is Outcome.DIVIDED:
        yield from _divided(event, table)
    elif table.outcome is Outcome.UNCATCHABLE:
        yield from _uncatchable(event, table, ranked)
    elif not any(row.against for row in ranked):
        text = _("They have not played each other, so Direct Encounter has nothing to go on.")
        yield Remark(say(text), "6.1")
    elif table.outcome is Outcome.LEVEL:
        text = _("They are level on {points} each, so Direct Encounter cannot separate them.")
        yield Remark(say(text, points=score(ranked[0].least)), "6.2")
    else:
        text = _("Nobody is sure to finish alone on top: {reason}. Direct Encounter stops here.")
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
        for place, block in _placed_blocks(table)
        if len(block) == 1
    ]
    if alone:
        text = _("All have met, so the totals decide: {places}.")
        if not table.complete:
            text = _("The totals so far decide: {places}.")
        elif len(table.rows) == 2:
            text = _("They have met, so that decides: {places}.")
        yield Remark(say(text, places=listed(alone)), "6.2")
    for block in table.blocks:
        if len(block) > 1:
            text = _("{names} are level on {points}, so they need a table of their own.")
            yield Remark(say(text, names=_names(event, block), points=points[block[0]]), "6.2")


def _uncatchable(event: Event, table: MiniTable, ranked: list[Standing]) -> Iterator[Remark]:
    placed = len(table.blocks) - 1
    for index, row in enumerate(ranked[:placed]):
        text = (
            _(
                "On the same table, {name} has at least {least} and nobody left can pass "
                "{most}, so {name} is {place}."
            )
            if index
            else _(
                "{name} has at least {least}. Whatever the missing games had given, nobody else "
                "could pass {most}, so {name} is {place}."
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
    rest, place = ranked[placed:], ordinal(table.place + placed)
    if len(rest) == 1:
        text = _("That leaves {name} in {place} place.")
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
