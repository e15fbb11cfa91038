"""A sheet as text: its bill or its mini-tables, with the remarks around them."""

from collections.abc import Iterable

from tbengine.model.rounds import Colour
from tbengine.narrate.labels import cited
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.plain.page import Column, Page
from tbengine.narrate.sheets import Bill, Line, Remark, Sheet, TableRow, TableSheet

MARK = "*"
OWN_CELL = "×"


def write_title(page: Page, sheet: Sheet) -> None:
    """What the tie-break is, whoever's value follows."""
    text = _("{code}: {name}, {edition}") if sheet.edition else _("{code}: {name}")
    page.heading(say(text, code=sheet.code, name=sheet.title, edition=sheet.edition))
    page.paragraph(cited(Sentence([sheet.summary]), sheet.article))
    if sheet.source:
        page.paragraph(
            say(_("This is not one of FIDE’s tie-breaks. Source: {source}."), source=sheet.source)
        )


def write_working(page: Page, sheet: Sheet) -> None:
    write_remarks(page, sheet.before)
    if sheet.bill:
        _bill(page, sheet.bill)
    for table in sheet.tables:
        _mini_table(page, table)
    write_remarks(page, sheet.after)


def write_remarks(page: Page, remarks: Iterable[Remark]) -> None:
    page.gap()
    for remark in remarks:
        page.paragraph(cited(remark.text, remark.article))
        page.gap()


def _bill(page: Page, bill: Bill) -> None:
    columns = [
        Column(_("Round")),
        Column(_("Opponent"), left=True, folds=True),
        Column(_("Result")),
        *map(Column, bill.headings),
        Column("", left=True),
    ]
    rows = [_bill_row(line, len(bill.headings)) for line in bill.lines]
    rounds_by_remark: dict[Remark, list[int]] = {}
    for line in bill.lines:
        for remark in line.remarks:
            rounds_by_remark.setdefault(remark, []).append(line.round)
    with page.indented():
        page.table(columns, rows, sums=[(each.label, each.figure) for each in bill.sums])
        page.gap()
        for remark, rounds in rounds_by_remark.items():
            text = ngettext("Round {rounds}. {remark}", "Rounds {rounds}. {remark}", len(rounds))
            said = cited(remark.text, remark.article)
            page.paragraph(say(text, rounds=listed(rounds, len(rounds)), remark=said), bullet=MARK)


def _bill_row(line: Line, figures: int) -> list[str]:
    game = line.game
    colour = "" if game.colour is Colour.UNKNOWN else game.colour
    marks = (MARK if line.remarks else "", _("cut") if line.cut else "")
    return [
        str(line.round),
        str(line.opponent),
        f"{colour} {line.result}" if game.opponent else "",
        *(line.figures or [""] * figures),
        " ".join(marks),
    ]


def _mini_table(page: Page, table: TableSheet) -> None:
    page.gap()
    page.paragraph(table.title)
    opponents = table.columns or [str(cell.opponent) for cell in table.rows[0].cells]
    totals = [_("At least"), _("At most")] if table.ranged else [_("Total")]
    columns = [
        Column(_("No.")),
        Column(_("Name"), left=True, folds=True),
        *map(Column, opponents if table.grid else [_("Met")]),
        *map(Column, [] if table.columns else totals),
        Column(_("Place") if any(row.place for row in table.rows) else ""),
    ]
    with page.indented():
        write_remarks(page, table.before)
        page.table(columns, [_mini_row(table, row) for row in table.rows])
        if table.hidden:
            text = ngettext("One row is not shown.", "{count} rows are not shown.", table.hidden)
            page.paragraph(say(text, count=table.hidden))
        write_remarks(page, table.after)


def _mini_row(table: TableSheet, row: TableRow) -> list[str]:
    games = [OWN_CELL if cell.kind == "self" else cell.text for cell in row.cells]
    totals = (row.least, row.most) if table.ranged else (row.least,)
    return [
        str(row.name.participant),
        str(row.name),
        *(games if table.grid else [str(row.met)]),
        *(() if table.columns else totals),
        row.place,
    ]
