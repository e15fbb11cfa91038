"""The records that list teams, and those that say how they play."""

from decimal import Decimal

import pytest

from tbengine.model import limits
from tbengine.model.teams import Score
from tests.formats.samples import columns, faults, read, where
from tests.formats.team_samples import old_team, players, team, three_teams

GAMES = players("3 w 1", "4 b =", "1 b 0", "2 w =")
SOUTH = team(2, (3, 4), name="South")
FIGURES = {"match_points": "2.0", "game_points": "1.5", "rank": 1}


def test_a_team_record_gives_every_field():
    event = read(SOUTH, team(1, (1, 2), name="North Side 2", **FIGURES), *GAMES)
    north, south = event.teams
    assert (north.number, north.name, north.roster) == (1, "North Side 2", (1, 2))
    assert (north.published_match_points, north.published_game_points) == (2, Decimal("1.5"))
    assert (north.published_rank, south.published_rank) == (1, None)
    assert (event.team_play.boards, event.notes) == (2, ())


@pytest.mark.parametrize(
    ("name", "written", "notes"),
    [
        ("Žďár Šachový", "Žďár Šachový".ljust(32), []),
        ("Žďár Šachový", "Žďár Šachový".ljust(27), []),  # five letters of two bytes
        ("Åre", "Åre".ljust(31), []),
        ("North", "North".ljust(34), [("team-columns-realigned", 1)]),
        ("North", "North".ljust(31), [("team-columns-realigned", 1)]),
    ],
)
def test_a_team_record_out_of_its_columns(name, written, notes):
    line = team(1, (1, 2), name="x" * 32, **FIGURES).replace("x" * 32, written)
    event = read(line, SOUTH, *GAMES)
    north = event.teams[0]
    assert (north.name, north.roster, north.published_match_points) == (name, (1, 2), 2)
    assert where(event.notes) == notes


def test_a_name_stops_before_the_short_name_when_bytes_were_counted():
    figures = team(1, (1, 2), **FIGURES)[46:]
    line = "310   1 " + "Шахматный клуб" + " " * 5 + " CLUB " + figures
    assert read(line, SOUTH, *GAMES).teams[0].name == "Шахматный клуб"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (old_team("Dublin 2", (1, 2)), "Dublin 2"),
        (old_team("A name that fills all columns 32", (1, 2)), "A name that fills all columns 32"),
        ("013 " + "Žďár Šachový".ljust(27) + "   1    2", "Žďár Šachový"),
        ("013 Dublin 2\t1\t2", "Dublin 2"),
        ("013 Dublin 2  1 2", "Dublin 2"),
        (old_team("", (1, 2)), ""),
        (old_team("1860", (1, 2)), "1860"),
    ],
)
def test_old_team_records_are_numbered_in_line_order(line, name):
    teams = read(old_team("South", (3, 4)), line, *GAMES).teams
    assert [(t.number, t.name, t.roster) for t in teams] == [
        (1, "South", (3, 4)),
        (2, name, (1, 2)),
    ]


def test_old_team_records_give_way_to_new_ones():
    event = read(old_team("Old", (1, 3)), team(1, (1, 2)), SOUTH, *GAMES)
    assert [each.name for each in event.teams] == ["North", "South"]


@pytest.mark.parametrize(
    ("code", "primary"),
    [
        ("FIDE_TEAM_TYPEA_MP_GP", Score.MATCH),
        ("FIDE_TEAM_GP_MP_BAKU", Score.GAME),
        ("CUSTOM_TEAM_SWISS_GP", Score.GAME),
        ("FIDE_TEAM_ROUNDROBIN", None),
    ],
)
def test_the_first_score_in_the_code_is_primary(code, primary):
    assert read(f"192 {code}", *three_teams()).team_play.primary is primary


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["192 FIDE_TEAM"], [("no-teams", 1)]),
        ([team(1, (1, 2, 3, 4))], [("one-team", 1)]),
        ([team(2, (1, 2)), SOUTH], [("team-number-twice", 1, 2)]),
        ([team(1, (1, 2, 99)), SOUTH], [("roster-player-unknown", 1)]),
        ([team(1, (1, 2, 3)), SOUTH], [("player-in-two-teams", 1, 2)]),
        ([team(1, (1, "x")), SOUTH], [("team-unreadable", 1)]),
        ([team(1, (1, 2), match_points="two"), SOUTH], [("team-unreadable", 1)]),
        ([team(0, (1, 2)), SOUTH], [("team-unreadable", 1)]),
        (["310 1 North 2.0 1.5 1 1 2", SOUTH], [("team-unreadable", 1)]),
        ([old_team("N", (1, "x", 2)), old_team("S", (3, 4)), "352 WB"], [("roster-unreadable", 1)]),
    ],
)
def test_faulty_teams_are_refused(lines, expected):
    assert where(faults(*lines, *GAMES)) == expected


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("352 WBX", "board-colours-unreadable"),
        ("362 TW two", "match-scoring-unreadable"),
        ("362 2 1 0", "match-scoring-unreadable"),
        ("362 TW 1.0   TD 2.0", "scoring-out-of-order"),
        ("320  one  2.0", "team-allocated-byes-unreadable"),
        ("320  1.0  2.0 00x", "team-allocated-byes-unreadable"),
        ("240 Q 001 0003", "team-byes-unreadable"),
        ("240 H 001 0009", "team-unknown"),
        ("240 H 999 0001", "too-many-rounds"),
        ("300   1   1", "lineup-unreadable"),
        ("300   1   1   2    1   77", "roster-player-unknown"),
        ("300   1   1   2    1    1", "lineup-player-twice"),
        ("330 ++   1   1   2", "forfeit-unreadable"),
        ("330 +-   1   1", "forfeit-unreadable"),
    ],
)
def test_faulty_records_are_refused(line, kind):
    assert where(faults(line, *three_teams())) == [(kind, 1)]


def test_sizes_are_limited():
    many = [columns((1, "013 Club"), (37, "0"))] * (limits.TEAMS + 1)
    assert faults("192 FIDE_TEAM", *many, *GAMES)[0].kind == "too-many-teams"
    assert faults("352 " + "WB" * 29_000, *three_teams())[0].kind == "too-many-boards"
