"""`python -m benchmarks [FOLDER] [--only NAME]`."""

import argparse
import os
import platform
from collections.abc import Callable
from pathlib import Path

from benchmarks import (
    answers,
    articles,
    clubs,
    commands,
    crashes,
    edits,
    load,
    pairings,
    readers,
    trainer,
)
from benchmarks.events import EVENTS

# Each prints its own table. It is given the folder of events, or None to invent its own.
BENCHMARKS: dict[str, Callable[[Path | None], None]] = {
    "commands": commands.run,
    "small": commands.run_small,
    "edits": edits.run,
    "articles": articles.run,
    "answers": answers.run,
    "readers": readers.run,
    "limits": readers.run_limits,
    "trainer": trainer.run,
    "load": load.run,
    "beside-pairing": load.run_beside_pairing,
    "beside-ranking": load.run_beside_ranking,
    "memory": load.run_memory,
    "crashes": crashes.run,
    "clubs": clubs.run,
    "pairings": pairings.run,
    "generator": pairings.run_generator,
    "rounds": pairings.run_rounds,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help=f"holds {', '.join(EVENTS)}; or b100x9.trf, b300x9.trf and b1000x9.trf to pair "
        "(default: invented events of those shapes)",
    )
    parser.add_argument("--only", choices=BENCHMARKS, help="run one benchmark")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Events: {options.folder.name if options.folder else 'invented'}")
    usual = [name for name in BENCHMARKS if name != "rounds"]
    if pairings.holds_events(options.folder):
        usual = ["pairings", "generator", "rounds"]
    for name in [options.only] if options.only else usual:
        print()
        try:
            BENCHMARKS[name](options.folder)
        except FileNotFoundError as error:
            parser.error(f"{error.filename} does not exist")


if __name__ == "__main__":
    main()
