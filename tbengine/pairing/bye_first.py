"""The bye of the systems that settle it before any bracket: Burstein, Dubov and the team Swiss."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum

from tbengine.pairing.entrants import Entrant
from tbengine.pairing.graph import Graph
from tbengine.pairing.steps import Mark, NoPairing, Objection, Rule


class ByeRule(StrEnum):
    LAST = "bye-to-the-last"


def bye_order(ranked: Sequence[Entrant]) -> list[Entrant]:
    """The lowest score, the most games played, the last in rank."""
    return sorted(ranked, key=lambda each: (-each.score, -each.past.unplayed))[::-1]


def settle_bye(graph: Graph, may_have_bye: Callable[[Entrant], bool]) -> tuple[int, int]:
    """Who has it, or 0, and the mask of the others, who can all be paired. Raises NoPairing."""
    takers = [each.number for each in bye_order(graph.entrants) if may_have_bye(each)]
    if not graph.can_pair(graph.everyone, graph.mask(takers)):
        raise NoPairing(graph.blockage(graph.mask(takers)))
    if len(graph.entrants) % 2 == 0:
        return 0, graph.everyone
    choices = ((number, graph.everyone ^ graph.mask([number])) for number in takers)
    return next((bye, others) for bye, others in choices if graph.can_pair(others))


def worse_bye(theirs: Entrant, ours: Entrant) -> Objection:
    def objection(rule: StrEnum, their: Decimal | int, our: Decimal | int) -> Objection:
        return Objection(rule, (Mark(theirs.number, 0, their),), (Mark(ours.number, 0, our),))

    if theirs.score != ours.score:
        return objection(Rule.BYE_SCORE, theirs.score, ours.score)
    if theirs.past.unplayed != ours.past.unplayed:
        return objection(Rule.BYE_UNPLAYED, theirs.past.unplayed, ours.past.unplayed)
    return objection(ByeRule.LAST, 1, 1)
