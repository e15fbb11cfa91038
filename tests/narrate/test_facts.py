"""The facts that sentences state. Their wording is free to change."""

import pickle
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tbengine.analysis.why import compare
from tbengine.model.notes import InputError
from tbengine.narrate.language import Verbatim, listed, say
from tbengine.narrate.notes import worded_errors
from tbengine.narrate.numbers import fixed, ordinal, score
from tbengine.narrate.small_print import small_print
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.narrate.verdicts import caveats, level_before, verdict
from tbengine.narrate.working import working_sheet
from tests.crosstables import MILVANG, SEVEN, crosstable, edited, ranked, rows_of
from tests.narrate.facts import assert_states, said


@pytest.mark.parametrize(
    ("event", "tiebreaks", "pair", "facts"),
    [
        (SEVEN, "BH", (2, 1), "Alex|above|Beth|points|2|½"),
        (SEVEN, "BH/C1", (4, 5), "Elsa|above|Dave|Buchholz Cut-1|8.5|6.0|2.5"),
        (SEVEN, "WIN SB", (3, 4), "Dave|above|Carl|Sonneborn-Berger|3.00|2.00|1.00"),
        (SEVEN, "AOB", (3, 4), "Dave|above|Carl|8.50|7.75|0.75"),
        (SEVEN, "RTNG/R", (3, 4), "Dave|above|Carl|Rating|lower|1985|2040"),
        (SEVEN, "ARO/C1 PTS", (1, 2), "Beth|above|Alex|2013|no value"),
        (SEVEN, "WIN", (3, 4), "Carl|Dave|tied|1–3"),
        (SEVEN, "DE", (3, 5), "Elsa|above|Carl|Direct Encounter|2|3|at most|1"),
        (MILVANG, "DE", (3, 8), "Hans|above|Carl|Direct Encounter|3½|1½|6"),
        (MILVANG, "DE", (7, 10), "John|above|Gina|Direct Encounter|2|1|4"),
        (MILVANG, "DE", (5, 4), "Dave|above|Elsa|Direct Encounter|1–0"),
        (edited(SEVEN, "lot.4.1,lot.3.2,lot.5.3"), "RND", (3, 4), "Dave|above|Carl|lot|1|2"),
        (edited(SEVEN, "playoff.4.1,playoff.3.2"), "PLAYOFF", (3, 4), "Dave|Carl|play-off|1|2"),
        (edited(SEVEN, "playoff.4.1"), "PLAYOFF", (3, 4), "Dave|Carl|play-off|Carl|no place"),
    ],
)
def test_verdicts(event, tiebreaks, pair, facts):
    ranking = ranked(event, tiebreaks)
    assert_states(verdict(ranking, compare(ranking, *pair)), facts)


def test_what_left_two_players_level():
    ranking = ranked(SEVEN, "DE WIN BH")
    text = level_before(ranking, compare(ranking, 3, 4))
    assert_states(text, "3|Number of Wins|3|Direct Encounter")


@pytest.mark.parametrize(
    ("event", "tiebreak", "pair", "facts"),
    [
        ("2w1 2b0; 1b0 1w1", "DE", (1, 2), "Direct Encounter|2 games|1–1"),
        (MILVANG, "DE", (1, 2), "Direct Encounter|game|½–½"),
        (SEVEN, "DE", (3, 4), "Direct Encounter|not played each other"),
        (MILVANG, "DE/S", (3, 4), "5|not all met"),
        ("2w1 A 3w0; 1b0 3w1 A; A 2b0 1b1", "DE", (1, 2), "3|level"),
        (SEVEN, "LH2H", (3, 5), "not all played"),
    ],
)
def test_an_encounter_that_parted_nobody_says_why(event, tiebreak, pair, facts):
    ranking = ranked(event, f"{tiebreak} TPN")
    assert_states(level_before(ranking, compare(ranking, *pair)), facts)


def test_a_tie_of_three_is_told_one_tiebreak_at_a_time():
    text = " ".join(how_the_tie_fell(ranked(SEVEN, "WIN KS/L+1 BH"), 4))
    assert_states(
        text, "Carl|Dave|Elsa|3|1–3|Koya|Dave (0.0)|behind Elsa (2.0)|ahead of Carl (5.0)"
    )
    assert "Wins" not in text
    assert how_the_tie_fell(ranked(MILVANG), 1) == []


def warnings(ranking, *pair, as_published=True):
    return " ".join(caveats(ranking, compare(ranking, *pair), as_published=as_published))


