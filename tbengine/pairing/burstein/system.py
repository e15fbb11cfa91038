"""A Burstein round, and how it judges a pairing that is not its own."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from tbengine.model.event import Event
from tbengine.pairing.burstein.brackets import pair_bracket, unpaired
from tbengine.pairing.burstein.index import by_index, numbered
from tbengine.pairing.dutch.system import DUTCH, Dutch
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph, scoregroups
from tbengine.pairing.opposition import SHARED_ARTICLES, OppositionSwiss
from tbengine.pairing.steps import (
    Bracket,
    Candidate,
    ColourRule,
    Mark,
    Measure,
    Objection,
    Pairing,
    Rule,
)
from tbengine.pairing.system import System

MOST_SEEDING_ROUNDS = 4


class BursteinRule(StrEnum):
    ORDER = "index-order"


class _Seeding(Dutch):
    """Which rounds are Dutch is part of our reading of Burstein."""

    confirmed = False

    def __reduce__(self) -> str:
        return "_SEEDING"


_SEEDING = _Seeding(DUTCH.key, DUTCH.code, DUTCH.edition, DUTCH.articles)
_ARTICLES: dict[StrEnum, str] = {
    **SHARED_ARTICLES,
    Rule.DOWNFLOATERS: "C5",
    Rule.DOWNFLOATER_SCORES: "C6",
    Rule.NEXT_DOWNFLOATERS: "C7",
    Rule.NEXT_SCORES: "C7",
    Rule.PREFERENCES: "C8",
    BursteinRule.ORDER: "4.3",
    **dict.fromkeys((Rule.COLOUR, *ColourRule), "5.2"),
}


class Burstein(OppositionSwiss):
    key, code, regulation = "burstein", "FIDE_BURSTEIN", "C.04.4.2"
    articles = _ARTICLES

    def in_round(self, field: Field) -> System:
        """Article 1.6."""
        seeding = min((field.rounds or 0) // 2, MOST_SEEDING_ROUNDS)
        return _SEEDING if field.round <= seeding else self

    def ranked(self, field: Field) -> Sequence[Entrant]:
        return by_index(field)

    def brackets(self, field: Field, graph: Graph, waiting: int) -> Iterator[Bracket]:
        groups, moved = scoregroups(graph, waiting), 0
        for residents, following in zip(groups, [*groups[1:], 0], strict=True):
            waiting ^= residents
            edges = pair_bracket(graph, moved | residents, following, waiting)
            floaters = unpaired(moved | residents, edges)
            yield Bracket(
                graph.entrants[residents.bit_length() - 1].score,
                graph.numbers(moved),
                graph.numbers(residents),
                tuple((graph.entrants[a].number, graph.entrants[b].number) for a, b in edges),
                graph.numbers(floaters),
            )
            moved = floaters

    def natural(self, field: Field, bracket: Bracket) -> Candidate:
        order = numbered(field, bracket)
        half = len(order) // 2
        pairs = tuple(zip(order[:half], reversed(order), strict=False))
        return Candidate(pairs, tuple(order[half : len(order) - half]))

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        """A candidate that leaves no complete round has no values beyond C6."""
        graph = self.graph(field)
        floaters, lower = graph.mask(candidate.floaters), _lower(graph, pairing, index)
        found = _floating(graph, floaters, Rule.DOWNFLOATERS, Rule.DOWNFLOATER_SCORES)
        if not graph.can_pair(floaters | lower):
            return found
        if lower:
            following = floaters | scoregroups(graph, lower)[0]
            onward = unpaired(following, pair_bracket(graph, following, 0, lower & ~following))
            found += _floating(graph, onward, Rule.NEXT_DOWNFLOATERS, Rule.NEXT_SCORES)
        return [*found, self.denied(field, candidate.pairs)]

    def fault(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> Objection | None:
        graph = self.graph(field)
        left = graph.mask(candidate.floaters) | _lower(graph, pairing, index)
        if self.illegal(field, candidate.pairs) or graph.can_pair(left):
            return super().fault(field, pairing, index, candidate)
        marks = tuple(map(Mark, candidate.floaters))
        return Objection(Rule.COMPLETION, marks, bracket=index, illegal=True)

    def worse_in(
        self, field: Field, pairing: Pairing, index: int, opponents: Mapping[int, int]
    ) -> Objection | None:
        bracket = pairing.brackets[index]
        ours = dict(bracket.pairs) | {b: a for a, b in bracket.pairs}
        members = set(bracket.members)
        theirs = {n: opponents[n] for n in members if opponents[n] in members}
        if theirs == ours:
            return None
        order = numbered(field, bracket)
        pairs = tuple((n, theirs[n]) for at, n in enumerate(order) if theirs.get(n) in order[at:])
        candidate = Candidate(pairs, tuple(n for n in order if n not in theirs))
        first = next(n for n in order if theirs.get(n) != ours.get(n))
        return self.fault(field, pairing, index, candidate) or Objection(
            BursteinRule.ORDER,
            (Mark(first, theirs.get(first, 0)),),
            (Mark(first, ours[first]),),
            index,
        )


def _lower(graph: Graph, pairing: Pairing, index: int) -> int:
    return graph.mask(n for bracket in pairing.brackets[index + 1 :] for n in bracket.residents)


def _floating(graph: Graph, floaters: int, count: Rule, scores: Rule) -> list[Measure]:
    entrants = [graph.entrants[graph.place[number]] for number in graph.numbers(floaters)]
    return [
        Measure(count, tuple(Mark(each.number) for each in entrants)),
        Measure(scores, tuple(Mark(each.number, 0, each.score) for each in entrants)),
    ]


def system(_key: str, _event: Event) -> Burstein:
    return Burstein()
