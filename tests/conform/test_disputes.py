"""Where the rules leave room, and where they only seem to."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from tbengine.conform.answers import Standings
from tbengine.conform.cases import Case, before_round
from tbengine.conform.causes import RANKS
from tbengine.conform.imitating import standings_of
from tbengine.conform.judging import judge
from tbengine.conform.scope import Scope, scope_for
from tbengine.conform.suite import random_cases
from tbengine.conform.written import judged_file
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.model.event import Regime
from tbengine.model.rounds import Colour
from tbengine.narrate.conform.telling import tell
from tbengine.pairing.steps import Proposal
from tbengine.tiebreaks.parsing import parse_list
from tests.conform.programs import report_on
from tests.crosstables import crosstable
from tests.team_tables import FIVE_LEVEL, team_table


def report_of(case, answer):
    return report_on(lambda _case: answer, Scope(), [case], again=False)


def in_places(case, *places):
    ranks = dict(enumerate(places, 1))
    points = standings_of(case.ranking).columns[0]
    return Standings(ranks, (points, {n: Decimal(place) for n, place in ranks.items()}))


def test_returning_to_match_points_at_once_is_disputed():
    case = Case("x", FIVE_LEVEL, parse_list("MPTS EDE"))
    report = report_of(case, in_places(case, 2, 3, 4, 1, 5))
    assert (report.passes, [group.dispute for group in report.disputes]) == (True, ["restart"])
    assert "Article 13.3.3" in tell(report).disputes[0].verdict[0]
    assert judge(case, in_places(case, 2, 4, 3, 1, 5)).fails


def test_the_letter_on_one_point_of_a_chain_is_disputed():
    # No pair has met, or is level on game points. The event's board counts are 6, 10, 4 and 0.
    case = Case("x", team_table("3w1110; 4w1111; 1b0001; 2b0000"), parse_list("MPTS EDEBT"))
    report = report_of(case, in_places(case, 1, 2, 4, 3))
    assert (report.passes, [group.dispute for group in report.disputes]) == (True, ["reading"])
    assert tell(report).disputes[0].traces
    assert judge(case, in_places(case, 2, 1, 4, 3)).fails


@pytest.mark.parametrize(("ranks", "wrong"), [((1, 3, 2, 4), ()), ((1, 2, 3, 4), (RANKS,))])
def test_a_disputed_value_is_no_excuse_for_wrong_ranks(ranks, wrong):
    event = crosstable("2w1 3b1 4w1; 1b0 4w1 3b0; 4w= 1w0 2w1; 3b= 2b0 1b0")
    case = Case("x", event, parse_list("PTS AOB"))
    columns = ("3 1 1.5 0.5", "5 4.33 4.5 4.16")  # the last is 25/6, cut off
    values = (dict(enumerate(map(Decimal, each.split()), 1)) for each in columns)
    answer = Standings(dict(enumerate(ranks, 1)), tuple(values))
    judged = judge(case, answer)
    assert (judged.wrong, judged.disputed) == (wrong, ((1, "precision"),))
    assert len(tell(report_of(case, answer)).failures) == len(wrong)


@pytest.mark.parametrize(
    ("rows", "code", "theirs"),
    [
        # The byes' dummies are capped at 2½ of five rounds, where we have 1 of two.
        ("U 2w1; 3w1 1b0; 2b0 U", "BH", "3 3 2"),
        ("2w1 3w1; 1b0 4w0; 4w1 1b0; 3b0 2b1", "FB", "2 2 2 2"),
        ("U 2w1; 3w1 1b0; 2b0 U", "FB", "3 2.5 2.5"),
    ],
)
def test_before_the_final_round_the_rules_leave_room(rows, code, theirs):
    def answered(scheduled, values):
        case = Case("x", crosstable(rows, scheduled_rounds=scheduled), parse_list(f"PTS {code}"))
        column = dict(enumerate(map(Decimal, values.split()), 1))
        return case, Standings({}, (standings_of(case.ranking).columns[0], column))

    report = report_of(*answered(5, theirs))
    assert (report.passes, [group.dispute for group in report.disputes]) == (True, ["unfinished"])
    assert "The event is not over" in tell(report).disputes[0].verdict[0]
    assert judge(*answered(5, "9" + theirs[1:])).fails


def test_after_the_final_round_a_higher_cap_is_a_failure():
    event = crosstable("U 2w1; 3w1 1b0; 2b0 U", scheduled_rounds=2, regime=Regime.SWISS)
    case = Case("x", event, parse_list("PTS BH"))
    column = {1: Decimal(3), 2: Decimal(3), 3: Decimal(2)}
    assert judge(case, Standings({}, (standings_of(case.ranking).columns[0], column))).fails


def test_a_match_with_a_forfeit_win_for_each_team_may_count_as_played():
    event = team_table("4w1=; 5b+-; A; 1b0=; 2w-+", 2, first_colour=Colour.WHITE)
    event = replace(before_round(event, 2, {1, 2, 3, 4, 5}), scheduled_rounds=4)
    case = Case("x", event, system="team")
    assert case.paired.pairing.pairs == [(2, 1), (5, 3), (4, 0)]
    # As gacrux 1.11.65 pairs it: team 5 has had White.
    report = report_of(case, Proposal(((2, 1), (3, 5)), (4,)))
    assert (report.passes, [group.dispute for group in report.disputes]) == (True, ["forfeits"])
    assert "won a board by forfeit" in tell(report).disputes[0].verdict[-1]
    assert judge(case, Proposal(((1, 2), (3, 5)), (4,))).fails


def test_a_program_that_is_asked_for_a_berger_table_may_not_adjust_it():
    for case in random_cases(scope_for(system="berger"), 2):
        right = Proposal.of(case.paired.pairing)
        assert not judge(case, right).fails
        assert judge(case, replace(right, pairs=tuple(pair[::-1] for pair in right.pairs))).fails


def test_a_rematch_fails_though_the_file_has_no_number_of_rounds():
    event = crosstable("3w1 3b1; 4b1 4w1; 1b0 1w0; 2w0 2b0", pairing_system="FIDE_DUTCH")
    lines = write_trf(event, Regime.SWISS, Report()).splitlines(keepends=True)
    data = b"".join(line for line in lines if not line.startswith(b"142"))
    assert [each.fails for each in judged_file("x", data, "dutch", (), None)] == [False, True]
