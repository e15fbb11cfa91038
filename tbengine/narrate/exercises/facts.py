"""What a learner is given: the crosstable, and any boards and rating tables that are needed."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from tbengine.model.event import Regime
from tbengine.model.rounds import BYES, OVER_THE_BOARD, Colour, Result, Round
from tbengine.model.teams import Score
from tbengine.narrate.bills import opponent_label
from tbengine.narrate.exercises.grids import Cell, Grid
from tbengine.narrate.labels import COLOURS, SYMBOLS, amount, name, result_name, score_code
from tbengine.narrate.language import Sentence, Verbatim, joined, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import UNDEFINED, column_format, score
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.rating_tables import CERTAIN_LEAD, expected_percent, rating_difference
from tbengine.tiebreaks.steps import half_up
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

WHOLE_FIELD = 16  # of a larger one, only the rows that matter are shown
_BY_ROUND = frozenset({"PS", "BPG", "BWG", "FB", "REP"})
_ON_BOARDS = frozenset({"BC", "TBR", "BBE"})


def _codes(problem: Problem) -> set[str]:
    return {problem.ranking.tiebreaks[level].code for level in problem.levels}


def shown_rows(problem: Problem) -> list[int]:
    scores = problem.ranking.scores
    if len(scores.numbers) <= WHOLE_FIELD:
        return sorted(scores.numbers)
    met = {game.opponent for number in problem.subjects for game in scores.rounds[number]}
    return sorted({*problem.subjects, *met} - {0})


def _is_square(problem: Problem) -> bool:
    ranking = problem.ranking
    fixed_schedule = ranking.settings.regime is Regime.ROUND_ROBIN
    return fixed_schedule and problem.spec is not None and not _codes(problem) & _BY_ROUND


def _result(ranking: Ranking, number: int, index: int, game: Round) -> str:
    if ranking.event.teams and game.result in OVER_THE_BOARD:
        return score(ranking.both_scores[Score.GAME].points[number][index])
    return SYMBOLS[game.result]


def _spoken(ranking: Ranking, number: int, index: int, game: Round) -> Sentence:
    result = result_name(game.result)
    if not game.opponent:
        return Sentence([result])
    if ranking.event.teams and game.result in OVER_THE_BOARD:
        result = amount(ranking.both_scores[Score.GAME].points[number][index], Score.GAME)
    text = _("against {name}, {result}")
    if colour := not ranking.event.teams and COLOURS.get(game.colour):
        text = _("{colour} against {name}, {result}")
    return say(
        text, colour=_(colour or " "), name=name(ranking.event, game.opponent), result=result
    )


def _round_cell(ranking: Ranking, number: int, index: int, game: Round) -> Cell:
    text = _result(ranking, number, index, game)
    if game.opponent:
        between = ":" if game.colour is Colour.UNKNOWN else game.colour.value
        text = f"{game.opponent}{between}{text}"
    kind = "round" if game.result in OVER_THE_BOARD else "round unplayed"
    return Cell(text, kind, spoken=_spoken(ranking, number, index, game))


def _square_cell(ranking: Ranking, number: int, other: int) -> Cell:
    games = [(i, g) for i, g in enumerate(ranking.scores.rounds[number]) if g.opponent == other]
    if not games:
        return Cell("", "round self")
    played = all(game.result in OVER_THE_BOARD for _index, game in games)
    return Cell(
        " ".join(_result(ranking, number, *each) for each in games),
        "round" if played else "round unplayed",
        spoken=joined([_spoken(ranking, number, *each) for each in games], "; "),
    )


def crosstable(problem: Problem) -> Grid:
    ranking, numbers = problem.ranking, shown_rows(problem)
    event, entries = ranking.event, [ranking.entries[level] for level in problem.levels]
    square = _is_square(problem)
    rated = not event.teams and (
        problem.kind is Kind.CHOOSE or any(entry.needs_ratings for entry in entries)
    )
    # A total that is asked for is not printed.
    asked = {
        ranking.fields[level].scores.kind
        for level, entry in zip(problem.levels, entries, strict=True)
        if entry.unit is Unit.POINTS and problem.kind is not Kind.CHOOSE and not problem.paired
    }
    totals = [k for k in (ranking.known_scores if event.teams else [None]) if k not in asked]
    given = Ranking(event, replace(ranking.settings, tiebreaks=parse_list(problem.given or "PTS")))
    helps = range(len(given.tiebreaks) if problem.given else 0)
    formats = [column_format(given, level) for level in helps]
    # Nor is a value that is asked for, as BH is in a list that has AOB too.
    wanted = {ranking.tiebreaks[level] for level in problem.levels}
    withheld = {(n, h) for n in problem.subjects for h in helps if given.tiebreaks[h] in wanted}
    above = [Cell(_("No."), "rd"), Cell(_("Team") if event.teams else _("Player"), "who")]
    above += [Cell(_("Rating"))] if rated else []
    rounds = range(1, ranking.settings.round + 1)
    above += [
        Cell(str(n) if square else _("R{round}").format(round=n), "round")
        for n in (numbers if square else rounds)
    ]
    above += [Cell(score_code(kind) if kind else _("Pts"), "total") for kind in totals]
    above += [Cell(Verbatim(str(given.tiebreaks[level]))) for level in helps]
    rows = []
    for number in numbers:
        mine = " asked" if number in problem.subjects else ""
        row = [Cell(str(number), "rd"), Cell(name(event, number), "head" + mine)]
        if rated:
            row.append(Cell(str(event.players_by_number[number].rating or UNDEFINED)))
        if square:
            row += [_square_cell(ranking, number, other) for other in numbers]
        else:
            games = enumerate(ranking.scores.rounds[number])
            row += [_round_cell(ranking, number, *each) for each in games]
        row += [Cell(score(ranking.points(number, kind)), "total") for kind in totals]
        row += [
            Cell("?" if (number, h) in withheld else formats[h](given.values[h][number]))
            for h in helps
        ]
        rows.append(tuple(row))
    return Grid(_("Crosstable"), tuple(above), tuple(rows), kind="results")


def legend(problem: Problem) -> Sentence:
    ranking, numbers = problem.ranking, shown_rows(problem)
    scores, teams = ranking.scores, bool(ranking.event.teams)
    parts = []
    if _is_square(problem):
        parts += [_("A cell holds the game points of that row’s team.")] if teams else []
    elif teams:
        parts.append(_("3w2½ means 2½ game points with White against team 3."))
    else:
        parts.append(_("3w1 means a win with White against number 3."))
    seen: dict[Result, tuple[int, int]] = {}
    for number in numbers:
        for index, game in enumerate(scores.rounds[number]):
            if game.result not in OVER_THE_BOARD and (game.opponent or not _is_square(problem)):
                seen.setdefault(game.result, (number, index))
    for result in (each for each in Result if each in seen):
        number, index = seen[result]
        text, worth = _("{symbol}\N{NO-BREAK SPACE}means {meaning}."), ""
        if result is Result.ALLOCATED_BYE or (teams and result in BYES | {Result.FORFEIT_WIN}):
            text = _("{symbol}\N{NO-BREAK SPACE}means {meaning}, worth {worth}.")
            each_score = ranking.both_scores.items()
            worth = _(" and ").join(amount(s.points[number][index], k) for k, s in each_score)
        elif result is Result.ABSENT and ranking.settings.regime is Regime.SWISS:
            text = _("{symbol}\N{NO-BREAK SPACE}means {meaning}, as with a zero-point bye.")
        parts.append(text.format(symbol=SYMBOLS[result], meaning=result_name(result), worth=worth))
    if len(numbers) < len(scores.numbers):
        parts.append(_("Only those asked about and their opponents are shown."))
    return joined(parts)


def board_tables(problem: Problem) -> Iterator[Grid]:
    ranking = problem.ranking
    chained = any(ranking.entries[level].chained for level in problem.levels)
    if not (ranking.event.teams and (chained or _codes(problem) & (_ON_BOARDS | {"STD"}))):
        return
    teams = ranking.fields[problem.level].teams
    boards = [Cell(_("Bd {board}").format(board=b)) for b in range(1, teams.boards + 1)]
    own_matches = problem.spec is not None and chained
    for number in problem.subjects:
        rows = [
            (
                Cell(str(index + 1), "rd"),
                Cell(opponent_label(ranking, match), "head"),
                *(
                    Cell(score(points) if match.opponent else SYMBOLS[match.result])
                    for points in teams.board_points[number][index]
                ),
            )
            for index, match in enumerate(teams.rounds[number])
            if not own_matches or match.opponent in problem.subjects
        ]
        title = say(_("{name}, board by board"), name=name(ranking.event, number))
        above = (Cell(_("Rd"), "rd"), Cell(_("Opponent"), "who"), *boards)
        yield Grid(title, above, tuple(rows), kind="by-board")


def rating_table(problem: Problem) -> tuple[str, list[tuple[str, str]]] | None:
    """The part of FIDE's conversion table that a problem can need, with its title."""
    codes, rounds = _codes(problem), problem.ranking.settings.round
    if "PTP" in codes:
        spans = [(p, [*leads]) for p, leads in groupby(range(CERTAIN_LEAD), expected_percent)]
        pairs = [(f"{own[0]}–{own[-1]}", f"{p}%") for p, own in spans]
        title = _("Lead in rating, and the score expected. The lower rated expects the rest.")
        return title, [*pairs, (f"{CERTAIN_LEAD}+", "100%")]
    if "TPR" in codes or ("APRO" in codes and not problem.given):
        games = range(max(rounds - 3, 1) if problem.spec else 1, rounds + 1)
        percents = {half_up(50 * halves, g) for g in games for halves in range(2 * g + 1)}
        pairs = [(f"{p}%", "+" * (p > 50) + score(rating_difference(p))) for p in sorted(percents)]
        return _("Percentage scored, and the rating difference."), pairs
    return None
