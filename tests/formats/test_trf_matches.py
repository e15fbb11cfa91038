"""Rebuilding matches, line-ups and byes from the players' games."""

import pytest

from tests.formats.samples import faults, read, where
from tests.formats.team_samples import board_points, lineups, outcomes, players, team, three_teams

TEAMS = [team(1, (1, 2, 3)), team(2, (4, 5, 6))]
FULL_MATCH = players("4 w 1", "5 b =", "6 w 0", "1 b 0", "2 w =", "3 b 1")


def test_games_are_grouped_into_matches():
    event = read(*three_teams())
    assert [[f"{m.opponent}{m.colour}" for m in each.matches] for each in event.teams] == [
        ["2w", "3b", "0-"],
        ["1b", "0-", "3w"],
        ["0-", "1w", "2b"],
    ]
    assert outcomes(event, 1) == ["1 2 1.5", "= 1 1", "A 0 0"]
    assert outcomes(event, 2) == ["0 0 0.5", "A 0 0", "0 0 0"]
    assert (event.team_play.board_order_known, event.notes) == (True, ())


def test_the_white_team_has_the_colours_of_352():
    assert read("352 BWB", *TEAMS, *FULL_MATCH).teams[0].matches[0].colour == "b"


def test_an_empty_top_board_does_not_mislead_about_the_white_team():
    games = players("0000 - +", "5 b 1", "6 w 1", "", "2 w 0", "3 b 0")
    event = read(*TEAMS, *games)
    assert lineups(event) == [(1, 2, 3), (0, 5, 6)]
    assert (event.teams[0].matches[0].colour, event.notes) == ("w", ())
    assert outcomes(event, 1) == ["1 2 3"]


@pytest.mark.parametrize("reserve", ["", "0000 - -", "0000 - Z", "0000 -  "])
def test_reserves_have_no_board(reserve):
    event = read(*TEAMS, *players("5 w 1", reserve, "6 b =", reserve, "1 b 0", "3 w ="))
    assert (lineups(event), event.notes) == ([(1, 3), (5, 6)], ())


def test_one_stated_lineup_fixes_the_other():
    games = players("5 b 1", "4 w 0", "6 w =", "2 b 1", "1 w 0", "3 b =")
    event = read("300   1   1   2    2    1    3", *TEAMS, *games)
    assert (lineups(event), event.notes) == ([(2, 1, 3), (4, 5, 6)], ())
    assert board_points(event, 1, 1) == [0, 1, 0.5]


@pytest.mark.parametrize("empty", ["0000", "   0", "    "])
def test_a_lineup_places_its_empty_board(empty):
    games = players("4 w 0", "6 w 0", "", "1 b 1", "0000 - +", "2 b 1")
    event = read(f"300   1   1   2    1 {empty}    2", *TEAMS, *games)
    assert lineups(event) == [(1, 0, 2), (4, 5, 6)]


@pytest.mark.parametrize(
    "stated", [[], ["300   1   1   2    1    2    3", "300   1   2   1    4    5    6"]]
)
def test_lineups_that_do_not_pair_off_leave_the_board_order_unknown(stated):
    event = read(*stated, *TEAMS, *players("6 w 1", "5 b 1", "4 w =", "3 b =", "2 w 0", "1 b 0"))
    assert not event.team_play.board_order_known
    assert where(event.notes) == [("lineups-do-not-pair-off", 1, 2)]
    assert (lineups(event), outcomes(event, 1)) == ([(1, 2, 3), (6, 5, 4)], ["1 2 2.5"])


def test_a_board_that_both_teams_left_empty_is_taken_as_the_last():
    event = read(*TEAMS, "352 WBW", *players("4 w 1", "5 b 0", "", "1 b 0", "2 w 1", ""))
    assert lineups(event) == [(1, 2, 0), (4, 5, 0)]
    assert where(event.notes) == [("empty-boards-assumed", 1, 2)]


def test_more_games_than_stated_boards_all_count():
    event = read(*TEAMS, "352 WB", *FULL_MATCH)
    assert (event.team_play.boards, where(event.notes)) == (3, [("more-boards-than-stated", 1, 2)])


def test_a_lineup_padded_with_zeros_adds_no_boards():
    event = read(*TEAMS, "352 WBW", "300   1   1   2    1    2    3 0000", *FULL_MATCH)
    assert (event.team_play.boards, event.notes) == (3, ())


@pytest.mark.parametrize(
    ("stated", "kind"),
    [
        ([], "player-team-inferred"),
        (["300   1   1   2    1    2    3"], "lineup-player-not-on-roster"),
    ],
)
def test_a_player_on_no_roster_is_given_a_team(stated, kind):
    event = read(*stated, team(1, (1, 2)), TEAMS[1], *FULL_MATCH)
    assert (lineups(event)[0], [note.kind for note in event.notes]) == ((1, 2, 3), [kind])


