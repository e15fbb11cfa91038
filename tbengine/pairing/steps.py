"""What a pairing system yields: brackets, boards, and the objection to any other pairing."""

from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

Pair = tuple[int, int]  # start numbers, or team numbers


class Rule(StrEnum):
    """The rules that several systems share. A system may add an enumeration of its own."""

    REMATCH = "rematch"
    FORBIDDEN = "forbidden"  # kept apart by the organiser
    SAME_ABSOLUTE = "same-absolute-preference"
    ONE_BYE = "one-bye"
    SECOND_BYE = "second-bye"
    COMPLETION = "completion"
    BYE_SCORE = "bye-score"
    BYE_UNPLAYED = "bye-unplayed-rounds"
    DOWNFLOATERS = "downfloaters"
    DOWNFLOATER_SCORES = "downfloater-scores"
    SCORE_DIFFERENCES = "score-differences"
    NEXT_DOWNFLOATERS = "next-downfloaters"
    NEXT_SCORES = "next-downfloater-scores"
    TOPSCORER_DIFFERENCE = "topscorer-colour-difference"
    TOPSCORER_THIRD = "topscorer-third-colour"
    PREFERENCES = "preferences"
    STRONG_PREFERENCES = "strong-preferences"
    DOWN_AGAIN = "downfloat-again"
    UP_AGAIN = "upfloat-again"
    DOWN_TWO_AGO = "downfloat-two-ago"
    UP_TWO_AGO = "upfloat-two-ago"
    DOWN_AGAIN_GAP = "downfloat-again-difference"
    UP_AGAIN_GAP = "upfloat-again-difference"
    DOWN_TWO_AGO_GAP = "downfloat-two-ago-difference"
    UP_TWO_AGO_GAP = "upfloat-two-ago-difference"
    # As good by every criterion, but later in the order of candidates.
    LIMBO = "limbo-order"
    TRANSPOSITION = "transposition-order"
    EXCHANGE = "exchange-order"
    COLOUR = "colour"


class ColourRule(StrEnum):
    BOTH = "both-preferences"
    ONLY = "only-preference"
    STRONGER = "stronger-preference"
    WIDER = "wider-difference"
    ALTERNATE = "latest-difference"
    HIGHER = "higher-ranked-preference"
    INITIAL = "initial-colour"


class Board(Struct, frozen=True, gc=False):
    white: int
    black: int
    rule: StrEnum | None = None  # that gave the colours; None in a game without any
    favoured: int = 0  # whose preference, history or number the rule went by


class Phase(StrEnum):
    """The 2017 Dutch rules have two special brackets (A.9)."""

    ORDINARY = "ordinary"
    PENULTIMATE = "penultimate"
    COLLAPSED = "collapsed"


class Bracket(Struct, frozen=True):
    score: Decimal  # the residents'; the lowest, if they differ
    moved: tuple[int, ...]  # who came in from other scoregroups, by rank
    residents: tuple[int, ...]  # by rank
    pairs: tuple[Pair, ...]  # the top of each pair first, whatever the colours
    floaters: tuple[int, ...] = ()  # whom it leaves unpaired
    phase: Phase = Phase.ORDINARY

    @property
    def members(self) -> tuple[int, ...]:
        return self.moved + self.residents


class Pairing(Struct, frozen=True):
    boards: tuple[Board, ...]  # in board order
    bye: int = 0
    brackets: tuple[Bracket, ...] = ()  # in the order in which they were paired
    free_round: bool = False  # the bye is a round robin's, and scores nothing

    @property
    def pairs(self) -> list[Pair]:
        """White and Black, with the bye last and against 0."""
        return [(b.white, b.black) for b in self.boards] + [(self.bye, 0)] * bool(self.bye)

    def board_of(self, number: int) -> Board | None:
        return next((b for b in self.boards if number in (b.white, b.black)), None)


class Proposal(Struct, frozen=True):
    """A whole round from elsewhere: a file's, or the best one with a pair forced."""

    pairs: tuple[Pair, ...]  # White and Black
    byes: tuple[int, ...] = ()
    colourless: frozenset[int] = frozenset()  # whose colour is not known, as after a forfeit

    @classmethod
    def of(cls, pairing: Pairing) -> "Proposal":
        pairs = tuple((board.white, board.black) for board in pairing.boards)
        return cls(pairs, (pairing.bye,) * bool(pairing.bye))

    @property
    def opponents(self) -> dict[int, int]:
        """Everybody's, with 0 for a bye."""
        both = [*self.pairs, *((black, white) for white, black in self.pairs)]
        return dict(both) | dict.fromkeys(self.byes, 0)


class Mark(Struct, frozen=True, gc=False):
    """One thing that a rule holds against a pairing."""

    who: int
    other: int = 0  # the opponent; 0 for a floater or a bye
    size: Decimal | int = 1  # a score, a score difference or a count, where the rule has one


class Measure(Struct, frozen=True):
    rule: StrEnum
    marks: tuple[Mark, ...]

    @property
    def value(self) -> list[Decimal | int]:
        """Less is better: the largest marks are compared first, and then their number."""
        return sorted((mark.size for mark in self.marks), reverse=True)


class Objection(Struct, frozen=True):
    """The first rule that another pairing breaks or does worse on."""

    rule: StrEnum
    theirs: tuple[Mark, ...]
    ours: tuple[Mark, ...] = ()  # what the same rule finds in the system's own pairing
    bracket: int | None = None  # an index into the system's brackets
    illegal: bool = False  # whatever the alternatives


class Move(StrEnum):
    NATURAL = "natural"
    LIMBO = "limbo"
    TRANSPOSITION = "transposition"
    EXCHANGE = "exchange"
    REPAIR = "repair"  # straight to the accepted pairing, in a system with no sequence


class Candidate(Struct, frozen=True):
    """One way to pair a bracket, and the move that leads to it from the one before."""

    pairs: tuple[Pair, ...]  # S1 against S2
    floaters: tuple[int, ...]
    move: Move = Move.NATURAL
    # A transposition: a player and the new opponent. An exchange: who leave S1 and who enter it.
    first: tuple[int, ...] = ()
    second: tuple[int, ...] = ()


class Blockage(Struct, frozen=True):
    """Why a round cannot be completed.

    Each group is odd, so needs an opponent from outside, and only `outlets` can provide one.
    There are more groups than outlets, even with the bye as one of them.
    """

    groups: tuple[tuple[int, ...], ...]
    outlets: tuple[int, ...]
    bye: bool = False  # whether somebody in the groups could have it


class NoPairing(Exception):
    """No legal pairing exists. The chief arbiter decides what to do (C.04.3, 1.9.3)."""

    def __init__(self, blockage: Blockage) -> None:
        super().__init__(blockage)
        self.blockage = blockage
