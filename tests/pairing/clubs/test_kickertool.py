"""Kickertool's Swiss, rule by rule. Every expected round was worked out by hand."""

from decimal import Decimal
from functools import partial

import pytest

import tbengine
from tbengine.model.direction import Entries, Options, Tally
from tbengine.model.rounds import Result
from tbengine.model.scoring import Scoring
from tbengine.narrate.pairing.directing import recommendation, seed_sentence
from tbengine.narrate.pairing.objections import why_not_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.pairing import directing as d
from tbengine.pairing.kickertool.limit import first_limit
from tbengine.pairing.pairer import Pairer
from tests.crosstables import crosstable
from tests.pairing.clubs.nights import kicker, names, pairs, played, recorded, refused, scored

MONRAD = "kickertool-monrad"
monrad, dutch = partial(scored, system=MONRAD), partial(scored, system="kickertool-dutch")


def table(event):
    return {row.number: row.values for row in tbengine.rank(event).rows}


def won(event, round_, *winners):
    for number in winners:
        event = d.with_result(event, round_, number, Result.WIN)
    return event


def drawn(event, round_):
    return [game[1:] for game in d.games(event, round_)]


def test_entries_are_singles_doubles_or_named_teams_with_no_colours():
    doubles = partial(d.start, "Cup", system=MONRAD, options=Options(Entries.DOUBLES, False))
    event = d.accept(doubles(["Ann/Bob", "Cy /  Di"]))
    assert [(p.name, p.rounds[0].colour) for p in event.players] == [
        ("Ann / Bob", "-"),
        ("Cy / Di", "-"),
    ]
    assert refused("doubles-need-two", doubles, ["Ann / Bob", "Cy"]).startswith("Line 2:")
    refused("entered-twice", doubles, ["Ann / Bob", "Cy / ann"])
    teams = d.start("Cup", ["A/B/C", "Rovers"], MONRAD, options=Options(Entries.TEAMS, False))
    assert teams.players[0].name == "A/B/C"


def test_the_table_sorts_by_points_bh1_bh2_and_the_entry_list():
    event = played(played(kicker(6)))  # 1-4 2-5 3-6, then 1-2 3-4 5-6
    assert event.tiebreaks == ("PTS", "BH1", "BH2", "TPN")
    assert [*table(event).items()] == [
        (1, (2, 1, 7, 1)),
        (3, (2, 0, 7, 3)),
        (2, (1, 3, 2, 2)),
        (5, (1, 1, 6, 5)),
        (4, (0, 4, 1, 4)),
        (6, (0, 3, 1, 6)),
    ]


def test_later_rounds_are_drawn_from_that_table():
    rows = "4v0 5v1; 5v1 6v0; 6v1 4v1; 1v1 3v0; 2v0 1v0; 3v0 2v1"
    # On 1, by BH1 and BH2: nos. 4 and 6 have 3 and 3, and nos. 1 and 2 have 1 and 5.
    assert [e.number for e in recorded(rows, MONRAD).field(3).entrants] == [3, 4, 6, 1, 2, 5]


def test_goal_and_set_differences_count_only_if_switched_on():
    for tally, on, leader in (
        (Tally.GOALS, False, 1),
        (Tally.GOALS, True, 2),
        (Tally.SETS, True, 2),
    ):
        event = d.accept(kicker(4, tally=tally, difference=on))
        event = d.with_score(d.with_score(event, 1, 1, 3, 2), 1, 4, 0, 3)
        assert next(iter(table(event))) == d.next_field(event).entrants[0].number == leader


def test_a_win_is_1_and_a_draw_if_allowed_a_half():
    assert table(played(kicker(2), lambda game: 0))[1][0] == Decimal("0.5")
    refused("draws-are-off", played, kicker(2, draws=False), lambda game: 0)


def test_other_scales_are_divided_by_the_value_of_a_win():
    pairer = recorded("3v1; 4v1; 1v0; 2v0", MONRAD, scoring=Scoring(Decimal(3), Decimal(1)))
    assert first_limit(pairer.field(2)) == 3


