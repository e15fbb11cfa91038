"""The participants as a pairing system sees them, just before a round."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.rounds import Colour
from tbengine.pairing.steps import Pair


class Drift(StrEnum):
    """What a round did to a participant. Each system says which of these are floats."""

    LEVEL = "="  # played somebody on the same score
    DOWN = "d"  # played somebody on a lower score
    UP = "u"
    GIVEN = "g"  # the allocated bye, or more than a loss's points without playing
    IDLE = "z"  # any other unplayed round


class Past(Struct, frozen=True, gc=False):
    """The rounds so far. Strings hold a letter for each round, which is quick to extend."""

    points: Decimal = Decimal(0)  # a team's match points
    game_points: Decimal = Decimal(0)  # a team's
    colours: str = ""  # of played games only, closed up (C.04.2, 3.4)
    results: str = ""  # of `Result`
    drifts: str = ""  # of `Drift`
    opponents: tuple[int, ...] = ()  # whom it played, or 0: a forfeit is no meeting (3.5)
    gains: tuple[Decimal, ...] = ()  # the points of each round
    free_win: bool = False  # had the allocated bye, or a win's points without playing
    arrived: bool = False  # has been paired, if only for a forfeit or the allocated bye

    @property
    def unplayed(self) -> int:
        return self.opponents.count(0)

    @property
    def colour_difference(self) -> int:
        return 2 * self.colours.count("w") - len(self.colours)

    def drift(self, rounds_ago: int) -> str:
        return self.drifts[-rounds_ago] if len(self.drifts) >= rounds_ago else Drift.LEVEL


class Entrant(Struct, frozen=True, eq=False, gc=False):
    number: int
    tpn: int  # the place in the initial ranking, from 1
    odd: bool  # whether that place is odd among those who have arrived (C.04.2, 2.4)
    score: Decimal  # the primary score, with this round's virtual points
    virtual: Decimal
    past: Past

    @property
    def rank(self) -> tuple[Decimal, int]:
        """Sorts the higher-ranked first."""
        return -self.score, self.tpn


class Field(Struct, frozen=True, eq=False, dict=True):
    """Everything that the pairing of one round depends on."""

    event: Event
    round: int
    rounds: int | None  # in the whole event, if that is known
    entrants: tuple[Entrant, ...]  # who are to be paired, by rank
    pasts: Mapping[int, Past]  # of the absent too
    first_colour: Colour
    win: Decimal  # what one is worth in the primary score
    prohibitions: tuple[tuple[int, ...], ...] = ()  # no two of a group may meet
    forced: Pair | None = None  # these two meet; against 0, this one has the bye
    sent_down: int = 0  # this one meets nobody on the same score or a higher one

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.number: entrant for entrant in self.entrants}

    @property
    def is_final(self) -> bool:
        return self.round == self.rounds

    def forcing(self, pair: Pair) -> "Field":
        return replace(self, forced=pair)

    def sending_down(self, number: int) -> "Field":
        return replace(self, sent_down=number)

    def forbids(self, one: int, other: int) -> bool:
        return any(one in group and other in group for group in self.prohibitions)
