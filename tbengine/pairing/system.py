"""What every pairing system offers, and the objections that they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum

from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.model.rounds import Colour
from tbengine.pairing.colours import Preference, Strength, preference
from tbengine.pairing.entrants import Drift, Entrant, Field
from tbengine.pairing.history import History
from tbengine.pairing.steps import (
    Board,
    Bracket,
    Candidate,
    Mark,
    Measure,
    Move,
    Objection,
    Pair,
    Pairing,
    Proposal,
    Rule,
)

RULES_OF_2026 = date(2026, 2, 1)


class Verdict(StrEnum):
    AGREES = "agrees"
    WRONG = "wrong"
    DIFFERS = "differs"  # where either the rules or what we assumed leave room for doubt
    ADJUSTED = "adjusted"  # by a director who is entitled to
    NO_PAIRING = "no-legal-pairing"  # so the chief arbiter had to decide


class System(ABC):
    key: str  # as `--system` takes it
    code: str  # of TRF record 192
    regulation: str  # such as "C.04.3"; empty for a system that is not FIDE's
    articles: Mapping[StrEnum, str]  # of its rules and colour rules
    since: date | None = RULES_OF_2026  # when its rules came into force
    confirmed = False  # by a second program
    has_colours = True
    is_swiss = True  # each round rests on the results so far
    closing_rounds = 1  # how many of the last rounds have rules of their own
    downfloats: Sequence[str] = (Drift.DOWN,)

    @abstractmethod
    def pair(self, field: Field) -> Pairing:
        """Raise NoPairing if there is no legal one. A forced pair is honoured if it is legal."""

    @abstractmethod
    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        """Why a legal round with other opponents, or another bye, is not the system's."""

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        """A system that scores or ranks in its own way adjusts the field here."""
        return history.field(round_, left_out)

    def in_round(self, field: Field) -> "System":
        """The system whose rules pair this round."""
        return self

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return preference(entrant.past.colours)

    def may_have_bye(self, entrant: Entrant) -> bool:
        return not entrant.past.free_win

    def apart(self, field: Field) -> list[list[int]]:
        """Groups of which no two may meet, because of their colours."""
        return []

    def absolutes(self, field: Field, entrants: Sequence[Entrant]) -> list[list[int]]:
        """Those who must have White, and those who must have Black."""
        return [
            [e.number for e in entrants if self.preference(field, e) == (colour, Strength.ABSOLUTE)]
            for colour in (Colour.WHITE, Colour.BLACK)
        ]

    def broken(self, field: Field, pairs: Sequence[Pair], byes: Sequence[int]) -> Iterator[Measure]:
        """The absolute criteria, in order, with what these pairs and byes do against each."""
        entrants, apart = field.by_number, [set(group) for group in self.apart(field)]
        yield Measure(
            Rule.REMATCH,
            tuple(
                Mark(a, b, entrants[a].past.opponents.index(b) + 1)
                for a, b in pairs
                if b in entrants[a].past.opponents
            ),
        )
        yield Measure(Rule.FORBIDDEN, tuple(Mark(a, b) for a, b in pairs if field.forbids(a, b)))
        yield Measure(Rule.ONE_BYE, tuple(map(Mark, byes)) if len(byes) > 1 else ())
        barred = [number for number in byes if not self.may_have_bye(entrants[number])]
        yield Measure(Rule.SECOND_BYE, tuple(map(Mark, barred)))
        clashes = [(a, b) for a, b in pairs if any(a in group and b in group for group in apart)]
        yield Measure(Rule.SAME_ABSOLUTE, tuple(Mark(a, b) for a, b in clashes))

    def illegal(
        self, field: Field, pairs: Sequence[Pair], byes: Sequence[int] = ()
    ) -> Objection | None:
        for measure in self.broken(field, pairs, byes):
            if measure.marks:
                return Objection(measure.rule, measure.marks, illegal=True)
        return None

    def objection(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection | None:
        """The first thing wrong with another pairing of the same field, if anything is."""
        if theirs.opponents != Proposal.of(pairing).opponents:
            return self.illegal(field, theirs.pairs, theirs.byes) or self.worse(
                field, pairing, theirs
            )
        whites = {white for white, _black in theirs.pairs} | theirs.colourless
        reversed_ = [board for board in pairing.boards if board.white not in whites]
        if not reversed_ or not self.has_colours:
            return None
        return Objection(Rule.COLOUR, tuple(Mark(b.black, b.white) for b in reversed_))

    def finding(self, field: Field, pairing: Pairing, recorded: Proposal) -> Objection | None:
        """What a check holds against a recorded round."""
        return self.objection(field, pairing, recorded)

    def notes(self, event: Event) -> list[Note]:
        """What the system itself assumes of the event, or flags in it."""
        return []

    def further(
        self, field: Field, pairing: Pairing, theirs: Pairing, first: Objection
    ) -> Objection | None:
        """Where `first` is only about the order of candidates, what does worse further down."""
        return None

    def verdict(self, objection: Objection) -> Verdict:
        return Verdict.WRONG if self.confirmed else Verdict.DIFFERS

    def candidates(self, field: Field, pairing: Pairing, index: int) -> list[Candidate]:
        """From a bracket's natural pairing to the accepted one, which is last."""
        bracket = pairing.brackets[index]
        accepted = Candidate(bracket.pairs, bracket.floaters, Move.REPAIR)
        natural = self.natural(field, bracket)
        if natural is None or {*map(frozenset, natural.pairs)} == {*map(frozenset, bracket.pairs)}:
            return [Candidate(bracket.pairs, bracket.floaters)]
        return [natural, accepted]

    def natural(self, field: Field, bracket: Bracket) -> Candidate | None:
        """The first pairing that the system would try, if it has such a thing."""
        return None

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        """A legal candidate's values by the system's criteria, in their order."""
        return []

    def fault(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> Objection | None:
        """What keeps a candidate from being the bracket's pairing, short of its place in order."""
        if found := self.illegal(field, candidate.pairs):
            return Objection(found.rule, found.theirs, bracket=index, illegal=True)
        bracket = pairing.brackets[index]
        accepted = Candidate(bracket.pairs, bracket.floaters)
        theirs, ours = (self.measures(field, pairing, index, c) for c in (candidate, accepted))
        return first_worse(theirs, ours, index)


def first_worse(
    theirs: Iterable[Measure], ours: Iterable[Measure], bracket: int | None
) -> Objection | None:
    for their, our in zip(theirs, ours, strict=False):
        if their.value != our.value:
            return Objection(their.rule, their.marks, our.marks, bracket)
    return None


def in_board_order(field: Field, boards: Iterable[Board]) -> tuple[Board, ...]:
    """By the higher score, the sum of the scores, then the higher player's number (C.04.2, 3.6)."""
    entrants = field.by_number

    def key(board: Board) -> tuple[object, ...]:
        higher, lower = entrants[board.white], entrants[board.black]
        if (lower.score, higher.tpn) > (higher.score, lower.tpn):
            higher, lower = lower, higher
        return -higher.score, -lower.score, higher.tpn

    return tuple(sorted(boards, key=key))
