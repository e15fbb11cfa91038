"""The director's forms. Eight players meet 1-5, 2-6, 3-7 and 4-8 in every system's first round."""

import pytest
from django.test import Client

from explainers.lab.fields import made
from explainers.lab.knockout import Knockout
from explainers.workbench.choices import is_unsaved
from tests.lab.conftest import Lab, alert, text

KICKER = {"system": "kickertool-monrad"}


def test_a_third_bye_gets_the_rule_and_an_absence_is_flagged(start):
    lab = start(system="shanghai")
    lab.do("bye", number=3, round=1, kind="plain").do("bye", number=3, round=2, kind="plain")
    reason = lab.refused("bye", page="players/?player=3", number=3, round=4, kind="plain")
    assert "Cy" in reason
    assert "rounds 1 and 2" in reason
    assert "over the limit" in lab.do("bye", number=3, round=4, kind="absence").page("players/")


def test_a_check_in_after_round_one_is_refused_and_the_name_kept(start):
    lab = start(**KICKER).play(1)
    assert "round 1" in lab.refused("entry", page="players/", entry="Ivy")
    assert b'value="Ivy"' in lab.send("entry", "players/", entry="Ivy").content


def test_a_round_is_removed_only_while_it_has_no_result(start):
    lab = start(**KICKER).do("accept").do("remove")
    assert lab.event.last_paired_round == 0
    lab.do("accept").do("result", round=1, number=1, result="1-0")
    assert "result" in lab.refused("remove")


@pytest.mark.parametrize("system", ["dutch", "shanghai", "kickertool-dutch"])
def test_an_override_that_is_a_rematch_is_refused(start, system):
    lab = start(system=system).play(1)
    reason = lab.refused("override", pairs="5-1,2-3,4-6,7-8", reason="Why not")
    assert all(word in reason for word in ("Ada", "Eve", "round 1"))


def test_exchanged_seats_are_previewed_and_then_recorded(start):
    lab = start(system="shanghai")
    preview = lab.client.get(lab.root + "?swaps=5-6").content.decode()
    assert preview.count("game-row changed") == 2
    assert 'name="pairs" value="1-6,5-2,3-7,8-4"' in preview
    lab.do("override", pairs="1-6,5-2,3-7,8-4", reason="<b>Brothers</b>")
    assert lab.pairs(1) == {(1, 6), (2, 5), (3, 7), (4, 8)}
    for page in ("", "share/", "rules/"):
        assert "The reason given: “<b>Brothers</b>”" in lab.page(page)


def test_a_previewed_rematch_cannot_be_started(start):
    lab = start(**KICKER).play(1)  # 1-2, 3-4, 5-6 and 7-8 are next
    page = lab.page("?swaps=2-5")
    assert "round 1" in page
    assert "Start with my changes" not in page


def test_a_plain_bye_adds_half_a_point_for_the_pairing_until_it_is_made_up(start):
    lab = start(system="shanghai")
    lab.do("bye", number=1, round=1, kind="plain").do("bye", number=2, round=1, kind="plain")
    lab.play(1)
    assert lab.page().count("+½ for the pairing only") == 2
    assert "Ada: 0\n" in lab.page("standings/")
    lab.do("decline", number=2, round=1)
    assert lab.page().count("+½ for the pairing only") == 1
    lab.do("make-up", number=1, round=1, other=2)
    assert "Still to play in round 1" in lab.page("?round=2")
    lab.do("result", round=1, number=1, result="1-0")
    assert "for the pairing only" not in lab.page()
    assert "Ada: 1\n" in lab.page("standings/")


def test_an_agreed_pair_a_new_date_and_a_refused_one(start):
    lab = start(system="shanghai").do("agree", number=1, other=2).do("accept")
    assert lab.pairs(1) == {(1, 2), (3, 6), (4, 7), (5, 8)}
    lab.do("date-refused", round=1, asker=6).do("date-agreed", round=1, asker=4)
    lab.do("result", round=1, number=5, result="h-h")
    assert lab.results(1) == "??+?=-?="
    assert "Round 2, as proposed" in lab.page()
    assert lab.do("never-played", round=1, number=7).results(1) == "??+-=-+="


def test_late_entries_and_withdrawals(start):
    lab = start(system="shanghai").do("entry", entry="Ivy 1900", place="1").do("withdraw", number=8)
    assert lab.do("accept").pairs(1) == {(4, 9), (1, 5), (2, 6), (3, 7)}


