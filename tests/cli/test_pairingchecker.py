"""`pairingchecker`. Pairs and texts are recorded from gacrux 1.11.65, unless a test says so."""

import json
import re

import pytest

import tbengine
from tests.cli.samples import (
    EXHAUSTED,
    REVERSED,
    ROOT,
    ROUND_3,
    SPRING,
    changed_club,
    process,
)

TEAMS = ROOT / "content/events/team-swiss.trf"
ROUND_2 = [[4, 1], [2, 3], [5, 8], [7, 6]]


def listing(pairs):
    return f"{len(pairs)}\n" + "".join(f"{white} {black}\n" for white, black in pairs) + "\n"


@pytest.fixture
def entries(tmp_path):
    """SPRING before round 1, with no colour drawn."""
    text = re.sub(r"(?m)^(001.{77}).*", r"\1 0.0    0", SPRING.read_text().replace("152 W\n", ""))
    (path := tmp_path / "entries.trf").write_text(text)
    return path


@pytest.mark.parametrize(
    ("flags", "pairs"),
    [
        ("-p", ROUND_3),
        ("-p -N 3 -K 1 -m dutch -e 1 -f TRF -b utf-8 -r -D C -x weighted", ROUND_3),
        ("-p -n 2", ROUND_2),
        ("-p -u 3", [[1, 2], [6, 4], [7, 5], [8, 0]]),
        ("-p -n 2 -u 3", [[2, 1], [4, 6], [5, 8], [7, 0]]),
        ("-a", ROUND_2),
        ("-a -n 1", [[1, 5], [6, 2], [3, 7], [8, 4]]),
    ],
)
def test_a_round_as_text_and_as_json(pairingchecker, flags, pairs):
    assert pairingchecker("-i", SPRING, *flags.split(), "-dC") == (0, listing(pairs), "")
    answer = json.loads(pairingchecker("-i", SPRING, *flags.split())[1])
    assert (answer["filetype"], answer["status"]["code"]) == ("Pairing", 0)
    assert answer["pairingResult"]["rules"] == "2026-02-01"
    assert answer["pairingResult"]["pairs"] == pairs


@pytest.mark.parametrize(
    ("flags", "pairs"),
    [
        ("-t w", [[1, 5], [6, 2], [3, 7], [8, 4]]),
        ("-t b", [[5, 1], [2, 6], [7, 3], [4, 8]]),
        ("-m berger", [[1, 8], [2, 7], [3, 6], [4, 5]]),
    ],
)
def test_the_first_round(pairingchecker, entries, flags, pairs):
    assert pairingchecker("-i", entries, "-p", "-dT", *flags.split())[:2] == (0, listing(pairs))


@pytest.mark.parametrize(
    ("method", "first"),
    [
        ("fideteam", "12 5\n1 7\n11 2"),
        ("fideteam-typea", "12 5\n1 7\n11 2"),
        ("fideteam-typeb", "12 5\n1 7\n11 2"),
        ("fideteam-nocolor", "12 5\n1 7\n11 2"),
        ("fideteam-gp", "1 12\n5 7\n3 14"),
    ],
)
def test_a_team_method_takes_the_place_of_the_files_code(pairingchecker, method, first):
    assert pairingchecker("-i", TEAMS, "-pdT", "-n3", "-m", method)[1].startswith(f"8\n{first}\n")


def test_a_check_that_agrees(pairingchecker):
    banners = "".join(f"================= Round #{n} =================\n\n" for n in (1, 2))
    assert pairingchecker("-i", SPRING, "-c", "-dT") == (0, f"{banners}Check: True\n", "")
    assert pairingchecker("-i", SPRING, "-c", "-d@")[:2] == (0, "0\n")


def test_exchanged_pairs_are_shown_side_by_side(pairingchecker):
    status, out, err = pairingchecker("-i", SPRING, "-c", "-n2", "-T", "4-3", "2-1", "-dT")
    assert out == (
        "================= Round #2 =================\n"
        "  Checker pairing         Tournament analysis   \n"
        "      4  - 1                  2  - 1            \n"
        "      2  - 3                  4  - 3            \n"
        "\nCheck: False\n"
    )
    assert status == 1
    assert "[Article 4.3]" in err


