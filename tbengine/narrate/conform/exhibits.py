"""An example laid out: its crosstable, the two answers side by side, and our working."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, zip_longest

from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, Guess, cause_of
from tbengine.conform.descriptors import takes_a_group
from tbengine.conform.groups import Spot
from tbengine.conform.judging import Judged, as_guessed, differing
from tbengine.model.matches import Matches
from tbengine.model.rounds import Colour, Result
from tbengine.narrate.conform.blocks import Cell, Grid, Trace, cells
from tbengine.narrate.labels import SYMBOLS, cited, name, result_name
from tbengine.narrate.language import Sentence, joined, listed, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, score
from tbengine.narrate.pairing.stories import story
from tbengine.narrate.sheets import Bill, Line, Sheet, TableSheet
from tbengine.narrate.working import working_sheet
from tbengine.pairing.steps import Pair, Proposal

MOST_ROWS = 24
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
            entrant = case.paired.field.by_number.get(each.number)
            rows[-1] += cells(score(entrant.score) if entrant else _("absent"))
    key = [f"{SYMBOLS[each]} {result_name(each)}" for each in Result if each in byes]
    text = _("A cell has the opponent, the colour and the result.")
    if event.teams:
        text = _("A cell has the opponent, the colour and the game points.")
    if len(event.participants) > MOST_ROWS:
        text += " " + _("Only the first {count} rows are shown.").format(count=MOST_ROWS)
    text += " " + _("Signs: {signs}.").format(signs=", ".join(key)) if key else ""
    headings += [_("Score")] * bool(case.system)
    return Grid(_("Results"), headings, rows, frozenset({1}), text if rounds else "")


def _rounds(case: Case, number: int) -> Iterator[tuple[Result, str]]:
    event = case.event

    def cell(result: Result, opponent: int, colour: Colour, shown: str) -> tuple[Result, str]:
        side = " " if colour is Colour.UNKNOWN else colour
        return result, f"{opponent}{side}{shown}" if opponent else SYMBOLS[result]

    if not event.teams:
        for game in event.players_by_number[number].rounds:
            shown = SYMBOLS[game.result] if game.points is None else score(game.points)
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


def comparison(spot: Spot) -> Grid:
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
    return Grid(caption, [*headings, _("Ours"), _("Program")], rows, frozenset({1}))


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
    return Grid("", headings + [_("Diagnosis")] * bool(other), rows, frozenset({1}))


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


def both_pairings(judged: Judged) -> tuple[list[Pair], list[Pair]]:
    """Ours and theirs, with the bye last and against 0."""
    theirs = judged.answer
    assert isinstance(theirs, Proposal)
    return judged.case.paired.pairing.pairs, [*theirs.pairs, *((n, 0) for n in theirs.byes)]


def pair_text(pair: Pair) -> str:
    return f"{pair[0]}–{pair[1]}" if pair[1] else _("{number} bye").format(number=pair[0])


def pairings(judged: Judged) -> Grid:
    ours, theirs = both_pairings(judged)
    if len(ours) > MOST_ROWS:
        ours, theirs = [p for p in ours if p not in theirs], [p for p in theirs if p not in ours]
    rows = [
        [
            Cell(pair_text(own) if own else ""),
            Cell(pair_text(other) if other else "", other not in ours),
        ]
        for own, other in zip_longest(ours, theirs)
    ]
    caption = _("Round {round}, White first").format(round=judged.case.round)
    return Grid(caption, [_("Ours"), _("Program")], rows[:MOST_ROWS])


def stories(judged: Judged) -> Trace:
    """Why our pairing is as it is, for the first two whom the program treats otherwise."""
    ours, theirs = both_pairings(judged)
    paired = judged.case.paired
    numbers = [pair[0] for pair in ours if pair not in theirs][:2]
    told = (story(paired, number) for number in numbers)
    names = listed([name(judged.case.event, number) for number in numbers])
    title = say(_("Our working for {names}"), names=names)
    return Trace(
        title, [joined([s.opponent, s.colour, s.bye if not s.opponent else ""]) for s in told]
    )
