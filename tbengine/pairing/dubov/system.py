"""A Dubov round, and how it judges a pairing that is not its own."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing.colours import Preference
from tbengine.pairing.dubov.players import upfloat_costs, wish
from tbengine.pairing.dubov.subgroups import Subgroups
from tbengine.pairing.dubov.upfloaters import upfloaters
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph, scoregroups
from tbengine.pairing.history import History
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


class DubovRule(StrEnum):
    UPFLOATERS = "upfloaters"
    UPFLOATER_SCORES = "upfloater-scores"
    MAXIMUM_UPFLOATERS = "maximum-upfloaters"
    MAXIMUM_UPFLOATS = "maximum-upfloaters-upfloats"
    # As good by every criterion, but later in order.
    UPFLOATER_ORDER = "upfloater-order"
    SHIFTER_ORDER = "shifter-order"
    ARO_ORDER = "aro-order"


_ARTICLES: dict[StrEnum, str] = {
    **SHARED_ARTICLES,
    DubovRule.UPFLOATERS: "C5",
    DubovRule.UPFLOATER_SCORES: "C6",
    Rule.PREFERENCES: "C7",
    DubovRule.MAXIMUM_UPFLOATERS: "C8",
    DubovRule.MAXIMUM_UPFLOATS: "C9",
    Rule.UP_AGAIN: "C10",
    DubovRule.UPFLOATER_ORDER: "4.2",
    DubovRule.SHIFTER_ORDER: "4.3",
    DubovRule.ARO_ORDER: "4.4",
    **dict.fromkeys((Rule.COLOUR, *ColourRule), "5.2"),
}


class Dubov(OppositionSwiss):
    key, code, regulation = "dubov", "FIDE_DUBOV", "C.04.4.1"
    articles = _ARTICLES
    downfloats = ()

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        field = super().field(history, round_, left_out)
        needed = {n for each in field.entrants for n in (each.number, *each.past.opponents)}
        if unrated := [p for p in field.event.players if p.number in needed and not p.rating]:
            name = unrated[0].name or str(unrated[0].number)
            raise refusal("dubov-needs-ratings", name=name, count=len(unrated))
        return field

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return wish(entrant)

    def ranked(self, field: Field) -> Sequence[Entrant]:
        return field.entrants

    def brackets(self, field: Field, graph: Graph, waiting: int) -> Iterator[Bracket]:
        apart = self.apart(field)
        while waiting:
            residents = scoregroups(graph, waiting)[0]
            moved = upfloaters(field, graph, residents, waiting ^ residents)
            waiting ^= residents | moved
            yield Bracket(
                graph.entrants[residents.bit_length() - 1].score,
                graph.numbers(moved),
                graph.numbers(residents),
                Subgroups(field, graph.numbers(residents | moved)).pairs(graph, apart),
            )

    def natural(self, field: Field, bracket: Bracket) -> Candidate:
        return Candidate(Subgroups(field, bracket.members).natural(), ())

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        score = pairing.brackets[index].score
        players = (field.by_number[number] for pair in candidate.pairs for number in pair)
        moved = sorted((each for each in players if each.score < score), key=lambda e: e.rank)
        found = [
            Measure(DubovRule.UPFLOATERS, tuple(Mark(each.number) for each in moved)),
            Measure(
                DubovRule.UPFLOATER_SCORES,
                tuple(Mark(each.number, 0, score - each.score) for each in moved),
            ),
            self.denied(field, candidate.pairs),
        ]
        rules = (DubovRule.MAXIMUM_UPFLOATERS, DubovRule.MAXIMUM_UPFLOATS, Rule.UP_AGAIN)
        for at, rule in enumerate(() if field.is_final else rules):
            marks = (Mark(e.number) for e in moved for _ in range(upfloat_costs(field, e)[at]))
            found.append(Measure(rule, tuple(marks)))
        return found

    def against_upfloaters(
        self, field: Field, pairing: Pairing, index: int, others: Sequence[int]
    ) -> Objection | None:
        """Why these do not float up instead of the bracket's own, short of their order."""
        graph, residents = self.graph(field), pairing.brackets[index].residents
        waiting = graph.mask(n for bracket in pairing.brackets[index:] for n in bracket.members)
        members = graph.mask((*residents, *others))
        if not (graph.can_pair(members) and graph.can_pair(waiting ^ members)):
            return Objection(Rule.COMPLETION, (), bracket=index, illegal=True)
        pairs = Subgroups(field, graph.numbers(members)).pairs(graph, self.apart(field))
        return self.fault(field, pairing, index, Candidate(pairs, ()))

    def worse_in(
        self, field: Field, pairing: Pairing, index: int, opponents: Mapping[int, int]
    ) -> Objection | None:
        bracket = pairing.brackets[index]
        differing = [(a, b) for a, b in bracket.pairs if opponents[a] != b]
        if not differing:
            return None
        residents = bracket.residents
        pairs = tuple(
            (n, opponents[n])
            for at, n in enumerate(residents)
            if opponents[n] not in residents[:at]
        )
        if objection := self.fault(field, pairing, index, Candidate(pairs, ())):
            return objection
        moved = [other for _resident, other in pairs if other not in residents]
        moved.sort(key=lambda number: field.by_number[number].rank)
        if tuple(moved) != bracket.moved:
            return _later(DubovRule.UPFLOATER_ORDER, moved, bracket.moved, index)
        subgroups = Subgroups(field, bracket.members)
        theirs, ours = subgroups.shifters(pairs), subgroups.shifters(bracket.pairs)
        if theirs != ours:
            return _later(DubovRule.SHIFTER_ORDER, theirs, ours, index)
        one, other = differing[0]
        return Objection(
            DubovRule.ARO_ORDER, (Mark(one, opponents[one]),), (Mark(one, other),), index
        )


def _later(rule: DubovRule, theirs: Sequence[int], ours: Sequence[int], index: int) -> Objection:
    """Each set is marked with those whom the other lacks."""
    return Objection(
        rule,
        tuple(Mark(number) for number in theirs if number not in ours),
        tuple(Mark(number) for number in ours if number not in theirs),
        index,
    )


def system(_key: str, _event: Event) -> Dubov:
    return Dubov()
