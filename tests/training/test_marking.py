"""Marking, on FIDE-style rows whose values were worked out apart from the engine."""

from fractions import Fraction

import pytest

from tbengine.analysis.asking import ranking_for
from tbengine.analysis.lists.advice import advice
from tbengine.model.event import Event, Player
from tbengine.model.notes import InputError
from tbengine.model.rounds import Colour, Result, Round
from tbengine.narrate.exercises.facts import crosstable
from tbengine.narrate.exercises.feedback import cell_hint, comments
from tbengine.narrate.exercises.tasks import directions, rule
from tbengine.training.entries import read_number
from tbengine.training.marking import mark
from tbengine.training.own_event import own_problem, problems_of, ties
from tbengine.training.problems import Problem, spec_of
from tbengine.training.recipes import LEVELS, Kind
from tbengine.training.situations import generate

# The scores are 2, ½, 3, 3, 3, 1 and 0. For opponents, 1 has 2½ and 6 has 1½.
ROWS = "U 5w1 Z 4b-; H 4b0 6w0 3w0; 6w1 7b1 5w0 2b1; 5w0 2w1 7b1 1w+; 4b1 1b0 3b1 7w1; "
ROWS += "3b0 Z 2b1 Z; Z 3w0 4w0 5b0"
RATINGS = (2210, 2105, 2040, 1985, 1900, 1833, 1750)


def ranking(tiebreaks):
    def game(cell):
        return Round(Result(cell[-1]), *((int(cell[0]), Colour(cell[1])) if cell[1:] else ()))

    players = [
        Player(n, f"P{n}", tuple(map(game, row.split())), RATINGS[n - 1])
        for n, row in enumerate(ROWS.split(";"), 1)
    ]
    return ranking_for(Event("X", tuple(players)), {"tiebreaks": tiebreaks, "regime": "swiss"})


def working(code, *numbers):
    return Problem(Kind.WORKING, ranking(f"PTS {code}"), (1,), numbers)


def bill(number, terms, value, **others):
    typed = {f"term-{number}-{r}": text for r, text in enumerate(terms.split(), 1)}
    return typed | {f"{role}-{number}": text for role, text in {"value": value, **others}.items()}


def statuses(marking):
    return "".join(made.status[0] for made in marking.cells.values())


@pytest.mark.parametrize("typed", ["3½", "3.5", "3,5", "7/2", " 3 ½ ", "3 1/2", "3.50", "+3.5"])
def test_the_ways_to_write_three_and_a_half(typed):
    assert read_number(typed) == Fraction(7, 2)


@pytest.mark.parametrize(
    "typed", ["abc", "3..5", "1/0", "1e3", "3+4", "½½", "9" * 30, "٣", "nan", "x"]
)
def test_what_is_no_number(typed):
    with pytest.raises(ValueError):  # noqa: PT011
        read_number(typed)


def test_a_rating_may_have_a_thousands_separator():
    assert read_number("1,950", large=True) == 1950
    assert read_number("1,950") == Fraction(39, 20)
    assert read_number("−36") == -36


@pytest.mark.parametrize(
    ("code", "number", "typed", "expected"),
    [
        ("BH", 5, bill(5, "3 2½ 3 0", "8,5"), "rrrrr"),
        ("BH", 5, bill(5, "4 2½ 3 0", "9½"), "wrrrc"),
        ("BH", 5, bill(5, "4 2½ 3 0", "9"), "wrrrw"),
        ("BH", 5, bill(5, "3 two 3", "8½"), "rurer"),
        ("BH/C1", 6, bill(6, "3 1 ½ 1", "4½", cut="2"), "rrrrrr"),
        ("BH/C1", 6, bill(6, "3 1 ½ 1", "4½", cut="4"), "rrrrrr"),  # an equal bye
        ("BH/C1", 6, bill(6, "3 1 ½ 1", "5½"), "rrrrwc"),
        ("BH/C1", 3, bill(3, "1½ 2 3 ½", "6½", cut="4"), "rwrrcc"),
        ("WON", 3, bill(3, "1 1 - 1", "3"), "rrrrr"),
        ("WON", 3, bill(3, "1 - x 1", "2"), "rwurc"),
        ("PS", 3, bill(3, "1 1 1 2", "5"), "rwccc"),
        ("ARO", 4, bill(4, "1900 2105 1750", "1918", sum="5755"), "rrrrrr"),
        ("ARO", 4, bill(4, "1900 2105 1750 2210", "1991", sum="7965"), "rrrwcc"),
        ("AOB", 5, bill(5, "6 9 5 9", "7.25", sum="29"), "rrrrrr"),
    ],
)
def test_a_slip_costs_one_mark_however_far_it_is_carried(code, number, typed, expected):
    assert statuses(mark(working(code, number), typed)) == expected


