"""Values worked out from the rules or confirmed with FIDE's reference program, gacrux 1.11.65."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from tbengine.tiebreaks.catalogue import CATALOGUE, Scope
from tbengine.tiebreaks.rating_tables import expected_percent, rating_difference
from tbengine.tiebreaks.steps import CutReason
from tbengine.tiebreaks.unplayed import final_byes
from tests.crosstables import SEVEN, THREE_ONE_NIL, cell, column, crosstable, numbers, ranked

SEVEN_VALUES = {
    "PTS": "2 0.5 3 3 3 1 0",
    "DE": "0 0 2 2 1 0 0",
    "WIN": "2 0 3 3 3 1 0",
    "WON": "1 0 3 2 3 1 0",
    "BPG": "0 1 2 1 3 2 1",
    "BWG": "0 0 2 1 2 1 0",
    "PS": "7 2 8 6 7 2 0",
    "PS/C1": "6 1.5 7 6 6 2 0",
    "PS/C2": "4 1 5 5 5 2 0",
    "REP": "2 3 4 4 4 2 3",
    "STD": "2 0.5 3 3 3 1 0",
    "TPN": "1 2 3 4 5 6 7",
    "BH": "9 8 5 6 8.5 5.5 9",
    "BH/C1": "7 7.5 5 6 8.5 4.5 9",
    "BH/C2": "5 6 4.5 5.5 6 3.5 6",
    "BH/C9": "0 0 0 0 0 0 0",
    "BH/M1": "4 4.5 2 3 5.5 1.5 6",
    "BH/M2": "0 0 0 0 0 0 0",
    "BH/P": "10 8 5 6 8.5 5.5 9",
    "BH/C1/P": "8 7.5 5 6 8.5 4.5 9",
    "BH/C1/N": "7 7.5 5 6 8.5 5 9",
    "BH/D": "9 8 5 6.5 8.5 5.5 9",  # from the rule: nothing is capped
    "BH/V2024": "9 8 5 6.5 8.5 5.5 9",
    "AOB": "8.5 5.5 7.75 8.5 7.25 6.5 6.5",
    "AOB/F": "8 35/6 29/4 47/6 29/4 13/2 20/3",
    "FB": "9 7.5 5.5 6.5 8 5.5 8",
    "FB/C1": "7 6.5 5 6 7.5 4.5 7.5",
    "FB/M1": "4.5 4 2.5 3.5 5 2 5",
    "FB/P": "9 7.5 5.5 6.5 8 5.5 8",
    "SB": "5 0.25 2 3 6 0.5 0",
    "SB/C1": "5 0 2 3 6 0 0",
    "SB/C2": "5 0 1.5 2.5 6 0 0",
    "SB/C1/P": "5 0 2 3 6 0 0",
    "SB/C1/N": "5 0 2 3 6 0 0",
    "SB/D": "6 0.25 2 2 6 1.5 0",  # from the rule: half the own score for each unplayed round
    "SB/V2024": "5 0.25 2 3.5 6 0.5 0",
    "KS": "1 0 0 1 2 0 0",
    "KS/L+1": "1 0 0 0 2 0 0",
    "KS/L-2": "1 0 1 1 2 0 0",
    "KS/L25": "1 0 1 1 2 0 0",
    "ARO": "1900 1953 1897 1918 1996 2073 1975",
    "ARO/C1": "- 2013 1946 2003 2078 2105 2013",
    "ARO/C2": "- 2040 2003 2105 2125 - 2040",
    "ARO/M1": "- 1985 1867 1900 2013 - 1985",
    "TPR": "2700 1153 2090 2043 2189 2073 1175",
    "PTP": "2636 1033 2108 2054 2221 2073 1100",
    "APRO": "2189 2069 1648 1506 2002 1622 2107",
    "APPO": "2221 2078 1607 1451 1975 1571 2128",
    "RTNG": "2210 2105 2040 1985 1900 1833 1750",
}


@pytest.mark.parametrize(("tiebreak", "expected"), SEVEN_VALUES.items())
def test_a_swiss_with_every_kind_of_unplayed_round(tiebreak, expected):
    assert column(SEVEN, tiebreak) == numbers(expected)


def test_that_table_has_every_tiebreak_of_fides_for_players_that_the_results_give():
    fides = {c for c, e in CATALOGUE.items() if e.scope is not Scope.TEAMS and not e.source}
    assert fides - set(SEVEN_VALUES) == {"RND", "PLAYOFF"}


def test_lots_are_a_drawing_that_repeats():
    lots = column(SEVEN, "RND")
    assert sorted(lots) == [1, 2, 3, 4, 5, 6, 7] != lots
    assert column(SEVEN, "RND", round=2) == lots


@pytest.mark.parametrize(
    ("tiebreak", "edition", "expected"),
    [
        ("BH", "pre-2023", "11 9.5 6 6 8.5 7.5 11"),
        ("BH/C1", "pre-2023", "9.5 7.5 5.5 5.5 8 7 8.5"),  # the lowest, whether voluntary or not
        ("SB", "pre-2023", "4.5 1 3 3 6 0.5 0"),
        ("BH", "2023", "9 8 5 6.5 8.5 5.5 9"),
        ("BH/V2026", "2023", "9 8 5 6 8.5 5.5 9"),
    ],
)
def test_editions(tiebreak, edition, expected):
    assert column(SEVEN, tiebreak, edition=edition) == numbers(expected)


@pytest.mark.parametrize(
    ("row", "expected"),
    [("U F 2w+ 2w- 2w1", ()), ("Z H 2w0 H", (4,)), ("Z U", ()), ("A 2w+", ()), ("Z 2w- A", (1, 3))],
)
def test_the_byes_of_article_16_2_5(row, expected):
    assert final_byes([*map(cell, row.split())]) == expected


def test_only_final_byes_become_draws_for_the_opponents():
    adjusted = ranked(SEVEN, "BH").fields[1].adjusted
    assert [adjusted[n].value for n in range(1, 8)] == numbers("2.5 0.5 3 3 3 1.5 0")
    assert (adjusted[1].as_draws, adjusted[6].as_draws) == ((3,), (4,))


@pytest.mark.parametrize(
    ("tiebreak", "player", "expected"),
    [
        ("BH/M1", 6, [(2, CutReason.VOLUNTARY), (1, CutReason.HIGHEST)]),
        ("BH/M1", 7, [(1, CutReason.VOLUNTARY), (2, CutReason.HIGHEST)]),  # the earliest of three
        ("SB/C1", 6, [(3, CutReason.LOWEST)]),  # cutting a bye would cost less
        ("PS/C2", 3, [(1, CutReason.EARLIEST), (2, CutReason.EARLIEST)]),
    ],
)
def test_which_rounds_are_cut(tiebreak, player, expected):
    cuts = ranked(SEVEN, tiebreak).working(1, player).cuts
    assert [(cut.term.round, cut.reason) for cut in cuts] == expected


def test_sonneborn_berger_cuts_the_weakest_opponent_not_the_smallest_product():
    assert column("4b1 3b1; 3b= 4w=; 2w= 1w0; 1w0 2b=", "SB/C1")[2] == 0


@pytest.mark.parametrize(
    "first_three",
    [
        "2w- 3w- 4w1 5w1 6w1; 1b+ F F F F; Z 1b+ Z Z U",
        "3w- 2w- 4w1 5w1 6w1; F 1b+ F F F; 1b+ Z Z Z U",
    ],
)
def test_of_two_forfeit_losses_the_weaker_is_cut_in_whichever_round_it_fell(first_three):
    rows = first_three + "; H F 1b0 Z U; F F F 1b0 F; F F F F 1b0"
    assert column(rows, "SB/C2")[0] == 8


FORFEIT_LEAGUE = crosstable(
    "2b+ 3w1 4b=; 1w- 4b1 3w=; 4w= 1b0 2b=; 3b= 2w0 1w=", ratings=(2280, 2260, 2240, 2220)
)


@pytest.mark.parametrize(
    ("tiebreak", "reference", "text_2026", "text_earlier"),
    [
        ("WON", (1, 1), (2, 1), (2, 1)),
        ("BPG", (1, 1), (2, 1), (2, 1)),
        ("BWG", (0, 1), (1, 1), (1, 1)),
        ("REP", (3, 2), (3, 2), (3, 3)),
        ("ARO", (2230, 2230), (2230, 2230), (2240, 2247)),
        ("TPR", (2423, 2423), (2423, 2423), (2513, 2247)),
        ("BH", (3.5, 4.5), (3.5, 4.5), (3.5, 4.5)),
        ("SB", (3, 1.5), (3, 1.5), (3, 1.5)),
        ("KS", (1, 0), (1, 0), (1, 0)),
        ("AOB", (5, 5), (5, 5), (5, 5)),
    ],
)
@pytest.mark.parametrize("edition", ["pre-2023", "2023", "2026"])
def test_both_sides_of_a_round_robin_forfeit(tiebreak, reference, text_2026, text_earlier, edition):
    def values(readings):
        return tuple(column(FORFEIT_LEAGUE, tiebreak, edition=edition, readings=readings)[:2])

    assert values("reference") == reference
    assert values("text") == (text_2026 if edition == "2026" else text_earlier)


@pytest.mark.parametrize(
    ("rows", "reference", "text"),
    [
        ("2w=; 1b0", "0.5 0", "1 0"),
        ("2w0; 1b0", "0 0", "0.5 0.5"),
        ("2w-; 1b-", "0 0", "0.5 0.5"),
        ("H Z 2w1; U F 1b0", "1.5 2", "1.5 2"),
        ("2w1 2b?; 1b0 1w?", "1 0", "1 0"),
    ],
)
@pytest.mark.parametrize("scoring", ["1-0.5-0", "3-1-0"])
def test_standard_points_under_both_readings(rows, reference, text, scoring):
    choices = {"scoring": scoring, "round": len(rows.split()) // 2}
    assert column(rows, "STD", **choices) == numbers(reference)
    assert column(rows, "STD", readings="text", **choices) == numbers(text)


ODD_LEAGUE = "Z 3w1 2b=; 3b+ Z 1w=; 2w- 1b0 Z"


@pytest.mark.parametrize(
    ("rows", "tiebreak", "expected"),
    [
        (ODD_LEAGUE, "BH", "1.5 1.5 3"),
        (ODD_LEAGUE, "BH/D", "1.5 1.5 3"),
        (ODD_LEAGUE, "BH/C1", "1.5 1.5 1.5"),
        (ODD_LEAGUE, "REP", "2 2 1"),
        # The limit is 1 of 2 games, where 1½ of 3 rounds would leave nothing.
        ("Z 3w= 2b=; 3b= Z 1w=; 2w= 1b= Z", "KS", "1 1 1"),
        # An even field has no free round, however many cycles it plays: the limit is 2.
        ("2w1 2b= 2w= 2b1; 1b0 1w= 1b= 1w0", "KS", "0 1"),
    ],
)
def test_the_free_round_of_a_round_robin(rows, tiebreak, expected):
    assert column(rows, tiebreak, regime="round-robin") == numbers(expected)


@pytest.mark.parametrize(
    ("rows", "tiebreak", "expected"),
    [
        ("U 2w1; 3w1 1b0; 2b0 U", "BH", "2 3 2"),  # a bye is capped by the rounds so far
        ("2w1 3w1; 1b0 4w0; 4w1 1b0; 3b0 2b1", "FB", "1 3 3 1"),
        ("2w1 3w1; 1b0 4w1; 4w1 1b0; 3b0 2b0", "BH", "2 2 2 2"),
    ],
)
def test_rounds_still_to_come_count_for_nothing(rows, tiebreak, expected):
    assert column(crosstable(rows, scheduled_rounds=5), tiebreak) == numbers(expected)


@pytest.mark.parametrize(
    ("tiebreak", "expected"),
    [("BH", "1 1 1 1"), ("FB", "2 2 2 2"), ("AOB/F", "2 2 2 2"), ("REP", "2 2 2 2")],
)
def test_a_pending_game_is_no_unplayed_round(tiebreak, expected):
    rows = "2w= 3w?; 1b= 4w?; 4w= 1b?; 3b= 2b?"
    assert column(rows, tiebreak, round=2) == numbers(expected)


@pytest.mark.parametrize(
    ("tiebreak", "expected"),
    [
        ("PTS", "6 1 9 9 9 3 0"),
        ("WIN", "2 0 3 3 3 1 0"),
        ("BH", "23 23 14 17 25 16 27"),
        ("KS", "3 0 0 3 6 0 0"),
        ("TPR", SEVEN_VALUES["TPR"]),
        ("PTP", SEVEN_VALUES["PTP"]),
    ],
)
def test_three_points_for_a_win(tiebreak, expected):
    assert column(replace(SEVEN, scoring=THREE_ONE_NIL), tiebreak) == numbers(expected)


def test_an_allocated_bye_is_a_win_only_if_it_is_worth_one():
    assert [column(SEVEN, "WIN", pab=worth)[0] for worth in ("1", "0.5")] == [2, 1]


def test_bonus_points_change_the_score_alone():
    first, *others = SEVEN.players
    event = replace(SEVEN, players=(replace(first, bonus=Decimal(2)), *others))
    assert (column(event, "PTS")[0], ranked(event).rank(1)) == (4, 1)
    for tiebreak in ("BH", "PS", "KS"):
        assert column(event, tiebreak) == numbers(SEVEN_VALUES[tiebreak])


def test_black_games_are_not_counted_without_the_colours():
    rows = "2v1 2b1; 1v0 1w0"
    assert (column(rows, "BPG"), column(rows, "BWG")) == ([None, None], [None, None])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ARO", "1400 2000"),
        ("TPR", "1400 2000"),
        ("PTP", "1397 1997"),
        ("APRO", "2000 1400"),
        ("APPO", "1997 1397"),
        ("RTNG", "2000 1400"),
    ],
)
def test_one_unrated_player_drops_the_ratings_unless_a_rating_stands_in(code, expected):
    event = crosstable("2w=; 1b=", ratings=(2000, None))
    assert column(event, code) == [None, None]
    assert column(event, code, unrated=1400) == numbers(expected)
    assert column(event, f"{code}/U1400", unrated=1000) == numbers(expected)


@pytest.mark.parametrize("code", ["AOB", "ARO", "TPR", "PTP", "APRO", "APPO"])
def test_there_is_no_average_without_a_game(code):
    assert column(crosstable("2w+ U; 1b- H", ratings=(2000, 1900)), code) == [None, None]


def test_62_and_a_half_percent_rounds_up():
    event = crosstable("2w1 2b1 2w= 2b0; 1b0 1w0 1b= 1w1", ratings=(2000, 2000))
    assert column(event, "TPR") == [2095, 1913]


def test_perfect_performance_adds_whole_percents():
    event = crosstable("2w0 3w1 4w0; 1b1 Z Z; Z 1b0 Z; Z Z 1b1", ratings=(2000, 2349, 1515, 1847))
    assert column(event, "PTP")[0] == 1677


def test_the_rating_tables_at_their_edges():
    differences = {0: -800, 1: -677, 28: -166, 49: -7, 50: 0, 57: 50, 58: 57, 99: 677, 100: 800}
    assert {percent: rating_difference(percent) for percent in differences} == differences
    expected = {0: 50, 3: 50, 4: 51, -4: 49, 400: 92, 412: 93, 735: 99, 736: 100, -736: 0}
    assert {lead: expected_percent(lead) for lead in expected} == expected
