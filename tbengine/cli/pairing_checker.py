"""`pairingchecker`: the Tie Break Server's other command."""

import sys
from collections.abc import Sequence

from tbengine.cli.delivery import FAILED, deliver, encoded_text, exit_status, output_format, warn
from tbengine.cli.pairing_flags import parse_flags
from tbengine.cli.streams import sentence_lines, write
from tbengine.formats.files import read_argument
from tbengine.model.notes import Note, refusal
from tbengine.tbs.options import PairingOptions, check_format
from tbengine.tbs.pairing import OneRound, Outcome, explanations, outcome_of
from tbengine.tbs.pairing_shapes import as_json, as_text
from tbengine.tbs.status import Status, failing_as


def run(argv: Sequence[str] | None = None) -> int:
    options = parse_flags(argv)
    return exit_status(lambda: _answer(options), options)


def _answer(options: PairingOptions) -> int:
    with failing_as(Status.OUTPUT_FAILED):
        check_format(options.output_format, ("JSON", "TXT", "TRF"), "output_format")
    with failing_as(Status.UNREADABLE):
        data = read_argument(options.input_file)
    outcome, kind = outcome_of(data, options), output_format(options)
    notes, blocked = outcome.notes, outcome.status is Status.NO_PAIRING
    if kind == "TXT":
        content = encoded_text(as_text(outcome, options), options)
    elif kind == "JSON" or blocked:
        content = as_json(outcome, options)
    else:
        with failing_as(Status.OUTPUT_FAILED):
            content, lost = _with_next_round(outcome)
        notes += lost
    deliver(content, options)
    warn(notes)
    shown = blocked and kind == "TXT" and options.output_file == "-" and options.delimiter != "@"
    if not shown and (said := [*explanations(outcome)]):
        write(sys.stderr, sentence_lines(said, sys.stderr))
    return FAILED if blocked else outcome.status.value


def _with_next_round(outcome: Outcome) -> tuple[bytes, Sequence[Note]]:
    from tbengine.tbs.next_round import with_next_round  # late: it brings the writer

    pairer = outcome.pairer
    if not (
        isinstance(outcome, OneRound) and outcome.made and outcome.field.round == pairer.next_round
    ):
        raise refusal("file-needs-next-round")
    return with_next_round(pairer, outcome.made)