def test_a_wrong_round_has_its_rule_in_the_json(pairingchecker, tmp_path):
    status, out, _err = pairingchecker("-i", changed_club(tmp_path, REVERSED, SPRING), "-c", "-a")
    answer = json.loads(out)
    first, second = answer["pairingResult"]["roundpairing"]
    assert (status, answer["status"]["code"], answer["pairingResult"]["check"]) == (1, 1, False)
    assert (first["check"], second["check"]) == (True, False)
    assert (second["pairs"], second["current"][0]) == (ROUND_2, [1, 4])
    # Ours alone: Ada had White and Dan had Black, so both preferences can be granted.
    assert (second["verdict"], second["article"]) == ("wrong", "5.2.1")
    assert [bracket["competitors"] for bracket in second["brackets"]] == [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
    ]


def test_other_points_make_other_brackets(pairingchecker):
    """By the rules: round 1 had four winners."""
    answer = json.loads(pairingchecker("-i", SPRING, "-ca", "-n2", "-G", "W:3,D:1,L:0")[1])
    brackets = answer["pairingResult"]["roundpairing"][0]["brackets"]
    assert [float(bracket["score"]) for bracket in brackets] == [3, 0]


def test_the_event_with_its_next_round(pairingchecker, tmp_path):
    out = tmp_path / "next.trf"
    assert pairingchecker("-i", SPRING, "-p", "-F", "TRF", "-o", out)[:2] == (0, "")
    third = [player.rounds[2].opponent for player in tbengine.read(out).players]
    assert third == [2, 1, 4, 3, 6, 5, 8, 7]
    assert pairingchecker("-i", out, "-c", "-d@")[:2] == (0, "0\n")


def test_no_legal_pairing_says_who_blocks_it(pairingchecker, tmp_path):
    (path := tmp_path / "four.trf").write_bytes(EXHAUSTED)
    status, out, _err = pairingchecker("-i", path, "-p")
    answer = json.loads(out)
    assert (status, answer["status"]["code"], "pairingResult" in answer) == (3, 505, False)
    assert "no legal opponent left" in answer["status"]["error"][0]


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        ("-p -n 5", 504, "The next round to pair is round 3"),
        ("-p -N 2", 504, "all are paired already"),
        ("-c -n 3", 504, "Round 3 is not paired"),
        ("-p -u 33", 510, "start number 33"),
        ("-c -u 3", 510, "Costa, Cleo"),
        ("-p -K 2", 410, "meet once"),
        ("-p -T 1-2", 410, "Give -c and -n"),
        ("-c -n 2 -T 1-2", 410, "each participant"),
        ("-c -n 2 -T one-two", 410, "“one-two”"),
        ("-p -m swiss", 510, "no pairing system “swiss”"),
        ("-p -m lim", 510, "neither pair nor check"),
        ("-p -m fideteam", 510, "has none"),
        ("-p -m berger --edition 2017", 510, "of the Dutch system"),
        ("-p -t green", 510, "green"),
        ("-p -e 2", 501, "no group 2"),
        ("-p -F PDF", 503, "PDF"),
    ],
)
def test_refusals(pairingchecker, flags, code, cause):
    """The words are ours, and so is the code where gacrux goes on in silence."""
    status, out, _err = pairingchecker("-i", SPRING, *flags.split(), "-dT")
    assert (status, out.splitlines()[0]) == (3, f"### Error {code}")
    assert cause in out


def test_it_must_be_told_what_to_do(pairingchecker):
    status, _out, err = pairingchecker("-i", SPRING)
    assert status == 2
    assert "give -p to pair" in err


def test_a_check_that_agrees_loads_no_tiebreaks_or_sentences():
    done = process(
        "pairingchecker",
        "-cdT",
        input=SPRING.read_bytes(),
        afterwards="print(*sys.modules, file=sys.stderr)",
    )
    modules = set(done.stderr.decode().split())
    assert done.stdout.endswith(b"Check: True\n")
    assert "tbengine.pairing.pairer" in modules
    assert not {"django", "tbengine.tiebreaks.ranking", "tbengine.narrate.notes"} & modules
