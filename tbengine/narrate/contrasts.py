"""One differing value, worked our way and the other way, line beside line."""

from collections.abc import Sequence

from msgspec import Struct

from tbengine.analysis.diagnosis.columns import ColumnDiagnosis, Fit
from tbengine.analysis.diagnosis.matching import misses
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, ordinal
from tbengine.narrate.sheets import Line, Remark, Sheet
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.agreement import their_order
from tbengine.tiebreaks.ranking import Ranking

MOST_TIED = 16


class Side(Struct, frozen=True):
    figure: str = ""
    cut: bool = False


class Row(Struct, frozen=True):
    label: Sentence
    ours: Side
    theirs: Side
    remarks: Sequence[Remark] = ()  # why ours is as it is
    total: bool = False

    @property
    def differs(self) -> bool:
        return self.ours != self.theirs


class Contrast(Struct, frozen=True):
    title: Sentence
    rows: list[Row]
    explained: bool  # else there is no other working to show, only their value


def contrast(found: ColumnDiagnosis, fit: Fit | None) -> Contrast:
    """Of the highest participant whose differing value the cause gives."""
    ours, values = found.ranking, found.column.values
    assert ours
    level = len(ours.tiebreaks) - 1
    if ours.entries[level].group_rule:
        return _of_a_tie(found, ours, found.differing[0])
    still = {*misses(fit.ranking, values, found.differing, places=False)} if fit else set()
    number = next(each for each in found.differing if each not in still)
    own = working_sheet(ours, level, number)
    other = working_sheet(fit.ranking, level, number) if fit else None
    shown = column_format(ours, level)(ours.values[level][number])
    last = Row(say(_("Value")), Side(shown), Side(f"{values[number] + 0:f}"), total=True)
    title = say(_("The working for {name}"), name=name(ours.event, number))
    return Contrast(title, [*_lines(own, other), *_sums(own, other), last], bool(fit))


def _side(line: Line | None) -> Side:
    return Side(line.figures[-1] if line.figures else "–", line.cut) if line else Side("–")


def _lines(own: Sheet, other: Sheet | None) -> list[Row]:
    ours, theirs = (
        {line.round: line for line in sheet.bill.lines} if sheet and sheet.bill else {}
        for sheet in (own, other)
    )
    rows = []
    for number in sorted({*ours, *theirs}):
        line = ours.get(number) or theirs[number]
        label = say(_("Round {round}: {opponent}"), round=number, opponent=line.opponent)
        sides = _side(ours.get(number)), _side(theirs.get(number)) if other else Side()
        telling = other and number in ours and sides[0] != sides[1]
        rows.append(Row(label, *sides, line.remarks if telling else ()))
    return rows


def _sums(own: Sheet, other: Sheet | None) -> list[Row]:
    """The lines under the rule, but for the last, where both workings have them."""
    theirs = {each.label: each.figure for each in other.bill.sums} if other and other.bill else {}
    return [
        Row(Sentence([each.label]), Side(each.figure), Side(theirs.get(each.label, "")), total=True)
        for each in (own.bill.sums[:-1] if own.bill else ())
        if each.label in theirs or not other
    ]


def _of_a_tie(found: ColumnDiagnosis, ours: Ranking, number: int) -> Contrast:
    level = len(ours.tiebreaks) - 1
    tie, values = ours.tie(number, level), found.column.values
    own = _places([[*part.members] for part in ours.split(tie)])
    theirs = _places(their_order(tie.members, values, places=found.places))
    if len(theirs) == 1:
        theirs = {number: f"{values[number]:f}"}
    tables = working_sheet(ours, level, number).tables[:3]
    why = [remark for table in tables for remark in table.after]
    members = [*own][:MOST_TIED]
    rows = [
        Row(
            Sentence([name(ours.event, n)]),
            Side(own[n]),
            Side(theirs.get(n, "")),
            why * (n == members[-1]),
        )
        for n in members
    ]
    title = say(_("The order within the tie of {name}"), name=name(ours.event, number))
    return Contrast(title, rows, True)


def _places(blocks: list[list[int]]) -> dict[int, str]:
    found: dict[int, str] = {}
    for block in blocks:
        text = _("{place}, shared") if len(block) > 1 else "{place}"
        found |= dict.fromkeys(block, text.format(place=ordinal(len(found) + 1)))
    return found
