"""The league's pairing, rule by rule. Every expected round was worked out by hand."""

import pytest

from tbengine.narrate.pairing.checks import check_sentence
from tbengine.narrate.pairing.objections import why_not_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.pairing import directing
from tests.pairing.clubs.nights import league, pairs, recorded, scored

EIGHT = [0] * 8


def order(rows):
    pairer = recorded(rows, "shanghai")
    return [entrant.number for entrant in pairer.field(pairer.next_round).entrants]


@pytest.mark.parametrize("played", [1, 2])
def test_rounds_1_to_3_pair_top_against_middle(played):
    assert pairs(directing.propose(league(8))) == "1-5 2-6 3-7 4-8"
    assert pairs(scored(*EIGHT, rounds=played)) == "1-5 2-6 3-7 4-8"


@pytest.mark.parametrize("played", [3, 4])
def test_rounds_4_and_5_pair_top_against_bottom(played):
    assert pairs(scored(*EIGHT, rounds=played)) == "1-8 2-7 3-6 4-5"


@pytest.mark.parametrize("played", [5, 6])
def test_rounds_6_and_7_pair_neighbours_with_no_groups(played):
    assert pairs(scored(*EIGHT, rounds=played)) == "1-2 3-4 5-6 7-8"
    assert pairs(scored(1, 5, 4, 4, 4, 2.5, rounds=played)) == "1-6 2-3 4-5"


def test_rounds_after_the_seventh_pair_neighbours():
    assert pairs(scored(*EIGHT, rounds=7)) == "1-2 3-4 5-6 7-8"


def test_in_rounds_1_to_3_equal_scores_are_ordered_by_initial_ranking():
    # No. 3 has the better Buchholz and beat no. 2.
    assert order("4w1 3b0; 3w0 4b1; 2b1 1w1; 1b0 2w0") == [3, 1, 2, 4]
    assert order("3w0 4b1; 4w1 3b0; 1b1 2w1; 2b0 1w0") == [3, 1, 2, 4]


def test_from_round_4_equal_scores_are_ordered_by_tiebreaks():
    # Nos. 1 and 2 have 2, and no. 2 won their game. Nos. 3 and 4 have 1, and no. 4 won theirs.
    assert order("2w0 3b1 4w1; 1b1 4w1 3b0; 4w0 1w0 2w1; 3b1 2b0 1b0") == [2, 1, 4, 3]


def test_the_number_of_blacks_does_not_count_for_pairing():
    assert order("2w= 3w= 4w=; 1b= 4w= 3b=; 4w= 1b= 2w=; 3b= 2b= 1b=") == [1, 2, 3, 4]


def test_a_finished_group_is_ordered_by_initial_ranking_alone_in_rounds_1_to_3():
    assert pairs(scored(1, 1, 1.5, 1, rounds=2)) == "1-3 2-4"
    assert pairs(scored(1, 1, 1.5, 1, rounds=3)) == "1-2 3-4"  # the order is now 3, 1, 2, 4


def test_the_upper_half_on_a_half_point_goes_up_and_the_rest_down():
    assert pairs(scored(2, 2, 1.5, 1.5, 1.5, 1.5, 1, 1, rounds=2)) == "1-3 2-4 5-7 6-8"


def test_the_upper_half_is_rounded_down():
    assert pairs(scored(2, 1.5, 1.5, 1.5, 1, 1, rounds=2)) == "1-2 3-5 4-6"


def test_one_more_goes_up_if_the_group_is_then_odd():
    paired = scored(2, 2, 1.5, 1.5, 1, 1, rounds=2)
    assert pairs(paired) == "1-3 2-4 5-6"
    assert story(paired, 4).floating.startswith("P4, on 1½, joins the group on 2.")


def test_a_group_still_odd_sends_its_last_player_down():
    paired = scored(2, 2, 2, 1, 1, 1, rounds=2)
    assert pairs(paired) == "1-2 3-5 4-6"
    assert story(paired, 3).floating == "P3, on 2, was last in an odd group, and is sent down to 1."


def test_whoever_is_sent_down_counts_in_the_next_group():
    assert pairs(scored(2, 1, 1, 0.5, 0.5, 0, rounds=2)) == "1-3 2-4 5-6"


def test_the_forced_bye_goes_to_the_lowest_who_has_not_had_one():
    assert directing.propose(league(5)).pairing.bye == 5
    paired = recorded("3w1 2b1; 4b1 1w0; 1b0 5w1; 2w0 U; U 3b0", "shanghai").pair()
    assert paired.pairing.bye == 3
    assert "P5 is lower, but has had the bye." in story(paired, 3).bye


def test_the_forced_bye_must_leave_a_legal_round():
    paired = scored(1, 1, 0, rounds=1, barred="1-2")
    assert pairs(paired) == "1-3 2-0"
    assert "P3 is lower, but then the others could not all be paired." in story(paired, 2).bye