def test_a_bye_adds_nothing_to_bh1_or_bh2():
    assert table(played(kicker(3, bye_rating=True)))[3] == (1, 0, 0, 3)


@pytest.mark.parametrize("style", ["monrad", "dutch"])
def test_round_1_pairs_the_first_half_of_16_entries_with_the_second(style):
    assert pairs(d.propose(kicker(16, style))) == "1-9 2-10 3-11 4-12 5-13 6-14 7-15 8-16"


def test_the_list_is_shuffled_by_default_and_the_seed_is_recorded():
    first, again, other = (d.start("Cup", names(16), MONRAD, seed=seed) for seed in (7, 7, 8))
    assert first == again
    assert names(16) != [p.name for p in first.players] != [p.name for p in other.players]
    assert seed_sentence(first) == "The entry list was shuffled with the seed 7."
    assert [p.name for p in kicker(16).players] == names(16)


def test_in_an_odd_field_the_last_entry_has_the_first_bye():
    assert pairs(d.propose(kicker(5))) == "1-3 2-4 5-0"


def test_rule_1_no_rematch_even_after_a_forfeit():
    assert pairs(recorded("2v=; 1v=; 4v=; 3v=", MONRAD).pair()) == "1-3 2-4"
    assert recorded("2v+; 1v-; 4v1; 3v0", MONRAD).pair().why_not(1, 2).objection.rule == "rematch"


def test_rule_2_no_second_bye_while_someone_without_one_is_available():
    paired = d.propose(played(kicker(5)))
    assert paired.why_not(5, 0).objection.rule == "second-bye"


def test_rule_2_is_settled_with_no_limit():
    # Only the leader has had no bye. The others must meet, however far apart.
    rows = "4v1 5v1 6v1; U 4v1 5v1; 5v0 U 4v0; 1v0 2v0 3v1; 3v1 1v0 2v0; A A 1v0"
    assert pairs(recorded(rows, MONRAD).pair(left_out=[4, 5, 6])) == "1-0 2-3"


def test_rule_3_the_bye_goes_to_the_lowest_who_lets_the_others_be_paired_within_the_limit():
    paired = monrad(2, 2, 2, 0, 0, rounds=2)
    assert pairs(paired) == "1-2 3-0 4-5"
    assert "P5 is lower, but then a match would be over the limit." in story(paired, 3).bye


@pytest.mark.parametrize(
    ("rounds", "limit"), [(1, "1"), (2, "1"), (3, "1.2"), (5, "2"), (8, "3.2")]
)
def test_rule_4_the_limit_is_0_4_wins_a_round_and_at_least_one(rounds, limit):
    assert first_limit(monrad(0, 0, rounds=rounds).field) == Decimal(limit)


def test_the_limit_is_not_rounded():
    assert monrad(2, 2, 2, 0.5, 0.5, rounds=4).pairing.bye == 5
    assert monrad(2, 2, 2, 0, 0, rounds=4).pairing.bye == 3


def test_a_difference_equal_to_the_limit_is_allowed():
    assert pairs(monrad(2, 2, 2, 0, 0, rounds=5)) == "1-2 3-4 5-0"


def test_the_limit_is_widened_to_the_next_difference_only_if_no_round_fits():
    paired = monrad(4, 2, 0, rounds=4)
    assert (pairs(paired), paired.system.limit(paired.field)) == ("1-2 3-0", 2)
    assert story(paired, 1).floating.endswith("limit of 1.6, so the limit was widened to 2.")


def test_differences_are_compared_largest_first():
    paired = monrad(2, 1, 1, 0, rounds=5, barred="1-2")
    assert pairs(paired) == "1-3 2-4"
    answer = why_not_sentence(paired, 2, 3, paired.why_not(2, 3))
    assert answer.endswith("they differ only by 1 and 1. [Rule 4]")


def test_rule_5_monrad_pairs_table_neighbours():
    assert pairs(monrad(*[1] * 6, rounds=1)) == "1-2 3-4 5-6"


def test_in_monrad_the_last_of_an_odd_group_meets_the_first_of_the_next():
    assert pairs(monrad(1, 1, 1, 0, 0, 0, rounds=1)) == "1-2 3-4 5-6"


