"""A file that we wrote. It brings what was made of the first file, but may have been edited."""

import re

from msgspec.structs import replace

from tbengine.formats.decoding import printable
from tbengine.formats.jch.extras import TournamentExtras
from tbengine.formats.privacy import person, public, without_contacts
from tbengine.model import limits
from tbengine.model.direction import Direction
from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.model.source import Source
from tbengine.tiebreaks.descriptor import Edition

MOST_NOTES = 200
LONGEST_FACT = 2000
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_-]{0,60}")
_NAMES = ("name", "other")  # the facts that hold a participant's name
# What shows that the file was changed since we wrote it.
_SIGNS_OF_EDITS = (
    "totals-differ",
    "match-points-differ",
    "game-points-differ",
    "lineup-ignored",
    "draw-not-played",
    "bye-without-result",
    "matches-without-games",
)


def as_written(event: Event, extras: TournamentExtras, found: tuple[Note, ...]) -> Event:
    """`found` are the notes of this reading. The extras are filtered like any other text."""
    columns = [
        replace(
            each,
            heading=public(each.heading),
            tiebreak=public(each.tiebreak),
            described_as=public(each.described_as),
        )
        for each in extras.columns[: limits.DESCRIPTORS]
    ]
    teams = {team.name for team in event.teams}
    brought = [
        _filtered(note, teams)
        for note in extras.notes[:MOST_NOTES]
        if _IDENTIFIER.fullmatch(note.kind)
    ]
    return replace(
        event,
        scoring_guessed=extras.scoring_guessed,
        edition=extras.edition if extras.edition in tuple(Edition) else "",
        first_name=extras.first_name and public(extras.first_name),
        missing=(*extras.missing, *(each for each in event.missing if each not in extras.missing)),
        source=extras.source and _source(extras.source),
        columns=tuple(columns),
        notes=_with_news(brought, found),
        direction=extras.direction and _direction(extras.direction),
    )


def _direction(own: Direction) -> Direction:
    overrides = [replace(each, reason=_text(printable(each.reason))) for each in own.overrides]
    return replace(own, overrides=tuple(overrides))


def _text(written: str) -> str:
    return without_contacts(written[:LONGEST_FACT])


def _source(own: Source) -> Source:
    return replace(
        own, variant=_text(own.variant), encoding=_text(own.encoding), cells=_text(own.cells)
    )


def _filtered(note: Note, teams: set[str]) -> Note:
    def name(written: str) -> str:
        return written if written in teams else person(written)

    facts = {
        key: fact if isinstance(fact, int) else name(fact) if key in _NAMES else _text(fact)
        for key, fact in note.facts.items()
        if _IDENTIFIER.fullmatch(key)
    }
    return Note(note.kind, facts, note.lines, note.in_rows)


def _with_news(brought: list[Note], found: tuple[Note, ...]) -> tuple[Note, ...]:
    """A total that differed in the first file still does, and is not reported twice."""
    known = {(note.kind, note.facts.get("count")) for note in brought}
    news = {
        note.kind: note
        for note in found
        if note.kind in _SIGNS_OF_EDITS and (note.kind, note.facts["count"]) not in known
    }
    return (*(note for note in brought if note.kind not in news), *news.values())
