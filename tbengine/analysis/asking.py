"""Standings from what a caller typed: the settings, and any edits."""

from collections.abc import Mapping

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.model.source import Format
from tbengine.tiebreaks.choosing import parse_choices
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, Settings, Source, check_round, settle

EDITED = "edited"  # the kind of note that marks an event as no longer the file's


def ranking_for(event: Event, typed: Mapping[str, str], edits: str = "") -> Ranking:
    """Raises InputError."""
    edited = with_edits(event, edits) if edits else event
    return Ranking(edited, settle_edited(event, edited, parse_choices(typed, event)))


def settle_edited(original: Event, edited: Event, choices: Choices) -> Settings:
    """Guesses rest on the unedited event, so that an edit changes nothing but itself.

    A result entered for a later round does make that round count.
    """
    settings = settle(original, replace(choices, round=None))
    if choices.round is None:
        return replace(settings, round=max(settings.round, edited.last_played_round))
    check_round(choices.round, max(original, edited, key=lambda event: event.last_paired_round))
    sources = replace(settings.sources, round=Source.CHOSEN)
    return replace(settings, round=choices.round, sources=sources)


def with_edits(event: Event, text: str) -> Event:
    # Late, since most runs have no edits.
    from tbengine.model.editing import apply_edits
    from tbengine.model.edits import against_the_file, parse_edits

    edits = parse_edits(",".join(text.split()), event)
    return marked_as_edited(apply_edits(event, edits), against_the_file(edits))


def marked_as_edited(event: Event, count: int) -> Event:
    """A what-if must not pass for the file as it came."""
    if not count or is_typed(event):
        return event
    counts = [note.facts.get("count") for note in event.notes if note.kind == EDITED]
    earlier = sum(each for each in counts if isinstance(each, int))
    others = [note for note in event.notes if note.kind != EDITED]
    return replace(event, notes=(*others, Note(EDITED, {"count": earlier + count})))


def is_typed(event: Event) -> bool:
    return event.source is not None and event.source.format is Format.TYPED


def is_edited(event: Event) -> bool:
    return is_typed(event) or any(note.kind == EDITED for note in event.notes)


def as_published(ranking: Ranking) -> bool:
    """The file's ranks say nothing about an earlier round, or about other results."""
    event = ranking.event
    return not is_edited(event) and ranking.settings.round >= event.last_played_round
