"""The best pairing of one bracket, as a heaviest matching (C4 to C8, and article 4.3)."""

from tbengine.model.rounds import Colour
from tbengine.pairing.colours import preference
from tbengine.pairing.first_best import first_best, mates
from tbengine.pairing.graph import Graph, places, scoregroups
from tbengine.pairing.matching import Edge


def pair_bracket(graph: Graph, bracket: int, following: int, lower: int) -> list[Edge]:
    """`graph` is in the order of the index. `lower` is all below, `following` their top group."""
    number = {place: count for count, place in enumerate(places(bracket), 1)}

    def opponent(_place: int, other: int) -> int:
        return number.get(other, 0)

    # Nearly always the bracket's own best pairing suits those below, so they need no weighing.
    found = first_best(_weights(graph, bracket, 0), list(number), opponent, len(number), False)
    if _suits(graph, unpaired(bracket, found), following, lower & ~following):
        return found
    weights = _weights(graph, bracket, following)
    found = first_best(weights, list(number), opponent, len(number), perfect=False)
    if not graph.can_pair(unpaired(bracket | lower, found)):
        weights = dict.fromkeys(graph.edges(bracket | lower), 0) | weights
        found = first_best(weights, list(number), opponent, len(number), perfect=True)
    return [(a, b) for a, b in found if a in number and b in number]


def _suits(graph: Graph, floaters: int, following: int, rest: int) -> bool:
    """Whether the next bracket can float one resident at most, and the round be completed."""
    bracket = floaters | following
    choices = [1 << place for place in places(following)] if bracket.bit_count() % 2 else [0]
    return any(
        graph.can_pair(bracket ^ left) and graph.can_pair(rest | left) for left in choices[:3]
    )


def unpaired(among: int, pairs: list[Edge]) -> int:
    return among & ~sum(1 << place for place in mates(pairs))


def _weights(graph: Graph, bracket: int, following: int) -> dict[Edge, int]:
    """From the top digit: pairs, their scores, both again for the next bracket, and colours."""
    worth, pair = dict.fromkeys(places(following), 0), 1
    for group in reversed(scoregroups(graph, bracket)):
        worth |= dict.fromkeys(places(group), pair)
        pair *= group.bit_count() + 1
    ahead = bracket.bit_count() // 2 + 1
    within = ahead * pair * (following.bit_count() + 1)
    due = {
        place: preference(graph.entrants[place].past.colours).colour for place in places(bracket)
    }
    weights = {}
    for a, b in graph.edges(bracket | following):
        paired = pair + worth[a] + worth[b]
        if a in due and b in due:
            weights[a, b] = paired * within + (due[a] is not due[b] or due[a] is Colour.UNKNOWN)
        else:
            weights[a, b] = paired * ahead
    return weights