def test_a_guessed_list_is_admitted_above_all_where_the_file_disagrees():
    event = crosstable(rows_of(SEVEN), ranks=(4, 6, 1, 2, 3, 5, 7))
    assert_states(warnings(ranked(event), 3, 5), "guess|Elsa|3rd|Carl|1st|wrong")
    assert "3rd" not in warnings(ranked(event), 3, 5, as_published=False)
    assert "wrong" not in warnings(ranked(event, edition="2026"), 3, 5)
    assert warnings(ranked(event, "TPN"), 3, 5) == ""


def test_a_verdict_that_rests_on_a_disputed_point_says_so():
    ranking = ranked("2w+ 2b0; 1b- 1w1", "WON")
    assert_states(warnings(ranking, 1, 2), "disputed|literal reading|tied")
    assert_states(said(small_print(ranking, 1, 1)), "literal reading|Alex|1|tied|1–2")


def test_a_verdict_by_our_own_drawing_admits_it():
    assert_states(warnings(ranked(SEVEN, "RND"), 3, 4), "this program|not the event’s")


def test_a_working_names_its_edition_or_else_its_source():
    ranking = ranked(SEVEN, "BH BH/V2026 SOB KASHDAN", edition="2023")
    sheets = [working_sheet(ranking, level, 1) for level in range(1, 5)]
    assert [sheet.edition for sheet in sheets] == ["2023 rules", "2026 rules", "2023 rules", ""]
    assert [bool(sheet.source) for sheet in sheets] == [False, False, True, True]


def test_an_earlier_edition_is_put_down_to_the_start_date():
    event = crosstable(rows_of(SEVEN), start_dates=(date(2025, 12, 10),))
    assert_states(
        said(small_print(ranked(event, "BH"), 1, 4)), "2025-12-10|2023 rules|2026 rules|6.0"
    )


def test_a_swiss_in_which_all_have_met_says_what_its_byes_add():
    ranking = ranked("2w1 3w= U; 1b0 U 3b1; U 1b= 2w0", "SB", regime="swiss")
    assert_states(said(working_sheet(ranking, 1, 1).before), "not a round robin|4.25|2.75|1.50")


def test_a_bye_entered_ahead_is_said_to_be_left_out():
    ranking = ranked("2w1 H; 1b0 A")
    assert_states(said(working_sheet(ranking, 0, 1).after), "half-point bye|round 2|left out")
    assert not working_sheet(ranking, 0, 2).after


@pytest.mark.parametrize(("player", "facts"), [(1, "2|4|both"), (2, "½|4|top"), (3, "3|4|bottom")])
def test_the_modified_median_says_which_end_it_cuts(player, facts):
    assert_states(said(working_sheet(ranked(SEVEN, "MODMED"), 1, player).before), facts)


def test_a_rule_from_outside_cites_none_of_fides_articles():
    ranking = ranked(SEVEN, "LH2H MODMED LBH/C1")
    table, *bills = (working_sheet(ranking, level, 4) for level in (1, 2, 3))
    remarks = [*table.before, *table.tables[0].before, *table.tables[0].after]
    remarks += [remark for each in bills for line in each.bill.lines for remark in line.remarks]
    assert {remark.article for remark in remarks} == {""}


def test_small_print_gives_only_the_editions_that_differ():
    assert_states(said(small_print(ranked(SEVEN, "BH"), 1, 4)), "2023 rules|Dave|6.5|2nd")
    assert not said(small_print(ranked(SEVEN, "BH"), 1, 5))


@pytest.mark.parametrize(
    ("tiebreak", "player", "round_number", "article", "facts"),
    [
        ("BH", 4, 4, "16.4.1", "dummy|3|capped|2½|Alex"),
        ("BH", 1, 1, "16.4.2", "dummy|2|within|2|4|½"),
        ("BH", 5, 2, "16.3.2", "Alex|3|draw|2|2½"),
        ("BH/C1", 6, 2, "16.5", "Cut|3|½"),
        ("BH/P", 1, 4, "16.6", "forfeit"),
        ("FB", 2, 4, "8.3", "Carl|2½"),
    ],
)
def test_a_bill_says_why_a_line_counts_as_it_does(tiebreak, player, round_number, article, facts):
    line = working_sheet(ranked(SEVEN, tiebreak), 1, player).bill.lines[round_number - 1]
    assert_states(said(each for each in line.remarks if each.article == article), facts)


def test_a_last_round_forfeit_left_out_of_the_fore_average_is_shown_as_a_forfeit():
    line = working_sheet(ranked(SEVEN, "AOB/F"), 1, 4).bill.lines[-1]
    assert (line.game.result, line.figures) == ("+", ())


