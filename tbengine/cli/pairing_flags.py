"""The flags of `pairingchecker`. Here -p, -t, -u and -m are not those of `tiebreakchecker`."""

from argparse import ArgumentParser
from collections.abc import Sequence

from tbengine.cli.checker_flags import given_flags, shared_parser
from tbengine.cli.options import add_pairing_edition
from tbengine.pairing.systems import MODULES
from tbengine.tbs.options import PairingOptions


def parse_flags(argv: Sequence[str] | None) -> PairingOptions:
    """Exits with 2 on a bad flag."""
    parser = shared_parser(
        PairingOptions,
        "Pair or check rounds, with the Tie Break Server's flags and output.",
        "-i open.trf -c -d T",
    )
    _add_tasks(parser)
    _add_rules(parser)
    _add_output(parser)
    options = PairingOptions(**given_flags(parser, argv, PairingOptions))
    if not (options.pairing or options.check or options.analysis):
        parser.error("give -p to pair, -c to check or -a to show the file's pairing")
    return options


def _add_tasks(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("what to do").add_argument
    add("-p", "--pairing", action="store_true", help="pair the next round")
    add(
        "-c",
        "--check",
        action="store_true",
        help="pair every round again, and exit with 1 if the file differs",
    )
    add(
        "-a",
        "--analysis",
        action="store_true",
        help="show the file's last round; with -c, add the brackets",
    )
    add("-n", "--current-round", metavar="N", type=int, help="do it for round N")
    add("-u", "--unpaired", metavar="NUMBER", nargs="*", help="leave these participants out")
    add(
        "-T",
        "--exchange",
        metavar="W-B",
        nargs="*",
        help="with -c and -n, check the round as if it had these pairs, such as 4-3 1-2",
    )


def _add_rules(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    add = group.add_argument
    add(
        "-m",
        "--method",
        metavar="M",
        nargs="*",
        help=f"fideteam[-typea|-typeb|-nocolor][-mp|-gp], {', '.join(MODULES)} "
        "(default: the file's)",
    )
    add_pairing_edition(group)
    add("-t", "--top-color", metavar="w|b", help="the colour drawn for round 1, if none is known")
    add("-N", "--number-of-rounds", metavar="N", type=int, help="how many are scheduled")
    add("-K", "--maxmeets", metavar="N", type=int, help="how often two may meet: 1 in a Swiss")
    add("-G", "--game-score", metavar="S", nargs="*", help="points for a game, as W:3,D:1,L:0")
    add("-M", "--match-score", metavar="S", nargs="*", help="and for a match")


def _add_output(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output-file", metavar="FILE", help="(default: -, standard output)")
    add(
        "-F",
        "--output-format",
        metavar="F",
        help="JSON (default), TXT, or with -p the event and its next round as TRF",
    )
    add("-d", "--delimiter", metavar="D", help="selects text, always with blanks; @ is the status")
    add("-D", "--decimal-point", metavar="D", help="accepted and ignored")
    add("-r", "--rank", action="store_true", help="accepted and ignored")
