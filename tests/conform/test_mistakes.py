"""Programs with one fault each. To be quick, most are given only a part of the default suite."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from tbengine.analysis.diagnosis.variants import variants
from tbengine.conform.answers import Standings
from tbengine.conform.groups import Shown, Trouble
from tbengine.conform.imitating import standings_of
from tbengine.conform.legality import is_legal
from tbengine.conform.report import Status
from tbengine.conform.scope import Scope, scope_for
from tbengine.conform.suite import suite
from tbengine.model.rounds import Result
from tbengine.narrate.conform.telling import tell
from tbengine.tiebreaks.parsing import parse_list
from tbengine.training.dice import Dice
from tests.conform.programs import ranking_program, report_on

MISTAKES = """raw-scores worthless-dummy both-caps adjusted-dummy final-forfeits-as-draws
forfeits-as-games plain-cuts ranks-despite-gaps from-the-bottom one-place-a-table smallest-product
rated-forfeits whole-score no-forfeit-wins one-table first-game win-for-won truncated half-even
unrounded"""


def part(mistake=""):
    """The case that is aimed at the mistake, and some others of players in each edition."""
    cases = suite(Scope())
    return [*cases[3:30:6], *(case for case in cases if case.aims[0].subject == mistake)]


@pytest.mark.parametrize("mistake", [*MISTAKES.split(), "edition=2023", "edition=pre-2023"])
def test_a_known_mistake_is_caught_and_named_and_shown_in_a_small_legal_event(mistake):
    (group,) = report_on(ranking_program(mistake), Scope(), part(mistake)).failures
    assert (group.trouble, group.key) == (Trouble.KNOWN, (mistake,))
    assert group.shown is not Shown.PREDICTED
    case = group.example.judged.case
    assert len(case.event.players) <= 8
    assert len(case.tiebreaks) == 2
    assert is_legal(case.event, case.round)


def test_two_mistakes_make_two_groups():
    cases = [*part("whole-score"), *part("plain-cuts")[-1:]]
    report = report_on(ranking_program("whole-score", "plain-cuts"), Scope(), cases)
    assert {group.key for group in report.failures} == {("whole-score",), ("plain-cuts",)}


def test_an_ignored_modifier_is_one_cause_for_every_tiebreak():
    def program(case):
        listed = tuple(replace(each, cut=min(each.cut, 1)) for each in case.tiebreaks)
        return standings_of(replace(case, tiebreaks=listed).ranking)

    scope = scope_for("BH/C2 SB/C2 ARO/C2", edition="2026")
    (group,) = report_on(program, scope, suite.__wrapped__(scope)[:8]).failures
    assert [*map(str, group.descriptors)] == ["ARO/C2", "BH/C2", "SB/C2"]


def test_the_literal_reading_is_disputed_and_no_failure():
    scope = scope_for("WON BPG BWG")
    report = report_on(ranking_program("readings=text"), scope, suite.__wrapped__(scope))
    assert report.passes
    assert report.count(Status.DISPUTED)
    assert "not a mistake" in tell(report).disputes[0].verdict[0]


def altered(case, code, change):
    answer = standings_of(case.ranking)
    columns = [
        {n: change(n, value) for n, value in column.items()} if each.code == code else column
        for each, column in zip(case.tiebreaks, answer.columns, strict=True)
    ]
    return Standings(answer.ranks, tuple(columns))


def test_an_unknown_fault_is_shrunk_to_what_it_needs():
    def program(case):
        rounds = {p.number: [game.result for game in p.rounds] for p in case.event.players}
        return altered(case, "SB", lambda n, v: v + 7 * (Result.HALF_BYE in rounds[n]))

    (group,) = report_on(program, Scope(), part()).failures
    case = group.example.judged.case
    assert group.trouble is Trouble.VALUES
    # The one with the bye, and a game beside it.
    assert (case.size, len(case.tiebreaks)) == ((3, 3, 1), 2)


def test_a_value_that_depends_on_the_list_is_traced_to_its_neighbour():
    def program(case):
        spoilt = any(each.code == "PS" for each in case.tiebreaks)
        return altered(case, "WON", lambda _n, value: value + Decimal(9 * spoilt))

    report = report_on(program, Scope(), part())
    assert [str(each.title) for each in tell(report).failures] == [
        "WON changes when PS is on the list"
    ]


def test_a_fault_of_company_does_not_shrink_into_another_fault():
    def program(case):
        spoilt = any(each.code == "PS" for each in case.tiebreaks) or len(case.event.players) < 4
        return altered(case, "WON", lambda _n, value: value + Decimal(9 * spoilt))

    (group,) = report_on(program, Scope(), part()).failures
    assert (group.trouble, group.example.judged.case.size[0]) == (Trouble.COMPANY, 4)


def test_every_modifier_that_is_tried_can_be_typed():
    tried = variants(suite(Scope())[0].ranking, parse_list("WIN:MP WON:MP BH:MP"))
    assert [each.value for each in tried if each.slot == "score"] == ["BH:GP"]


def test_right_values_in_the_wrong_order_are_caught():
    def program(case):
        turned = tuple(replace(each, reverse=False) for each in case.tiebreaks)
        return standings_of(replace(case, tiebreaks=turned).ranking)

    cases = [case for case in suite(Scope()) if case.aims[0].subject == "RTNG/R"]
    (group,) = report_on(program, Scope(), cases).failures
    assert (group.trouble, str(group.example.descriptor)) == (Trouble.RANKS, "RTNG/R")
    assert group.example.judged.case.size <= (3, 3, 1)


def test_a_round_robin_stays_one_as_it_shrinks():
    def program(case):
        return altered(case, "KS", lambda _n, v: v + 11 * (len(case.event.players) > 2))

    cases = [case for case in suite(Scope()) if case.aims[0].subject == "4x4"]
    (group,) = report_on(program, Scope(), cases).failures
    event = group.example.judged.case.event
    assert [sorted(event.opponents(n)) for n in (1, 2, 3)] == [[0, 2, 3], [0, 1, 3], [0, 1, 2]]


@pytest.mark.parametrize("only_ranks", [False, True])
def test_any_answers_at_all_make_a_report(only_ranks):
    """Of players and of teams, with each kind of tie-break."""

    def program(case):
        dice, right = Dice(case.size, len(case.tiebreaks)), standings_of(case.ranking)
        ranks = dict(zip(right.ranks, dice.shuffled(right.ranks.values()), strict=True))
        columns = (
            {n: dice.pick((value, value, Decimal(1), None)) for n, value in column.items()}
            for column in right.columns[1:]
        )
        return Standings(ranks, () if only_ranks else (right.columns[0], *columns))

    scope = scope_for("DE TPR RTNG WON:MP EDEBT BC SSSC", edition="2026")
    cases = [case for case in suite.__wrapped__(scope) if case.aims[0].purpose == "order"]
    report = report_on(program, scope, cases, again=False)
    assert report.count(Status.FAILED) > len(cases) / 2
    assert all(each.file and each.traces for each in tell(report).failures)
