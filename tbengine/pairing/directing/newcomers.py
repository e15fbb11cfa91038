"""Checking the names and ratings of those who enter."""

from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.formats.privacy import person
from tbengine.model import limits
from tbengine.model.direction import Entries
from tbengine.model.event import Player
from tbengine.model.names import name_words
from tbengine.model.notes import InputError, Note, causes, refusal

_MOST_FAULTS = 10


def entered(
    entries: Sequence[str | Player], kind: Entries, present: Sequence[Player] = ()
) -> list[Player]:
    """Without a start number or a record. A fault names the entry's line, if there are several."""
    limits.check_size(len(entries) + len(present), 0)
    taken = {_key(name) for player in present for name in _people(player.name, kind)}
    players, faults = [], []
    for line, entry in enumerate(entries, 1):
        try:
            players.append(
                _checked(Player(0, entry) if isinstance(entry, str) else entry, kind, taken)
            )
        except InputError as error:
            lines = (line,) if len(entries) > 1 else ()
            faults += [Note(each.kind, each.facts, lines) for each in causes(error)]
    if faults:
        raise InputError(faults[:_MOST_FAULTS])
    return players


def _people(name: str, kind: Entries) -> list[str]:
    return [part.strip() for part in name.split("/")] if kind is Entries.DOUBLES else [name]


def _key(name: str) -> tuple[str, ...]:
    return tuple(name_words(name))


def _checked(entry: Player, kind: Entries, taken: set[tuple[str, ...]]) -> Player:
    name = " ".join(entry.name.split())
    people = _people(name, kind)
    if not name:
        raise refusal("entry-needs-a-name")
    if kind is Entries.DOUBLES and (len(people) != 2 or not all(people)):
        raise refusal("doubles-need-two", name=person(name))
    name = " / ".join(people)
    if len(name) > limits.NAME:
        raise refusal("entry-name-too-long", limit=limits.NAME)
    if person(name) != name:
        raise refusal("entry-name-private")
    if not 0 <= (entry.rating or 0) <= limits.RATING:
        raise refusal("entry-rating-out-of-range", name=name, limit=limits.RATING)
    for each in people:
        if _key(each) in taken:
            raise refusal("entered-twice", name=each)
        taken.add(_key(each))
    own = Player(0, name, (), entry.rating or None, entry.title, entry.federation, entry.sex)
    return replace(own, birth_year=entry.birth_year)
