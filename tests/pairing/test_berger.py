import pytest

from tbengine.narrate.pairing.checks import check_sentence
from tbengine.pairing.berger import BergerRule
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tests.crosstables import crosstable, faults

# The table for five or six players (C.05, Annex 1).
SIX = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


def pairer(size, code="FIDE_ROUNDROBIN"):
    return Pairer(crosstable(";".join(["A"] * size), pairing_system=code))


def written(paired):
    return " ".join(f"{white}-{black}" for white, black in paired.pairing.pairs)


def drawn(rounds, lots=range(1, 7)):
    rows = {number: [] for number in range(1, 7)}
    for pair in " ".join(rounds).split():
        white, black = (lots[int(lot) - 1] for lot in pair.split("-"))
        rows[white].append(f"{black}w=")
        rows[black].append(f"{white}b=")
    return Pairer(crosstable(";".join(map(" ".join, rows.values()))))


def test_the_table_for_six():
    assert [written(pairer(6).pair(round_)) for round_ in range(1, 6)] == SIX


def test_meeting_the_last_seat_of_an_odd_field_is_a_free_round():
    assert [pairer(5).pair(round_).pairing.bye for round_ in range(1, 6)] == [1, 4, 2, 5, 3]


@pytest.mark.parametrize(
    ("code", "fourth"), [("FIDE_DOUBLEROUNDROBIN", SIX[4]), ("BERGER_DOUBLEROUNDROBIN", SIX[3])]
)
def test_fide_swaps_the_last_two_rounds_of_the_first_cycle(code, fourth):
    assert written(pairer(6, code).pair(4)) == fourth
    assert written(pairer(6, code).pair(6)) == "6-1 5-2 4-3"


def test_a_round_past_the_table_is_refused():
    assert [note.kind for note in faults(pairer(6).pair, 6)] == ["berger-has-no-such-round"]


def test_an_event_played_by_the_table_agrees():
    assert {check.verdict for check in drawn(SIX).checks()} == {Verdict.AGREES}


def test_other_lots_are_found_and_are_not_called_wrong():
    lots = [3, 1, 6, 2, 4, 5]
    check = drawn(SIX, lots).check(1)
    assert (check.verdict, check.objection.rule) == (Verdict.DIFFERS, BergerRule.OTHER_LOTS)
    assert [mark.who for mark in check.objection.theirs] == lots


def test_rounds_played_in_another_order_are_named():
    check = drawn([SIX[0], SIX[2], SIX[1], *SIX[3:]]).check(2)
    assert check.objection.rule is BergerRule.OTHER_ROUND
    assert "round 3" in str(check_sentence(check))


def test_why_not_gives_the_round_in_which_two_meet():
    assert pairer(6).pair(1).why_not(1, 4).objection.theirs[0].size == 4
