"""Pairing a whole round, bracket by bracket from the top (article 1.9)."""

from collections.abc import Iterator
from itertools import groupby

from tbengine.model.limits import check_time
from tbengine.model.rounds import Colour
from tbengine.pairing.colours import Strength, preference
from tbengine.pairing.dutch.brackets import pair_bracket
from tbengine.pairing.dutch.stage import Edition, Reads, Stage, is_topscorer
from tbengine.pairing.entrants import Field
from tbengine.pairing.graph import Graph
from tbengine.pairing.matching import Edge
from tbengine.pairing.steps import Bracket, NoPairing, Phase, Rule


def same_absolute(field: Field) -> list[list[int]]:
    """C3: those with an absolute preference for each colour, topscorers aside."""
    groups: dict[Colour, list[int]] = {Colour.WHITE: [], Colour.BLACK: []}
    for entrant in field.entrants:
        colour, strength = preference(entrant.past.colours)
        if strength is Strength.ABSOLUTE and not is_topscorer(field, entrant):
            groups[colour].append(entrant.number)
    return list(groups.values())


class Round:
    def __init__(self, field: Field, edition: Edition) -> None:
        self.field, self.edition = field, edition
        self.graph = graph = Graph(field, same_absolute(field))
        self.scoregroups, start = [], 0
        for _score, group in groupby(field.entrants, lambda entrant: entrant.score):
            size = len(list(group))
            self.scoregroups.append((1 << size) - 1 << start)
            start += size
        self.eligible = 0
        if len(field.entrants) % 2:
            self.eligible = graph.mask(e.number for e in field.entrants if edition.may_have_bye(e))
        if field.forced and not field.forced[1]:
            self.eligible &= graph.mask(field.forced[:1])
        self.bye = self._bye()

    def _bye(self) -> int:
        """C5: the eligible players on the lowest score that lets the others be paired."""
        choices = [self.eligible]
        if self.eligible and self.edition.lowest_bye:
            choices = [g & self.eligible for g in reversed(self.scoregroups) if g & self.eligible]
        for choice in choices:
            if self.graph.can_pair(self.graph.everyone, choice):
                return choice
        raise NoPairing(self.graph.blockage(self.eligible))

    def stage(self, moved: int, residents: int, phase: Phase) -> Stage:
        lower = self.graph.everyone >> residents.bit_length() << residents.bit_length()
        criteria = self.edition.criteria
        following = 0
        if phase is Phase.ORDINARY and any(c.reads is Reads.NEXT_BRACKET for c in criteria):
            following = next((group for group in self.scoregroups if group & lower), 0)
        gives_bye = self.bye and not self.bye & lower and (moved | residents).bit_count() % 2
        criteria = tuple(
            criterion
            for criterion in criteria
            if (following or criterion.reads is not Reads.NEXT_BRACKET)
            and (gives_bye or criterion.rule is not Rule.BYE_UNPLAYED)
        )
        completes = self.edition.always_completes or phase is not Phase.ORDINARY or not lower
        return Stage(
            self.field,
            self.graph,
            self.edition,
            criteria,
            moved,
            residents,
            following,
            lower,
            self.bye,
            completes,
        )

    def stage_of(self, bracket: Bracket) -> Stage:
        mask = self.graph.mask
        return self.stage(mask(bracket.moved), mask(bracket.residents), bracket.phase)

    def brackets(self) -> Iterator[Bracket]:
        moved = 0
        for residents in self.scoregroups:
            check_time()
            stage = self.stage(moved, residents, Phase.ORDINARY)
            pairs = pair_bracket(stage)
            moved = stage.floaters(pairs)
            if not stage.completes and not stage.can_complete(moved):
                yield from self._collapsing(stage)
                return
            yield self._bracket(stage, pairs, Phase.ORDINARY)

    def _collapsing(self, failed: Stage) -> Iterator[Bracket]:
        """A.9 of 2017: pair this bracket again so that all below can be paired, as one bracket."""
        stage = self.stage(failed.moved, failed.residents, Phase.PENULTIMATE)
        pairs = pair_bracket(stage)
        yield self._bracket(stage, pairs, Phase.PENULTIMATE)
        last = self.stage(stage.floaters(pairs), stage.lower, Phase.COLLAPSED)
        yield self._bracket(last, pair_bracket(last, level=False), Phase.COLLAPSED)

    def _bracket(self, stage: Stage, pairs: list[Edge], phase: Phase) -> Bracket:
        numbers, entrants = self.graph.numbers, self.graph.entrants
        return Bracket(
            stage.floor,
            numbers(stage.moved),
            numbers(stage.residents),
            tuple([(entrants[a].number, entrants[b].number) for a, b in pairs]),
            numbers(stage.floaters(pairs)),
            phase,
        )
