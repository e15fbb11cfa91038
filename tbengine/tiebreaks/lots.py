"""The drawing of lots (Article 4.2)."""

from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.steps import Given


def _drawing(field: Field, _everyone: int) -> dict[int, int]:
    """A shuffle fixed by the event's name and the start numbers, so that results repeat."""
    from hashlib import sha256  # late, since few lists need it

    def lot(number: int) -> bytes:
        return sha256(f"{field.event.name}\n{number}".encode(errors="replace")).digest()

    return {number: place for place, number in enumerate(sorted(field.scores.numbers, key=lot), 1)}


def lot(field: Field, descriptor: Descriptor, number: int) -> Given:
    return Given(field.shared(_drawing)[0][number], substitute=True)
