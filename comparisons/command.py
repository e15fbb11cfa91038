"""`python -m comparisons SUBJECT SEEDS`, which `make compare` runs."""

import argparse
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence

from comparisons import gacrux
from comparisons.subjects import SUBJECTS
from comparisons.tally import Tally, Unexplained

SHOWN = 20


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.show:
        if len(options.seeds) > 1:
            parser.error("--show takes a single seed")
        print(SUBJECTS[options.subject].invent(options.seeds[0]).text, end="")
        return 0
    python = os.environ.get("GACRUX_PYTHON", "")
    version = gacrux.installed_version(python)
    if version is None:
        parser.error("GACRUX_PYTHON must name a Python that has gacrux; `make compare` sets it")
    print(f"Against gacrux {version}", flush=True)
    start = gacrux.separate_processes if options.separate_processes else gacrux.one_process
    with start(python) as peer:
        return compare(options.subject, options.seeds, peer)


def compare(name: str, seeds: range, peer: gacrux.Peer) -> int:
    """Prints the report and gives the exit status."""
    subject, tally, started = SUBJECTS[name], Tally(), time.monotonic()
    for done, seed in enumerate(seeds, 1):
        subject.compare(seed, subject.invent(seed), peer, tally)
        if done % 250 == 0:
            print(f"{done:,} events, {len(tally.unexplained):,} unexplained", file=sys.stderr)
    print(*tally.summary(), *_details(name, tally.unexplained), sep="\n")
    print(f"\n{time.monotonic() - started:.0f} seconds")
    return 1 if tally.unexplained else 0


def _details(name: str, unexplained: Sequence[Unexplained]) -> Iterator[str]:
    """The first difference of an event often causes its others."""
    firsts: dict[int, Unexplained] = {}
    for each in unexplained:
        firsts.setdefault(each.seed, each)
    for each in list(firsts.values())[:SHOWN]:
        yield f"\nSeed {each.seed}, {each.what}: {each.detail}"
        yield f"  python -m comparisons {name} {each.seed} --show > event.trf"
        yield f"  {SUBJECTS[name].command} -i event.trf {' '.join(each.arguments or ('-d', 'T'))}"
    if len(firsts) > SHOWN:
        yield f"\nAlso seeds {', '.join(map(str, list(firsts)[SHOWN:]))}"


def _seeds(typed: str) -> range:
    bounds = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", typed)
    if bounds and (seeds := range(int(bounds[1]), int(bounds[2] or bounds[1]) + 1)):
        return seeds
    raise argparse.ArgumentTypeError(f"{typed!r} is neither a seed nor a range such as 1-5000")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m comparisons")
    add = parser.add_argument
    add("subject", choices=SUBJECTS)
    add("seeds", type=_seeds, help="one seed, or a range such as 1-5000")
    add("--show", action="store_true", help="print the seed's event, and compare nothing")
    add("--separate-processes", action="store_true", help="start gacrux afresh for each list")
    return parser
