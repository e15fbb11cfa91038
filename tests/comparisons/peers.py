"""Stand-ins for gacrux, and small events to put to them."""

import io
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from comparisons.judging import judge
from comparisons.plans import Invented
from comparisons.tally import Tally
from comparisons.trf import CLASSICAL, Cell, player_line
from tbengine.cli import checker


def ourselves(command, text, arguments):
    """Our own `tiebreakchecker`, which takes the same flags."""
    printed, notes = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8") for _ in range(2))
    with TemporaryDirectory() as folder, redirect_stdout(printed), redirect_stderr(notes):
        Path(folder, "event.trf").write_text(text)
        checker.run(["-i", str(Path(folder, "event.trf")), *arguments])
    printed.seek(0)
    return printed.read()


def table(tiebreaks, ranks, *columns):
    """As gacrux prints it. The ranks and each column are words, by start number."""
    rows = zip(ranks.split(), *map(str.split, columns), strict=True)
    lines = [("StartNo", "Rank", *tiebreaks), *((str(n), *row) for n, row in enumerate(rows, 1))]
    return "".join("\t".join(line) + "\n" for line in lines)


def invented(rows, *, swiss=True, teams=0, records=(), scheduled=None):
    """From row notation. In a team event, the players fill the teams in order."""

    def cell(text):
        game = re.fullmatch(r"(\d+)([wb])(.)", text)
        return Cell(game[3], int(game[1]), game[2]) if game else Cell(text)

    players = [[*map(cell, row.split())] for row in rows.split(";")]
    rounds = len(players[0])
    lines = ["042 2026/07/04", f"142 {scheduled or rounds}", *records]
    for team in range(teams):
        boards = len(players) // teams
        roster = " ".join(f"{team * boards + board + 1:4}" for board in range(boards))
        lines.append(f"310 {team + 1:3} {f'Team {team + 1}':65}{roster}")
    lines += [player_line(n, 2000, cells, CLASSICAL) for n, cells in enumerate(players, 1)]
    return Invented("\n".join(lines) + "\n", swiss, rounds, teams=bool(teams))


def judged(event, tiebreaks, ranks, *columns):
    tally, names = Tally(), tiebreaks.split()
    judge(1, event, [names], lambda *_: table(names, ranks, *columns), tally)
    return tally
