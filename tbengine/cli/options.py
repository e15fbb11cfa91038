"""What the commands' parsers have in common. Help is ASCII, so that any terminal can show it."""

from argparse import HelpFormatter, _ActionsContainer
from functools import partial

from tbengine.formats.groups import ReadAs

INTERRUPTED = 130  # as a shell reports Ctrl-C
WHO = "a start number, or part of a name"

# Given a width, argparse does not import shutil, and with it three compression libraries.
FORMATTER = partial(HelpFormatter, width=79)


def add_rules(parser: _ActionsContainer) -> None:
    # Late, since a command that pairs needs no tie-breaks.
    from tbengine.tiebreaks.descriptor import Edition
    from tbengine.tiebreaks.editions import Readings

    parser.add_argument(
        "--edition",
        type=str.lower,
        choices=[edition.value for edition in Edition],
        help="of FIDE's rules (default: the one in force on the start date)",
    )
    parser.add_argument(
        "--readings",
        type=str.lower,
        choices=[readings.value for readings in Readings],
        help="on disputed points, follow FIDE's reference program (default) or the text",
    )


def add_pairing_edition(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--edition",
        choices=("2017", "2026"),
        help="of the Dutch system (default: the file's, or the one in force on the start date)",
    )


def add_scoring(parser: _ActionsContainer) -> None:
    add = parser.add_argument
    add("--scoring", metavar="W-D-L", help="points for a win, a draw and a loss, such as 3-1-0")
    add("--pab", metavar="POINTS", help="points for the pairing-allocated bye, such as 0.5")
    add("--primary", metavar="MP|GP", help="the teams' primary score: match or game points")
    add("--match-scoring", metavar="W-D-L", help="match points, such as 3-1-0")


def add_edits(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--edits",
        action="append",
        default=[],
        help="lots, play-off places, goals or other results, such as lot.4.1,r3.4w7.1-0",
    )


def add_read_as(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--read-as",
        type=str.lower,
        choices=[answer.value for answer in ReadAs],
        help="the answer, where a file leaves a question open",
    )
