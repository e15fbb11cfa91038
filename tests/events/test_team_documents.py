"""Stored team events must open for ever. If one of these fails, change the code."""

import json
from decimal import Decimal
from pathlib import Path

from explainers.events import documents
from explainers.events.anonymous import without_names
from tests.events.test_documents import assert_fields
from tests.formats.samples import read
from tests.formats.team_samples import adjustment, outcomes, three_teams

FORMAT_1 = Path(__file__).with_name("format-1-teams.json").read_text(encoding="utf-8")


def test_format_1_opens_with_every_field_of_a_team():
    event = documents.decode(FORMAT_1).event
    rooks = event.teams[0]
    assert_fields(
        rooks,
        number=1,
        name="Åberg’s Rooks",
        roster=(1,),
        match_bonus=-2,
        game_bonus=Decimal("0.5"),
        published_match_points=Decimal("4.5"),
        published_game_points=Decimal("4.25"),
        published_rank=1,
        lot=2,
        playoff=1,
    )
    assert_fields(rooks.matches[0], opponent=3, colour="w", lineup=(1, 0))
    assert_fields(event.team_play, boards=2, primary="GP", board_order_known=False)
    assert outcomes(event, 1) == ["1 2 1.25", "+ 2.5 1.5", "U 2 1"]
    assert outcomes(event, 3) == ["0 0 0", "- 0 0", "A 0 0"]


def test_what_format_1_leaves_out_of_a_team_keeps_its_meaning():
    bare = {"name": "", "players": [], "teams": [{"number": 1, "name": "A"}]}
    event = documents.decode(json.dumps({"format": 1, "event": bare, "settings": {}})).event
    assert_fields(event.teams[0], matches=(), roster=(), match_bonus=0, game_bonus=0, lot=None)
    assert_fields(event.team_play, bye_game_points=None, primary=None, board_order_known=True)
    assert_fields(event.team_play.scoring, win=2, draw=1, loss=0, allocated_bye=None)


def test_a_team_file_survives_being_stored():
    lines = "320  2.0  1.5 003", "330 +- 004 001 002", adjustment("", "-1", "", 1, 1)
    event = read(*lines, *three_teams(ranks=(2, 3, 1)))
    assert documents.decode(documents.encode(event, {})).event == event


def test_teams_lose_their_names_with_the_players():
    event = documents.decode(FORMAT_1).event
    nameless = without_names(event)
    assert [team.name for team in nameless.teams] == ["Team 1", "Team 3"]
    assert nameless.teams[0].matches == event.teams[0].matches
    assert "berg" not in documents.encode(nameless, {})
