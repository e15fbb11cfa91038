"""How long the club systems take to pair a round for 128 entries, far into an event."""

import time
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

from tbengine.model.notes import InputError
from tbengine.model.rounds import Result
from tbengine.pairing import directing

SYSTEMS = ("shanghai", "kickertool-monrad", "kickertool-dutch")
EVENTS = ((128, 127), (127, 30))  # entries and rounds; the odd field has the search for a bye
SPANS = ((1, 7), (8, 30), (31, 127))  # of rounds; the last goes on until the field is exhausted
RESULTS = (Result.WIN, Result.WIN, Result.DRAW, Result.LOSS, Result.LOSS)


def run(folder: Path | None) -> None:
    import_module("rustworkx")  # loaded once in a process, so no part of a round
    print(f"{'Milliseconds of CPU for a round':34}{'rounds':>8}{'median':>8}{'slowest':>8}")
    for system in SYSTEMS:
        events = [_times(system, *shape) for shape in EVENTS]
        for first, last in SPANS:
            own = [each for times in events for each in times[first - 1 : last]]
            span = f"{first}–{min(last, max(map(len, events)))}"
            print(f"{system:34}{span:>8}{median(own):8.0f}{max(own):8.0f}")


def _times(system: str, size: int, rounds: int) -> list[float]:
    names, dice = [f"Entry {number}" for number in range(1, size + 1)], Random(size)
    event = directing.start("", names, system, rounds=rounds)
    times: list[float] = []
    while not directing.is_over(event):
        started = time.process_time()
        try:
            pairing = directing.propose(event).pairing
        except InputError:
            break
        finally:
            times.append(1000 * (time.process_time() - started))
        event = directing.accept(event, pairing)
        for board in pairing.boards:
            event = directing.with_result(event, len(times), board.white, dice.choice(RESULTS))
    return times