def test_rule_5_dutch_pairs_top_half_against_bottom_half():
    assert pairs(dutch(*[1] * 8, rounds=1)) == "1-5 2-6 3-7 4-8"


def test_in_dutch_an_odd_group_takes_in_the_best_of_the_next_as_its_last():
    assert pairs(dutch(1, 1, 1, 0, 0, 0, rounds=1)) == "1-3 2-4 5-6"


def test_if_the_pattern_breaks_a_higher_rule_the_closest_legal_round_is_taken():
    assert pairs(dutch(*[1] * 8, rounds=1, barred="1-5")) == "1-6 2-5 3-7 4-8"
    assert pairs(monrad(*[1] * 6, rounds=1, barred="3-4")) == "1-2 3-5 4-6"


def test_a_round_that_obeys_rules_1_to_3_and_the_limit_is_different_not_wrong():
    assert recorded("3v1 4v1; 4v1 3v1; 1v0 2v0; 2v0 1v0", MONRAD).check(2).verdict == "differs"
    assert recorded("U; 3v1; 2v0", MONRAD).check(1).verdict == "differs"


@pytest.mark.parametrize(
    ("rows", "rule"),
    [
        ("3v1 3v1; 4v1 4v1; 1v0 1v0; 2v0 2v0", "rematch"),
        ("3v1 2v1; 4v1 1v0; 1v0 4v1; 2v0 3v0; U U", "second-bye"),
        ("2v1 U; 1v0 3v0; U 2v1", "bye-place"),
        (
            "5v1 2v1 8v1; 6v1 1v0 4v1; 7v1 4v1 5v1; 8v1 3v0 2v0;"
            "1v0 6v1 3v0; 2v0 5v0 7v0; 3v0 8v1 6v1; 4v0 7v0 1v0",
            "point-limit",
        ),
    ],
)
def test_a_round_that_breaks_rules_1_to_3_or_the_limit_is_wrong(rows, rule):
    *_earlier, check = recorded(rows, MONRAD).checks()
    assert (check.verdict, check.objection.rule) == ("wrong", rule)


def test_bye_rating_is_off_by_default_and_a_bye_gives_0():
    assert table(played(kicker(3)))[3][0] == 0


def test_with_bye_rating_a_bye_is_a_win_by_7_to_4():
    event = d.accept(kicker(3, bye_rating=True, tally=Tally.GOALS, to_win=7, difference=True))
    assert event.players[2].rounds[0].goals == (7, 4)
    assert table(d.with_score(event, 1, 1, 7, 6))[3] == (1, 0, 0, 3, 3)


def test_pre_draw_pairs_those_who_have_finished_when_a_table_is_free():
    event = won(d.accept(kicker(8, pre_draw=True)), 1, 1)
    assert drawn(event, 2) == []  # nos. 1 and 5 have just met
    assert drawn(won(event, 1, 3), 2) == [(1, 3), (5, 7)]


def test_pre_draw_makes_one_match_for_each_free_table():
    event = won(d.accept(kicker(8, pre_draw=True, tables=3)), 1, 1, 3)
    assert drawn(event, 2) == [(1, 3)]
    assert drawn(won(event, 2, 3), 2) == [(1, 3), (5, 7)]


def test_under_pre_draw_the_leader_may_get_a_lower_opponent():
    event = d.with_result(won(d.accept(kicker(8, pre_draw=True)), 1, 1), 1, 2, Result.DRAW)
    assert drawn(event, 2) == [(1, 2), (6, 5)]
    assert (
        "no legal opponent on the same points was free" in story(Pairer(event).pair(), 1).floating
    )


def test_a_pre_drawn_match_is_final_and_the_rest_is_drawn_when_the_round_ends():
    event = won(won(d.accept(kicker(8, pre_draw=True, tables=3)), 1, 1, 3), 1, 2, 4)
    assert sorted(drawn(event, 2)) == [(1, 3), (2, 5), (4, 6), (7, 8)]
    assert (d.next_round(event), Pairer(event).check(2).verdict) == (3, "agrees")


