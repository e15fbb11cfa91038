"""The league's byes, dates and standings, through the director's actions."""

from decimal import Decimal

import tbengine
from tbengine.model.event import Player
from tbengine.model.rounds import Result
from tbengine.narrate.pairing.directing import log
from tbengine.pairing import directing as d
from tbengine.pairing.directing import Bye
from tbengine.pairing.pairer import Pairer
from tests.crosstables import crosstable
from tests.pairing.clubs.nights import league, pairs, played, refused

HALF = Decimal("0.5")


def points(event):
    return {row.number: row.values[0] for row in tbengine.rank(event).rows}


def scores(event):
    return {entrant.number: entrant.score for entrant in d.next_field(event).entrants}


def table(rows):
    return tbengine.rank(crosstable(rows), " ".join(league(2).tiebreaks), regime="swiss")


def values(rows, code):
    ranked = table(rows)
    return {row.number: row.values[ranked.tiebreaks.index(code)] for row in ranked.rows}


def away(event, number, kind, *rounds):
    for round_ in rounds:
        event = d.with_bye(event, round_, number, kind)
    return event


def verdicts(event):
    return [check.verdict for check in Pairer(event).checks()]


def test_events_usually_have_seven_rounds():
    assert league(20, rounds=None).scheduled_rounds == 7


def test_the_initial_ranking_is_an_input_into_which_newcomers_are_inserted():
    entries = [Player(0, name, rating=n) for name, n in (("A", 1200), ("B", 2200), ("C", 1500))]
    event = d.with_entry(d.start("League", entries, "shanghai"), "New", place=2)
    assert [p.name for p in event.players] == ["A", "B", "C", "New"]
    assert pairs(d.propose(event)) == "1-2 3-4"  # the ranking is 1, 4, 2, 3
    drawn = played(event, lambda game: 0)
    assert [row.values[-1] for row in tbengine.rank(drawn).rows if row.name == "New"] == [2]


def test_a_game_scores_1_half_or_0_and_a_forfeit_1_and_0():
    event = d.accept(league(6))
    for number, result in ((1, Result.WIN), (2, Result.DRAW), (3, Result.FORFEIT_LOSS)):
        event = d.with_result(event, 1, number, result)
    assert points(event) == {1: 1, 4: 0, 2: HALF, 5: HALF, 3: 0, 6: 1}


def test_the_forced_bye_scores_1():
    assert points(played(league(3)))[3] == 1


def test_a_pair_agreed_before_the_pairing_is_taken_out_first():
    event = d.with_agreed_pair(league(6), 1, 2)
    assert pairs(d.propose(event)) == "1-2 3-5 4-6"
    assert d.propose(event).why_not(1, 4).objection.rule == "settled-pair"
    assert pairs(d.propose(d.without_agreed_pair(event, 2))) == "1-4 2-5 3-6"
    assert verdicts(played(event)) == ["agrees"]
    refused("would-be-a-rematch", d.with_agreed_pair, played(event), 2, 1)
    refused("has-an-agreed-pair", d.with_bye, event, 1, 2, Bye.PLAIN)


def test_an_agreed_game_still_to_be_played_is_a_draw_for_pairing():
    event = d.accept(d.with_agreed_pair(league(6), 6, 1))
    event = d.with_result(d.with_result(event, 1, 2, Result.WIN), 1, 3, Result.WIN)
    assert (scores(event)[1], scores(event)[6], points(event)[6]) == (HALF, HALF, 0)
    later = d.with_result(played(event), 1, 6, Result.WIN)
    assert verdicts(later) == ["agrees", "agrees"]  # round 2 is checked as things stood then


def test_a_date_change_bye_scores_a_half_twice_a_season_at_most():
    event = away(league(6), 1, Bye.DATE_CHANGE, 1, 2)
    assert points(played(played(event)))[1] == scores(played(played(event)))[1] == 1
    assert "rounds 1 and 2" in refused("third-date-change-bye", away, event, 1, Bye.DATE_CHANGE, 5)


def test_a_new_date_refused_after_the_pairing_is_the_askers_forfeit():
    event = d.with_new_date(d.accept(league(2)), 1, 1, agreed=False)
    assert [p.rounds[0].result for p in event.players] == ["-", "+"]
    assert log(event, 1) == [
        "P1 asked for a new date after the pairing. P2 refused, so P1 forfeits."
    ]


def test_a_new_date_agreed_but_never_played_is_the_askers_forfeit():
    event = d.with_new_date(d.accept(league(2)), 1, 2, agreed=True)
    assert not d.awaited(event)
    assert points(d.with_game_never_played(event, 1, 1)) == {1: 1, 2: 0}
    refused("game-was-not-moved", d.with_game_never_played, d.accept(league(2)), 1, 1)


def test_a_plain_bye_scores_0_and_a_half_for_pairing_from_the_next_round():
    event = away(league(5), 1, Bye.PLAIN, 1)
    assert d.half_points(event) == {}
    assert (points(played(event))[1], scores(played(event))[1]) == (0, HALF)
    assert scores(played(played(event)))[1] == points(played(played(event)))[1] + HALF


