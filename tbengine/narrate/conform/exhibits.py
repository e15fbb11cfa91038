"""An example laid out: its crosstable, the two answers side by side, and our working."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, zip_longest

from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, Guess, cause_of
from tbengine.conform.descriptors import takes_a_group
from tbengine.conform.groups import Spot
from tbengine.conform.judging import as_guessed, differing
from tbengine.model.matches import Matches
from tbengine.model.rounds import Colour, Result
from tbengine.narrate.conform.blocks import MOST_ROWS, Cell, Grid, Trace, cells
from tbengine.narrate.conform.rounds import standing, standing_headings
from tbengine.narrate.labels import SYMBOLS, cited, name, result_name
from tbengine.narrate.language import Sentence, joined, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, score
from tbengine.narrate.sheets import Bill, Line, Sheet, TableSheet
from tbengine.narrate.working import working_sheet

MARK = "*"


def crosstable(case: Case) -> Grid:
    event, rounds = case.event, case.round - bool(case.system)
    rated = (
        not event.teams and not case.system and any(e.needs_ratings for e in case.ranking.entries)
    )
    headings = [
        _("No."),
        _("Name"),
        *[_("Rating")] * rated,
        *(_("R{round}").format(round=n) for n in range(1, rounds + 1)),
    ]
    rows, byes = [], set[Result]()
    for each in event.participants[:MOST_ROWS]:
        own = [*islice(_rounds(case, each.number), rounds)]
        byes.update(result for result, _text in own if result and result not in "10=")
        rating = [event.players_by_number[each.number].rating or ""] if rated else []
        rows.append(cells(each.number, name(event, each.number), *rating, *(t for _r, t in own)))
        if case.system:
            rows[-1] += cells(*standing(case, each.number))
    key = [f"{SYMBOLS[each]} {result_name(each)}" for each in Result if each in byes]
    text = _("A cell has the opponent’s number, the colour (w or b) and the result.")
    if event.teams or _in_points(case):
        text = _("A cell has the opponent’s number, the colour (w or b) and the game points.")
    if len(event.participants) > MOST_ROWS:
        text += " " + _("Only the first {count} rows are shown.").format(count=MOST_ROWS)
    text += " " + _("Signs: {signs}.").format(signs=", ".join(key)) if key else ""
    words = frozenset({1, len(headings) + 1})  # the name, and the colour due
    headings += standing_headings(case) if case.system else []
    if not rounds:
        return Grid(_("Teams") if event.teams else _("Players"), headings, rows, words)
    return Grid(_("Results"), headings, rows, words, text)


def _in_points(case: Case) -> bool:
    """Beside a match of two games that ended ½–1½, a ½ for a drawn one would mislead."""
    return case.system == "double-swiss"


def _rounds(case: Case, number: int) -> Iterator[tuple[Result, str]]:
    event = case.event

    def cell(result: Result, opponent: int, colour: Colour, shown: str) -> tuple[Result, str]:
        side = " " if colour is Colour.UNKNOWN else colour
        return result, f"{opponent}{side}{shown}" if opponent else SYMBOLS[result]

    if not event.teams:
        for game in event.players_by_number[number].rounds:
            shown = SYMBOLS[game.result] if game.points is None else score(game.points)
            if game.points is None and game.result in "10=" and _in_points(case):
                shown = score(event.scoring.by_result()[game.result])
            yield cell(game.result, game.opponent, game.colour, shown)
        return
    results = Matches(event, event.scoring, event.team_play.scoring).of(number)
    for match, earned in zip(event.teams_by_number[number].matches, results, strict=True):
        shown = score(earned.game_points) if earned.result in "10=" else SYMBOLS[earned.result]
        yield cell(earned.result, match.opponent, match.colour, shown)


def by_ranks(spot: Spot) -> bool:
    """Whether it is the order that differs, and not a value."""
    return spot.level == RANKS or (
        takes_a_group(spot.descriptor) and bool(spot.judged.standings.ranks)
    )


def both_answers(spot: Spot) -> list[tuple[int, str, str]]:
    """Each participant's number, our value or rank, and theirs."""
    (judged, level), ranking = spot, spot.judged.case.ranking
    answer = judged.standings
    if by_ranks(spot):
        return [(n, str(ranking.rank(n)), str(answer.ranks[n])) for n in sorted(answer.ranks)]
    shown, theirs = column_format(ranking, level), answer.columns[level]
    return [(n, shown(ranking.values[level][n]), _figure(theirs[n])) for n in sorted(theirs)]


def _figure(value: Decimal | None) -> str:
    return "–" if value is None else f"{value + 0:f}"


