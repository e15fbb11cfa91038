"""A club Swiss: the settled pairs come out, then the bye, and the rest follow a pattern."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from tbengine.model.direction import Reason
from tbengine.model.rounds import Result
from tbengine.pairing.clubs.fields import ClubField, club
from tbengine.pairing.clubs.patterns import Layout
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph, places
from tbengine.pairing.steps import (
    Board,
    Candidate,
    Mark,
    Measure,
    Move,
    NoPairing,
    Objection,
    Pair,
    Pairing,
    Proposal,
    Rule,
)
from tbengine.pairing.system import System


class ClubRule(StrEnum):
    SETTLED = "settled-pair"
    BYE_PLACE = "bye-place"  # a mark's size is the score
    PATTERN = "pattern-pairs"  # the marks are the pattern's pairs that are broken
    NEAREST = "nearest-opponent"  # a mark's size is the pattern's opponent


class Terms(NamedTuple):
    """The strictest conditions under which a round exists."""

    byes: int  # how many the one who gets the bye may have had
    apart: list[list[int]]


def byes_had(entrant: Entrant) -> int:
    return entrant.past.results.count(Result.ALLOCATED_BYE)


def bye_takers(graph: Graph, most: int) -> int:
    return graph.mask(entrant.number for entrant in graph.entrants if byes_had(entrant) <= most)


def lowest_bye(graph: Graph, takers: int) -> int:
    """The lowest of them whose bye lets the others be paired. Somebody's does."""
    if len(graph.entrants) % 2 == 0:
        return 0
    upwards = list(places(takers))[::-1]

    def fits_from(index: int) -> bool:
        return graph.can_pair(graph.everyone, takers >> upwards[index] << upwards[index])

    found = 0 if fits_from(0) else bisect_left(range(len(upwards)), True, 1, key=fits_from)
    return graph.entrants[upwards[found]].number


