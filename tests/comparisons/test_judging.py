from dataclasses import replace
from decimal import Decimal

import pytest

from comparisons.departures import DEPARTURES
from comparisons.judging import ODD_FIELD, ROUNDED, ZERO_DIVISOR, judge
from comparisons.tally import Tally
from tests.comparisons.peers import invented, judged, ourselves

KOYA_TWO_CYCLES = invented("2w1 2b=; 1b0 1w=", swiss=False)
HALF_BYES = invented("2w1 3b1 H; 1b0 H 3w1; H 1w0 2b0", swiss=False)
FOUR = invented("2w1 3b= 4w1; 1b0 4w1 3b=; 4w1 1w= 2w=; 3b0 2b0 1b0")

# The ranks and values are those that gacrux 1.11.65 printed.
RECORDED = [
    ("Koya's limit in a round robin", KOYA_TWO_CYCLES, "KS", "1 2", "1.5 0.5"),
    (
        "Koya's limit in a round robin",
        invented("2w1; 1b0; Z", swiss=False, scheduled=3),
        *("KS", "1 2 2", "1.0 0.0 0"),
    ),
    (
        "Koya's limit in a round robin",
        invented("3w1; 4b1; 1b0; 2w0; 7w+; 8b+; 5b-; 6w-", swiss=False, teams=4, scheduled=3),
        *("KS:GP", "1 3 1 3", "2.0 0.0 2.0 0.0"),
    ),
    ("final byes in a round robin", HALF_BYES, "BH", "3 2 1", "2.0 2.5 3.5"),
    (
        "Fore Buchholz on game points",
        invented("3w1 Z 3b+; 4b1 Z 4w+; 1b0 Z 1w-; 2w0 Z 2b-", teams=2),
        *("FB:GP", "1 1", "7.0 7.0"),
    ),
    (
        "a forfeited match without games",
        invented("Z 3w1; Z 4b1; Z 1b0; Z 2w0", teams=2, records=["330 +- 001 001 002"]),
        *("MPTS", "1 2", "2.0 0.0"),
    ),
    (
        "forfeits on both sides of a match",
        invented("4w+; 5b+; 6w-; 1b-; 2w-; 3b+", teams=2),
        *("WON:MP", "1 2", "1 0"),
    ),
    (
        "the boards of a match won by forfeit",
        invented("3w+; 4b-; 1b-; 2w-", teams=2),
        *("BC", "2 1", "3.0 0.0"),
    ),
    (
        "thirds in Direct Encounter",
        invented(
            "2w1 Z 3b0 2b1 Z 3w0 2w0 Z 3b1; 1b0 3w1 Z 1w0 3b1 Z 1b1 3w0 Z;"
            "Z 2b0 1w1 Z 2w0 1b1 Z 2b1 1w0",
            swiss=False,
        ),
        *("DE", "1 2 3", "1 2 3"),
    ),
    (ROUNDED, FOUR, "AOB", "1 3 2 4", "4.83 4.50 4.67 4.00"),
]
recorded = pytest.mark.parametrize(("reason", "event", "tiebreak", "ranks", "values"), RECORDED)


def test_every_departure_has_an_example():
    assert {each.name for each in DEPARTURES} <= {reason for reason, *_ in RECORDED}


@recorded
def test_what_gacrux_printed_is_explained(reason, event, tiebreak, ranks, values):
    tally = judged(event, tiebreak, ranks, values)
    assert not tally.unexplained
    assert set(tally.explained_values) == {reason}


@recorded
@pytest.mark.parametrize("error", ["0.01", "-0.5"])
def test_a_neighbouring_value_is_not(reason, event, tiebreak, ranks, values, error):
    for index, value in enumerate(values.split()):
        wrong = values.split()
        wrong[index] = str(Decimal(value) + Decimal(error))
        tally = judged(event, tiebreak, ranks, " ".join(wrong))
        assert tiebreak in {each.what for each in tally.unexplained}


