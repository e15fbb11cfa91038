"""The bye, then bracket by bracket the upfloaters and the pairs (C.04.6, article 3)."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from tbengine.model.rounds import Colour
from tbengine.pairing.bye_first import settle_bye, worse_bye
from tbengine.pairing.colours import Strength
from tbengine.pairing.entrants import Drift, Entrant, Field
from tbengine.pairing.graph import Graph, scoregroups
from tbengine.pairing.steps import (
    Board,
    Bracket,
    Candidate,
    Mark,
    Measure,
    Objection,
    Pair,
    Pairing,
    Proposal,
    Rule,
)
from tbengine.pairing.system import System, first_worse, in_board_order
from tbengine.pairing.team.identifiers import by_tpn, halves, least_pairing, tops_first
from tbengine.pairing.team.upfloaters import Choice


class TeamRule(StrEnum):
    UPFLOATERS = "upfloaters"
    UPFLOATER_SCORES = "upfloater-scores"
    FOLLOWING = "following-scoregroup"
    FLOATED = "upfloaters-who-floated"
    OPPONENTS_FLOATED = "opponents-who-floated"
    # As good by every criterion, but later in order.
    UPFLOATER_ORDER = "upfloater-order"
    TOPS = "identifier-tops"
    BOTTOMS = "identifier-bottoms"


CRITERIA: dict[StrEnum, str] = {
    Rule.REMATCH: "C1",
    Rule.SECOND_BYE: "C2",
    Rule.COMPLETION: "C3",
    TeamRule.UPFLOATERS: "C4",
    TeamRule.UPFLOATER_SCORES: "C5",
    TeamRule.FOLLOWING: "C6",
    TeamRule.FLOATED: "C7",
}


class UpfloatingSwiss(System):
    # Those of the colour criteria that apply, in their order.
    colour_criteria: Sequence[Rule] = ()

    @abstractmethod
    def board(self, field: Field, one: Entrant, other: Entrant) -> Board:
        """The colours of a pair."""

    def floats_count(self, field: Field) -> bool:
        return field.rounds is None or field.round <= field.rounds - self.closing_rounds

    def floated(self, field: Field, number: int) -> bool:
        """Whether it played somebody on another score in the round before, while that counts."""
        drift = field.by_number[number].past.drift(1)
        return drift in (Drift.UP, Drift.DOWN) and self.floats_count(field)

    def pair(self, field: Field) -> Pairing:
        graph = Graph(field)
        bye, waiting = settle_bye(graph, self.may_have_bye)
        brackets = tuple(self._brackets(field, graph, waiting))
        entrants = field.by_number
        boards = [self.board(field, entrants[a], entrants[b]) for e in brackets for a, b in e.pairs]
        return Pairing(in_board_order(field, boards), bye, brackets)

    def _choices(self, field: Field, graph: Graph) -> Iterator[Choice]:
        """One for each scoregroup as the round began, the bye included."""
        floaters = graph.mask(number for number in graph.place if self.floated(field, number))
        groups, lower = scoregroups(graph, graph.everyone), graph.everyone
        for group, following in zip(groups, [*groups[1:], 0], strict=True):
            lower ^= group
            yield Choice(graph, group, lower, following, floaters)

    def _brackets(self, field: Field, graph: Graph, waiting: int) -> Iterator[Bracket]:
        for whole in self._choices(field, graph):
            choice = whole.among(waiting)
            if choice.residents:
                moved = choice.best()
                waiting ^= choice.residents | moved
                residents, upfloaters = graph.numbers(choice.residents), graph.numbers(moved)
                pairs = self._pairs(field, graph, residents, upfloaters)
                yield Bracket(field.by_number[residents[0]].score, upfloaters, residents, pairs)

    def _pairs(
        self, field: Field, graph: Graph, residents: Sequence[int], moved: Sequence[int]
    ) -> tuple[Pair, ...]:
        members = by_tpn(field, (*residents, *moved))
        wishes = {n: self.preference(field, field.by_number[n]) for n in members}
        floated, radix = {n for n in residents if self.floated(field, n)}, len(members)
        strong_counts = Rule.STRONG_PREFERENCES in self.colour_criteria

        def cost(one: int, other: int) -> int:
            own, theirs = wishes[one], wishes[other]
            clash = own.colour is theirs.colour is not Colour.UNKNOWN
            strong = strong_counts and clash and own.strength == theirs.strength == Strength.STRONG
            again = (one in floated and other in moved) or (other in floated and one in moved)
            return (clash * radix + strong) * radix + again

        return least_pairing(members, graph.allows, cost)

    def choice(self, field: Field, pairing: Pairing, index: int) -> Choice:
        """What that bracket's upfloaters were chosen from."""
        graph = Graph(field)
        waiting = graph.mask(n for bracket in pairing.brackets[index:] for n in bracket.members)
        choices = (whole.among(waiting) for whole in self._choices(field, graph))
        return next(choice for choice in choices if choice.residents)

    def natural(self, field: Field, bracket: Bracket) -> Candidate:
        return Candidate(halves(by_tpn(field, bracket.members)), ())

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        bracket = pairing.brackets[index]
        moved = _upfloaters(field, bracket, candidate.pairs)
        return [
            *self._of_upfloaters(field, self.choice(field, pairing, index), moved),
            *self._of_pairs(field, moved, candidate.pairs),
        ]

    def _of_upfloaters(self, field: Field, choice: Choice, moved: Sequence[int]) -> list[Measure]:
        graph, entrants = choice.graph, field.by_number
        score, mask = entrants[graph.numbers(choice.residents)[0]].score, graph.mask(moved)
        short = () if choice.spares_following(mask) else graph.numbers(choice.following)[:1]
        return [
            Measure(TeamRule.UPFLOATERS, tuple(map(Mark, moved))),
            Measure(
                TeamRule.UPFLOATER_SCORES,
                tuple(Mark(number, 0, score - entrants[number].score) for number in moved),
            ),
            Measure(TeamRule.FOLLOWING, tuple(map(Mark, short))),
            Measure(TeamRule.FLOATED, tuple(Mark(n) for n in moved if self.floated(field, n))),
        ]

    def _of_pairs(self, field: Field, moved: Sequence[int], pairs: Sequence[Pair]) -> list[Measure]:
        wish = {n: self.preference(field, field.by_number[n]) for pair in pairs for n in pair}
        clashes = [
            (a, b) for a, b in pairs if wish[a].colour is wish[b].colour is not Colour.UNKNOWN
        ]
        strong = [
            (a, b) for a, b in clashes if wish[a].strength == wish[b].strength == Strength.STRONG
        ]
        denied = {Rule.PREFERENCES: clashes, Rule.STRONG_PREFERENCES: strong}
        hosts = [(b, a) if a in moved else (a, b) for a, b in pairs if a in moved or b in moved]
        again = tuple(Mark(host, guest) for host, guest in hosts if self.floated(field, host))
        return [
            *(Measure(r, tuple(Mark(a, b) for a, b in denied[r])) for r in self.colour_criteria),
            Measure(TeamRule.OPPONENTS_FLOATED, again),
        ]

    def against_upfloaters(
        self, field: Field, pairing: Pairing, index: int, others: Sequence[int]
    ) -> Objection | None:
        """Why these, in order of rank, do not float up in place of the bracket's own."""
        choice, moved = self.choice(field, pairing, index), pairing.brackets[index].moved
        if tuple(others) == moved:
            return None
        if not choice.completes(choice.graph.mask(others)):
            return Objection(Rule.COMPLETION, (), bracket=index, illegal=True)
        theirs, ours = (self._of_upfloaters(field, choice, each) for each in (others, moved))
        return first_worse(theirs, ours, index) or Objection(
            TeamRule.UPFLOATER_ORDER,
            tuple(Mark(number) for number in others if number not in moved),
            tuple(Mark(number) for number in moved if number not in others),
            index,
        )

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        if theirs.byes and theirs.byes[0] != pairing.bye:
            return worse_bye(field.by_number[theirs.byes[0]], field.by_number[pairing.bye])
        opponents = theirs.opponents
        index = next(
            at
            for at, bracket in enumerate(pairing.brackets)
            if any(opponents[top] != bottom for top, bottom in bracket.pairs)
        )
        return self._worse_in(field, pairing, index, opponents)

    def _worse_in(
        self, field: Field, pairing: Pairing, index: int, opponents: Mapping[int, int]
    ) -> Objection:
        bracket = pairing.brackets[index]
        pairs = tops_first(field, ((number, opponents[number]) for number in bracket.residents))
        moved = _upfloaters(field, bracket, pairs)
        theirs, ours = (self._of_pairs(field, moved, each) for each in (pairs, bracket.pairs))
        found = self.against_upfloaters(field, pairing, index, moved)
        if found := found or first_worse(theirs, ours, index):
            return found
        differing = [(a, b) for a, b in zip(pairs, bracket.pairs, strict=True) if a != b]
        other_tops = [(their, our) for their, our in differing if their[0] != our[0]]
        _their, our = (other_tops or differing)[0]
        rule = TeamRule.TOPS if other_tops else TeamRule.BOTTOMS
        return Objection(rule, (Mark(our[0], opponents[our[0]]),), (Mark(*our),), index)


def _upfloaters(field: Field, bracket: Bracket, pairs: Sequence[Pair]) -> list[int]:
    members = [field.by_number[number] for pair in pairs for number in pair]
    return [e.number for e in sorted(members, key=lambda e: e.rank) if e.score < bracket.score]
