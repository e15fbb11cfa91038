"""An edit names a player's game, and the match follows."""

import pytest

from tbengine.model.editing import apply_edits
from tbengine.model.edits import parse_edits
from tests.crosstables import column
from tests.formats.samples import read
from tests.formats.team_samples import adjustment, outcomes, players, team, three_teams

EVENT = read(*three_teams())


def edited(event, text):
    return apply_edits(event, parse_edits(text, event))


def first_round(event):
    return [outcomes(event, number)[0] for number in (1, 2)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("r1.1w3.h-h", ["= 1 1", "= 1 1"]),
        ("r1.3b1.1-0", ["0 0 0.5", "1 2 1.5"]),
        ("r1.1w3.0f-1f,r1.2b4.0f-1f", ["- 0 0", "+ 2 2"]),
        ("r1.1w3.x-x", ["? 0 0.5", "? 0 0.5"]),
    ],
)
def test_a_board_decides_the_match(text, expected):
    assert first_round(edited(EVENT, text)) == expected


def test_the_standings_follow_and_the_original_stays():
    assert column(edited(EVENT, "r1.1w3.0-1"), "MPTS") == [1, 2, 3]
    assert column(EVENT, "MPTS") == [3, 0, 3]


def test_a_forfeited_match_is_reopened():
    games = players("3 w +", "4 b +", "1 b -", "2 w -")
    event = read("330 +- 001 001 002", team(1, (1, 2)), team(2, (3, 4)), *games)
    assert first_round(edited(event, "r1.1w3.0-1")) == ["= 1 1", "= 1 1"]


def test_an_awarded_result_gives_way_but_a_penalty_stays():
    event = read(adjustment("W", "3", "2", 1, 1), adjustment("", "-1", "", 1, 2), *three_teams())
    assert first_round(edited(event, "r1.1w3.0-1")) == ["0 0 0.5", "1 1 1.5"]


def test_a_board_won_by_default_can_be_taken_away():
    event = read(team(1, (1, 2)), team(2, (3, 4)), *players("3 w 0", "0000 - +", "1 b 1", ""))
    assert first_round(event) == ["= 1 1", "= 1 1"]
    assert first_round(edited(event, "r1.2.Z")) == ["0 0 0", "1 2 1"]


@pytest.mark.parametrize("text", ["r1.1w4.1-0", "r1.1w5.1-0", "r1.5.F", "r1.1.H"])
def test_only_the_games_of_a_match_can_be_edited(text):
    with pytest.raises(ValueError, match="edit-not-a-board"):
        parse_edits(text, EVENT)