def test_there_are_at_most_two_plain_byes():
    event = away(league(6), 1, Bye.PLAIN, 2, 6)
    assert "the league allows two" in refused("third-plain-bye", away, event, 1, Bye.PLAIN, 4)
    assert len(d.byes_of(away(d.without_bye(event, 6, 1), 1, Bye.PLAIN, 4), 1)) == 2


def test_the_two_allowances_of_two_are_separate():
    event = away(away(league(6), 1, Bye.PLAIN, 1, 2), 1, Bye.DATE_CHANGE, 3, 4)
    assert [taken.over_limit for taken in d.byes_of(event, 1)] == [False] * 4


def test_pairing_half_points_add_up():
    assert scores(played(played(away(league(7), 1, Bye.PLAIN, 1, 2))))[1] == 1


def test_a_third_request_is_a_flagged_absence_without_a_half_point():
    event = played(played(played(away(away(league(9), 1, Bye.PLAIN, 1, 2), 1, Bye.ABSENCE, 3))))
    assert (points(event)[1], scores(event)[1]) == (0, 1)
    assert log(event, 3) == [
        "P1 is absent, and scores nothing. That is over the limit of two byes."
    ]
    assert verdicts(played(event)) == ["agrees"] * 4


def test_the_player_may_decline_the_half_point():
    assert scores(played(d.with_bye(league(7), 1, 1, Bye.PLAIN, declined=True)))[1] == 0
    event = d.without_half_point(played(played(away(league(9), 1, Bye.PLAIN, 1))), 1, 1)
    assert d.half_points(event) == {}
    assert Pairer(event).field(2).by_number[1].virtual == HALF
    refused("no-half-point-to-decline", d.without_half_point, event, 1, 1)


def test_a_bye_that_is_made_up_becomes_a_game_of_that_round_and_ends_the_half_point():
    event = played(played(away(away(league(8), 1, Bye.PLAIN, 1), 8, Bye.DATE_CHANGE, 1)))
    event = d.with_result(d.with_make_up(event, 1, 1, 8), 1, 1, Result.LOSS)
    assert (event.players[0].rounds[0].opponent, event.players[7].rounds[0].result) == (8, "1")
    assert d.half_points(event) == {}
    assert verdicts(played(event)) == ["agrees"] * 3
    assert d.Game(1, 1, 8) in d.games(event, 1) or d.Game(1, 8, 1) in d.games(event, 1)


def test_a_make_up_game_needs_a_bye_and_a_free_opponent():
    event = played(away(league(7), 1, Bye.PLAIN, 1))
    refused("opponent-has-a-game", d.with_make_up, event, 1, 1, 2)
    refused("no-bye-to-make-up", d.with_make_up, event, 1, 2, 1)


def test_the_standings_go_by_points_head_to_head_buchholz_wins_blacks_and_ranking():
    assert league(4).tiebreaks == ("PTS", "LH2H", "LBH/C1", "LBH", "LWIN", "BPG", "TPN")
    ranked = table("2w0 3b1 4w1; 1b1 4w1 3b0; 4w0 1w0 2w1; 3b1 2b0 1b0")
    assert [row.number for row in ranked.rows] == [2, 1, 4, 3]


def test_head_to_head_is_used_only_if_all_the_tied_have_met():
    assert set(values("2w0 4b1; 1b1 3w0; 4w0 2b1; 3b1 1w0", "LH2H").values()) == {0}


def test_head_to_head_is_not_reapplied():
    # All five have 2½. Among them nos. 1 and 2 have 2½, no. 3 has 2, and nos. 4 and 5 have 1½.
    rows = "Z 2w1 3b= 4w= 5b= Z; Z 1b0 4w1 5b1 Z 3w=; H 5w= 1w= Z 4b= 2b=;"
    rows += "F Z 2b0 1b= 3w= 5w=; F 3b= Z 2w0 1w= 4b="
    found = values(rows, "LH2H")
    assert found[1] == found[2] < found[3]


def test_a_bye_or_forfeit_adds_0_to_buchholz_and_that_0_can_be_dropped():
    rows = "2w1 3b+ U; 1b0 U 3w1; U 1w- 2b0"
    assert (values(rows, "LBH")[1], values(rows, "LBH/C1")[1]) == (2, 2)


def test_wins_include_forfeit_wins_but_no_byes():
    assert values("2w1 3b+ U; 1b0 U 3w1; U 1w- 2b0", "LWIN") == {1: 2, 2: 1, 3: 0}


def test_blacks_are_played_games_and_more_is_better():
    assert values("2w1 3b+ U; 1b0 U 3w1; U 1w- 2b0", "BPG") == {1: 0, 2: 1, 3: 1}
    assert [row.number for row in table("2w=; 1b=").rows] == [2, 1]


def test_an_override_is_recorded_and_shown():
    event = league(4)
    other = d.swapped(d.propose(event).pairing.pairs, 3, 4)
    event = d.override(event, other, "Sisters")
    assert log(event, 1) == [
        "The director overrode the proposal and chose P1 against P4 and P3 against P2. "
        "The system had P1 against P3 and P4 against P2. The reason given: “Sisters”"
    ]
    assert verdicts(event) == ["adjusted"]
