"""Writing to standard output and standard error, whatever is at their other ends."""

import errno
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from tbengine.model.notes import Note, refusal


def encoding_of(stream: TextIO | None) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def write(stream: TextIO | None, text: str, *, newline: str = os.linesep) -> None:
    """A reader that has gone away, as `head` does, is no fault. Other failures raise InputError."""
    if stream is None:
        return
    try:
        data = memoryview(text.replace("\n", newline).encode(encoding_of(stream), "replace"))
        # An unbuffered stream may take only a part.
        while data:
            data = data[stream.buffer.write(data) :]
        stream.flush()
    except OSError as error:
        # Python would try again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        gone = error.errno in (errno.EPIPE, errno.EINVAL)  # the second on Windows
        if not gone and stream is not sys.stderr:
            raise refusal("output-failed", reason=error.strerror or "") from None


def note_lines(notes: Iterable[Note], stream: TextIO | None) -> str:
    """A sentence a line, spelt for the stream."""
    # Late, since a run with nothing to say needs no sentences.
    from tbengine.cli.spelling import speller
    from tbengine.formats.decoding import printable
    from tbengine.narrate.notes import note_sentence

    spell = speller(encoding_of(stream))
    return "".join(f"{spell(printable(note_sentence(note)))}\n" for note in notes)
