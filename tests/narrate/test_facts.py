"""The facts that sentences state. Their wording is free to change."""

import pickle
import re
from decimal import Decimal
from fractions import Fraction

import pytest

from tbengine.analysis.why import compare
from tbengine.model.notes import InputError
from tbengine.narrate.language import Verbatim, listed, say
from tbengine.narrate.notes import worded_errors
from tbengine.narrate.numbers import fixed, ordinal, score
from tbengine.narrate.small_print import small_print
from tbengine.narrate.verdicts import caveats, level_before, verdict
from tbengine.narrate.working import working_sheet
from tests.crosstables import MILVANG, SEVEN, crosstable, ranked, rows_of


def assert_states(text, facts):
    """Each of the `facts`, which are split by bars, stands whole and in this order."""
    pattern = ".*".join(rf"(?<![\w.]){re.escape(fact)}(?!\w|\.\d)" for fact in facts.split("|"))
    assert re.search(pattern, text), text


def said(remarks):
    return " ".join(remark.text for remark in remarks)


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
    ],
)
def test_verdicts(event, tiebreaks, pair, facts):
    ranking = ranked(event, tiebreaks)
    assert_states(verdict(ranking, compare(ranking, *pair)), facts)


def test_what_left_two_players_level():
    ranking = ranked(SEVEN, "DE WIN BH")
    text = level_before(ranking, compare(ranking, 3, 4))
    assert_states(text, "3|Number of Wins|3|Direct Encounter")


def warnings(ranking, *pair, as_published=True):
    return " ".join(caveats(ranking, compare(ranking, *pair), as_published=as_published))


def test_a_guessed_list_is_admitted_above_all_where_the_file_disagrees():
    event = crosstable(rows_of(SEVEN), ranks=(4, 6, 1, 2, 3, 5, 7))
    assert_states(warnings(ranked(event), 3, 5), "guess|PTS BH/C1 BH SB|Elsa|3rd|Carl|1st|wrong")
    assert "3rd" not in warnings(ranked(event), 3, 5, as_published=False)
    assert warnings(ranked(event, "TPN"), 3, 5) == ""


def test_a_verdict_that_rests_on_a_disputed_point_says_so():
    ranking = ranked("2w+ 2b0; 1b- 1w1", "WON")
    assert_states(warnings(ranking, 1, 2), "disputed|literal reading|tied")
    assert_states(said(small_print(ranking, 1, 1)), "literal reading|1|Alex|1st")


def test_small_print_gives_only_the_editions_that_differ():
    assert_states(said(small_print(ranked(SEVEN, "BH"), 1, 4)), "2023 rules|6.5|Dave|2nd")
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
    assert_states(said(first.after), "Hans|3½|2½|1st")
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
    assert sentence == "{x}, <b>; B and C won."
    assert name in sentence.parts


def test_an_error_gets_a_line_for_each_cause():
    with pytest.raises(InputError, match=r"TRP.*TPR.*\n.*DE/C1"), worded_errors():
        ranked(SEVEN, "TRP DE/C1")
