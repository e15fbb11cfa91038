"""`tbengine`: standings, and the reasons for them, for people to read."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TextIO

from tbengine.analysis.asking import ranking_for
from tbengine.analysis.finding import find
from tbengine.analysis.why import compare
from tbengine.cli.options import FORMATTER, INTERRUPTED, add_rules
from tbengine.cli.spelling import speller
from tbengine.cli.streams import encoding_of, note_lines, write
from tbengine.formats.files import read_argument
from tbengine.formats.reading import read_event
from tbengine.model.event import Regime
from tbengine.model.notes import InputError, causes
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.plain import reports
from tbengine.narrate.plain.page import Page
from tbengine.tiebreaks.cautions import cautions
from tbengine.tiebreaks.choosing import NAMES
from tbengine.tiebreaks.named import NAMED_LISTS

BAD_INPUT = 1
NARROWEST, WIDEST = 40, 120
WHO = "a start number, or part of a name"


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        _answer(options)
    except InputError as error:
        write(sys.stderr, note_lines(causes(error), sys.stderr))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _answer(options: Namespace) -> None:
    event = read_event(read_argument(options.file), encoding=options.encoding)
    typed = {name: text for name in NAMES if (text := getattr(options, name, None))}
    ranking = ranking_for(event, typed, ",".join(options.edits))
    page = _page(sys.stdout)
    notes = [*ranking.event.notes, *ranking.settings.notes, *cautions(ranking)]
    if options.command == "standings":
        reports.standings(page, ranking)
    else:
        # Each verdict says so itself.
        notes = [note for note in notes if note.kind != "guessed-list"]
        if options.command == "why":
            first, second = find(event, options.a), find(event, options.b)
            reports.why(page, ranking, compare(ranking, first, second))
        else:
            reports.explain(page, ranking, find(event, options.player))
    write(sys.stdout, f"{page}\n")
    # Notes come last, where a long table does not scroll them away.
    if notes:
        margin = _page(sys.stderr)
        for note in notes:
            margin.statement(note_sentence(note), bullet=_("Note:"))
        write(sys.stderr, f"{margin}\n" if margin.piped else f"\n{margin}\n")


def _page(stream: TextIO | None) -> Page:
    spell = speller(encoding_of(stream))
    if stream is None or not stream.isatty():
        return Page(spell=spell, piped=True)
    return Page(max(NARROWEST, min(get_terminal_size().columns, WIDEST)), spell)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="tbengine",
        description="Rank a chess tournament, and show the working of its tie-breaks.",
        epilog='For example: tbengine why open.trf Dave Elsa -t "PTS DE BH/C1 SB"',
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, job, participants in (
        ("standings", "the table, with names", ()),
        ("why", "why one player or team is above another", ("a", "b")),
        ("explain", "a player's or team's place, and the working of each value", ("player",)),
    ):
        command = commands.add_parser(
            name,
            help=job,
            description=f"Show {job}.",
            formatter_class=FORMATTER,
            allow_abbrev=False,
        )
        command.add_argument("file", metavar="FILE", help="a TRF file, or - for standard input")
        for participant in participants:
            command.add_argument(participant, metavar=participant.upper(), help=WHO)
        _add_settings(command)
    return parser


def _add_settings(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-t",
        "--tiebreaks",
        metavar="LIST",
        help=f'in quotes, such as "PTS DE BH/C1 SB", or one of {", ".join(NAMED_LISTS)} '
        "(default: the file's list, or else a guess)",
    )
    add(
        "--regime",
        type=str.lower,
        choices=[regime.value for regime in Regime],
        help="the kind of event (default: what the file says, or else a guess)",
    )
    add_rules(parser)
    add("--round", metavar="N", help="count rounds 1 to N (default: the last played)")
    add("--scoring", metavar="W-D-L", help="points for a win, a draw and a loss, such as 3-1-0")
    add("--pab", metavar="POINTS", help="points for the pairing-allocated bye, such as 0.5")
    add("--unrated", metavar="RATING", help="the rating that stands in for a missing one")
    add("--primary", metavar="MP|GP", help="the teams' primary score: match or game points")
    add("--match-scoring", metavar="W-D-L", help="match points, such as 3-1-0")
    add(
        "--edits",
        action="append",
        default=[],
        help="lots, play-off places, goals or other results, such as lot.4.1,r3.4w7.1-0",
    )
    add("--encoding", metavar="NAME", help="of the file, such as windows-1250 (default: detected)")