@pytest.mark.parametrize(
    ("scores", "reason"),
    [(("7", "7"), "cannot end 7:7"), (("x", "1"), "“x” is not a score"), (("7", ""), "each side")],
)
def test_goals_are_checked(start, scores, reason):
    lab = start(**KICKER, tally="goals", to_win="7").do("accept")
    assert reason in lab.refused("score", round=1, number=1, scored=scores[0], conceded=scores[1])
    lab.do("score", round=1, number=1, scored="4", conceded="7")
    assert lab.event.players[4].rounds[0].goals == (7, 4)


def test_an_exhausted_field_says_so_and_can_be_ended(start):
    lab = start(**KICKER, players="A\nB\nC\nD", rounds="4").play(1).play(2).play(3)
    assert "End the event after round 3" in lab.page()
    assert "Final standings" in lab.do("rounds", rounds="3").page("standings/")


def test_without_a_legal_round_the_arbiter_pairs_by_hand(start):
    lab = start(players="Ada\nBen\nCy", rounds="3").play(1)  # Ada beats Ben, and Cy has the bye
    lab.do("override", pairs="3-1,2-0").do("result", round=2, number=1, result="1f-0f")
    assert "neighbours in the table are put together" in lab.page()  # all have had a free point
    assert "no legal pairing" in lab.refused("accept")
    assert "paired round 3 by hand" in lab.do("override", pairs="2-3,1-0").page()


def test_a_large_round_gives_a_reason_when_it_is_asked_for(start):
    lab = start(players="\n".join(made(66)))
    assert "Ada Abbott meets" not in lab.page()
    assert "Ada Abbott meets" in lab.page("?why=1")


def test_a_team_round_robin_takes_entries_until_it_begins(start):
    lab = start(system="team-berger", players="\n".join(made(4, boards=1)))
    assert lab.do("entry", entry="[Late]\nZed").event.scheduled_rounds == 5
    assert "nobody can enter" in lab.do("accept").refused("entry", entry="[Later]\nYan")


def test_a_second_tab_cannot_overwrite_a_result_in_silence(start):
    lab = start().do("accept")
    seen = lab.opened.rev
    lab.do("result", round=1, number=1, result="1-0")
    reason = lab.refused("result", 409, rev=seen, round=1, number=5, result="1-0")
    assert "Eve against Ada" in reason
    assert "0–1" in reason
    assert "another tab" in lab.refused("undo", 409, rev=seen)
    assert "another tab" in lab.refused("simulate", 409, rev=seen, round=1, extent="round")


def test_two_tabs_may_enter_different_games(start):
    lab = start().do("accept")
    seen = lab.opened.rev
    lab.do("result", round=1, number=1, result="1-0")
    lab.do("result", rev=seen, round=1, number=2, result="h-h")
    assert lab.results(1) == "1=??0=??"


def test_a_result_from_before_a_new_pairing_is_not_given_to_another_game(start):
    lab = start().do("accept")
    seen = lab.opened.rev
    lab.do("remove").do("override", pairs="1-6,5-2,3-7,8-4")
    assert "another tab" in lab.refused("result", 409, rev=seen, round=1, number=1, result="1-0")


def test_undo_walks_back_one_change_at_a_time_and_redo_forward(start):
    lab = start().do("accept").do("result", round=1, number=1, result="1-0")
    lab.do("result", round=1, number=2, result="1-0")
    assert "Undo the result of Ben" in lab.page()
    assert lab.do("undo").do("undo").results(1) == "????????"
    assert lab.do("redo").results(1) == "1???0???"
    lab.do("result", round=1, number=3, result="h-h")
    assert lab.do("undo").do("undo").do("undo").event.last_paired_round == 0
    assert "nothing" in lab.refused("undo")


def test_the_workbench_leads_back_to_the_lab_and_has_nothing_to_save(start):
    lab = start().play(1)
    response = lab.client.get(f"/events/{lab.key}/")
    assert "Back to the lab" in text(response)
    assert not is_unsaved(response.context["scene"])


def test_scoring_saved_in_the_workbench_holds_for_the_pairing(start):
    lab = start().play(1)
    lab.client.post(f"/events/{lab.key}/save/?rev={lab.opened.rev}&scoring=3-1-0")
    assert lab.page().count("Points: 3") == 4
    assert lab.do("accept").event.scoring.win == 3


def test_a_tab_on_a_round_that_was_removed_is_told_so(start):
    lab = start().play(1).do("accept")
    seen = lab.opened.rev
    lab.do("undo").do("undo")
    fields = {"rev": seen, "round": 2, "number": 1, "result": "1-0"}
    assert "another tab" in lab.refused("result", 409, "?round=2", **fields)


