"""The facts that the workings of team tie-breaks state. Their wording is free to change."""

import pytest

from tbengine.analysis.why import compare
from tbengine.narrate.placings import placed
from tbengine.narrate.small_print import small_print
from tbengine.narrate.verdicts import level_before, verdict
from tbengine.narrate.working import working_sheet
from tests.crosstables import ranked
from tests.narrate.facts import assert_states, said
from tests.team_tables import DREW, FIVE_LEVEL, LEAGUE, NOT_MET, team_table, without_board_order


def sheet(event, tiebreak, team, **choices):
    return working_sheet(ranked(event, tiebreak, **choices), 1, team)


def sums(bill):
    return " ".join(f"{each.label} {each.figure}" for each in bill.sums)


@pytest.mark.parametrize(
    ("event", "tiebreaks", "pair", "facts"),
    [
        (LEAGUE, "BH", (3, 1), "Ashby|above|Corby|match points|7|6"),
        (LEAGUE, "MPvGP", (1, 2), "Bexley|above|Ashby|game points|12½|12"),
        (LEAGUE, "WON", (7, 3), "Corby|above|Goole|Matches Won|2|1"),
        (LEAGUE, "EDE", (3, 7), "Goole|above|Corby|2|0|match points"),
        (LEAGUE, "EDEBT", (1, 2), "Bexley|above|Ashby|Board Count|met|4|6"),
        (LEAGUE, "TBR", (1, 2), "Bexley|above|Ashby|4|3|board 1"),
        (DREW, "BBE", (1, 2), "Ashby|above|Bexley|2|1|board 1"),
        (team_table("2w1001; 1b0110"), "BBE", (1, 2), "Bexley|above|Ashby|2|1|boards 1 to 3"),
        (FIVE_LEVEL, "EDE", (1, 2), "Bexley|above|Ashby|5½|5|game points|3"),
    ],
)
def test_verdicts(event, tiebreaks, pair, facts):
    ranking = ranked(event, tiebreaks)
    assert_states(verdict(ranking, compare(ranking, *pair)), facts)


def test_a_team_is_placed_with_both_its_scores():
    assert_states(placed(ranked(LEAGUE), 6), "Frome|7th|1 match point|4½ game points")


def test_the_extended_sonneborn_berger_bill_names_both_scores():
    bill = sheet(LEAGUE, "EGMSB", 7).bill
    assert_states(bill.headings[0], "GP|MP")
    assert [(line.result, line.figures[0]) for line in bill.lines[1:3]] == [
        ("2–2", "10 × 1"),
        ("2½–1½", "12 × 2"),
    ]
    assert_states(said(bill.lines[0].remarks), "dummy|12½|capped|10|5|2")


@pytest.mark.parametrize(
    ("event", "round_number", "facts"),
    [
        (LEAGUE, 4, "lowest|3|round 1|less|10"),
        (team_table("2w1111 3w11=0 A; 1b0000 A 3w====; A 1b00=1 2b===="), 2, "round 1|1|2½|4"),
    ],
)
def test_a_cut_says_why_another_round_was_spared(event, round_number, facts):
    assert_states(said(sheet(event, "EMGSB/C1", 1).bill.lines[round_number - 1].remarks), facts)


def test_board_count_shows_each_board_and_each_product():
    bill = sheet(LEAGUE, "BC", 5).bill
    assert [line.figures for line in bill.lines[2::2]] == [("1",) * 4, ("½",) * 4]
    assert_states(said(bill.lines[2].remarks), "bye|win on every board")
    assert_states(sums(bill), "Board 2|2|2|4.0|Board 4|3½|4|14.0|26.5")


def test_sssc_fills_in_its_formula():
    working = sheet(LEAGUE, "SSSC", 2)
    assert_states(said(working.before), "2|10 match points|4 game points")
    assert_states(sums(working.bill), "Buchholz|22|22 ÷ 2|11.00|12½ + 22 ÷ 2|23.50")
    assert_states(said(sheet(LEAGUE, "SSSC/K5", 2).before), "list sets|5")


def test_a_chain_says_when_it_switches_score_and_when_it_goes_to_the_boards():
    first, second, count, top = sheet(team_table("2w1001; 1b0110"), "EDEBT", 1).tables
    assert_states(said(first.after), "level|1 match point")
    assert_states(said(second.before), "Ashby|Bexley|match points|game points")
    assert_states(said(count.before), "two|boards|met")
    assert_states(said(top.before), "Board Count|Top Board Results")
    assert [cell.kind for cell in top.rows[0].cells] == ["decided", *["figure"] * 3]


def test_a_smaller_table_on_the_same_score_is_no_switch():
    assert_states(said(sheet(FIVE_LEVEL, "EDE", 1).tables[2].before), "again on game points")


@pytest.mark.parametrize(
    ("event", "readings", "facts"),
    [
        (NOT_MET, "reference", "own match|none"),
        (DREW, "text", "level on both scores"),
        (team_table("2w==== A 3w====; 1b==== 3w==== A; A 2b==== 1b===="), "text", "only for two"),
    ],
)
def test_a_chain_says_why_it_did_not_reach_the_boards(event, readings, facts):
    assert_states(said(sheet(event, "EDEBT", 1, readings=readings).after), facts)


@pytest.mark.parametrize(
    ("event", "tiebreak", "facts"),
    [
        (DREW, "BC", "disputed|game points|literal reading|Ashby|still have 10.5|tied|1–2"),
        (DREW, "EDEBT", "disputed|own match|literal reading|nothing|Ashby|tied|1–2"),
        (NOT_MET, "EDEBT", "disputed|literal reading|Ashby|1|1st"),
        (LEAGUE, "STD:GP", "disputed|opponent|literal reading|3.5"),
    ],
)
def test_the_other_reading_is_shown(event, tiebreak, facts):
    assert_states(said(small_print(ranked(event, tiebreak), 1, 1)), facts)


def test_a_dispute_is_not_laid_on_the_tiebreaks_after_it():
    ranking = ranked(LEAGUE, "EDEBT SSSC/F ESB")
    assert "disputed" in said(small_print(ranking, 1, 1))
    assert "disputed" not in said(small_print(ranking, 3, 1))


def test_board_count_to_the_letter_says_why_it_parted_nobody():
    ranking = ranked(DREW, "BC TPN", readings="text")
    assert_states(level_before(ranking, compare(ranking, 1, 2)), "3 match points|equal game points")


def test_a_withheld_tiebreak_says_why():
    assert_states(said(sheet(without_board_order(LEAGUE), "TBR", 1).before), "TBR|which board")
