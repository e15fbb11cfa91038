"""`python -m benchmarks [FOLDER] [--only NAME]`."""

import argparse
import os
import platform
from collections.abc import Callable
from pathlib import Path

from benchmarks import edits

# Each prints its own table. It is given the folder of events, or None to invent its own.
BENCHMARKS: dict[str, Callable[[Path | None], None]] = {"edits": edits.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help="holds swiss-100x9.trf and swiss-1000x11.trf (default: invented events)",
    )
    parser.add_argument("--only", choices=BENCHMARKS, help="run one benchmark")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in [options.only] if options.only else BENCHMARKS:
        print()
        try:
            BENCHMARKS[name](options.folder)
        except FileNotFoundError as error:
            parser.error(f"{error.filename} does not exist")


if __name__ == "__main__":
    main()
