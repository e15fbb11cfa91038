"""The options of `tbengine pair` and `tbengine check`."""

from argparse import ArgumentParser

from tbengine.cli.options import WHO, add_edits, add_pairing_edition, add_scoring
from tbengine.pairing.systems import MODULES


def add_pair(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--round", metavar="N", help="pair this round, even if the file has it (default: the next)")
    add(
        "--absent",
        metavar="PLAYER",
        action="append",
        default=[],
        help=f"leave out this player or team: {WHO}; can be repeated",
    )
    add("-o", "--output", metavar="OUT", help="also write the event with the round added, as TRF")
    add = parser.add_argument_group("reasons").add_argument
    add("--player", metavar="PLAYER", help="explain this one's opponent, colour, float and bye")
    add(
        "--why-not",
        nargs=2,
        default=(),
        metavar=("A", "B"),
        help='why these two do not meet; B can be "bye"',
    )
    add("--steps", action="store_true", help="show how each bracket is paired")
    _add_rules(parser)


def add_check(parser: ArgumentParser) -> None:
    parser.add_argument("--round", metavar="N", help="check only this round (default: all)")
    _add_rules(parser)


def _add_rules(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    add = group.add_argument
    add("--system", metavar="NAME", help=f"{', '.join(MODULES)} (default: the file's, or a guess)")
    add_pairing_edition(group)
    add("--rounds", metavar="N", help="how many the event has (default: what the file says)")
    add("--first-colour", metavar="w|b", help="the one drawn for round 1, if none is known")
    add_scoring(group)
    add_edits(group)
