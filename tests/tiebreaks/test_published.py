"""Figures that others have printed."""

from decimal import Decimal
from fractions import Fraction

import pytest

from tbengine.model.event import Event, Player, Regime
from tbengine.model.rounds import Result, Round
from tests.crosstables import MILVANG, column, crosstable, numbers, ranked

# Mario Held, Exercises in Tie-Breaking (FIDE Technical Commission), for the 2023 rules.
HELD_SWISS = crosstable(
    """
    9w1 13b= 2w= 15b1 4w=; 10b1 7w1 1b= 16w1 3b=; 11w= 6b1 8w1 4b= 2w=; 12b1 H 13w1 3w= 1b=
    13w0 15b0 11w1 7b= 10w1; 14b0 3w0 U 10w1 8b1; 15w1 2b0 16b0 5w= 11b0; 16b= 14w1 3b0 13w1 6w0
    1b0 10w0 H 11w- U; 2w0 9b1 15w0 6b0 5b0; 3b= 16w0 5b0 9b+ 7w1; 4w0 U 14w+ Z Z
    5b1 1w= 4b0 8b0 14w0; 6w1 8b0 12b- Z 13b1; 7b0 5w1 10b1 1w0 16b0; 8w= 11b1 7w1 2b0 15w1
    """,
    ratings=range(2200, 1400, -50),
)
HELD_ROUND_ROBIN = crosstable(
    """
    5w= 2w1 3b1 4w0 6b1; 6w1 1b0 5w1 3w= 4b1; 4w1 6b1 1w0 2b= 5w1
    3b0 5b0 6w= 1b1 2w0; 1b= 4w1 2b0 6w- 3b0; 2b0 3w0 4b= 5b+ 1w0
    """
)
HELD_SWISS_VALUES = {
    "PTS": "3.5 4 3.5 3.5 2.5 3 1.5 2.5 1.5 1 2.5 2 1.5 2 2 3.5",
    "DE": "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0",
    "WIN": "2 3 2 2 2 3 1 2 1 1 2 2 1 2 2 3",
    "WON": "2 3 2 2 2 2 1 2 0 1 1 0 1 2 2 3",
    "BPG": "2 3 2 2 2 2 3 2 1 3 2 0 3 2 3 2",
    "BWG": "1 1 1 1 0 1 0 0 0 1 0 0 1 1 1 1",
    "REP": "5 5 5 4 5 5 5 5 3 5 5 3 5 3 5 5",
    "PS": "11 13 11 11.5 5 6 6 8.5 2.5 4 5.5 7 7 6 7 10.5",
    "PS/C1": "10 12 10.5 10.5 5 6 5 8 2.5 4 5 7 6 5 7 10",
    "BH": "12.5 13 15.5 15 8.5 12 14.5 13.5 9 13 13.5 11.5 14 11 12 12.5",
    "BH/C1": "11 12 13 11.5 7.5 11 12.5 12 7.5 11.5 12 9.5 12 9 11 11",
    "FB": "13.5 13.5 15 15.5 10 12 13.5 12.5 9.5 12.5 12.5 11.5 13.5 10.5 12 13.5",
    "SB": "8 9.5 10.5 9.75 4.25 6.5 3.25 5.25 2.25 1.5 5.75 4 4.25 4.5 3.5 7.25",
    "SB/C1": "7.25 8.5 9.25 8 3.25 5.5 1.25 3.75 2.25 0 4.25 4 4.25 3 2.5 5.75",
    "ARO": "1820 1880 1940 1888 1690 1813 1760 1730 1975 1880 1863 2050 1930 1800 1860 1820",
    "ARO/C1": "1900 1988 2000 1983 1738 1900 1838 1800 2200 1975 2000 - 2025 1900 1963 1900",
    "TPR": "1969 2120 2089 2081 1690 1813 1611 1730 1175 1640 1776 1250 1781 1925 1788 1969",
    "APRO": "1789 1856 1904 1772 1719 1846 1869 1915 1805 1717 1840 2081 1879 1775 1776 1805",
    "PTP": "2029 2216 2112 2168 1689 1810 1531 1715 950 1575 1763 1250 1744 1942 1768 2013",
    "APPO": "1769 1852 1934 1784 1676 1836 1890 1924 1802 1687 1836 2168 1909 1756 1767 1799",
}


@pytest.mark.parametrize(("tiebreak", "expected"), HELD_SWISS_VALUES.items())
def test_helds_swiss(tiebreak, expected):
    assert column(HELD_SWISS, tiebreak, edition="2023") == numbers(expected)


def test_helds_average_of_buchholz_to_the_two_decimals_he_prints():
    printed = "12.6 13.6 13.4 13.38 13.4 13.25 11.9 13 12.75 10.9 12.75 15 12.1 13.17 12.2 13.3"
    ours = column(HELD_SWISS, "AOB", edition="2023")
    assert [round(value, 2) for value in ours] == numbers(printed)


