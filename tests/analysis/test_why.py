"""Comparisons, and what they say about edits, other settings and the file's own ranks."""

import pytest

from tbengine.analysis.alternatives import other_editions, other_reading
from tbengine.analysis.changes import changes
from tbengine.analysis.published import RankCheck, check_ranks, contradiction
from tbengine.analysis.why import compare, deciding_level, deciding_table, neighbours
from tbengine.model.editing import apply_edits
from tbengine.model.edits import parse_edits
from tests.crosstables import MILVANG, SEVEN, crosstable, faults, ranked, rows_of


@pytest.mark.parametrize(
    ("tiebreaks", "pair", "upper", "level", "tied"),
    [
        ("DE BH", (1, 3), 3, 0, (1, 2, 3, 4, 5, 6, 7)),
        ("DE BH", (3, 5), 5, 1, (3, 4, 5)),
        ("DE BH", (3, 4), 4, 2, (3, 4)),
        ("DE WIN", (4, 3), 4, None, (3, 4)),
    ],
)
def test_what_parts_two_players(tiebreaks, pair, upper, level, tied):
    comparison = compare(ranked(SEVEN, tiebreaks), *pair)
    assert (comparison.upper, comparison.level, comparison.tie.members) == (upper, level, tied)
    assert {comparison.upper, comparison.lower} == set(pair)


def test_nobody_is_compared_with_themselves():
    assert faults(compare, ranked(SEVEN), 3, 3)[0].facts == {"name": "Carl", "number": 3}


@pytest.mark.parametrize(
    ("pair", "computed"),
    [
        ((3, 1), [set(), set(), set()]),
        ((3, 5), [{3, 4, 5}, set(), set()]),
        ((3, 4), [{3, 4, 5}, {3, 4}, set()]),
    ],
)
def test_a_comparison_computes_only_the_ties_that_hold_both(pair, computed):
    ranking = ranked(SEVEN, "DE BH SB")
    compare(ranking, *pair)
    assert [set(values) for values in ranking.values[1:]] == computed


@pytest.mark.parametrize(("pair", "size"), [((8, 4), 6), ((3, 4), 6), ((10, 7), 4), ((4, 5), 2)])
def test_the_mini_table_that_decides(pair, size):
    encounter = ranked(MILVANG, "DE").working(1, 4).group
    assert len(deciding_table(encounter, *pair).rows) == size


def test_neighbours():
    ranking = ranked(SEVEN, "DE BH")
    assert [neighbours(ranking, number) for number in (5, 3, 7)] == [(None, 4), (4, 1), (2, None)]


def test_the_level_after_which_a_player_stood_alone():
    assert [deciding_level(ranked(SEVEN, "DE BH"), number) for number in (1, 5, 3)] == [0, 1, 2]
    assert deciding_level(ranked(SEVEN, "DE"), 3) is None


@pytest.mark.parametrize(
    ("edits", "moved", "highest"),
    [
        ("rating.1.2000", 0, None),
        ("r4.5w7.h-h", 4, (3, 5)),  # Carl and Dave pass Elsa, and Gina catches Beth
        ("r3.6b2.0-1", 3, (2, 6)),  # Beth passes Fred, and Gina catches him
    ],
)
def test_what_an_edit_changes(edits, moved, highest):
    after = ranked(apply_edits(SEVEN, parse_edits(edits, SEVEN)), "DE WON")
    found = changes(ranked(SEVEN, "DE WON"), after)
    assert found.moved == moved
    assert (found.highest and (found.highest.upper, found.highest.lower)) == highest


def test_an_edit_that_makes_a_tie():
    found = changes(ranked("2w1; 1b0"), ranked("2w=; 1b="))
    assert (found.moved, found.highest.level) == (1, None)


def test_other_editions_come_newest_first():
    others = other_editions(ranked(SEVEN, "BH", edition="2023"))
    values = [(other.setting, other.ranking.values[1][1]) for other in others]
    assert values == [("2026", 9), ("pre-2023", 11)]


def test_the_other_reading():
    other = other_reading(ranked("2w=; 1b0", "STD"))
    assert (other.setting, other.ranking.values[1][1]) == ("text", 1)
    assert other_reading(other.ranking).setting == "reference"


def with_ranks(*ranks):
    """Our ranks are 4, 6, 2, 2, 1, 5 and 7."""
    return ranked(crosstable(rows_of(SEVEN), ranks=ranks), "DE")


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ((), RankCheck(0, ())),
        ((4, 6, 2, 2, 1, 5, 7), RankCheck(7, ())),
        ((4, 6, 3, 2, 1, 5, 7), RankCheck(7, ())),  # the event may have drawn lots
        ((4, 6, 1, 2, 3, 5, None), RankCheck(6, (5, 3))),
    ],
)
def test_the_files_ranks_are_checked(ranks, expected):
    assert check_ranks(with_ranks(*ranks)) == expected


@pytest.mark.parametrize(
    ("pair", "expected"),
    [((5, 1), None), ((3, 5), (3, 1)), ((3, 4), (1, 2)), ((6, 2), (5, 5)), ((2, 7), None)],
)
def test_where_the_file_orders_two_players_differently(pair, expected):
    ranking = with_ranks(4, 5, 1, 2, 3, 5, None)
    assert contradiction(ranking, compare(ranking, *pair)) == expected