def test_a_legal_round_has_no_rematch():
    paired = recorded("H 3w=; H 4b=; H 1b=; H 2w=", "shanghai").pair()
    assert pairs(paired) == "1-4 2-3"
    assert "P1 and P3 already played each other in round 2" in story(paired, 1).opponent


def test_a_forfeit_is_not_a_meeting_and_has_no_colour():
    paired = recorded("2w+; 1b-", "shanghai").pair()
    assert pairs(paired) == "1-2"
    assert [entrant.past.colours for entrant in paired.field.entrants] == ["", ""]


CLASHING = "5w1 6w1; 6b1 5b1; 7w1 8w1; 8b1 7b1; 1b0 2w0; 2w0 1b0; 3b0 4w0; 4w0 3b0"


def test_a_legal_round_has_no_pair_with_the_same_absolute_preference():
    paired = recorded(CLASHING, "shanghai").pair()
    assert pairs(paired) == "1-4 2-3 5-7 6-8"
    answer = why_not_sentence(paired, 1, 3, paired.why_not(1, 3))
    assert answer == "It is not allowed. P1 and P3 must both have Black, so cannot meet."


def test_the_colour_condition_is_dropped_if_no_round_keeps_it():
    assert pairs(recorded("3w1 4w1; 4w1 3w1; 1b0 2b0; 2b0 1b0", "shanghai").pair()) == "1-2 3-4"


def test_the_least_sum_of_squared_distances_between_groups_comes_first():
    # 1-5 2-6 3-4 would break fewer pairs, but 4 + 4 is more than 1 + 4 + 1.
    paired = scored(2, 2, 1, 1, 0, 0, rounds=2, barred="1-2 5-6")
    assert pairs(paired) == "1-3 2-5 4-6"
    answer = why_not_sentence(paired, 3, 4, paired.why_not(3, 4))
    assert answer.endswith("The squares of the distances add up to 8, and 6 is possible.")


def test_then_the_fewest_pattern_pairs_are_broken():
    # No. 1's nearest, no. 6, would leave no. 5 to somebody else than no. 2, and break three pairs.
    assert pairs(scored(*EIGHT, rounds=1, barred="1-5 2-5")) == "1-4 2-6 3-7 5-8"


def test_then_the_nearest_opponent_and_the_lower_of_two_equally_near():
    paired = scored(*EIGHT, rounds=1, barred="1-5")
    assert pairs(paired) == "1-6 2-5 3-7 4-8"
    answer = why_not_sentence(paired, 1, 4, paired.why_not(1, 4))
    assert answer.endswith("P6 is as near to the pattern’s P5, and is the lower of the two.")


def test_colours_follow_dutch_5_2_with_this_order_as_rank():
    assert directing.propose(league(8)).pairing.pairs == [(1, 5), (6, 2), (3, 7), (8, 4)]
    # Nos. 1 and 3 have the same history and are due White. No. 3 has more points, so gets it.
    assert (3, 1) in recorded("2b=; 1w=; 4b1; 3w0", "shanghai").pair().pairing.pairs


def test_a_check_calls_a_departure_a_directors_adjustment():
    check = recorded("2w1; 1b0; 4w1; 3b0", "shanghai").check(1)
    assert check.verdict == "adjusted"
    assert check_sentence(check).startswith("The director adjusted the pairing of round 1.")
    assert recorded("3b1; 4b1; 1w0; 2w0", "shanghai").check(1).verdict == "adjusted"
    assert recorded("3w1; 4b1; 1b0; 2w0", "shanghai").check(1).verdict == "agrees"


def test_a_rematch_is_an_error():
    check = recorded("3w1 3b1; 4b1 4w1; 1b0 1w0; 2w0 2b0", "shanghai").check(2)
    assert (check.verdict, check.objection.rule) == ("wrong", "rematch")


@pytest.mark.parametrize("bye", "HZ")
def test_an_exceeded_bye_limit_is_an_error(bye):
    rows = f"2w+ {bye} {bye} {bye} 2w1; 1b- 3w+ 3w+ 3w+ 1b0; U 2b- 2b- 2b- U"
    pairer = recorded(rows, "shanghai")
    assert [check.round for check in pairer.checks() if check.verdict == "wrong"] == [4]
    assert "P1 has had two byes of this kind already" in check_sentence(pairer.check(4))
    assert "league-bye-over-limit" in [note.kind for note in pairer.notes()]


def test_a_files_zero_point_byes_after_a_withdrawal_are_no_error():
    pairer = recorded("2w1 Z Z Z; 1b0 3w+ 3w+ 3w+; U 2b- 2b- 2b-", "shanghai")
    assert "wrong" not in [check.verdict for check in pairer.checks()]
