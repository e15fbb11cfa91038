"""`pairingchecker` and `tournamentgenerator` beside other programs, as whole processes."""

import os
import re
import signal
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.processes import Process, gacrux_command, measured, our_command
from tbengine.formats.reading import read_event
from tbengine.model.rounds import Result
from tbengine.pairing.pairer import Pairer

SIZES, ROUNDS = (100, 300, 1000), 9
TARGETS = {("check", 100): 10, ("check", 300): 30, ("check", 1000): 200, ("pair", 1000): 50}
TURNS = {100: 5, 300: 3, 1000: 1}  # gacrux takes minutes over the largest
OUR_RUNS = 3  # both before and after each of gacrux's
BBP_SECONDS = 60
GENERATED = ("-g", "100", "-p", "40", "-n", "9")
_ASKED_FOR = (Result.HALF_BYE, Result.FULL_BYE, Result.ZERO_BYE)


def holds_events(folder: Path | None) -> bool:
    return folder is not None and any((folder / _name(size)).exists() for size in SIZES)


def _name(size: int) -> str:
    return f"b{size}x{ROUNDS}.trf"


def _events(folder: Path | None, scratch: str) -> Iterator[tuple[int, Path]]:
    for size in SIZES:
        if folder and holds_events(folder):
            yield size, folder / _name(size)
        else:
            path = Path(scratch, _name(size))
            flags = ["-p", str(size), "-n", str(ROUNDS), "-o", str(path)]
            _succeeded(measured([*our_command("tournamentgenerator"), *flags]), b"")
            yield size, path


def run(folder: Path | None) -> None:
    bbp = os.environ.get("BBP_PAIRINGS", "")
    print(f"pairingchecker on {'the folder' if holds_events(folder) else 'generated events'}")
    print("Median seconds of CPU for a whole process")
    _print("task", "ours", "gacrux", "ratio", "target", "our MB", *["bbp"] * bool(bbp))
    with tempfile.TemporaryDirectory() as scratch:
        for size, path in _events(folder, scratch):
            cut = Path(scratch, "cut.trf")
            cut.write_bytes(before_last_round(path.read_bytes()))
            for task, file in (("check", path), ("pair", cut)):
                flag = f"-{task[0]}"
                ours, theirs = _turns(["-i", str(file), flag, "-d", "T"], TURNS[size])
                _check_answers(task, ours[0], theirs[0])
                cells = [*_figures(ours, theirs), str(TARGETS.get((task, size), "-"))]
                cells.append(f"{max(each.megabytes for each in ours):.0f}")
                if bbp:
                    cells.append(_bbp([bbp, "--dutch", str(file), flag], ours[0]))
                _print(f"{task} {size:,}", *cells)


def _turns(flags: Sequence[str], turns: int) -> tuple[list[Process], list[Process]]:
    ours, theirs = [], []
    for turn in range(turns + 1):
        ours += [measured([*our_command("pairingchecker"), *flags]) for _ in range(OUR_RUNS)]
        if turn < turns:
            theirs.append(measured([*gacrux_command("pairingchecker"), *flags]))
    return ours, theirs


def _check_answers(task: str, ours: Process, theirs: Process) -> None:
    """The time of a wrong answer is worth nothing."""
    for each in (ours, theirs):
        _succeeded(each, b"Check: True" if task == "check" else b"")
    if task == "pair" and not set() < _pairs(ours) == _pairs(theirs):
        raise RuntimeError("the programs gave different pairs")


def _succeeded(process: Process, expected: bytes) -> None:
    if process.status or expected not in process.output:
        raise RuntimeError(f"a run failed with {process.status}: {process.output[-200:]!r}")


def _pairs(process: Process) -> set[tuple[bytes, bytes]]:
    return set(re.findall(rb"(?m)^(\d+) (\d+)\s*$", process.output))


def _bbp(arguments: Sequence[str], ours: Process) -> str:
    process = measured(arguments, BBP_SECONDS)
    if process.status == -signal.SIGXCPU:
        return f"over {BBP_SECONDS}"
    _succeeded(process, b"")
    if "-p" in arguments and _pairs(process) != _pairs(ours):
        raise RuntimeError("bbpPairings gave different pairs")
    return f"{process.seconds:.3f}"


def before_last_round(trf: bytes) -> bytes:
    """As a pairing program is given it: with nothing of that round but who will miss it."""
    event = read_event(trf)
    worth, kept = event.scoring.by_result(), event.last_paired_round - 1
    lines = trf.splitlines()
    for index, line in enumerate(lines):
        if line.startswith(b"001"):
            *earlier, last = event.players_by_number[int(line[4:8])].rounds[: kept + 1]
            points = sum(worth[each.result] for each in earlier)
            bye = last.result if last.result in _ASKED_FOR else Result.ZERO_BYE
            playing = last.opponent or last.result is Result.ALLOCATED_BYE
            games = line[84:].ljust(5 + 10 * kept)[: 5 + 10 * kept]
            ending = "" if playing else f"  0000 - {bye}"
            lines[index] = line[:80] + f"{points:4.1f}".encode() + games + ending.encode()
    return b"\r\n".join([*lines, b""])


def run_generator(_folder: Path | None) -> None:
    print(f"tournamentgenerator {' '.join(GENERATED)}: seconds of CPU")
    _print("task", "ours", "gacrux", "ratio", "target")
    runs = []
    for command in (our_command, gacrux_command, our_command):
        with tempfile.TemporaryDirectory() as scratch:
            flags = [*GENERATED, "-o", str(Path(scratch, "%d.trf"))]
            runs.append(measured([*command("tournamentgenerator"), *flags]))
            if len(os.listdir(scratch)) != int(GENERATED[1]):
                raise RuntimeError(f"{command('tournamentgenerator')} wrote too few files")
    _print("generate", *_figures(runs[::2], runs[1:2]), "10")


def run_rounds(folder: Path | None) -> None:
    """Every round of every TRF file under the folder, in this process."""
    times = []
    with tempfile.TemporaryDirectory() as scratch:
        paths = sorted(folder.rglob("*.trf")) if folder else [p for _, p in _events(None, scratch)]
        for path in paths:
            pairer = Pairer(read_event(path.read_bytes()))
            for round_ in pairer.rounds_to_check:
                started = time.process_time()
                pairer.check(round_)
                size = len(pairer.event.participants)
                times.append((1000 * (time.process_time() - started), path.name, round_, size))
    if not times:
        raise FileNotFoundError(0, "", f"{folder}/*.trf")
    print(f"Checking {len(times):,} rounds of {len(paths):,} events: milliseconds of CPU")
    print(f"{statistics.median(each[0] for each in times):8.1f}  the median")
    for spent, name, round_, size in sorted(times, reverse=True)[:5]:
        print(f"{spent:8.1f}  {name}, round {round_}, {size:,} participants")


def _figures(ours: Sequence[Process], theirs: Sequence[Process]) -> list[str]:
    own, its = (statistics.median(each.seconds for each in runs) for runs in (ours, theirs))
    return [f"{own:.3f}", f"{its:.2f}", f"{its / own:.1f}"]


def _print(first: str, *cells: str) -> None:
    print(f"{first:14}{''.join(f'{cell:>10}' for cell in cells)}", flush=True)
