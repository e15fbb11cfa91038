"""`tournamentgenerator`: the Tie Break Server's command that invents events."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from tbengine.cli.delivery import FAILED, warn
from tbengine.cli.generator_flags import parse_flags
from tbengine.cli.generator_request import doubts, recipe_of
from tbengine.cli.options import INTERRUPTED
from tbengine.cli.streams import write, write_bytes
from tbengine.formats.files import write_path
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.generate.playing import random_event
from tbengine.generate.ranks import with_ranks
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError, causes


def main(argv: Sequence[str] | None = None) -> int:
    flags = parse_flags(argv)
    try:
        recipe = recipe_of(flags)
        warn(doubts(recipe))
        for number in flags.numbers:
            event = random_event(recipe, f"{flags.seed}-{number}" if flags.seed else number)
            _deliver(_content(with_ranks(event), flags.output_format), number, flags)
    except InputError as error:
        warn(causes(error))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _content(event: Event, kind: str) -> bytes:
    regime = event.regime or Regime.SWISS
    if kind.startswith("TRF"):
        return write_trf(event, regime, Report(), old=kind == "TRF16")
    from tbengine.formats.jch.writer import write_jch

    return write_jch(event, regime)


def _deliver(content: bytes, number: int, flags: Namespace) -> None:
    if flags.output_file == "-":
        write_bytes(sys.stdout, content)
        return
    path = flags.output_file.replace("%d", f"{number:04}")
    with suppress(OSError):  # writing the file then fails too, and says why
        os.makedirs(os.path.dirname(path), exist_ok=True)
    write_path(path, content, read_from="-")
    if flags.verbose:
        write(sys.stderr, f"{path}\n")
