"""What a topic is: its kinds of problem, and for each level the recipe for a situation."""

from dataclasses import dataclass
from enum import StrEnum

from tbengine.tiebreaks.descriptor import Edition
from tbengine.training import signs
from tbengine.training.playing import Shape

LEVELS = (1, 2, 3)


class Kind(StrEnum):
    WORKING = "working"  # fill in the working
    ORDER = "order"  # put a tie in order
    ERROR = "error"  # find the wrong value in a published table
    CHOOSE = "choose"  # say what is unsuitable in each of some lists
    PREFERENCE = "preference"  # say which colour each player is due
    COLOUR = "colour"  # give the colours of some pairs
    BYE = "bye"  # say who gets it
    BRACKET = "bracket"  # pair one


ON_PAIRING = frozenset({Kind.PREFERENCE, Kind.COLOUR, Kind.BYE, Kind.BRACKET})


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    tiebreaks: str  # the whole list; its last entry is the one to practise
    trap: str  # the slip that must change the answer, if any
    sign: signs.Sign
    tie: int  # the fewest that must be level on points
    extras: int  # further unplayed rounds, of any kind
    scoring: str
    given: str  # a column that the crosstable prints, to save work
    moved: int = 0  # how many have moved down to a bracket


@dataclass(frozen=True)
class Topic:
    slug: str
    title: str  # to be passed through gettext, like `part`
    article: str  # the slug of its page
    cited: str  # the article of the regulations, if it has one
    part: str
    recipes: tuple[Recipe, ...]  # by level
    kinds: tuple[Kind, ...]  # the usual one first
    editions: tuple[Edition, ...]  # the usual one first

    @property
    def teams(self) -> bool:
        return self.recipes[0].shape.teams

    @property
    def on_pairing(self) -> bool:
        return self.kinds[0] in ON_PAIRING

    def edition(self, wanted: Edition | None) -> Edition:
        """`wanted`, unless the topic does not arise under it."""
        return wanted if wanted and wanted in self.editions else self.editions[0]