@pytest.mark.parametrize(
    ("code", "number", "typed", "said"),
    [
        ("BH/C1", 6, bill(6, "3 1 ½ 1", "5", cut="3"), "You cut the lowest opponent, but"),
        ("BH", 5, bill(5, "3 2 3 0", "8"), "taken as printed"),
        ("BH", 5, {"value-5": "8"}, "taken as printed"),
        ("BH", 4, bill(4, "3 ½ 0 3", "6½"), "do not cap the dummy"),
        ("ARO", 4, {"value-4": "1991"}, "opponents in forfeits enter"),
        ("TPR", 4, {"value-4": "2111"}, "the whole score"),
        ("BH", 5, bill(5, "3 2½ 3 0", "77"), "To correct"),
        ("BH", 5, bill(5, "3 2½ 3 0", "8"), "To correct"),  # 1 was adjusted: it is the adding
    ],
)
def test_a_known_mistake_is_named(code, number, typed, said):
    problem = working(code, number)
    (comment,) = comments(problem, mark(problem, typed))
    assert said in comment.text


def test_an_order_follows_from_ones_own_values():
    problem = Problem(Kind.ORDER, ranking("PTS BH"), (1,), (3, 4, 5))
    typed = {"value-3-1": "7", "value-4-1": "6", "value-5-1": "8½"}
    marking = mark(problem, typed | {"place-3": "2nd", "place-4": "3", "place-5": "1"})
    assert statuses(marking) == "wrrccr"


@pytest.mark.parametrize(("who", "expected"), [("4", "rr"), ("", "er"), ("3", "ww")])
def test_a_correction_counts_only_for_the_wrong_row(who, expected):
    published = {3: 3, 4: 3, 5: 3}  # 4 won one of these by forfeit
    problem = Problem(Kind.ERROR, ranking("PTS WON"), (1,), (3, 4, 5), published=published)
    assert statuses(mark(problem, {"who": who, "correction": "2"})) == expected


def test_a_column_that_saves_work_leaves_out_what_is_asked_for():
    problem = Problem(Kind.ORDER, ranking("PTS AOB BH"), (1, 2), (3, 4, 5), given="BH")
    column = [row[-1].text for row in crosstable(problem).rows]
    assert column == ["9.0", "8.0", "?", "?", "?", "5.5", "9.0"]
    assert "Two decimals are enough." in directions(problem)


@pytest.mark.parametrize(("code", "expected"), [("AOB", 6), ("AOB/V2024", 6.5)])
def test_a_column_that_saves_work_is_under_its_tiebreaks_edition(code, expected):
    """4’s forfeit win is against a dummy on 3, or on 2½ when it is capped."""
    problem = own_problem(ranking(f"PTS {code}"), 5, 1)
    assert float(crosstable(problem).rows[3][-1].text) == expected
    assert mark(problem, {"term-5-1": str(expected)}).marks == 1


@pytest.mark.parametrize(
    ("topic", "level", "said"),
    [("rating", 2, "/R turns"), ("koya", 3, "/L moves"), ("sssc", 1, "the divisor is")],
)
def test_the_first_hint_has_the_whole_rule(topic, level, said):
    assert any(said in remark.text for remark in rule(generate(spec_of(topic, level))))


def test_direct_encounter_with_a_missing_game():
    totals = {"least-3": "0", "most-3": "1", "least-4": "0", "most-4": "1"}
    typed = totals | {"least-5": "2", "most-5": "2", "place-3": "2", "place-4": "2", "place-5": "1"}
    assert statuses(mark(working("DE", 3, 4, 5), typed)) == "r" * 9


def test_the_second_hint_is_about_the_first_wrong_cell():
    problem = working("BH", 5)
    answer, reason = cell_hint(problem, mark(problem, bill(5, "3 2", "")))
    assert answer.text == "P5, round 2: 2½."
    assert reason.article == "16.3.2"


def test_an_event_gives_the_workings_that_its_ties_needed():
    standings = ranking("PTS DE BH SB")
    (tie,) = ties(standings)
    assert [(each.levels, each.subjects) for each in problems_of(standings, tie)] == [
        ((1, 2), (3, 4, 5)),
        ((1,), (3, 4, 5)),
        ((2,), (4,)),
        ((2,), (3,)),
    ]
    for number, level in [(1, None), (5, 2), (99, 1), (3, 9)]:
        with pytest.raises(InputError):
            own_problem(standings, number, level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_list_is_unsuitable_just_when_the_advice_for_organisers_says_so(level):
    for seed in range(20):
        problem = generate(spec_of("choosing-a-list", level, seed=seed))
        for each in problem.offered:
            asked = {"tiebreaks": " ".join(each.codes), "edition": "2026"}
            notes = advice(ranking_for(problem.ranking.event, asked))
            assert bool(notes) == bool(each.unsuitable), (seed, each)
