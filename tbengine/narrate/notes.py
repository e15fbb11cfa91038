"""Notes and refusals as sentences.

A message is a string, or a singular and a plural chosen by the note's `count`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tbengine.model.notes import InputError, Note, causes
from tbengine.narrate import (
    diagnosing,
    directing_notes,
    generator_notes,
    lab_notes,
    list_advice,
    pairing_notes,
    prize_notes,
    reading,
    reading_formats,
    reading_tables,
    reading_teams,
    remarks,
    serving,
    writing,
)
from tbengine.narrate.conform import messages as kit
from tbengine.narrate.exercises import refusals
from tbengine.narrate.language import Sentence, Verbatim, gettext, listed, ngettext, say

MESSAGES: dict[str, str | tuple[str, str]] = {
    kind: message
    for part in (
        reading,
        reading_teams,
        reading_formats,
        reading_tables,
        writing,
        remarks,
        serving,
        list_advice,
        prize_notes,
        diagnosing,
        refusals,
        kit,
        pairing_notes,
        directing_notes,
        generator_notes,
        lab_notes,
    )
    for kind, message in part.MESSAGES.items()
}


def note_sentence(note: Note) -> Sentence:
    try:
        sentence = _worded(note)
    except (KeyError, ValueError):  # notes also come in stored events and in Chess-JSON
        text = gettext("A later version left a note here, which this one cannot word: {kind}.")
        return say(text, kind=Verbatim(note.kind))
    if note.path:
        return say(gettext("At {path}: {sentence}"), path=Verbatim(note.path), sentence=sentence)
    if not note.lines:
        return sentence
    text = ngettext("Line {lines}: {sentence}", "Lines {lines}: {sentence}", len(note.lines))
    if note.in_rows:
        text = ngettext("Row {lines}: {sentence}", "Rows {lines}: {sentence}", len(note.lines))
    return say(text, lines=listed(note.lines), sentence=sentence)


def _worded(note: Note) -> Sentence:
    message = MESSAGES[note.kind]
    if isinstance(message, tuple):
        translated = ngettext(*message, int(note.facts["count"]))
    else:
        translated = gettext(message)
    facts = {
        name: Verbatim(fact) if isinstance(fact, str) else fact for name, fact in note.facts.items()
    }
    return say(translated, **facts)


def error_sentences(error: InputError) -> list[Sentence]:
    return [note_sentence(note) for note in causes(error)]


@contextmanager
def worded_errors() -> Iterator[None]:
    """Give an InputError that passes through its message, a cause a line."""
    try:
        yield
    except InputError as error:
        error.args = ("\n".join(error_sentences(error)),)
        raise