@pytest.mark.parametrize(
    ("tiebreak", "changed"),
    [("BH", {4: 14, 6: 11.5, 11: 12.5}), ("SB", {4: 9.25, 6: 6, 11: 4.75})],
)
def test_the_caps_of_2026_change_three_of_helds_players(tiebreak, changed):
    printed = dict(enumerate(numbers(HELD_SWISS_VALUES[tiebreak]), 1))
    assert column(HELD_SWISS, tiebreak, edition="2026") == [*(printed | changed).values()]


@pytest.mark.parametrize(
    ("tiebreak", "expected"),
    [
        ("SB", "9.25 6.25 6.25 4.25 3.25 2.25"),
        ("SB/C1", "9.25 4.75 4.75 4.25 3.25 1.5"),
        ("KS", "2 0.5 0.5 1 0.5 0"),
        ("DE", "1 2 2 3 2 1"),
    ],
)
def test_helds_round_robin(tiebreak, expected):
    assert column(HELD_ROUND_ROBIN, tiebreak, edition="2023") == numbers(expected)


@pytest.mark.parametrize(
    ("tiebreak", "regime", "expected"),
    [
        ("DE", "round-robin", "0 0 6 3 4 0 5 1 0 2"),
        ("DE/P", "swiss", "0 0 6 3 4 0 5 1 0 2"),
        ("DE", "swiss", "0 0 2 2 2 0 2 1 0 2"),
        ("DE-S", "round-robin", "0 0 2 2 2 0 2 1 0 2"),
    ],
)
def test_milvangs_direct_encounter(tiebreak, regime, expected):
    assert column(MILVANG, tiebreak, regime=regime) == numbers(expected)


@pytest.mark.parametrize(
    ("regime", "expected"),
    [
        (
            "round-robin",
            [
                {3: 1.5, 4: 2.5, 5: 2.5, 7: 2.5, 8: 3.5, 10: 2.5},
                {4: 1.5, 5: 1.5, 7: 1, 10: 2},
                {4: 1, 5: 0},
            ],
        ),
        (
            "swiss",
            [
                {3: (1.5, 2.5), 4: 2.5, 5: 2.5, 7: (1.5, 2.5), 8: 3.5, 10: 2.5},
                {3: (1.5, 2.5), 4: 1.5, 5: 2.5, 7: (1, 2), 10: 2.5},
            ],
        ),
    ],
)
def test_milvangs_mini_tables(regime, expected):
    tables = ranked(MILVANG, "DE", regime=regime).working(1, 4).group.tables
    ours = [
        {r.number: r.least if r.least == r.most else (r.least, r.most) for r in table.rows}
        for table in tables
    ]
    assert ours == expected


def one_players_event(results, opponents):
    """Player 1's results, against opponents whose other rounds only make up their scores."""
    own, others, last = [], [], len(results) - 1
    for index, (symbol, score) in enumerate(zip(results, opponents.split(), strict=True)):
        own.append(Round(Result(symbol), 0 if score == "-" else index + 2))
        if score != "-":
            rounds = [Round(Result.FULL_BYE, points=Decimal(0))] * len(results)
            facing = Result(symbol.translate(str.maketrans("10+-", "01-+")))
            rounds[index] = Round(facing, 1, points=Decimal(0))
            rounds[0 if index == last else last] = Round(Result.FULL_BYE, points=Decimal(score))
            others.append(Player(index + 2, "", tuple(rounds)))
    # Two bystanders play throughout, so that every round counts.
    for number, opponent in ((98, 99), (99, 98)):
        others.append(Player(number, "", (Round(Result.DRAW, opponent),) * len(results)))
    return Event("", (Player(1, "", tuple(own)), *others), regime=Regime.SWISS)


# FIDE's Arbiters' Manual 2026, pages 258 to 261. Where it gives only a player's total, the
# results are ours and add up to it.
LAXMAN = ("110Z1=1=11", "5 5 6.5 - 4.5 6 5 6.5 5.5 6")


@pytest.mark.parametrize(
    ("player", "tiebreak", "in_2023", "in_2026"),
    [
        (LAXMAN, "BH", "57", "55"),
        (LAXMAN, "BH/C1", "50", "50"),
        (LAXMAN, "SB", "37.25", "37.25"),
        (("111111+00", "5 5.5 5 4.5 6 5.5 5.5 6.5 6"), "BH", "51", "49.5"),
        (("111111=0-Z", "3.5 6 6.5 7.5 6.5 8 6.5 7 7.5 -"), "BH", "64.5", "63"),
        (("1H110", "3 - 1.5 3.5 3.5"), "BH", "15", "14"),
        (("1H110", "3 - 1.5 3.5 3.5"), "BH/C1", "11.5", "11.5"),
    ],
)
def test_the_arbiters_manual(player, tiebreak, in_2023, in_2026):
    event = one_players_event(*player)
    ours = [column(event, tiebreak, edition=year)[0] for year in (2023, 2026)]
    assert ours == [Fraction(in_2023), Fraction(in_2026)]
