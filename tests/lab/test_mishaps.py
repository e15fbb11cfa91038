"""What happens on a real evening: a second tap, a team that goes home, a link left in its box."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags
from msgspec.structs import replace

import tbengine
from explainers.lab.fields import made
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.model.event import Regime
from tbengine.model.withdrawals import with_returns
from tbengine.pairing import directing
from tests.lab.conftest import Lab, alert, form, text
from tests.lab.test_starting import entries

PRE_DRAW = {"system": "kickertool-monrad", "pre_draw": "on"}


@pytest.fixture
def teams(start):
    """Ashby, Brook, Colne, Dale and Elm, with two players each."""
    return start(system="team", players="\n".join(made(5, boards=2)), rounds="2")


def desk(lab, page):
    html = lab.client.get(lab.root + page).content.decode()
    return strip_tags(html.split('<div id="desk" ')[1].split("<footer")[0]).split()


def seeds(lab, top):
    rows = lab.client.get(f"{lab.root}knockout.csv?top={top}").content.decode().splitlines()
    return {row.split('"')[1] for row in rows[1:]}


@pytest.mark.parametrize("rounds_played", [1, 2])
def test_a_team_that_withdrew_is_not_seeded_once_the_event_is_over(teams, rounds_played):
    for round_ in range(1, rounds_played + 1):
        teams.do("simulate", round=round_, extent="round")
    teams.do("withdraw", number=1)
    if rounds_played == 1:
        teams.do("simulate", round=2, extent="round")
    assert "Final standings" in teams.page("standings/")
    assert seeds(teams, 4) == {"Brook", "Colne", "Dale", "Elm"}


def test_a_team_that_misses_the_last_round_has_not_withdrawn(teams):
    teams.do("simulate", round=1, extent="round").do("bye", number=1, round=2, kind="absence")
    assert "withdrawn" not in teams.page("players/")
    assert "Ashby" in seeds(teams, 5)


def test_a_withdrawn_team_stays_out_of_added_rounds_until_it_returns(teams):
    teams.do("withdraw", number=1).do("rounds", rounds="3")
    assert "withdrawn" in teams.refused("no-bye", number=1, round=3)
    teams.do("simulate", round=1, extent="event")
    assert [match.opponent for match in teams.event.teams[0].matches] == [0, 0, 0]
    teams.do("undo").do("return", number=1).do("accept")
    assert teams.event.teams[0].matches[0].lineup == (1, 2)


def test_a_team_cannot_rest_everybody(teams):
    """Its match would have no boards, and so could never get a result."""
    teams.do("resting", number=1, resting="yes")
    assert "Ashby would have nobody" in teams.refused("resting", number=2, resting="yes")


def test_a_knockout_needs_two_and_warns_while_the_event_goes_on(start):
    lab = start(players="Ada\nBen\nCy")
    assert "may still change" in lab.page("standings/?top=2")
    lab.do("withdraw", number=1).do("withdraw", number=2)
    assert "needs two" in alert(lab.client.get(lab.root + "standings/?top=2"))
    assert lab.client.get(lab.root + "knockout.csv?top=2").status_code == 422
    assert "may still change" not in start(rounds="1").play(1).page("standings/?top=2")


def test_a_round_robin_of_the_top_has_the_knockouts_seeds(start, client):
    lab = start(system="shanghai").play(1).do("withdraw", number=2)  # Ben and Dot had Black
    assert entries(client.get(f"/lab/?from={lab.key}&top=3")) == ["1. Dot", "2. Ada", "3. Cy"]


def test_a_pre_drawn_match_keeps_its_sides_as_the_table_moves(start):
    lab = start(**PRE_DRAW).do("accept")
    lab.do("result", round=1, number=1, result="1-0").do("result", round=1, number=2, result="1-0")
    drawn = directing.games(lab.event, 2)
    assert drawn[0] == (2, 1, 2)
    lab.do("result", round=1, number=1, result="0-1")  # a correction, which puts Ben above Ada
    for number in (3, 4):
        lab.do("result", round=1, number=number, result="1-0")
    assert directing.games(lab.event, 2)[: len(drawn)] == drawn


def test_a_pre_draw_that_draws_nothing_says_why(start):
    assert "Nothing can be drawn" in start(**PRE_DRAW).do("accept").refused("pre-draw")


def test_the_same_result_twice_is_no_conflict_and_one_undo_takes_it_back(start):
    lab = start().do("accept")
    stale, game = lab.opened.rev, {"round": 1, "number": 1, "result": "1-0"}
    lab.do("result", **game).do("result", rev=stale, **game).do("result", **game)
    assert lab.opened.rev == stale + 1


def test_a_link_that_was_not_fetched_is_fetched_before_anything_starts(start, client):
    sent = {"players": "Yan\nZed", "from": f"localhost{start().root}"}
    response = client.post("/lab/", form(**sent))
    assert entries(response)[-2:] == ["9. Yan", "10. Zed"]
    assert f'name="fetched" value="{sent["from"]}"' in response.content.decode()
    assert client.post("/lab/", form(**sent, fetched=sent["from"])).status_code == 302


def test_a_make_up_game_says_what_the_opponent_gives_up(start):
    lab = start(system="shanghai").do("bye", round=1, number=1, kind="plain")
    lab.do("bye", round=1, number=2, kind="plain").do("bye", round=1, number=3, kind="date-change")
    page = lab.play(1).page("players/?player=1")
    assert "BenCy (gives up ½)Hal (gives up 1)" in page


def test_chat_texts_mark_a_moved_game_and_invented_results_and_lead_to_the_page(start):
    lab = start(system="shanghai").do("accept").do("date-agreed", round=1, asker=1)
    link = f"http://testserver{lab.root}"
    assert "1. Ada – Eve  (on another day)\n" in lab.page("share/")
    assert f"Dot\n{link}?round=1" in lab.page("share/")
    page = lab.do("simulate", round=1, extent="round").page("standings/")
    assert f": 0\nSome of the results are invented: they were simulated in the lab.\n{link}" in page


def test_a_fide_event_that_runs_out_of_opponents_leads_to_its_standings(start):
    lab = start(players="Ada\nBen\nCy\nDot", rounds="6").do("simulate", round=1, extent="event")
    assert "stop here: the standings after round 3" in lab.page()
    assert "To the end" not in lab.page()


def test_keeping_says_how_to_come_back(start, client):
    lab = start()
    keep = f"/events/{lab.key}/keep/?kept=1"
    assert f'action="{keep}"' in client.get(lab.root).content.decode()
    kept = client.post(keep, headers={"Referer": f"http://testserver{lab.root}"}, follow=True)
    assert "bookmark this link" in text(kept)
    assert lab.send("accept", "?kept=1")["Location"] == lab.root


def test_a_league_is_carried_on_from_its_chess_json(start, client):
    lab = start(system="shanghai", players="Müller, José\n=A1\n<b>Cy\nDot\nEve\nFay\nGus\nHal")
    lab.do("bye", round=1, number=1, kind="plain").do("bye", round=1, number=2, kind="plain")
    lab.do("override", pairs="3-7,6-4,5-8", reason="Sisters")
    lab.do("date-agreed", round=1, asker=3).do("result", round=1, number=6, result="1f-0f")
    lab.do("result", round=1, number=5, result="h-h").do("entry", entry="Ivy", place="2")
    lab.do("withdraw", number=8).do("bye", round=3, number=4, kind="date-change")
    data = client.get(f"/events/{lab.key}/export/jch/").content
    elsewhere = Client()
    stored = elsewhere.post(reverse("upload"), {"file": SimpleUploadedFile("league.json", data)})
    again = Lab(elsewhere, stored["Location"].split("/")[2])
    for page in ("", "?round=1", "players/", "rules/"):
        assert desk(again, page) == desk(lab, page)
    assert again.do("accept").pairs(2) == lab.do("accept").pairs(2)


def test_a_withdrawal_can_be_taken_back_after_a_journey_through_chess_json(start, client):
    lab = (
        start().do("accept").do("result", round=1, number=2, result="1-0").do("withdraw", number=1)
    )
    assert lab.results(1)[0] == "-"
    again = tbengine.read(client.get(f"/events/{lab.key}/export/jch/").content)
    assert with_returns(again, [1]).players[0].rounds[0].result == "?"


def test_matches_beyond_the_tables_are_marked_as_waiting(start):
    lab = start(**PRE_DRAW, tables="3").do("accept")
    page = lab.page()
    assert page.count("Waiting for a table") == 1
    assert page.index("Waiting for a table") > page.index("Hal")
    assert "Waiting for a table" not in lab.do("result", round=1, number=1, result="1-0").page()


def test_a_partly_drawn_round_is_not_called_unpaired(start, client):
    lab = start(**PRE_DRAW).do("accept")
    lab.do("result", round=1, number=1, result="1-0").do("result", round=1, number=2, result="1-0")
    page = text(client.get(f"/events/{lab.key}/rounds/?whole=1"))
    assert "Round 2 is only partly drawn" in page
    assert "Pair round 3" not in page


def test_a_closed_check_in_offers_no_form(start):
    lab = start(system="kickertool-monrad")
    assert "Add the entry" in lab.page("players/")
    assert "Add the entry" not in lab.play(1).page("players/")


def test_a_refused_score_is_marked_at_its_match(start):
    lab = start(system="kickertool-monrad", tally="goals", to_win="7").do("accept")
    page = lab.send("score", round=1, number=2, scored="9", conceded="1").text
    [marked] = [row for row in page.split('<li id="game-') if "aria-invalid" in row]
    assert marked.startswith("1-2")
    assert 'value="9"' in marked


def test_the_explanation_of_an_overridden_round_gives_the_directors_reason(start, client):
    lab = start(system="shanghai").do("override", pairs="1-6,5-2,3-7,8-4", reason="Brothers")
    page = text(client.get(f"/events/{lab.key}/rounds/1/?player=Ada"))
    assert "The reason given: “Brothers”" in page
    assert "The director chose Ada against Fay. What follows is the pairing that was" in page
    assert "The file has" not in page
    page = text(client.get(f"/events/{lab.key}/rounds/1/?player=Ada&system=berger"))
    assert "was proposed" not in page


def test_a_trf_says_that_it_leaves_out_a_late_entrys_pairing_number(start):
    lab = start().do("entry", page="players/", entry="Ivy", place="1")
    report = Report()
    write_trf(lab.event, Regime.SWISS, report)
    kinds = [note.kind for note in report.notes()]
    assert "export-pairing-numbers" in kinds
    assert "export-start-numbers-unknown" not in kinds


def test_pairing_numbers_that_equal_the_start_numbers_are_no_loss(start):
    event, report = start().event, Report()
    players = tuple(replace(p, pairing_number=p.number) for p in event.players)
    written = write_trf(replace(event, players=players), Regime.SWISS, report)
    assert "export-pairing-numbers" not in [note.kind for note in report.notes()]
    assert b"start numbers" not in written
