"""The system that a command or a call asks for, by its key and its edition."""

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import Colour
from tbengine.pairing.history import History
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.systems import choose

DUTCH_EDITIONS = {"2017": "dutch-2017", "2026": "dutch"}
_COLOURS = {"w": Colour.WHITE, "white": Colour.WHITE, "b": Colour.BLACK, "black": Colour.BLACK}


def with_first_colour(event: Event, setting: str, typed: str) -> Event:
    """What the file states, or its first round shows, comes first."""
    if (colour := _COLOURS.get(typed.strip().lower())) is None:
        raise refusal("bad-setting", setting=setting, typed=typed[:40], choices="w, b")
    if event.first_colour is History(event).shown_first_colour is Colour.UNKNOWN:
        return replace(event, first_colour=colour)
    return event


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
