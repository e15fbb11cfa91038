"""The flags of `tournamentgenerator`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence

from tbengine import __version__
from tbengine.cli.options import FORMATTER
from tbengine.generate.recipes import Recipe
from tbengine.pairing.systems import MODULES

USUAL_FILES = 1000
USUAL = Recipe()
# The Tie Break Server's commands share these, and they mean nothing to its generator either.
_IGNORED = {
    ("-i", "--input-file"): "?",
    ("-f", "--input-format"): "?",
    ("-b", "--encoding"): "?",
    ("-e", "--tournament-number"): "?",
    ("-d", "--delimiter"): "?",
    ("-D", "--decimal-point"): "?",
    ("-x", "--experimental"): "*",
    ("-c", "--check"): "*",
    ("-r", "--rank"): "*",
}


def parse_flags(argv: Sequence[str] | None) -> Namespace:
    """Adds `numbers`, those of the files. Exits with 2 on a bad flag."""
    parser = ArgumentParser(
        prog="tournamentgenerator",
        description="Invent legally paired events, with the Tie Break Server's flags.",
        epilog=f"Accepted and ignored: {' '.join(short for short, _long in _IGNORED)}. "
        "For example: tournamentgenerator -g 100 -p 40 -n 9 -o events/t%d.trf",
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    origin = f"{parser.prog} ver. {__version__} (Tie-Breaks Explained)"
    parser.add_argument("-v", "--verbose", action="count", help="name each file that is written")
    parser.add_argument("-V", "--version", action="version", version=origin)
    _add_files(parser)
    _add_event(parser)
    _add_chances(parser)
    for names, count in _IGNORED.items():
        parser.add_argument(*names, nargs=count, help=SUPPRESS)
    flags = parser.parse_args(argv)
    if flags.rank:
        parser.error("-r takes no values; the ratings are now given with -R")
    for name, values in (("-g", flags.generate), ("-R", flags.rating), ("-S", flags.statistics)):
        if len(values) > 3:
            parser.error(f"{name} takes at most three numbers")
    flags.numbers = _numbers(parser, flags.generate, flags.output_file)
    return flags


def _numbers(parser: ArgumentParser, typed: Sequence[int], path: str) -> range:
    one_file = path != "-" and "%d" not in path
    given = typed or [1 if one_file else USUAL_FILES]
    first, count, step = (0, *given, 1) if len(given) == 1 else (*given, 1)[:3]
    if first < 0 or count < 0 or step < 1:
        parser.error("-g takes COUNT, or FIRST COUNT [STEP]: none below 0, and a step from 1")
    if one_file and count > 1:
        parser.error("each event would overwrite the one before; put %d in the name after -o")
    return range(first, first + count * step, step)


def _add_files(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("files").add_argument
    add(
        "-g",
        "--generate",
        metavar="N",
        type=int,
        nargs="*",
        default=(),
        help=f"COUNT, or FIRST COUNT [STEP] (default: {USUAL_FILES}, from 0)",
    )
    add(
        "-o",
        "--output-file",
        metavar="FILE",
        default="-",
        help="%%d becomes the event's number (default: -, standard output)",
    )
    add(
        "-F",
        "--output-format",
        metavar="F",
        type=str.upper,
        choices=("TRF", "TRF16", "JSON", "JCH"),
        default="TRF",
        help="TRF (default), TRF16, or JSON or JCH for Chess-JSON",
    )
    add("--seed", metavar="WORD", help="gives other events under the same numbers")


def _add_event(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the event").add_argument
    add(
        "-p",
        "--players",
        metavar="N",
        type=int,
        default=USUAL.entrants,
        help="how many players, or teams (default: %(default)s)",
    )
    add("-T", "--members", metavar="N", type=int, help="boards in a match (default for teams: 4)")
    add(
        "-n",
        "--current-round",
        metavar="N",
        type=int,
        help="rounds (default: 9, or half a smaller field; all of a round robin)",
    )
    add("-N", "--number-of-rounds", metavar="N", type=int, help="the same, and overrules -n")
    add(
        "-m",
        "--method",
        metavar="M",
        nargs="*",
        default=(),
        help=f"fideteam[-typea|-typeb|-nocolor], {', '.join(MODULES)} (default: dutch)",
    )
    add("-a", "--acceleration", action="store_true", help="by the Baku method")
    add(
        "-t",
        "--top-color",
        metavar="w|b",
        type=str.lower,
        choices=("w", "b", "white", "black"),
        default="w",
        help="the colour drawn for round 1 (default: w)",
    )
    add("-K", "--maxmeets", metavar="N", type=int, default=1, help="cycles of a round robin")
    add("-u", "--unpaired", metavar="N", type=int, nargs="*", default=(), help="never turn up")
    add("-G", "--game-score", metavar="S", nargs="*", help="points for a game, as W:3,D:1,L:0")
    add("-M", "--match-score", metavar="S", nargs="*", help="and for a match")
    add(
        "--primary",
        type=str.upper,
        choices=("MP", "GP"),
        default="MP",
        help="the score by which a team Swiss is paired (default: MP)",
    )


def _add_chances(parser: ArgumentParser) -> None:
    add, rates = parser.add_argument_group("chance").add_argument, USUAL.rates
    add(
        "-R",
        "--rating",
        metavar="X",
        type=float,
        nargs="*",
        default=(),
        help="the top strength, the step to the next and a rating's error (default: 2200 10 50)",
    )
    add(
        "-S",
        "--statistics",
        metavar="X",
        type=float,
        nargs="*",
        default=(),
        help="rates of zero-point byes, half-point byes and forfeits "
        f"(default: {rates.zero_byes} {rates.half_byes} {rates.forfeits})",
    )
    for name, rate in (("withdrawals", rates.withdrawals), ("late-entries", rates.late_entries)):
        add(f"--{name}", metavar="X", type=float, help=f"their rate (default: {rate}; 0 with -S)")
    add(
        "--draws",
        metavar="N",
        type=int,
        default=USUAL.draws,
        help="percent of the games between equals (default: %(default)s)",
    )
    add("--unrated", metavar="N", type=int, default=0, help="how many players have no rating")
