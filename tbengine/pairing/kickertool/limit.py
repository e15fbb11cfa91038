"""The limit on the point difference between opponents (rule 4)."""

from bisect import bisect_left
from collections import Counter, defaultdict
from copy import copy
from decimal import Decimal

from tbengine.pairing.entrants import Field
from tbengine.pairing.graph import Graph
from tbengine.pairing.matching import FAST_BITS, heaviest

WINS_A_ROUND = Decimal("0.4")


def first_limit(field: Field) -> Decimal:
    """In points. Every earlier round counts as played, even one that is in progress."""
    return max(Decimal(1), WINS_A_ROUND * (field.round - 1)) * field.win


def differences(graph: Graph) -> list[Decimal]:
    """Those that are present in the field, the smallest first."""
    scores = {entrant.score for entrant in graph.entrants}
    return sorted({abs(one - other) for one in scores for other in scores})


def within(graph: Graph, limit: Decimal) -> Graph:
    level: defaultdict[Decimal, int] = defaultdict(int)
    for place, entrant in enumerate(graph.entrants):
        level[entrant.score] |= 1 << place
    near = {own: sum(m for score, m in level.items() if abs(score - own) <= limit) for own in level}
    narrowed = copy(graph)
    narrowed.neighbours = [
        around & near[entrant.score]
        for around, entrant in zip(graph.neighbours, graph.entrants, strict=True)
    ]
    return narrowed


def widened(graph: Graph, limit: Decimal, mask: int, takers: int = 0) -> Decimal:
    """The limit, or the first difference above it with which these can be paired at all."""
    steps = [limit, *(each for each in differences(graph) if each > limit)]

    def fits(step: Decimal) -> bool:
        return within(graph, step).can_pair(mask, takers)

    return limit if fits(limit) else steps[bisect_left(steps, True, 1, key=fits)]


def prices(graph: Graph, mask: int) -> dict[Decimal, int]:
    """For each difference, such that the cheapest rounds have the smallest, largest first.

    One pair must cost more than all those at smaller differences in the best round.
    """
    scores = [entrant.score for entrant in graph.entrants]
    gaps = {(a, b): abs(scores[a] - scores[b]) for a, b in graph.edges(mask)}
    steps = sorted(set(gaps.values()))
    most = Counter(dict.fromkeys(steps, mask.bit_count() // 2))
    # Far into an event there are so many differences that the prices would outgrow the fast
    # matcher. Finding how many pairs the best round has at the largest ones keeps them short.
    at_once = max(FAST_BITS // 2 // mask.bit_count().bit_length(), 1) if mask else 1
    for end in range(len(steps), at_once, -at_once):
        costs = _rising(steps[end - at_once :], most)
        dearest = max(costs.values())
        weights = {edge: dearest + 1 - costs.get(gap, 0) for edge, gap in gaps.items()}
        found = Counter(gaps[edge] for edge in heaviest(weights, most_edges=True))
        for step in costs:
            most[step] = found[step]
    return _rising(steps, most)


def _rising(steps: list[Decimal], most: Counter[Decimal]) -> dict[Decimal, int]:
    costs, below = {}, 0
    for step in steps:
        costs[step] = below + 1 if step else 0
        below += most[step] * costs[step]
    return costs