def test_a_bye_on_a_board_is_a_win_by_default():
    games = players("4 w 1", "5 b 0", "0000 - U", "1 b 0", "2 w 1", "")
    event = read("162  P 5.0", *TEAMS, *games)
    assert outcomes(event, 1) == ["1 2 2"]
    assert where(event.notes) == [("bye-taken-as-default-win", 6)]


def test_a_reserves_half_point_does_not_count():
    event = read(*TEAMS, *players("4 w 1", "5 b 0", "0000 - H", "1 b 0", "2 w 1", ""))
    assert (outcomes(event, 1), where(event.notes)) == (["= 1 1"], [("points-outside-lineup", 5)])


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("++--", ["+ 2 2", "- 0 0"]),
        ("----", ["- 0 0", "- 0 0"]),
        ("+=-=", ["1 2 1.5", "0 0 0.5"]),
        ("0000", ["0 0 0", "0 0 0"]),
        ("1 0 ", ["? 0 1", "? 0 0"]),
    ],
)
def test_a_match_is_unplayed_only_if_no_game_was_played(results, expected):
    cells = [f"{game} {r}" for game, r in zip(("3 w", "4 b", "1 b", "2 w"), results, strict=True)]
    event = read(team(1, (1, 2)), team(2, (3, 4)), *players(*cells))
    assert outcomes(event, 1) + outcomes(event, 2) == expected


@pytest.mark.parametrize(
    ("mark", "expected"),
    [
        *((mark, ["+ 2 2", "- 0 0"]) for mark in ("+-", "10", "WL", "WZ")),
        ("-+", ["- 0 0", "+ 2 2"]),
        ("--", ["- 0 0", "- 0 0"]),
    ],
)
def test_a_forfeit_that_only_330_records(mark, expected):
    event = read(f"330 {mark} 004 002 001", *three_teams())
    assert [outcomes(event, number)[3] for number in (2, 1)] == expected
    assert (event.teams[1].matches[3].colour, event.last_played_round) == ("w", 4)


def test_played_games_outweigh_a_declared_forfeit():
    event = read("330 -+   1   1   2", *three_teams())
    assert (outcomes(event, 1)[0], where(event.notes)) == ("1 2 1.5", [("forfeit-with-games", 1)])


def test_a_match_that_only_a_lineup_announces_is_still_to_be_played():
    event = read("300   4   1   2    2    1", *three_teams())
    assert [outcomes(event, number)[3] for number in (1, 2)] == ["? 0 0", "? 0 0"]
    assert (event.last_played_round, event.last_paired_round) == (3, 4)


@pytest.mark.parametrize(
    ("line", "outcome", "boards"),
    [
        ("240 F 002 0002", "F 2 2", [1, 1]),
        ("240 H 002 0002", "H 1 1", [0.5, 0.5]),
        ("240 Z 002 0002", "Z 0 0", [0, 0]),
        ("320  2.0  1.5 000 002", "U 2 1.5", [1, 1]),
        ("320  2.0  1.5       2", "U 2 1.5", [1, 1]),
    ],
)
def test_byes(line, outcome, boards):
    event = read(line, *three_teams())
    assert (outcomes(event, 2)[1], board_points(event, 2, 2), event.notes) == (outcome, boards, ())


@pytest.mark.parametrize(
    ("stated", "outcome", "notes"),
    [
        (["320  2.0  2.0 003"], "U 2 2", set()),
        ([], "U 1 3", {"team-bye-from-players", "team-bye-valued-by-default"}),
    ],
)
def test_a_bye_on_the_players_lines_counts_once(stated, outcome, notes):
    games = players("4 w 1", "5 b =", "6 w 0", "1 b 0", "2 w =", "3 b 1", *["0000 - U"] * 3)
    event = read(*stated, *TEAMS, team(3, (7, 8, 9)), *games)
    assert (outcomes(event, 3), {note.kind for note in event.notes}) == ([outcome], notes)


def test_a_match_outweighs_an_announced_bye():
    event = read("240 H 001 0001", *three_teams())
    assert outcomes(event, 1)[0] == "1 2 1.5"
    assert where(event.notes) == [("team-bye-contradicted", 1)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([team(1, (1, 2, 3)), team(2, (4, 5)), team(3, (6,))], ("team-meets-two", 5, 6, 9)),
        ([team(1, (1, 2, 3, 6)), team(2, (4, 5))], ("team-meets-itself", 5, 8)),
        ([team(1, (1, 2)), team(2, (4, 5))], ("player-without-team", 5)),
        (["330 +-   1   1   1", *TEAMS], ("team-meets-itself", 1)),
        (["240 H 002 0001", "240 F 002 0001", *TEAMS], ("team-statements-clash", 1, 2)),
    ],
)
def test_contradictions_are_refused(lines, expected):
    assert where(faults(*lines, *FULL_MATCH)) == [expected]
