"""Where a setting came from. It stands alone so that pairing need not load the tie-breaks."""

from enum import Enum, auto


class Source(Enum):
    CHOSEN = auto()
    FILE = auto()
    GUESSED = auto()
    DEFAULT = auto()
