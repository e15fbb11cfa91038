"""What a reader asks about one round."""

from typing import Literal

from msgspec import Struct

from tbengine.model.rounds import Colour
from tbengine.pairing.steps import Pair

Part = Literal["groups", "bracket", "criteria", "boards", "colours", "story", "why-not", "check"]
_USUAL: tuple[Part, ...] = ("groups", "bracket", "criteria", "boards", "story", "why-not", "check")
LAST = 1_000_000  # as a step: the accepted pairing


class Question(Struct, frozen=True):
    round: int
    system: str = ""  # a key; empty goes by the file
    parts: tuple[Part, ...] = _USUAL
    left_out: tuple[int, ...] = ()
    first_colour: Colour = Colour.UNKNOWN  # drawn for a round 1 that is still to be paired
    bracket: int = 0  # from 1; 0 leaves the choice to `resident`, or else to what is worth seeing
    resident: int = 0
    step: int = 1
    every_pair: bool = False  # of a long bracket
    player: int = 0  # whose story is told
    why_not: Pair | None = None  # against 0, the bye
    doubtful: bool = False  # the round was not, or need not have been, paired from what we have
    finishing: tuple[int, ...] = ()  # pre-draw it, with their matches of the round before first
