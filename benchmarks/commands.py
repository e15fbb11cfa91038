"""`tiebreakchecker` beside gacrux's, as whole processes that take turns."""

import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.events import EVENTS, event_file, swiss_trf
from benchmarks.processes import gacrux_command, measured, our_command

INDIVIDUALS = "PTS DE BH/C1 BH SB WIN ARO TPR"
TEAMS = "MPTS GPTS EDE EMGSB/C1 BH:MP/C1 SSSC"
TOO_LARGE_FOR_GACRUX = "swiss-9999x13.trf"  # it does not finish in five minutes
TURNS, OUR_RUNS_A_TURN, SMALL_TURNS = 5, 3, 31
TEXT = ("-d", "T")


@dataclass(frozen=True)
class Run:
    milliseconds: float  # of CPU, user and system
    megabytes: float
    ranks: list[list[bytes]]


@dataclass(frozen=True)
class Timing:
    whole: float
    tiebreaks: float  # what the list adds to a run that ranks by points alone
    megabytes: float
    ranks: list[list[bytes]]


def _programs() -> tuple[list[str], list[str]]:
    return our_command("tiebreakchecker"), gacrux_command("tiebreakchecker")


def run_small(_folder: Path | None) -> None:
    """Ten players, where start-up is nearly all."""
    print(f"Ten players, five rounds: median milliseconds of CPU over {SMALL_TURNS} turns")
    print(f"{'output':20}{'ours':>11}{'gacrux':>11}{'ours/its':>11}")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "ten.trf")
        path.write_bytes(swiss_trf(10, 5))
        for name, flags in (("text", TEXT), ("JSON", ())):
            turns = [
                [_measured(each, path, INDIVIDUALS.split(), flags) for each in _programs()]
                for _turn in range(SMALL_TURNS)
            ]
            ours, theirs = (_median([*runs]) for runs in zip(*turns, strict=True))
            print(f"{name:20}{ours:11.0f}{theirs:11.0f}{ours / theirs:11.2f}", flush=True)


def run(folder: Path | None) -> None:
    ours, theirs = _programs()
    print(f"tiebreakchecker -s -d T: median milliseconds of CPU over {TURNS} turns")
    headings = ("ours", "gacrux", "ratio", "our TBs", "its TBs", "our MB", "same ranks")
    print(f"{'event':20}{''.join(f'{heading:>11}' for heading in headings)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in EVENTS:
            path = Path(scratch, name)
            path.write_bytes(event_file(folder, name))
            tiebreaks = (TEAMS if name.startswith("team") else INDIVIDUALS).split()
            programs = [(ours, OUR_RUNS_A_TURN)] + [(theirs, 1)] * (name != TOO_LARGE_FOR_GACRUX)
            print(f"{name:20}{_row(*_timings(programs, path, tiebreaks))}", flush=True)


def _row(ours: Timing, theirs: Timing | None = None) -> str:
    cells = [
        f"{ours.whole:.0f}",
        "-",
        "-",
        f"{ours.tiebreaks:.0f}",
        "-",
        f"{ours.megabytes:.0f}",
        "-",
    ]
    if theirs:
        cells[1:3] = f"{theirs.whole:.0f}", f"{theirs.whole / ours.whole:.1f}"
        cells[4], cells[6] = (
            f"{theirs.tiebreaks:.0f}",
            "yes" if ours.ranks == theirs.ranks else "no",
        )
    return "".join(f"{cell:>11}" for cell in cells)


def _timings(
    programs: list[tuple[list[str], int]], path: Path, tiebreaks: list[str]
) -> list[Timing]:
    runs: list[tuple[list[Run], list[Run]]] = [([], []) for _program in programs]
    for _turn in range(TURNS):
        for (command, repeats), (whole, bare) in zip(programs, runs, strict=True):
            for _repeat in range(repeats):
                whole.append(_measured(command, path, tiebreaks))
                bare.append(_measured(command, path, tiebreaks[:1]))
    return [
        Timing(_median(whole), _median(whole) - _median(bare), whole[-1].megabytes, whole[-1].ranks)
        for whole, bare in runs
    ]


def _median(runs: list[Run]) -> float:
    return statistics.median(each.milliseconds for each in runs)


def _measured(
    command: list[str], path: Path, tiebreaks: list[str], flags: tuple[str, ...] = TEXT
) -> Run:
    arguments = [*command, "-i", str(path), "-s", *flags, "-t", *tiebreaks]
    process = measured(arguments)
    lines = process.output.splitlines()
    answered = any(line.startswith((b"StartNo", b'  "tiebreakResult"')) for line in lines)
    if process.status or not answered:
        raise RuntimeError(f"{' '.join(arguments)} failed: {lines[:3]}")
    ranks = [line.split(b"\t")[:2] for line in lines]
    return Run(1000 * process.seconds, process.megabytes, ranks)
