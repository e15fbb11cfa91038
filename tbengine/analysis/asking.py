"""Standings from what a caller typed: the settings, and any edits."""

from collections.abc import Mapping

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.tiebreaks.choosing import parse_choices
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import settle


def ranking_for(event: Event, typed: Mapping[str, str], edits: str = "") -> Ranking:
    """Raises InputError."""
    if edits:
        event = _edited(event, edits)
    return Ranking(event, settle(event, parse_choices(typed, event)))


def _edited(event: Event, text: str) -> Event:
    # Late, since most runs have no edits.
    from tbengine.model.editing import apply_edits
    from tbengine.model.edits import PlaceEdit, TallyEdit, parse_edits

    edits = parse_edits(",".join(text.split()), event)
    edited = apply_edits(event, edits)
    # Lots, play-offs and goals add what the file lacks. The others contradict it.
    if count := sum(not isinstance(edit, PlaceEdit | TallyEdit) for edit in edits):
        return replace(edited, notes=(*edited.notes, Note("edited", {"count": count})))
    return edited


def as_published(ranking: Ranking) -> bool:
    """The file's ranks say nothing about an earlier round, or about other results."""
    edited = any(note.kind == "edited" for note in ranking.event.notes)
    return not edited and ranking.settings.round >= ranking.event.last_played_round
