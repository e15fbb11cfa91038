"""What the commands' parsers have in common. Help is ASCII, so that any terminal can show it."""

from argparse import HelpFormatter, _ActionsContainer
from functools import partial

from tbengine.formats.groups import ReadAs

INTERRUPTED = 130  # as a shell reports Ctrl-C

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


def add_read_as(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--read-as",
        type=str.lower,
        choices=[answer.value for answer in ReadAs],
        help="the answer, where a file leaves a question open",
    )