class ClubSwiss(System):
    regulation, since = "", None
    downfloats = ()
    closing_rounds = 0

    @abstractmethod
    def layout(self, field: ClubField, bye: int) -> Layout:
        """The groups and their patterns, once that bye is given."""

    @abstractmethod
    def paired_off(self, field: ClubField, graph: Graph, takers: int) -> tuple[int, list[Pair]]:
        """The bye, which one of `takers` can have, and the pairs."""

    @abstractmethod
    def gaps(self, field: ClubField, layout: Layout, pairs: Sequence[Pair]) -> Measure:
        """What comes before the pattern: how far apart the opponents are."""

    def board(self, field: ClubField, higher: int, lower: int) -> Board:
        return Board(higher, lower)

    def clashes(self, field: ClubField) -> list[list[int]]:
        """Groups of which no two should meet, as long as that leaves a round."""
        return []

    def terms(self, field: Field) -> Terms | None:
        """None if every round has a rematch. A forced pair never loosens them."""
        field = club(field).unforced
        counts = sorted(set(map(byes_had, field.rest))) if len(field.rest) % 2 else [0]
        ways = [clashes, []] if (clashes := self.clashes(field)) else [[]]
        graphs = [(apart, Graph(field, apart, field.rest)) for apart in ways]
        for byes in counts:
            for apart, graph in graphs:
                if graph.can_pair(graph.everyone, bye_takers(graph, byes)):
                    return Terms(byes, apart)
        return None

    def apart(self, field: Field) -> list[list[int]]:
        terms = self.terms(field)
        return terms.apart if terms else []

    def may_have_bye(self, entrant: Entrant) -> bool:
        return not byes_had(entrant)

    def broken(self, field: Field, pairs: Sequence[Pair], byes: Sequence[int]) -> Iterator[Measure]:
        for measure in super().broken(field, pairs, byes):
            if measure.rule is Rule.SECOND_BYE and measure.marks:
                most = (self.terms(field) or Terms(field.round, [])).byes
                barred = [m for m in measure.marks if byes_had(field.by_number[m.who]) > most]
                yield Measure(measure.rule, tuple(barred))
            else:
                yield measure
        theirs = Proposal(tuple(pairs), tuple(byes)).opponents
        parted = [
            Mark(each.one, each.other)
            for each in club(field).fixtures
            if (theirs.get(each.one, each.other), theirs.get(each.other, each.one))
            != (each.other, each.one)
        ]
        yield Measure(ClubRule.SETTLED, tuple(parted))

    def pair(self, field: Field) -> Pairing:
        field = club(field)
        terms = self.terms(field) or Terms(field.round, [])
        graph = Graph(field, terms.apart, field.rest)
        takers = bye_takers(graph, terms.byes)
        if not graph.can_pair(graph.everyone, takers):
            raise NoPairing(graph.blockage(takers))
        bye, pairs = self.paired_off(field, graph, takers)
        settled = [each for each in field.fixtures if each.one in field.settled]
        early = [(each.one, each.other) for each in settled if each.reason is Reason.PRE_DRAWN]
        later = [(each.one, each.other) for each in settled if each.reason is not Reason.PRE_DRAWN]

        def by_place(pair: Pair) -> list[int]:
            return sorted(pair, key=field.places.__getitem__)

        def board_order(pair: Pair) -> tuple[object, ...]:
            higher, lower = (field.by_number[number] for number in by_place(pair))
            return -higher.score, -lower.score, field.places[higher.number]

        ordered = [*early, *sorted([*pairs, *later], key=board_order)]
        boards = tuple(self.board(field, *by_place(pair)) for pair in ordered)
        return Pairing(boards, bye, self.layout(field, bye).brackets(pairs))

    def is_wider(self, theirs: Measure, ours: Measure) -> bool:
        return theirs.value > ours.value

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        field = club(field)
        if theirs.byes and theirs.byes[0] != pairing.bye:
            their, our = (Mark(n, 0, field.by_number[n].score) for n in (*theirs.byes, pairing.bye))
            return Objection(ClubRule.BYE_PLACE, (their,), (our,))
        layout = self.layout(field, pairing.bye)
        both = [
            [pair for pair in proposal.pairs if pair[0] in layout.place]
            for proposal in (theirs, Proposal.of(pairing))
        ]
        wide, narrow = (self.gaps(field, layout, pairs) for pairs in both)
        if self.is_wider(wide, narrow):
            return Objection(wide.rule, wide.marks, narrow.marks)
        many, few = (_broken_pairs(layout, pairs).marks for pairs in both)
        if len(many) > len(few):
            return Objection(ClubRule.PATTERN, many, few)
        far, near = theirs.opponents, Proposal.of(pairing).opponents
        first = next(number for number in layout.listed if far[number] != near[number])
        their, our = (Mark(first, each[first], layout.natural[first]) for each in (far, near))
        return Objection(ClubRule.NEAREST, (their,), (our,))

    def candidates(self, field: Field, pairing: Pairing, index: int) -> list[Candidate]:
        bracket, layout = pairing.brackets[index], self.layout(club(field), pairing.bye)
        natural = tuple(pair for pair in layout.pairs if pair[0] in bracket.residents)
        if set(natural) == set(bracket.pairs):
            return [Candidate(bracket.pairs, ())]
        return [Candidate(natural, ()), Candidate(bracket.pairs, (), Move.REPAIR)]

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        layout = self.layout(club(field), pairing.bye)
        return [
            self.gaps(club(field), layout, candidate.pairs),
            _broken_pairs(layout, candidate.pairs),
        ]


def _broken_pairs(layout: Layout, pairs: Sequence[Pair]) -> Measure:
    opponents = Proposal(tuple(pairs)).opponents
    marks = [Mark(a, b) for a, b in layout.pairs if opponents.get(a, b) != b]
    return Measure(ClubRule.PATTERN, tuple(marks))