def test_others_see_the_round_but_change_only_a_copy(start):
    lab = start().do("accept")
    visitor = Lab(Client(), lab.key)
    assert "1–0" not in visitor.page()
    visitor.refused("result", 403, round=1, number=1, result="1-0")
    copy = Lab(visitor.client, visitor.send("adopt")["Location"].split("/")[2])
    assert copy.do("result", round=1, number=1, result="1-0").results(1) == "1???0???"
    assert lab.results(1) == "????????"


@pytest.mark.parametrize("teams", [False, True])
@pytest.mark.parametrize(
    "fields",
    [
        {"action": "nothing"},
        {"action": "result", "round": "1", "number": "99", "result": "1-0"},
        {"action": "result", "round": "150", "number": "1", "result": "1-0"},
        {"action": "result", "round": "1", "number": "1", "result": "1-1"},
        {"action": "result", "round": "1", "number": "1", "result": "U-U"},
        {"action": "result", "round": "1", "number": "1", "result": "1-0", "rev": "99"},
        {"action": "score", "round": "1", "number": "1", "scored": "1", "conceded": "0"},
        {"action": "bye", "round": "1", "number": "1", "kind": "half"},
        {"action": "bye", "round": "2", "number": "99", "kind": "half"},
        {"action": "bye", "round": "2", "number": "1", "kind": "plain"},
        {"action": "override", "pairs": "1-2,x"},
        {"action": "accept"},
        {"action": "agree", "number": "1", "other": ""},
        {"action": "withdraw", "number": "99"},
        {"action": "rounds", "rounds": "9"},
        {"action": "simulate", "round": "3", "extent": "round"},
    ],
)
def test_a_form_that_does_not_fit_changes_nothing(start, teams, fields):
    lab = start(system="team", players="\n".join(made(4, boards=2))) if teams else start()
    assert lab.do("accept").refused(**fields)


def test_a_team_event_has_byes_reserves_overrides_and_late_teams(start):
    lab = start(system="team", players="\n".join(made(5, boards=3)), boards="2", rounds="3")
    lab.do("bye", number=5, round=1, kind="half").do("resting", number=1, resting="yes")
    lab.do("override", pairs="1-4,3-2", reason="Travel")
    first = lab.event.teams[0].matches[0]
    assert (first.opponent, first.lineup) == (4, (2, 3))
    assert "The system had Ashby against Colne and Dale against Brook" in lab.page()
    lab.do("result", round=1, number=2, result="1-0")
    assert "result" in lab.refused("remove")
    lab.do("simulate", round=1, extent="round").do("withdraw", number=2)
    lab.do("entry", entry="[Late]\nYan\nZed").do("bye", number=5, round=2, kind="absence")
    assert "round 1" in lab.refused("override", pairs="4-1,3-6")
    met = [team.matches[1].opponent for team in lab.do("accept").event.teams]
    assert [bool(opponent) for opponent in met] == [True, False, True, True, False, True]


def test_the_round_as_text_for_a_chat(start):
    lab = start(name="Monday", players="Ada\nBen\nCy\nDot").do(
        "bye", number=2, round=1, kind="half"
    )
    page = lab.do("accept").do("result", round=1, number=1, result="h-h").page("share/")
    expected = "Monday\nRound 1 (White first)\n1. Ada – Cy  ½–½\nDot: bye\nBen: Half-point bye"
    assert expected in page


@pytest.mark.parametrize(
    ("size", "matches"),
    [
        (2, [(1, 2)]),
        (8, [(1, 8), (4, 5), (2, 7), (3, 6)]),
        (6, [(1, 0), (4, 5), (2, 0), (3, 6)]),
    ],
)
def test_a_knockout_keeps_the_top_seeds_apart(size, matches):
    assert Knockout(list(range(size)), [], []).matches == matches


def test_the_top_for_a_knockout_warns_of_a_tie_and_stays_text_in_a_spreadsheet(start):
    lab = start(players="=Ada\nBen\nCy\nDot\nEve\nFay\nGus\nHal").play(1).do("withdraw", number=2)
    page = lab.page("standings/?top=2")
    assert "Passed over, having withdrawn: Ben." in page
    assert "not all of them qualify" in page
    rows = lab.client.get(lab.root + "knockout.csv?top=2").content.decode().splitlines()
    assert rows[1:] == ['1,"\'=Ada","Cy"', '2,"Cy","\'=Ada"']
    assert "99" in alert(lab.client.get(lab.root + "standings/?top=99"))