@pytest.mark.parametrize(("tiebreak", "blamed"), [("WON", True), ("WIN", False), ("REP", False)])
def test_an_unplayed_round_is_the_reason_only_where_games_are_counted(tiebreak, blamed):
    line = working_sheet(ranked(SEVEN, tiebreak), 1, 2).bill.lines[0]
    assert ("not played" in said(line.remarks)) == blamed


def test_milvangs_round_robin_ends_in_a_full_ladder():
    tables = working_sheet(ranked(MILVANG, "DE"), 1, 4).tables
    ladder = [(rung.place, *map(str, rung.names)) for rung in tables[-1].ladder]
    assert len(tables) == 3
    assert ladder == [*enumerate(("Hans", "John", "Dave", "Elsa", "Gina", "Carl"), 1)]


def test_milvangs_swiss_stops_after_hans():
    first, second = working_sheet(ranked(MILVANG, "DE", regime="swiss"), 1, 4).tables
    assert_states(said(first.before), "Carl|Gina|forfeit|15")
    assert_states(said(first.after), "Hans|3½|more than 2½|1st")
    assert_states(said(second.after), "Elsa|John|2½|decides nothing")


def test_a_second_place_read_from_the_same_table_is_worded():
    ranking = ranked("2w1 3w1 4w= Z; 1b0 4w0 F F; 4w= 1b0 F Z; 3b= 2b1 1b= Z", "DE PTS")
    table = working_sheet(ranking, 0, 4).tables[0]
    assert_states(said(table.after), "Alex|2½|1st|Dave|2|1½|2nd|3rd")


def test_a_large_mini_table_is_folded_around_those_asked_about():
    pairs = "; ".join(f"{n + 1}w=; {n}b=" for n in range(1, 30, 2))
    [table] = working_sheet(ranked(pairs, "DE"), 1, 20, also=[29]).tables
    shown = [row.name.participant for row in table.rows]
    assert {20, 29} <= set(shown)
    assert (table.grid, table.hidden) == (False, 30 - len(shown))
    assert table.hidden


def test_numbers():
    scores = [Decimal("4.5"), Decimal("0.50"), Decimal("-1.25"), Decimal("1.20"), Fraction(7, 6), 0]
    assert [*map(score, scores)] == ["4½", "½", "−1¼", "1.2", "1 1/6", "0"]
    assert [fixed(Fraction(107, 8), 2), fixed(Decimal("0.25"), 1)] == ["13.38", "0.25"]
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 21, 112))) == "1st 2nd 3rd 4th 11th 21st 112th"


def test_a_name_stays_a_name_whatever_it_holds():
    name = Verbatim("{x}, <b>", 7)
    sentence = pickle.loads(pickle.dumps(say("{names} won.", names=listed([name, "B", "C"]))))
    assert sentence == "{x}, <b>; B; and C won."
    assert name in sentence.parts


def test_an_error_gets_a_line_for_each_cause():
    with pytest.raises(InputError, match=r"TRP.*TPR.*\n.*DE/C1"), worded_errors():
        ranked(SEVEN, "TRP DE/C1")


def test_a_forfeit_is_not_called_a_game_won():
    ranking = ranked("2w+ 3b0 4w=; 1b- 4w1 3b=; 4w1 1w1 2w=; 3b0 2b0 1b=", "DE")
    assert_states(verdict(ranking, compare(ranking, 1, 2)), "Alex|above|Beth|by forfeit")


def test_a_reversed_tiebreak_says_so_beside_its_summary():
    assert "/R" in working_sheet(ranked(SEVEN, "TPN/R"), 1, 1).summary
    assert "/R" not in working_sheet(ranked(SEVEN, "TPN"), 1, 1).summary


def test_an_opponents_bonus_is_shown_and_left_out():
    alex, beth = crosstable("2w1; 1b0").players
    event = replace(crosstable("2w1; 1b0"), players=(alex, replace(beth, bonus=Decimal(2))))
    sheet = working_sheet(ranked(event, "BH"), 1, 1)
    assert_states(said(sheet.before), "add up to 2.0|0.0")
    assert_states(said(sheet.bill.lines[0].remarks), "Beth|2|bonus|does not count")


def test_separate_playoffs_are_not_compared():
    ranking = ranked(edited(SEVEN, "playoff.3.2.for1,playoff.4.1.for5"), "PLAYOFF")
    assert_states(level_before(ranking, compare(ranking, 3, 4)), "play-off|different")
