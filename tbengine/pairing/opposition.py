"""What Burstein and Dubov share. Both settle the bye first and go by the opposition met so far."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from tbengine.model.notes import refusal
from tbengine.model.rounds import Colour
from tbengine.pairing import colours
from tbengine.pairing.bye_first import ByeRule, settle_bye, worse_bye
from tbengine.pairing.colours import Meeting
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph
from tbengine.pairing.history import History
from tbengine.pairing.steps import (
    Board,
    Bracket,
    Mark,
    Measure,
    Objection,
    Pair,
    Pairing,
    Proposal,
    Rule,
)
from tbengine.pairing.system import System, in_board_order

SHARED_ARTICLES: dict[StrEnum, str] = {
    Rule.REMATCH: "C1",
    Rule.SECOND_BYE: "C2",
    Rule.SAME_ABSOLUTE: "C3",
    Rule.COMPLETION: "C4",
    **dict.fromkeys((Rule.ONE_BYE, Rule.BYE_SCORE, Rule.BYE_UNPLAYED, ByeRule.LAST), "3.1"),
}
_ALLOCATION = (colours.grant_both, colours.grant_stronger, colours.alternate, colours.grant_higher)


class OppositionSwiss(System):
    @abstractmethod
    def ranked(self, field: Field) -> Sequence[Entrant]:
        """The order that decides between equals for the bye and for a colour."""

    @abstractmethod
    def brackets(self, field: Field, graph: Graph, waiting: int) -> Iterator[Bracket]:
        """`waiting` is everybody but the bye, and can be paired completely."""

    @abstractmethod
    def worse_in(
        self, field: Field, pairing: Pairing, index: int, opponents: Mapping[int, int]
    ) -> Objection | None:
        """For a round that agrees so far. None if it agrees in this bracket too."""

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        if history.rounds is None:
            raise refusal("system-needs-round-count", system=self.key.title())
        return history.field(round_, left_out)

    def apart(self, field: Field) -> list[list[int]]:
        """C3 makes no exception for topscorers."""
        return self.absolutes(field, field.entrants)

    def graph(self, field: Field) -> Graph:
        return Graph(field, self.apart(field), self.ranked(field))

    def pair(self, field: Field) -> Pairing:
        graph = self.graph(field)
        bye, waiting = settle_bye(graph, self.may_have_bye)
        brackets = tuple(self.brackets(field, graph, waiting))
        boards = [self._board(field, graph, pair) for each in brackets for pair in each.pairs]
        return Pairing(in_board_order(field, boards), bye, brackets)

    def _board(self, field: Field, graph: Graph, pair: Pair) -> Board:
        higher, lower = (field.by_number[n] for n in sorted(pair, key=graph.place.__getitem__))
        wishes = self.preference(field, higher), self.preference(field, lower)
        meeting = Meeting(higher, lower, *wishes, field.first_colour)
        return colours.allocate(
            meeting, _ALLOCATION if higher.past.colours or lower.past.colours else ()
        )

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        if theirs.byes and theirs.byes[0] != pairing.bye:
            return worse_bye(field.by_number[theirs.byes[0]], field.by_number[pairing.bye])
        opponents = theirs.opponents
        for index in range(len(pairing.brackets)):
            if objection := self.worse_in(field, pairing, index, opponents):
                return objection
        raise ValueError("The pairings do not differ")

    def denied(self, field: Field, pairs: Sequence[Pair]) -> Measure:
        due = {n: self.preference(field, field.by_number[n]).colour for p in pairs for n in p}
        clashes = [Mark(a, b) for a, b in pairs if due[a] is due[b] is not Colour.UNKNOWN]
        return Measure(Rule.PREFERENCES, tuple(clashes))
