import json

import pytest

from comparisons.descriptors import INDIVIDUAL, TEAM, without_numbers
from tbengine.conform.cases import Case, Purpose
from tbengine.conform.coverage import coverage
from tbengine.conform.descriptors import MANDATORY
from tbengine.conform.landmarks import LANDMARKS
from tbengine.conform.legality import is_legal, keeps_colours
from tbengine.conform.rounds import turns_on
from tbengine.conform.scope import Scope, scope_for
from tbengine.conform.suite import landmark, random_cases, suite
from tbengine.formats.reading import read_event
from tbengine.model.notes import InputError, causes
from tbengine.narrate.conform.files import Layout, case_file
from tbengine.tiebreaks.parsing import parse_list
from tests.crosstables import crosstable

# C.07 by its table of contents, as far as a tie-break's working can reach.
ARTICLES = """6 6.1.1 6.1.2 6.2 6.3 7.1 7.2 7.3 7.4 7.5 7.6 7.7 7.8 8.1 8.2 8.3 9.1 9.2 10.1 10.2
10.3 10.4 10.5 10.6 11.1.1 11.1.2 12.1 12.2 12.3 13.1 13.2.1 13.2.2 13.2.3 13.2.4 13.3 13.3.2 13.4
14.1 14.2 14.3 14.4 14.5 15.2 16.2.1 16.2.2 16.2.3 16.2.4 16.2.5 16.3.2 16.4.1 16.4.2 16.5"""


def test_the_suite_asks_for_all_156_descriptors_and_reaches_every_article():
    found = coverage(suite(Scope()))
    assert {without_numbers(str(each)) for each in found.descriptors} == {*INDIVIDUAL, *TEAM}
    assert len(found.descriptors) == len(MANDATORY) == 156
    assert {*ARTICLES.split()} <= found.articles.keys()


def test_coverage_is_read_off_the_steps_and_not_the_list():
    played = Case("", crosstable("2w1 3w1; 1b0 4w1; 4w1 1b0; 3b0 2b0"), parse_list("PTS BH/C1"))
    assert [*coverage([played]).articles] == ["8.1", "14.1"]
    absent = Case("", crosstable("2w1 3w1; 1b0 U; H 1b0"), played.tiebreaks)
    assert {"16.2.1", "16.2.3", "16.4.2"} <= coverage([absent]).articles.keys()


def test_its_events_are_small_and_legal_and_of_every_edition():
    cases = suite(Scope())
    assert len(cases) <= 150
    assert all(len(case.event.participants) <= 8 for case in cases)
    assert all(is_legal(case.event, case.round) for case in cases)
    assert {case.ranking.settings.edition for case in cases} == {"pre-2023", "2023", "2026"}


@pytest.mark.parametrize(
    "rows",
    [
        "2w1 2b1; 1b0 1w0; 4w1 4b1; 3b0 3w0",
        "2w1; 1b0; U; U",
        "U U; 3w1 Z; 2b0 4w1; Z 3b0",
        "H; Z",
        "F U; 3w1 4b1; 2b0 Z; Z 2w0",
    ],
    ids=["a rematch", "two byes in a round", "a second bye", "no game", "a bye after a free win"],
)
def test_an_illegal_event_is_known(rows):
    event = crosstable(rows)
    assert not is_legal(event, event.recorded_rounds)


def test_a_seed_fixes_the_suite():
    def files(seed):
        return [
            case_file(case, Layout.TRF) for case in suite.__wrapped__(scope_for("SB", seed=seed))
        ]

    assert files("7") == files("7") != files("8")


def test_a_list_confines_the_suite():
    cases = suite.__wrapped__(scope_for("PTS PS* de", edition="2023", per_call="2"))
    assert {str(each) for case in cases for each in case.tiebreaks} == {
        *("PTS", "PS", "PS/C1", "PS/C2", "DE")
    }
    assert all(len(case.tiebreaks) <= 3 and not case.event.teams for case in cases)
    assert {case.ranking.settings.edition for case in cases} == {"2023"}


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ({"tiebreaks": "BHH"}, "near-tiebreak"),
        ({"tiebreaks": "RND"}, "tiebreak-has-no-suite"),
        ({"tiebreaks": "PTS"}, "nothing-to-test"),
        ({"tiebreaks": "STD", "edition": "2023"}, "nothing-to-test"),
        ({"system": "lim"}, "no-suite-for-system"),
        ({"system": "dutch", "tiebreaks": "BH"}, "pairings-or-tiebreaks"),
        ({"edition": "1999"}, "no-suite-for-edition"),
        ({"seed": "-1"}, "kit-needs-number"),
        ({"per_call": "0"}, "kit-needs-number"),
    ],
)
def test_a_bad_scope_is_refused(typed, kind):
    with pytest.raises(InputError) as raised:
        scope_for(**typed)
    assert causes(raised.value)[0].kind == kind


@pytest.mark.parametrize("key", LANDMARKS)
def test_every_landmark_turns_on_its_rule(key):
    for rule, places in LANDMARKS[key].items():
        for place in places:
            case = landmark(key, *place)
            assert turns_on(case.paired, rule), (rule, place)
            assert is_legal(case.event, case.round - 1)
            assert key == "team" or keeps_colours(case.event)


def test_the_dutch_suite_reaches_every_criterion_and_colour_rule():
    cases = suite(scope_for(system="dutch"))
    wanted = {*(f"C{n}" for n in range(1, 22)), *(f"5.2.{n}" for n in range(1, 6))}
    aimed = [case for case in cases if case.aims[0].purpose is Purpose.RULE]
    assert coverage(aimed).articles.keys() == wanted | {"4.2", "4.3", "4.4"}


def test_the_team_suite_reaches_every_criterion_and_colour_rule():
    found = coverage(suite(scope_for(system="team")))
    assert found.missed == ()
    assert {f"C{n}" for n in range(1, 11)} <= found.articles.keys()


@pytest.mark.parametrize(
    ("system", "layout"),
    [
        *((key, Layout.TRF) for key in ("dutch-2017", "team", "berger", "dubov", "double-swiss")),
        ("dutch", Layout.TRF_16),
    ],
)
def test_a_file_says_all_that_its_pairing_depends_on(system, layout):
    for case in random_cases(scope_for(system=system), 2)[:5]:
        read = Case(
            "", read_event(case_file(case, layout)), system=system, recorded_round=case.round
        )
        assert read.paired.pairing.pairs == case.paired.pairing.pairs


def test_plain_json_holds_the_event_and_the_question():
    case = Case("x", crosstable("2w1; 1b0; U"), parse_list("PTS BH"))
    document = json.loads(case_file(case, Layout.JSON))
    assert (document["task"], document["tiebreaks"]) == ("rank", ["PTS", "BH"])
    assert [player["rounds"] for player in document["players"]][::2] == [
        [{"result": "win", "opponent": 2, "colour": "white", "points": 1}],
        [{"result": "allocated-bye", "opponent": None, "colour": None, "points": 1}],
    ]
