"""The flags of `tiebreakchecker`: today's, and every older name that they have had."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from tbengine.cli.options import FORMATTER, add_read_as, add_rules
from tbengine.tbs.options import FileOptions, Options


def parse_flags(argv: Sequence[str] | None) -> Options:
    """Exits with 2 on a bad flag."""
    parser = shared_parser(
        Options,
        "Compute tie-breaks, with the Tie Break Server's flags and output.",
        "-i open.trf -d T -t PTS DE BH/C1 SB",
    )
    _add_calculation(parser)
    _add_output(parser)
    return Options(**given_flags(parser, argv, Options))


def given_flags(
    parser: ArgumentParser, argv: Sequence[str] | None, kind: type[FileOptions]
) -> dict[str, Any]:
    given = vars(parser.parse_args(argv))
    if given["verbose"]:
        print(kind.origin(), file=sys.stderr)
    return {name: value for name, value in given.items() if value is not None}


def shared_parser(kind: type[FileOptions], description: str, example: str) -> ArgumentParser:
    """With the flags that mean the same to `pairingchecker`."""
    parser = ArgumentParser(
        prog=kind.program,
        description=description,
        epilog=f"For example: {kind.program} {example}",
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("-v", "--verbose", action="count", help="print the version on standard error")
    add("-V", "--version", action="version", version=kind.origin())
    add("-x", "--experimental", metavar="WORD", nargs="*", help="accepted and ignored")
    _add_input(parser)
    return parser


def _add_input(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("input")
    add = group.add_argument
    add("-i", "--input-file", metavar="FILE", help="any format (default: -, standard input)")
    add(
        "-f",
        "--input-format",
        "--file-format",
        metavar="F",
        help="TRF, JSON, JCH or TS; never needed, since the content decides",
    )
    add("-b", "--encoding", metavar="NAME", help="such as windows-1250 (default: detected)")
    add(
        "-e",
        "--tournament-number",
        "--event-number",
        metavar="N",
        type=int,
        help="which group to read (default: 1); 0 converts them all to Chess-JSON",
    )
    add_read_as(group)


def _add_calculation(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("calculation")
    add = group.add_argument
    add(
        "-t",
        "--tiebreak",
        "--tie-break",
        metavar="NAME",
        nargs="*",
        help="the list, to which PTS is not added (default: the file's list, or else PTS)",
    )
    add(
        "-n",
        "--current-round",
        metavar="N",
        type=int,
        help="count rounds 1 to N (default: the last played)",
    )
    add(
        "-N",
        "--number-of-rounds",
        metavar="N",
        type=int,
        help="how many are scheduled; if fewer than were played, the same as -n",
    )
    add("-p", "--pre-determined", action="store_true", help="use the rules for a round robin")
    add("-s", "--swiss", action="store_true", help="use the rules for a Swiss, even with -p")
    add("-u", "--unrated", metavar="RATING", help="the rating that stands in for a missing one")
    add(
        "-G",
        "-g",
        "--game-score",
        "--individual-score",
        metavar="S",
        nargs="*",
        help="points for a game, such as W:3,D:1,L:0",
    )
    add("-M", "-m", "--match-score", metavar="S", nargs="*", help="and for a match")
    add_rules(group)


def _add_output(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output-file", metavar="FILE", help="(default: -, standard output)")
    add(
        "-F",
        "--output-format",
        metavar="F",
        help="JSON (default), TXT, or the event with new ranks as TRF or JCH",
    )
    add(
        "-d",
        "--delimiter",
        metavar="D",
        help="selects text: T for tab, B blank, C comma, S semicolon, or the delimiter itself",
    )
    add("-D", "--decimal-point", metavar="D", help="C for comma, P point, or the sign itself")
    add("-r", "--rank", action="store_true", help="sort text by rank instead of start number")
    add(
        "-c",
        "--check",
        action="store_true",
        help="compare with the file's ranks, and exit with 1 if they differ; adds details to JSON",
    )
