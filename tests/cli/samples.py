"""An invented Swiss of six players and three rounds.

Expected values come from FIDE's reference program, gacrux 1.11.65, or are worked from the rules.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CLUB = Path(__file__).with_name("club.trf")
LEAGUE = Path(__file__).with_name("league.trf")  # the team Swiss of tests/team_tables.py
# Eight players after two rounds of five, paired as gacrux does. Its round 3 is ROUND_3.
SPRING = Path(__file__).with_name("spring.trf")
ROUND_3 = [[1, 2], [3, 4], [6, 5], [8, 7]]
ENTRY_POINTS = {
    "tbengine": "tbengine.cli.main",
    "tiebreakchecker": "tbengine.cli.tiebreakchecker",
    "pairingchecker": "tbengine.cli.pairingchecker",
}
# Round 2 of SPRING with the colours of board 1 reversed.
REVERSED = {"5 w 1     4 b 1": "5 w 1     4 w 1", "8 b 1     1 w 0": "8 b 1     1 b 0"}
# Four who have all met, with a fourth round to come.
EXHAUSTED = b"""142 4
192 FIDE_DUTCH
001    1      Ada                               2200                             3.0    1     3 w 1     2 b 1     4 w 1
001    2      Ben                               2100                             2.0    2     4 b 1     1 w 0     3 b 1
001    3      Cy                                2000                             1.0    3     1 b 0     4 w 1     2 w 0
001    4      Dot                               1900                             0.0    4     2 w 0     3 b 0     1 b 0
"""  # noqa: E501


def changed_club(folder, changes, file=CLUB):
    """A copy with some text replaced. Shorter text is padded, to keep the columns."""
    text = file.read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new.ljust(len(old)))
    path = folder / "changed.trf"
    path.write_text(text, encoding="utf-8")
    return path


def process(command, *arguments, encoding="utf-8", afterwards="", **options):
    """Run a command in a process of its own, as its console script does."""
    script = (
        f"import sys\nfrom {ENTRY_POINTS[command]} import main\n"
        f"status = main()\n{afterwards}\nsys.exit(status)"
    )
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    environment.pop("PYTHONUNBUFFERED", None)
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        cwd=ROOT,
        env=environment,
        timeout=60,
    )
