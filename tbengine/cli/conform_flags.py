"""The flags of `tbengine conform`."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from tbengine.cli.conform_calls import PLACEHOLDERS, Interface
from tbengine.cli.options import FORMATTER
from tbengine.conform.scope import HIGHEST_SEED, SYSTEMS

MOST_JOBS = 512
LONGEST_WAIT = 86_400  # seconds


def parse_flags(argv: Sequence[str]) -> Namespace:
    """Exits with 2 on a bad flag. All that follows the first -- is the program's."""
    own, command = [*argv], list[str]()
    if "--" in own:
        own, command = own[: own.index("--")], own[own.index("--") + 1 :]
    parser = _parser()
    options, others = parser.parse_known_args(own)
    if others:
        parser.error(f"unknown: {others[0]}. The program to test comes after --")
    options.command = command
    without_program = options.write_suite or options.outputs or options.folder
    if bool(command) == bool(without_program):
        parser.error("give a program after --, or one of --write-suite, --outputs and --folder")
    if options.seed and (options.random or options.seeds or options.folder):
        parser.error("--seed is the suite's. Random events take --seeds FIRST-LAST")
    if options.interface and not command:
        parser.error("--interface needs a program after --")
    if options.trf == "json" and not options.write_suite:
        parser.error("--trf json is for --write-suite. In a command, write {json}")
    if options.write_suite and (options.html or options.junit or options.json or options.save):
        parser.error("--write-suite makes no report")
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="tbengine conform",
        usage="%(prog)s [options] -- COMMAND...",
        description="Test a tie-break or pairing program, and show each fault in a small event.",
        epilog="The command runs without a shell. If it has placeholders, nothing is added to it: "
        + " ".join(f"{{{name}}}" for name in PLACEHOLDERS)
        + ". The exit status is 0 if all passes, 1 if not, 2 for bad usage and 130 after Ctrl-C.",
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    add = parser.add_argument_group("what to test").add_argument
    add("-t", "--tiebreaks", metavar="LIST", default="", help='only these, such as "DE BH* SB/C1"')
    add("--edition", default="", metavar="YEAR", help="pre-2023, 2023 or 2026 (default: all)")
    add("--per-call", metavar="N", default="", help="the most tie-breaks in one list")
    add("--system", default="", metavar="NAME", help=f"test pairings: {', '.join(SYSTEMS)}")
    group = parser.add_argument_group("on what")
    group.add_argument("--seed", metavar="N", default="", help="of the suite (default: 1)")
    add = group.add_mutually_exclusive_group().add_argument
    add("--random", metavar="N", type=_count, help="N random events, in place of the suite")
    add("--seeds", metavar="FIRST-LAST", type=_range, help="the random events of these seeds")
    add("--write-suite", metavar="DIR", help="write the suite's files, and stop")
    add("--outputs", metavar="DIR", help="judge a program's outputs for those files")
    add("--folder", metavar="DIR", help="check the pairings and ranks of the events in a folder")
    add = parser.add_argument_group("calling the program").add_argument
    add("--interface", choices=[*map(str, Interface)], help="(default: by the command's name)")
    add("--trf", choices=("16", "26", "json"), help="its files (default: 26, and 16 for javafo)")
    add("--timeout", metavar="S", type=_seconds, default=20.0, help="for each call (default: 20)")
    add("-j", "--jobs", metavar="N", type=_jobs, default=_cores(), help="(default: all cores)")
    add = parser.add_argument_group("reports").add_argument
    add("--traces", action="store_true", help="show our working in the terminal too")
    add("--json", action="store_true", help="print JSON in place of text")
    add("--html", metavar="FILE", help="write one page, with the traces")
    add("--junit", metavar="FILE", help="write JUnit XML")
    add("--save", metavar="DIR", help="write each example as a TRF")
    return parser


def _cores() -> int:
    """A container may be allowed fewer than the machine has."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _whole(text: str, least: int, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
        raise ArgumentTypeError(f"give a whole number from {least} to {most}")
    return int(text)


def _count(text: str) -> int:
    return _whole(text, 1, HIGHEST_SEED)


def _jobs(text: str) -> int:
    return _whole(text, 1, MOST_JOBS)


def _range(text: str) -> tuple[int, int]:
    low, dash, high = text.partition("-")
    first = _whole(low, 0, HIGHEST_SEED)
    return first, _whole(high, first, HIGHEST_SEED) if dash else first


def _seconds(text: str) -> float:
    try:
        if 0 < (seconds := float(text)) <= LONGEST_WAIT:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"give the seconds, above 0 and up to {LONGEST_WAIT}")