@recorded
def test_explained_values_do_not_excuse_ranks_that_contradict_them(
    reason, event, tiebreak, ranks, values
):
    last = " ".join([str(len(ranks.split()))] * len(ranks.split()))
    assert {each.what for each in judged(event, tiebreak, last, values).unexplained} == {"rank"}


def test_a_departure_must_fit_the_whole_column():
    assert judged(HALF_BYES, "BH", "3 2 1", "2.0 2.5 4.0").unexplained


def test_a_defect_of_round_robins_excuses_nothing_in_a_swiss():
    assert judged(replace(KOYA_TWO_CYCLES, swiss=True), "KS", "1 2", "1.5 0.5").unexplained


@pytest.mark.parametrize("values", ["4.8 4.5 4.7 4.0", "4.83 4.50 4.66 4.00", "-0 4.50 4.67 4.00"])
def test_rounding_is_to_the_nearest_and_to_two_decimals_at_least(values):
    assert "AOB" in {each.what for each in judged(FOUR, "AOB", "1 3 2 4", values).unexplained}


def test_no_other_tie_break_may_be_rounded():
    event = invented("2w=; 1b=", records=["162  D0.25"])
    event = replace(event, text=event.text.replace(" 0.5 ", "0.25 "))
    assert not judged(event, "SB", "1 1", "0.0625 0.0625").unexplained
    assert judged(event, "SB", "1 1", "0.06 0.06").unexplained


def failing_on(code):
    def peer(command, text, arguments):
        failed = "### Error 510\nProgram error\n"
        return failed if code in arguments else ourselves(command, text, arguments)

    return peer


@pytest.mark.parametrize(
    ("fails_on", "tiebreaks", "explained"),
    [("SSSC", "MPTS SSSC", True), ("SSSC/K2", "MPTS SSSC/K2", False), ("BC", "BC SSSC", False)],
)
def test_a_failure_is_explained_only_by_a_divisor_of_zero(fails_on, tiebreaks, explained):
    event, tally = invented("4w1; 5b1; 6w1; 1b0; 2w0; 3b0", teams=2), Tally()
    judge(1, event, [tiebreaks.split()], failing_on(fails_on), tally)
    assert bool(tally.unexplained) is not explained
    if explained:
        assert (tally.explained_values, tally.values) == ({ZERO_DIVISOR: 2}, {"MPTS": 2})


@pytest.mark.parametrize("swiss", [False, True])
def test_a_failure_in_an_odd_field_is_explained_only_in_a_round_robin(swiss):
    event = invented("3w1; 4b=; 1b0; 2w=; Z; Z", swiss=swiss, teams=3, scheduled=3)
    tally = Tally()
    judge(1, event, [["MPTS", "SSSC"]], failing_on("SSSC"), tally)
    assert bool(tally.unexplained) is swiss
    assert tally.explained_values == ({} if swiss else {ODD_FIELD: 3})


@pytest.mark.parametrize(
    "printed",
    [
        "",
        "StartNo\tRank\tKS\n1\t2\t0.0\n",
        "StartNo\tRank\tBH\n1\t2\t0.0\n2\t1\t0.5\n",
        "StartNo\tRank\tKS\n1\t2\tnone\n2\t1\t0.5\n",
        "StartNo\tRank\tKS\n1\t2\n2\t1\t0.5\n",
    ],
)
def test_an_incomplete_answer_is_reported(printed):
    tally = Tally()
    judge(1, KOYA_TWO_CYCLES, [["KS"]], lambda *_: printed, tally)
    assert [each.what for each in tally.unexplained] == ["the list"]


def test_a_file_that_we_refuse_is_reported():
    tally = Tally()
    judge(1, replace(FOUR, text="no tournament"), [["PTS"]], ourselves, tally)
    assert [each.what for each in tally.unexplained] == ["the event"]
