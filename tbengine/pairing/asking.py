"""The system that a command or a call asks for, by its key and its edition."""

from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.systems import choose

DUTCH_EDITIONS = {"2017": "dutch-2017", "2026": "dutch"}


def pairer_for(event: Event, system: str | None, edition: str | None) -> Pairer:
    """What is not asked for is left to the file."""
    if not edition:
        return Pairer(event, system)
    if edition not in DUTCH_EDITIONS:
        choices = ", ".join(DUTCH_EDITIONS)
        raise refusal("bad-setting", setting="edition", typed=edition[:40], choices=choices)
    key = choose(event, system)[0].key
    if system and key == "dutch-2017" and edition != "2017":
        raise refusal("editions-disagree")
    if key in DUTCH_EDITIONS.values():
        return Pairer(event, DUTCH_EDITIONS[edition])
    if edition == "2017":
        raise refusal("edition-is-dutch", system=key)
    return Pairer(event, system)
