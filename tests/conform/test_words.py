"""What a report says to somebody who has not read the kit."""

import re
from decimal import Decimal

from tbengine.conform.scope import scope_for
from tbengine.conform.suite import random_cases, suite
from tbengine.model.notes import Note
from tbengine.narrate.conform.exhibits import crosstable
from tbengine.narrate.conform.plain import write_report
from tbengine.narrate.conform.telling import tell
from tbengine.narrate.plain.page import Page
from tbengine.pairing.steps import Proposal
from tests.conform.programs import ranking_program, report_on

BUCHHOLZ, DUTCH = scope_for("BH", edition="2026"), scope_for(system="dutch")


def text_of(report):
    write_report(page := Page(1000), tell(report))
    return str(page)


def test_the_heading_says_which_way_the_regime_is_wrong():
    report = report_on(ranking_program("regime=round-robin"), BUCHHOLZ, suite(BUCHHOLZ)[:3])
    assert "Failure 1. A Swiss is ranked as a round robin" in text_of(report)
    assert "No answer could be read" not in text_of(report)


def test_a_program_that_never_answers_is_told_what_is_expected():
    note = Note("output-is-no-table", {"text": "hello"})
    text = text_of(report_on(lambda _case: note, BUCHHOLZ, suite(BUCHHOLZ)[:2], again=False))
    assert "We expect a line for each participant" in text
    assert "no rule has been tested yet" in text


def test_a_rematch_is_told_in_the_programs_own_numbers():
    case = next(c for c in random_cases(DUTCH, 2) if c.round == 2)
    entrants = case.paired.field.by_number
    one = next(each for each in entrants.values() if each.past.opponents[0] in entrants)
    met = one.number, one.past.opponents[0]
    rest = [number for number in entrants if number not in met]
    pairs = (met, *zip(rest[::2], rest[1::2], strict=False))
    answer = Proposal(pairs, tuple(rest[len(rest) // 2 * 2 :]))
    (finding,) = tell(report_on(lambda _case: answer, DUTCH, [case], again=False)).failures

    assert f"the program has {met[0]}–{met[1]}" in finding.verdict[0]
    assert all(f" ({number}) " in finding.verdict[0] for number in met)
    due = {"w": "Black, strong", "b": "White, strong"}[one.past.colours]
    assert finding.grids[0].rows[one.number - 1][-1].text == due
    assert "The colour drawn for round 1 is" in finding.lead


def test_the_cells_of_a_double_swiss_add_up_to_its_scores():
    def points(cell):
        text = cell.text.replace("b", "w").rpartition("w")[2]
        return Decimal("0" + text.replace("½", ".5"))

    case = next(c for c in random_cases(scope_for(system="double-swiss"), 1) if c.round == 4)
    rows = [row[2:6] for row in crosstable(case).rows]
    played = [row for row in rows if all(re.fullmatch(r"(\d+[wb])?[\d½]+", c.text) for c in row)]
    assert played
    assert [sum(map(points, row[:3])) for row in played] == [points(row[3]) for row in played]


def test_a_program_that_the_kit_ran_itself_is_not_suspected_of_another_seed():
    note = Note("output-leaves-out", {"number": 3})
    text = text_of(report_on(lambda _case: note, BUCHHOLZ, suite(BUCHHOLZ)[:5], again=False))
    assert "The output leaves somebody out" in text
    assert "another seed" not in text
