"""The tables of a tied group, laid out."""

from collections.abc import Collection

from tbengine.model.event import Event
from tbengine.model.rounds import FORFEITS
from tbengine.narrate import boards, encounters
from tbengine.narrate.encounters import MOST_REMARKS, names_of, placed_blocks, ranked_rows
from tbengine.narrate.labels import SYMBOLS, name, setting_name
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import ordinal, score
from tbengine.narrate.sheets import Rung, TableCell, TableRow, TableSheet
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import BoardTable, Encounter, MiniTable, Outcome, Standing, Table

LARGEST_GRID = 12


def table_sheets(
    ranking: Ranking, encounter: Encounter, subjects: Collection[int] = ()
) -> tuple[TableSheet, ...]:
    """Every table of a tied group. Of a large one, only the top rows and `subjects` are shown."""
    event, sheets = ranking.event, []
    ladder: dict[int, tuple[int, ...]] = {}
    latest: dict[frozenset[int], Table] = {}
    for index, table in enumerate(encounter.tables, 1):
        places = dict(placed_blocks(table))
        ladder |= places
        members = frozenset(row.number for row in table.rows)
        earlier, latest[members] = latest.get(members), table
        if isinstance(table, BoardTable):
            rows, columns = boards.rows(event, table), boards.columns(table)
            before = boards.before(event, table, earlier)
            after = boards.after(event, table, MOST_REMARKS)
            ranged = False
        else:
            rows, columns = _rows(ranking, table, subjects), ()
            before = encounters.before(ranking, table, earlier, first=index == 1)
            after = encounters.after(event, table)
            ranged = table.outcome in (Outcome.UNCATCHABLE, Outcome.OPEN)
        sheets.append(
            TableSheet(
                number=index,
                depth=table.depth,
                title=_title(index, table),
                before=tuple(before),
                rows=rows,
                grid=bool(columns) or len(table.rows) <= LARGEST_GRID,
                ranged=ranged,
                hidden=len(table.rows) - len(rows),
                after=tuple(after),
                ladder=tuple(
                    Rung(place, tuple(name(event, n) for n in block), place in places)
                    for place, block in sorted(ladder.items())
                ),
                conclusion=_conclusion(event, encounter) if table is encounter.tables[-1] else None,
                columns=columns,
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
        say(_("{value} for {name}"), name=name(event, block[0]), value=value)
        if len(block) == 1
        else say(_("{value} for each of {names}"), names=names_of(event, block), value=value)
        for value, block in sharing.items()
    ]
    text = ngettext(
        "After one table the values are: {values}.",
        "After {count} tables the values are: {values}.",
        count,
    )
    return say(text, count=count, values=listed(values, most=LARGEST_GRID))


def _title(index: int, table: Table) -> str:
    count = len(table.rows)
    if isinstance(table, BoardTable):
        subject = boards.rule_name(table.rule)
    elif count == 2:
        subject = _("the two still level") if index > 1 else _("the two of them")
    else:
        subject = _("the {count} still level") if index > 1 else _("all {count} of them")
    text = _("Table {index}: {subject}")
    if kind := isinstance(table, MiniTable) and table.score and setting_name(table.score):
        text = _("Table {index}: {subject}, on {score}")
    return text.format(index=index, subject=subject.format(count=count), score=kind)


def _rows(ranking: Ranking, table: MiniTable, subjects: Collection[int]) -> tuple[TableRow, ...]:
    ranked = ranked_rows(table)
    grid = len(ranked) <= LARGEST_GRID
    alone = {block[0]: place for place, block in placed_blocks(table) if len(block) == 1}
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
