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
ENTRY_POINTS = {"tbengine": "tbengine.cli.main", "tiebreakchecker": "tbengine.cli.tiebreakchecker"}


def changed_club(folder, changes):
    """A copy with some text replaced. Shorter text is padded, to keep the columns."""
    text = CLUB.read_text(encoding="utf-8")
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
