"""Notes and refusals as sentences.

A message is a string, or a singular and a plural chosen by the note's `count`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tbengine.model.notes import InputError, Note, causes
from tbengine.narrate import reading, reading_teams, remarks
from tbengine.narrate.language import Sentence, Verbatim, gettext, listed, ngettext, say

MESSAGES = reading.MESSAGES | reading_teams.MESSAGES | remarks.MESSAGES


def note_sentence(note: Note) -> Sentence:
    message = MESSAGES.get(note.kind)
    if message is None:
        text = gettext("A later version left a note here, which this one cannot word: {kind}.")
        return say(text, kind=Verbatim(note.kind))
    if isinstance(message, tuple):
        translated = ngettext(*message, int(note.facts["count"]))
    else:
        translated = gettext(message)
    facts = {
        name: Verbatim(fact) if isinstance(fact, str) else fact for name, fact in note.facts.items()
    }
    sentence = say(translated, **facts)
    if not note.lines:
        return sentence
    return say(
        ngettext("Line {lines}: {sentence}", "Lines {lines}: {sentence}", len(note.lines)),
        lines=listed(note.lines),
        sentence=sentence,
    )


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
