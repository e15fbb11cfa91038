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
    write_bytes(stream, text.replace("\n", newline).encode(encoding_of(stream), "replace"))


def write_bytes(stream: TextIO | None, content: bytes) -> None:
    if stream is None:
        return
    try:
        data = memoryview(content)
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


def note_lines(notes: Iterable[Note], stream: TextIO | None, *, quoting: bool = False) -> str:
    """A sentence a line, spelt for the stream. `quoting` adds the lines that are at fault."""
    # Late, since a run with nothing to say needs no sentences.
    from tbengine.cli.spelling import speller
    from tbengine.formats.decoding import printable
    from tbengine.narrate.notes import note_sentence

    spell = speller(encoding_of(stream))
    lines = []
    for note in notes:
        lines.append(printable(note_sentence(note)))
        quoted = zip(note.lines, note.excerpts if quoting else (), strict=False)
        lines += [f"{number:>6} | {text}" for number, text in quoted if text]
    return "".join(f"{spell(line)}\n" for line in lines)


def sentence_lines(sentences: Iterable[str], stream: TextIO | None) -> str:
    from tbengine.cli.spelling import speller
    from tbengine.formats.decoding import printable

    spell = speller(encoding_of(stream))
    return "".join(f"{spell(printable(sentence))}\n" for sentence in sentences)
