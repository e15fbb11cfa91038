"""`tbengine pair` and `tbengine check`. The pairs are gacrux's, and the reasons the rules'."""

import json
import re

import pytest

import tbengine as library
from tbengine.pairing.systems import MODULES
from tests.cli.samples import CLUB, EXHAUSTED, LEAGUE, REVERSED, ROUND_3, SPRING, changed_club


def words(text):
    return " ".join(text.split())


def test_the_next_round_has_names_and_scores(tbengine):
    status, out, err = tbengine("pair", SPRING)
    assert (status, err) == (0, "")
    assert "Dutch system, 2026: round 3" in out
    assert re.search(r"2 +3 +Costa, Cleo +1½ +4 +Dvorak, Dan +1\n", out)
    assert json.loads(tbengine("pair", SPRING, "--json")[1])["pairs"] == ROUND_3


def test_whoever_is_absent_is_left_out_and_another_has_the_bye(tbengine):
    assert re.search(r"8 +Haas, Hugo +0 +bye\n", tbengine("pair", SPRING, "--absent", "Cleo")[1])
    answer = json.loads(tbengine("pair", SPRING, "--absent", "Cleo", "--json")[1])
    assert answer["pairs"] == [[1, 2], [6, 4], [7, 5], [8, 0]]


def test_guesses_are_marked_and_noted(tbengine):
    _status, out, err = tbengine("pair", CLUB)
    assert "(guessed)" in out
    assert "names no pairing system" in err
    assert "how many rounds" in err
    assert tbengine("pair", CLUB, "--system", "dutch", "--rounds", 5)[2] == ""


def test_a_players_story(tbengine):
    out = words(tbengine("pair", SPRING, "--player", "cleo")[1])
    assert "Costa, Cleo meets Dvorak, Dan" in out
    assert "Costa, Cleo has White" in out
    assert "floats down" in out
    assert "Haas" not in out


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (("Ada", "Cleo"), "[Criterion C12]"),  # both are due White
        (("Ada", "Dan"), "[Criterion C1]"),  # they met in round 2
        (("Ada", "Ben"), "The rules do give"),
        (("Ada", "bye", "--absent", 3), "Why not the bye for Abbott, Ada?"),
    ],
)
def test_why_not(tbengine, asked, said):
    assert said in words(tbengine("pair", SPRING, "--why-not", *asked)[1])


def test_the_steps_go_bracket_by_bracket(tbengine):
    out = tbengine("pair", SPRING, "--round", 2, "--steps")[1]
    assert re.findall(r"The bracket on (\S+)\n=", out) == ["1", "0"]
    assert re.search(r"1\. Pairs: 1–3, 2–4\..*2\. Pairs: 1–4, 2–3\.", words(out))


def test_an_edit_supposes_another_result(tbengine):
    """Had Cleo beaten Ben, she and Ada would be alone on 2."""
    answer = json.loads(tbengine("pair", SPRING, "--edits", "r2.2w3.0-1", "--json")[1])
    assert set(answer["pairs"][0]) == {1, 3}
    assert answer["notes"][0]["code"] == "edited-for-pairing"


def test_other_scoring_gives_other_scores(tbengine):
    answer = json.loads(tbengine("pair", SPRING, "--scoring", "3-1-0", "--json")[1])
    assert [answer["boards"][0][side]["score"] for side in ("white", "black")] == ["6", "4"]


def test_the_round_can_be_added_to_the_file(tbengine, tmp_path):
    out = tmp_path / "next.trf"
    assert tbengine("pair", SPRING, "-o", out)[0] == 0
    assert [each.rounds[2].opponent for each in library.read(out).players][:4] == [2, 1, 4, 3]
    assert tbengine("pair", SPRING, "-o", tmp_path / "no.trf", "--round", 2)[0] == 1
    assert not (tmp_path / "no.trf").exists()


@pytest.mark.parametrize("system", MODULES)
def test_every_system_pairs_explains_and_checks(tbengine, system):
    file, size = (LEAGUE, 7) if system == "team" else (SPRING, 8)
    rules = (file, "--system", system, "--round", 2, "--rounds", 7)
    reasons = ("--steps", "--player", 1, "--why-not", 1, 6)
    answer = json.loads(tbengine("pair", *rules, *reasons, "--json")[1])
    paired = [number for pair in answer["pairs"] for number in pair if number]
    assert len(paired) == len(set(paired)) >= size - 1
    assert answer["system"]["key"] == system
    status, out, _err = tbengine("pair", *rules, *reasons)
    assert status == 0
    assert words(answer["why_not"]["sentence"]).replace(" ", "") in words(out).replace(" ", "")
    assert tbengine("check", *rules)[0] == (0 if answer["check"]["verdict"] == "agrees" else 3)


def test_a_check_that_agrees(tbengine):
    status, out, err = tbengine("check", SPRING)
    assert (status, err) == (0, "")
    assert out.endswith("Both rounds are paired as the rules say.\n")


def test_a_check_names_the_rule_and_the_pairs(tbengine, tmp_path):
    file = changed_club(tmp_path, REVERSED, SPRING)
    status, out, _err = tbengine("check", file)
    assert status == 3
    assert "1 agrees 2 wrong 5.2.1" in words(out)
    assert "The file 1 Abbott, Ada 4 Dvorak, Dan The rules 4 Dvorak, Dan 1 Abbott" in words(out)
    assert tbengine("check", file, "--round", 1)[0] == 0
    assert "pairs round 2 wrongly" in tbengine("pair", file, "--round", 2)[1]


def test_a_guessed_system_is_never_called_wrong(tbengine, tmp_path):
    file = changed_club(tmp_path, {**REVERSED, "192 FIDE_DUTCH": ""}, SPRING)
    status, out, _err = tbengine("check", file)
    assert (status, "2 differs" in words(out), "wrong" in out) == (3, True, False)


def test_no_legal_pairing_says_who_blocks_it(tbengine, tmp_path):
    (path := tmp_path / "four.trf").write_bytes(EXHAUSTED)
    status, out, err = tbengine("pair", path)
    assert (status, out) == (3, "")
    assert "Ada, Ben, Cy and Dot have no legal opponent left" in err
    assert json.loads(tbengine("pair", path, "--json")[1])["blockage"]["outlets"] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pair --system swiss", "no pairing system “swiss”"),
        ("check --system lim", "neither pair nor check"),
        ("pair --round 0", "0"),
        ("pair --round 4", "next round to pair is round 3"),
        ("check --round 3", "Round 3 is not paired"),
        ("pair --rounds 1", "pairs 2 rounds"),
        ("pair --player Zoe", "Zoe"),
        ("pair --why-not Ada Ada", "two different"),
        ("pair --why-not Ada bye", "nobody has the bye"),
        ("pair --first-colour red", "red"),
        ("pair --system dutch-2017 --edition 2026", "Choose one"),
    ],
)
def test_refusals(tbengine, arguments, cause):
    status, out, err = tbengine(*arguments.split(), SPRING)
    assert (status, out) == (1, "")
    assert cause in err
