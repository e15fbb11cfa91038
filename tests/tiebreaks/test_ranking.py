from fractions import Fraction

import pytest
from msgspec.structs import replace

from tbengine.model.limits import time_limit
from tbengine.tiebreaks import unplayed
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Outcome
from tests.crosstables import MILVANG, SEVEN, column, crosstable, numbers, ranked


@pytest.mark.parametrize(
    ("tiebreaks", "expected"),
    [
        ("PTS", [4, 6, 1, 1, 1, 5, 7]),
        ("DE", [4, 6, 2, 2, 1, 5, 7]),
        ("DE BH", [4, 6, 3, 2, 1, 5, 7]),
        ("DE/R", [4, 6, 1, 1, 3, 5, 7]),
        ("TPN", [4, 6, 1, 2, 3, 5, 7]),
        ("TPN/R", [4, 6, 3, 2, 1, 5, 7]),
        ("RTNG/R", [4, 6, 3, 2, 1, 5, 7]),
        ("BH PTS", [1, 4, 7, 5, 3, 6, 2]),
        # An undefined value is last in either direction, and equals any other.
        ("ARO/C2 PTS", [6, 3, 5, 2, 1, 7, 4]),
        ("ARO/C1/R PTS", [7, 3, 1, 2, 5, 6, 4]),
    ],
)
def test_ranks(tiebreaks, expected):
    ranking = ranked(SEVEN, tiebreaks)
    assert [ranking.rank(number) for number in range(1, 8)] == expected
    assert ranking.ranks == dict(enumerate(expected, 1))
    assert ranking.order == sorted(range(1, 8), key=lambda number: expected[number - 1])


def test_before_any_game_everyone_is_level():
    assert set(ranked(SEVEN, "DE BH/C1 FB SB KS TPR AOB", round=0).ranks.values()) == {1}


@pytest.mark.parametrize(
    ("rows", "regime", "expected"),
    [
        # Dave is second on the first table; a new one without Alex would leave him tied.
        ("2w1 3w1 4w= Z; 1b0 4w0 F F; 4w= 1b0 F Z; 3b= 2b1 1b= Z", "swiss", [1, 3, 3, 2]),
        # Nobody is placed from the bottom.
        ("3w1 Z Z; Z 3w1 Z; 1b0 2b0 U", "swiss", [0, 0, 0]),
        # With a fixed schedule the games so far decide.
        ("3w1 Z Z; Z 3w1 Z; 1b0 2b0 U", "round-robin", [1, 1, 3]),
        ("2w+; 1b-", "swiss", [0, 0]),
        ("2w+; 1b-", "round-robin", [1, 2]),
        ("2w1 Z 3b0; 1b0 3w1 Z; Z 2b0 1w1", "round-robin", [0, 0, 0]),
    ],
)
def test_direct_encounter_in_a_whole_field(rows, regime, expected):
    values = ranked(rows, "DE PTS", regime=regime).values[0]
    assert [values[number] for number in range(1, len(expected) + 1)] == expected


def test_repeated_meetings_are_averaged_exactly():
    rows = "2w1 2b0 2w0 3w= Z; 1b0 1w1 1b1 Z 3w0; Z Z Z 1b= 2b1"
    table = ranked(rows, "DE PTS", regime="swiss").working(0, 1).group.tables[0]
    assert [row.least for row in table.rows] == [Fraction(5, 6), Fraction(2, 3), 1.5]
    assert (table.outcome, table.blocks) == (Outcome.DIVIDED, ((3,), (1,), (2,)))


def test_a_missing_game_is_worth_the_events_own_win():
    ranking = ranked("3w1 Z; Z 3w=; 1b0 2b=", "DE PTS", scoring="3-1-0")
    rows = ranking.working(0, 1).group.tables[0].rows
    assert [(row.least, row.most) for row in rows] == [(3, 6), (1, 4), (1, 1)]


def test_direct_encounter_listed_again_sees_only_those_still_tied():
    # Of the five left level, only Dave and Elsa won three games, and Dave beat Elsa.
    assert column(MILVANG, "DE", regime="swiss")[3:5] == [2, 2]
    assert column(MILVANG, "DE WON DE", regime="swiss")[3:5] == [1, 2]


def test_fore_buchholz_leaves_later_tiebreaks_alone():
    assert column(SEVEN, "FB AOB/F BH") == numbers("9 8 5 6 8.5 5.5 9")


def test_one_rank_computes_only_its_own_tie():
    ranking = ranked(SEVEN, "WON BH SB")
    assert not any(ranking.values)
    assert ranking.rank(3) == 2
    assert [set(values) for values in ranking.values[1:]] == [{3, 4, 5}, {3, 5}, set()]


def test_a_rule_can_be_replaced():
    def raw_scores(rules):
        return replace(rules, adjust=unplayed.real_score)

    usual = ranked(SEVEN, "BH")
    altered = Ranking(SEVEN, usual.settings, alter=raw_scores)
    assert (usual.values[1][5], altered.values[1][5]) == (8.5, 8)


def test_a_passed_deadline_stops_the_work_and_spoils_nothing():
    ranking = ranked(SEVEN, "DE BH")
    with time_limit(-1), pytest.raises(TimeoutError):
        ranking.rank(4)
    with time_limit(3600):
        assert ranking.order == [5, 4, 3, 1, 6, 2, 7]


def test_the_longest_list_needs_no_deep_recursion():
    assert column(crosstable("2w=; 1b="), "PTS" + " DE" * 255) == [0, 0]
