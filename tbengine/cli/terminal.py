"""Pages and notes, set for the stream that they go to."""

import sys
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TextIO

from tbengine.cli.spelling import speller
from tbengine.cli.streams import encoding_of, write
from tbengine.narrate.language import gettext as _
from tbengine.narrate.plain.page import Page

NARROWEST, WIDEST = 40, 120


def page_for(stream: TextIO | None) -> Page:
    spell = speller(encoding_of(stream))
    if stream is None or not stream.isatty():
        return Page(spell=spell, piped=True)
    return Page(max(NARROWEST, min(get_terminal_size().columns, WIDEST)), spell)


def write_notes(sentences: Sequence[str]) -> None:
    """They come last, where a long table does not scroll them away."""
    if sentences:
        margin = page_for(sys.stderr)
        for sentence in sentences:
            margin.statement(sentence, bullet=_("Note:"))
        write(sys.stderr, f"{margin}\n" if margin.piped else f"\n{margin}\n")
