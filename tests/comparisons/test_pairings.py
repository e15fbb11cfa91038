import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from comparisons.command import compare
from comparisons.pairings import SPLIT_FORFEITS, compare_pairings
from comparisons.plans import Invented
from comparisons.tally import Tally
from tbengine.cli import pairing_checker
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.model.event import Regime
from tbengine.model.rounds import Colour
from tests.team_tables import team_table


def ourselves(_command, text, arguments, flags=()):
    with TemporaryDirectory() as folder:
        source, answer = Path(folder, "event.trf"), Path(folder, "answer.json")
        source.write_text(text, newline="")
        pairing_checker.run(["-i", str(source), "-o", str(answer), *arguments, *flags])
        return answer.read_text()


@pytest.mark.parametrize("subject", ["pairings", "team-pairings", "generator"])
def test_a_peer_that_agrees_passes(subject, capsys):
    assert compare(subject, range(4, 6), ourselves) == 0
    assert "accepts 2 of the events" in capsys.readouterr().out


def test_a_peer_with_the_older_rules_fails_and_the_report_says_how_to_repeat_it(capsys):
    assert compare("generator", range(1, 3), partial(ourselves, flags=["--edition", "2017"])) == 1
    assert "pairingchecker -i event.trf -c -a -n " in capsys.readouterr().out


def test_a_peer_that_crashes_fails(capsys):
    assert compare("pairings", range(1, 2), lambda *_: "KeyError: 7") == 1
    assert "gacrux fails: KeyError: 7" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("second_round", "explained", "unexplained"),
    [([[4, 1], [2, 3]], 1, 0), ([[4, 1], [3, 2]], 0, 1)],
)
def test_split_forfeits_explain_only_the_round_that_they_predict(
    second_round, explained, unexplained
):
    """Teams 1 and 3 each won a board by forfeit. If that is a played match, they have colours."""
    rows = "3w+- 4w11; 4b== 3w11; 1b-+ 2b00; 2w== 1b00"
    facts = {"pairing_system": "FIDE_TEAM", "scheduled_rounds": 3, "first_colour": Colour.WHITE}
    text = write_trf(team_table(rows, 2, **facts), Regime.SWISS, Report()).decode()
    rounds = [{"round": 1, "pairs": [[1, 3], [4, 2]]}, {"round": 2, "pairs": second_round}]
    printed, tally = json.dumps({"pairingResult": {"roundpairing": rounds}}), Tally()
    compare_pairings(1, Invented(text, True, 2, teams=True), lambda *_: printed, tally)
    assert (tally.explained_rounds[SPLIT_FORFEITS], len(tally.unexplained)) == (
        explained,
        unexplained,
    )
