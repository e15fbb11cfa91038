"""The limit on the point difference between opponents (rule 4)."""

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
    return next(step for step in steps if within(graph, step).can_pair(mask, takers))


def prices(graph: Graph, mask: int) -> dict[Decimal, int]:
    """For each difference, such that the cheapest rounds have the smallest, largest first.

    One pair must cost more than all those at smaller differences in the best round.
    """
    scores = [entrant.score for entrant in graph.entrants]
    gaps = {(a, b): abs(scores[a] - scores[b]) for a, b in graph.edges(mask)}
    steps = sorted(set(gaps.values()))
    costs = _rising(steps, Counter(dict.fromkeys(steps, mask.bit_count() // 2)))
    dearest = max(costs.values(), default=0) + 1
    if dearest.bit_length() <= FAST_BITS // 2:
        return costs
    # Far into an event there are many differences. Counting them once keeps the prices short.
    best = heaviest({edge: dearest - costs[gap] for edge, gap in gaps.items()}, most_edges=True)
    return _rising(steps, Counter(gaps[edge] for edge in best))


def _rising(steps: list[Decimal], most: Counter[Decimal]) -> dict[Decimal, int]:
    costs, below = {}, 0
    for step in steps:
        costs[step] = below + 1 if step else 0
        below += most[step] * costs[step]
    return costs
