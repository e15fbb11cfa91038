"""Where the results and failures of the Tie Break Server's commands go."""

import sys
from collections.abc import Callable, Sequence

from tbengine.cli.options import INTERRUPTED
from tbengine.cli.streams import encoding_of, note_lines, write, write_bytes
from tbengine.formats.files import write_path
from tbengine.model.notes import InputError, Note, causes
from tbengine.tbs.options import FileOptions
from tbengine.tbs.status import Failure, Status, failing_as

FAILED = 3  # 1 is a check that found a difference, and 2 is a bad flag


def exit_status(answer: Callable[[], int], options: FileOptions) -> int:
    """Runs a command, and reports its failure in the format that was asked for."""
    try:
        try:
            return answer()
        except Failure as failure:
            _report(failure, options)
    except InputError as error:  # standard output itself has failed
        warn(causes(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return FAILED


def output_format(options: FileOptions) -> str:
    """A delimiter selects text, but `-d JSON` meant JSON in 2023."""
    if options.delimiter is None:
        return options.output_format.upper()
    return "JSON" if options.delimiter.upper() == "JSON" else "TXT"


def encoded_text(text: str, options: FileOptions) -> bytes:
    encoding = encoding_of(sys.stdout) if options.output_file == "-" else "utf-8"
    return text.encode(encoding, "replace")


def deliver(content: bytes, options: FileOptions) -> None:
    if options.output_file == "-":
        write_bytes(sys.stdout, content)
        return
    with failing_as(Status.OUTPUT_FAILED):
        write_path(options.output_file, content, read_from=options.input_file)


def _report(failure: Failure, options: FileOptions) -> None:
    """Where the result would have gone, so that a script never reads an earlier run's file."""
    if options.delimiter == "@":
        content = b"%d\n" % failure.status
        warn(failure.notes)
    elif output_format(options) == "TXT":
        messages = note_lines(failure.notes, sys.stdout)
        content = encoded_text(f"### Error {failure.status.value}\n{messages}", options)
    else:
        from tbengine.tbs.envelope import failure_json

        content = failure_json(failure, options)
    try:
        deliver(content, options)
    except Failure:
        write_bytes(sys.stdout, content)
    else:
        if options.output_file != "-":
            warn(failure.notes)


def warn(notes: Sequence[Note]) -> None:
    if notes:
        write(sys.stderr, note_lines(notes, sys.stderr))
