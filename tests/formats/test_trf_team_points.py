"""Match points, adjustments, and the file's own totals."""

from decimal import Decimal

import pytest

from tests.formats.samples import faults, read, where
from tests.formats.team_samples import adjustment, board_points, outcomes, three_teams

MATCH_POINTS, GAME_POINTS = ("3.0", "0.0", "3.0"), ("2.5", "0.5", "3.0")
BYES = "320           003 002 001"
FORFEIT = "330 +- 004 001 002"


@pytest.mark.parametrize("line", ["362 TW 3.0   TD 1.0   TL 0.0", "362 TW 3", adjustment("W", 3)])
def test_stated_match_points(line):
    event = read(line, *three_teams())
    assert (outcomes(event, 1)[:2], event.notes) == (["1 3 1.5", "= 1 1"], ())


def test_game_points_follow_162():
    assert outcomes(read("162  W 3.0    D 1.0", *three_teams()), 1)[:2] == ["1 2 4", "= 1 3"]


def test_totals_that_agree_need_no_note():
    assert read(*three_teams(MATCH_POINTS, GAME_POINTS)).notes == ()


def test_totals_reveal_unstated_match_points():
    event = read(*three_teams((4, 0, 4)))
    assert (event.team_play.scoring.win, where(event.notes)) == (3, [("match-scoring-guessed",)])


def test_stated_match_points_outweigh_the_totals():
    event = read(*three_teams((4, 0, 4)), "362 TW 2.0")
    assert (event.team_play.scoring.win, where(event.notes)) == (2, [("match-points-differ", 1, 3)])


def test_totals_reveal_what_a_bye_gave():
    event = read(BYES, *three_teams((5, 2, 5), (3.5, 1.5, 4)))
    assert outcomes(event, 2)[1] == "U 2 1"
    assert where(event.notes) == [("match-scoring-guessed",), ("team-bye-valued-from-totals",)]


def test_totals_can_bear_out_the_usual_bye():
    assert read(BYES, *three_teams((4, 1, 4), (4.5, 2.5, 5))).notes == ()


def test_a_total_that_differs_is_noted_and_kept():
    event = read(*three_teams(MATCH_POINTS, ("2.5", "0.5", "2.0")))
    assert where(event.notes) == [("game-points-differ", 3)]
    assert event.notes[0].facts == {"count": 1, "team": 3, "written": "2.0", "counted": "3"}
    assert event.teams[2].published_game_points == 2


def test_a_total_may_count_a_bye_to_come():
    event = read(*three_teams((3, 1, 3)), "240 H 004 0002")
    assert where(event.notes) == [("total-counts-later-round", 2)]


def test_totals_and_ranks_that_were_not_filled_in():
    event = read(*three_teams((0, 0, 0), (0, 0, 0), (1, 2, 3)))
    assert where(event.notes) == [("team-totals-not-filled-in",), ("ranks-copy-team-numbers",)]
    assert {(t.published_match_points, t.published_rank) for t in event.teams} == {(None, None)}


@pytest.mark.parametrize(
    ("round_", "notes"), [("999", []), ("000", [("team-adjustment-added-once", 1)])]
)
def test_a_penalty_in_no_round(round_, notes):
    line = adjustment("", "-1.0", "-0.5", round_, 1)
    event = read(line, *three_teams((2, 0, 3), (2, 0.5, 3)))
    assert (event.teams[0].match_bonus, event.teams[0].game_bonus) == (-1, Decimal("-0.5"))
    assert (outcomes(event, 1)[0], where(event.notes)) == ("1 2 1.5", notes)


def test_a_penalty_in_a_round_changes_neither_the_result_nor_the_boards():
    event = read(adjustment("", "-1.0", "-1.5", 1, 1), *three_teams())
    assert (outcomes(event, 1)[0], outcomes(event, 2)[0]) == ("1 1 0", "0 0 0.5")
    assert board_points(event, 1, 1) == [1, 0.5]


def test_an_arbiter_overrules_a_match():
    lines = adjustment("L", "", "0.0", 1, 1), adjustment("W", "", "2.0", 1, 2)
    event = read(*lines, *three_teams())
    assert (outcomes(event, 1)[0], outcomes(event, 2)[0]) == ("0 0 0", "1 2 2")
    assert where(event.notes) == [("team-result-awarded", 1, 2)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([adjustment("+", "1.5", "1.0")], "+ 1.5 1"),
        ([adjustment("+", "1.0", "", 4)], "+ 1 2"),
        ([adjustment("+", "1.0", "", 3)], "+ 2 2"),
        ([adjustment("+", "0.5", "", 4, 1), adjustment("+", "1.5", "1.0")], "+ 0.5 1"),
    ],
)
def test_the_narrowest_value_of_a_forfeit_counts(lines, expected):
    assert outcomes(read(FORFEIT, *lines, *three_teams()), 1)[3] == expected


def test_played_matches_keep_the_game_points_of_their_boards():
    event = read(adjustment("W", "3.0", "2.0"), *three_teams())
    assert outcomes(event, 1)[0] == "1 3 1.5"
    assert where(event.notes) == [("team-adjustment-game-points-ignored", 1)]


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        ([adjustment("", "-1.0")], "team-adjustment-unreadable"),
        ([adjustment("Q", "1.0")], "team-adjustment-unreadable"),
        ([adjustment("", "one", "1.0", 1, 1)], "team-adjustment-unreadable"),
        ([adjustment("", "1.0", "", 7, 1)], "adjustment-round-unknown"),
        ([adjustment("", "1.0", "", 1, 6)], "team-unknown"),
        ([adjustment("H", "1.0", "", 1, 1)], "team-adjustment-contradicted"),
        ([adjustment("W", "1.0", "", 3, 1)], "team-adjustment-contradicted"),
        ([adjustment("", "600", "", 1, 1)] * 2, "team-adjustment-too-large"),
    ],
)
def test_faulty_adjustments_are_refused(lines, kind):
    assert where(faults(*lines, *three_teams())) == [(kind, len(lines))]
