"""What is settled away from the results: a play-off (Article 3) and lots (Article 4.2)."""

from tbengine.model.notes import Note
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.steps import Given, Origin, Undefined


def _our_drawing(field: Field, _everyone: int) -> dict[int, int]:
    """A shuffle fixed by the event's name and the start numbers, so that results repeat.

    There is none once the event has a drawing of its own.
    """
    if any(participant.lot for participant in field.event.participants):
        return {}
    from hashlib import sha256  # late, since few lists need it

    def lot(number: int) -> bytes:
        return sha256(f"{field.event.name}\n{number}".encode(errors="replace")).digest()

    return {number: place for place, number in enumerate(sorted(field.scores.numbers, key=lot), 1)}


def lot(field: Field, descriptor: Descriptor, number: int) -> Given | Undefined:
    if drawn := field.event.by_number[number].lot:
        return Given(drawn, Origin.EVENTS_DRAWING)
    if drawn := field.shared(_our_drawing)[0].get(number):
        return Given(drawn, Origin.OUR_DRAWING)
    return Undefined(Note("no-lot"))


def playoff(field: Field, descriptor: Descriptor, number: int) -> Given | Undefined:
    """Whoever took no part ranks below those who did, as when only first place is played for."""
    place = field.event.by_number[number].playoff
    return Given(place, Origin.PLAYOFF) if place else Undefined(Note("no-playoff"))
