"""Dutch programs with one rule broken, on the default suite."""

from copy import copy

import pytest
from msgspec.structs import replace

from tbengine.conform.cases import Case, before_round
from tbengine.conform.groups import Shown, Trouble
from tbengine.conform.legality import is_legal, keeps_colours
from tbengine.conform.scope import scope_for
from tbengine.conform.smaller import with_smallest_event
from tbengine.conform.suite import random_cases
from tbengine.narrate.conform.telling import tell
from tbengine.pairing import colours
from tbengine.pairing.dutch.system import DUTCH, DUTCH_2017, EDITION_2026, Dutch
from tbengine.pairing.steps import Board, Proposal, Rule
from tests.conform.programs import pairing_program, report_on
from tests.crosstables import crosstable, rows_of

SCOPE = scope_for(system="dutch")


def broken(**changes):
    edition = replace(EDITION_2026, shortcuts=False, **changes)
    return pairing_program(Dutch(DUTCH.key, DUTCH.code, edition, DUTCH.articles))


def without(rule):
    return broken(criteria=tuple(each for each in EDITION_2026.criteria if each.rule is not rule))


def turned_round(rule):
    def wrong(meeting):
        board = rule(meeting)
        return board and Board(board.black, board.white, board.rule, board.favoured)

    return broken(allocation=tuple(wrong if a is rule else a for a in EDITION_2026.allocation))


@pytest.mark.parametrize(
    ("program", "article"),
    [
        (broken(may_have_bye=lambda _entrant: True), "C2"),
        (without(Rule.BYE_UNPLAYED), "C9"),
        (without(Rule.TOPSCORER_DIFFERENCE), "C10"),
        (without(Rule.STRONG_PREFERENCES), "C13"),
        (without(Rule.UP_TWO_AGO_GAP), "C21"),
        (turned_round(colours.alternate), "5.2.3"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_broken_rule_is_caught_and_named(program, article):
    report = report_on(program, SCOPE)
    (group,) = report.failures
    case = group.example.judged.case
    assert group.key == ("dutch", article)
    assert f" {article}: " in tell(report).failures[0].title
    assert case.size <= group.spots[0].judged.case.size
    assert is_legal(case.event, case.round - 1)
    assert keeps_colours(case.event)
    assert program(case).pairs != Proposal.of(case.paired.pairing).pairs


def test_a_team_program_without_c9_is_caught_and_named():
    def program(case):
        system = copy(case.paired.system)
        system.colour_criteria = system.colour_criteria[:1]
        return Proposal.of(system.pair(case.paired.field))

    report = report_on(program, scope_for(system="team"), again=False)
    assert [group.key for group in report.failures] == [("team", "C9")]


def test_the_byes_that_shrinking_leaves_become_games():
    event = before_round(crosstable("F 3w1; Z 4w1; 4w= 1b0; 3b= 2b0"), 3, {1, 2, 3, 4})
    small = with_smallest_event(Case("x", event, system="dutch"), lambda c: c.size == (4, 4, 3))
    assert rows_of(small.event) == "2w1 3w1 A; 1b0 4w1 A; 4w= 1b0 A; 3b= 2b0 A"


def test_the_other_edition_is_one_cause():
    (group,) = report_on(pairing_program(DUTCH_2017), SCOPE, again=False).failures
    assert (group.trouble, group.shown) == (Trouble.EDITION, Shown.PREDICTED)


def test_numbering_those_who_have_not_played_yet_is_disputed():
    event = before_round(crosstable("Z; Z; Z", (2200, 2100, 2000)), 1, {2, 3})
    case = Case("x", event, system="dutch")
    assert case.paired.pairing.pairs == [(2, 3)]
    report = report_on(lambda _case: Proposal(((3, 2),)), SCOPE, [case], again=False)
    assert (report.passes, [group.dispute for group in report.disputes]) == (True, ["numbering"])


def test_a_system_that_nobody_confirms_fails_only_an_illegal_pairing():
    scope = scope_for(system="dubov")
    first, second = random_cases(scope, 4)[:2]
    right = Proposal.of(first.paired.pairing)
    swapped = replace(right, pairs=tuple(pair[::-1] for pair in right.pairs))
    report = report_on(lambda _case: swapped, scope, [first], again=False)
    assert report.passes
    assert [group.dispute for group in report.disputes] == ["system"]
    field = second.paired.field
    met = [(e.number, e.past.opponents[0]) for e in field.entrants]
    pairs = tuple((a, b) for a, b in met if a < b and b in field.by_number)
    rematches = Proposal(pairs, tuple(field.by_number.keys() - {n for p in pairs for n in p}))
    assert not report_on(lambda _case: rematches, scope, [second], again=False).passes
