"""`/api/v1/pairings`. The pairs are gacrux's, and the reasons are worked from the rules."""

import json

import pytest

from explainers import heavy
from tests.cli.samples import EXHAUSTED, REVERSED, ROUND_3, SPRING, changed_club


def test_the_next_round(call):
    answer = call("pairings", SPRING)
    assert (answer["type"], answer["round"], answer["pairs"]) == ("round", 3, ROUND_3)
    assert (answer["system"]["key"], answer["system"]["source"]) == ("dutch", "file")
    assert answer["boards"][1] == {
        "board": 2,
        "white": {"number": 3, "name": "Costa, Cleo", "score": "1.5", "virtual": "0"},
        "black": {"number": 4, "name": "Dvorak, Dan", "score": "1", "virtual": "0"},
        "colour_rule": {"code": "both-preferences", "article": "5.2.1"},
    }


def test_the_bye(call):
    answer = call("pairings", SPRING, absent="3", player="Hugo")
    assert (answer["pairs"][-1], answer["bye"]["name"]) == ([8, 0], "Haas, Hugo")
    assert (answer["story"]["opponent"], "bye" in answer["story"]["bye"]) == (None, True)


@pytest.mark.parametrize(
    ("other", "outcome", "rule"),
    [
        ("Ben", "paired", None),
        ("Dan", "illegal", {"code": "rematch", "article": "C1"}),
        ("Cleo", "worse", {"code": "preferences", "article": "C12"}),
    ],
)
def test_why_not(call, other, outcome, rule):
    found = call("pairings", SPRING, a="Ada", b=other)["why_not"]
    assert (found["outcome"], found["rule"]) == (outcome, rule)


def test_the_steps_of_a_bracket(call):
    """In round 2, the natural 1-3 and 2-4 would set equal colour preferences against each other."""
    natural, accepted = call("pairings", SPRING, round=2, steps="true")["brackets"][0]["steps"]
    assert (natural["pairs"], natural["rule"]["code"]) == ([[1, 3], [2, 4]], "preferences")
    assert (accepted["move"], accepted["pairs"]) == ("transposition", [[1, 4], [2, 3]])


def test_a_check(call, tmp_path):
    assert call("pairings", SPRING, task="check")["agrees"]
    answer = call("pairings", changed_club(tmp_path, REVERSED, SPRING), task="check")
    assert (answer["agrees"], [r["verdict"] for r in answer["rounds"]]) == (
        False,
        ["agrees", "wrong"],
    )
    wrong = answer["rounds"][1]
    assert (wrong["only_in_file"], wrong["only_ours"]) == ([[1, 4]], [[4, 1]])
    assert wrong["rule"]["article"] == "5.2.1"


def test_the_commands_print_the_same(call, tbengine):
    printed = tbengine("pair", SPRING, "--json", "--steps", "--player", 3, "--why-not", 1, 3)[1]
    assert json.loads(printed) == call("pairings", SPRING, steps="true", player=3, a=1, b=3)
    assert json.loads(tbengine("check", SPRING, "--json")[1]) == call(
        "pairings", SPRING, task="check"
    )


def test_no_legal_pairing_is_a_problem_with_its_blockage(call):
    problem = call("pairings", EXHAUSTED, status=422)
    assert problem["errors"][0]["code"] == "no-legal-pairing"
    assert sorted(problem["blockage"]["groups"]) == [[1], [2], [3], [4]]


@pytest.mark.parametrize(
    ("query", "status", "code"),
    [
        ({"tiebreaks": "BH"}, 400, "unknown-parameter"),
        ({"steps": "maybe"}, 400, "field-not-a-switch"),
        ({"task": "rank"}, 422, "bad-setting"),
        ({"a": "1"}, 422, "parameter-needs-other"),
        ({"task": "check", "player": "1"}, 422, "parameter-is-for-pairing"),
        ({"system": "lim"}, 422, "lim-is-not-exact"),
        ({"edition": "2023"}, 422, "bad-setting"),
        ({"round": "-1"}, 422, "bad-number"),
        ({"absent": "3,99"}, 422, "unknown-start-number"),
    ],
)
def test_refusals(call, query, status, code):
    assert call("pairings", SPRING, status=status, **query)["errors"][0]["code"] == code


@pytest.mark.parametrize("trouble", [heavy.Busy, TimeoutError])
def test_the_work_goes_to_the_pool(call, monkeypatch, trouble):
    def run(*_arguments):
        raise trouble

    monkeypatch.setattr(heavy, "run", run)
    assert call("pairings", SPRING, status=503)["status"] == 503