def comparison(spot: Spot, *, predicted: bool) -> Grid:
    case, wrong = spot.judged.case, {*differing(*spot)}
    ranking, answers = case.ranking, both_answers(spot)
    if len(answers) > MOST_ROWS:
        answers = [each for each in answers if each[0] in wrong][:MOST_ROWS]
    last = case.tiebreaks.index(spot.descriptor)
    levels = sorted({0, *range(last + 1)[-3:]}) if by_ranks(spot) else [0][:last]
    rows = [
        [
            *cells(number, name(case.event, number)),
            *cells(*(column_format(ranking, n)(ranking.values[n][number]) for n in levels), ours),
            Cell(theirs, number in wrong),
        ]
        for number, ours, theirs in answers
    ]
    headings = [_("No."), _("Name"), *(str(case.tiebreaks[n]) for n in levels)]
    caption = _("Ranks") if by_ranks(spot) else str(spot.descriptor)
    headings += [_("Ours"), _("Predicted") if predicted else _("Program")]
    return Grid(caption, headings, rows, frozenset({1}))


def working(spot: Spot, guess: Guess) -> Trace:
    """Of the first who differs. With a guess, the working that gives their value is beside ours."""
    case, number = spot.judged.case, min(differing(*spot))
    level = case.tiebreaks.index(spot.descriptor)
    ours, other = working_sheet(case.ranking, level, number), None
    if guess and spot.level != RANKS and (cause := cause_of(case, level, guess)):
        wrong = as_guessed(spot.judged, level, cause)
        other = working_sheet(wrong, len(wrong.tiebreaks) - 1, number).bill
    title = say(
        _("Our working of {code} for {name}"), code=ours.code, name=name(case.event, number)
    )
    return Trace(title, [*_parts(ours, other)])


def _parts(sheet: Sheet, other: Bill | None) -> Iterator[Grid | Sentence]:
    yield cited(Sentence([sheet.summary]), sheet.article)
    yield from (cited(remark.text, remark.article) for remark in sheet.before)
    if sheet.bill:
        yield _bill(sheet.bill, other)
        for line in sheet.bill.lines:
            for remark in line.remarks:
                said = cited(remark.text, remark.article)
                yield joined(
                    [MARK, say(_("Round {round}. {remark}"), round=line.round, remark=said)]
                )
    for table in sheet.tables:
        yield from (cited(remark.text, remark.article) for remark in table.before)
        yield _mini_table(table)
        yield from (cited(remark.text, remark.article) for remark in table.after)
    yield from (cited(remark.text, remark.article) for remark in sheet.after)


def _last_figure(line: Line | None) -> str:
    figure = line.figures[-1] if line and line.figures else "–"
    return _("{figure} cut").format(figure=figure) if line and line.cut else figure


def _bill(bill: Bill, other: Bill | None) -> Grid:
    theirs = {line.round: line for line in other.lines} if other else {}
    sums = (
        [each.figure for each in other.sums] if other and len(other.sums) == len(bill.sums) else []
    )
    width, rows = len(bill.headings), []
    for line in bill.lines:
        own, their = _last_figure(line), _last_figure(theirs.get(line.round))
        figures = [*(line.figures[:-1] or [""] * (width - 1)), own]
        result = line.result if line.game.opponent else ""
        rows.append(
            cells(f"{MARK * bool(line.remarks)}{line.round}", line.opponent, result, *figures)
        )
        rows[-1] += [Cell(their, their != own)] * bool(other)
    for each, figure in zip_longest(bill.sums, sums, fillvalue=None):
        assert each
        rows.append(cells("", each.label, *[""] * width, each.figure))
        rows[-1] += [Cell(figure or "", bool(figure) and figure != each.figure)] * bool(other)
    headings = [_("Round"), _("Opponent"), _("Result"), *bill.headings]
    if not other:
        return Grid("", headings, rows, frozenset({1}))
    key = _("The last column is how the program gets its value, if our diagnosis is right.")
    return Grid("", [*headings, _("Program")], rows, frozenset({1}), key)


def _mini_table(table: TableSheet) -> Grid:
    opponents = table.columns or [str(cell.opponent) for cell in table.rows[0].cells]
    totals = (
        [] if table.columns else [_("At least"), _("At most")] if table.ranged else [_("Total")]
    )
    rows = [
        cells(
            row.name.participant,
            row.name,
            *("×" if cell.kind == "self" else cell.text for cell in row.cells),
            *(row.least, row.most)[: len(totals)],
            row.place,
        )
        for row in table.rows
    ]
    return Grid(
        table.title, [_("No."), _("Name"), *opponents, *totals, _("Place")], rows, frozenset({1})
    )