def test_pre_draw_never_widens_the_limit_and_counts_the_round_in_progress():
    def early(leader):
        rows = f"{leader}; F F Z Z; A A A 4v?; A A A 3v?; A A A 6v?; A A A 5v?"
        event = crosstable(rows, direction=kicker(2, pre_draw=True).direction)
        return drawn(d.pre_draw(d.adopt(event, MONRAD)), 5)

    # Four rounds make a limit of 1.6, where three would make 1.2.
    assert early("F F F H") == [(1, 2)]
    assert early("F F F F") == []


def test_pre_draw_must_leave_the_rest_a_rematch_free_round():
    rows = "3v= 2v=; 4v= 1v=; 1v= 4v=; 2v= 3v=; A 6v?; A 5v?"
    event = d.adopt(crosstable(rows, direction=kicker(2, pre_draw=True).direction), MONRAD)
    assert drawn(d.pre_draw(event), 3) == [(1, 4)]  # 2-3 would leave nos. 5 and 6 a rematch


def test_the_bye_is_never_pre_drawn():
    event = won(d.accept(kicker(7, pre_draw=True)), 1, 1, 2)
    assert drawn(event, 2)
    assert all(other for _one, other in drawn(event, 2))


def test_under_pre_draw_rounds_open_by_themselves_up_to_a_number_that_can_be_raised():
    event = won(d.accept(kicker(4, rounds=2, pre_draw=True)), 1, 1, 2)
    event = won(event, 2, 1, 3)
    assert d.is_over(event)
    assert drawn(d.with_planned_rounds(event, 3), 3) == [(1, 4), (2, 3)]


def test_without_pre_draw_a_round_is_started_by_hand_once_every_result_is_in():
    event = won(d.accept(kicker(4)), 1, 1)
    assert "P2 against P4" in refused("results-are-awaited", d.accept, event)
    assert drawn(won(event, 1, 2), 2) == []


def test_a_late_arrival_takes_an_open_byes_place():
    event = d.with_entry(d.accept(kicker(5)), "Late")
    assert drawn(event, 1) == [(1, 3), (2, 4), (5, 6)]
    assert Pairer(event).check(1).verdict == "agrees"


def test_a_late_arrival_joins_the_end_and_holds_the_bye_until_another_forms_a_match():
    event = d.with_entry(d.accept(kicker(4)), "Late")
    assert (drawn(event, 1)[-1], Pairer(event).check(1).verdict) == ((5, 0), "agrees")
    assert drawn(d.with_entry(event, "Later"), 1)[-1] == (5, 6)


def test_late_check_in_is_open_until_round_1_is_complete():
    event = won(d.accept(kicker(4)), 1, 1)
    assert len(d.with_entry(event, "Late").players) == 5
    refused("check-in-is-closed", d.with_entry, won(event, 1, 2), "Late")


def test_the_latest_round_may_be_removed_while_it_has_no_result():
    before = played(kicker(5))
    event = d.accept(before)
    assert d.accept(d.without_latest_round(event)) == event
    refused("round-has-a-result", d.without_latest_round, won(event, 2, 1))


def test_six_entries_are_exhausted_after_three_rounds_if_1_2_and_3_have_met_4_5_and_6():
    rows = "4v1 5v1 6v1; 5v1 6v1 4v1; 6v1 4v1 5v1; 1v0 3v0 2v0; 2v0 1v0 3v0; 3v0 2v0 1v0"
    sentence = refused("no-new-round", d.propose, d.adopt(crosstable(rows), MONRAD))
    assert sentence.startswith("No new round is possible")


@pytest.mark.parametrize(
    ("entries", "rounds"), [(32, (5, 6, 7)), (33, (6, 7, 8)), (64, (6, 7, 8)), (4, (2, 3, 3))]
)
def test_recommended_rounds_are_log2_of_the_entries_plus_one_or_two(entries, rounds):
    assert d.recommended_rounds(MONRAD, entries) == rounds


def test_32_entries_need_at_least_5_rounds_and_better_6_or_7():
    assert recommendation(MONRAD, 32) == (
        "With 32 entries, a single winner takes at least 5 rounds. "
        "6 or 7 sort the places below better."
    )
