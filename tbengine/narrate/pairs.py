"""Two participants' workings side by side."""

from msgspec.structs import replace

from tbengine.narrate.language import gettext
from tbengine.narrate.numbers import column_format, score
from tbengine.narrate.sheets import Bill, Line, Sheet, Sum
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Number, Placing, Total

WORTH_FOLDING = 3


def paired_sheets(ranking: Ranking, level: int, first: int, second: int) -> tuple[Sheet, ...]:
    """One sheet if the two share their working, as in a mini-table; otherwise one each."""
    ours = working_sheet(ranking, level, first, also=(second,))
    step = ranking.working(level, first)
    if isinstance(step, Placing) and second in step.group.places:
        return (ours,)
    theirs = working_sheet(ranking, level, second)
    if not (ours.bill and theirs.bill):
        return ours, theirs
    shared = _plain_lines(ours.bill) & _plain_lines(theirs.bill)
    if len(shared) < WORTH_FOLDING:
        return ours, theirs
    total = sum(value for _opponent, value in shared)
    label = gettext("{count} opponents who count the same for both").format(count=len(shared))
    shown = column_format(ranking, level) if isinstance(step, Total) else score
    return tuple(
        replace(sheet, bill=_folded(bill, shared, Sum(label, shown(total))))
        for sheet, bill in ((ours, ours.bill), (theirs, theirs.bill))
    )


def _plain_lines(bill: Bill) -> set[tuple[int, Number]]:
    """Of opponents met once, whose lines need no remark."""
    opponents = [line.game.opponent for line in bill.lines]
    return {
        (line.game.opponent, line.value)
        for line in bill.lines
        if bill.by_opponent and not line.remarks and opponents.count(line.game.opponent) == 1
    }


def _folded(bill: Bill, shared: set[tuple[int, Number]], summary: Sum) -> Bill:
    def marked(line: Line) -> Line:
        return replace(line, shared=(line.game.opponent, line.value) in shared)

    return replace(bill, lines=tuple(map(marked, bill.lines)), shared=summary)
