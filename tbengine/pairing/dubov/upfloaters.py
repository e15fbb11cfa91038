"""The first best set of upfloaters, as a heaviest matching (C4 to C10, articles 3.2.2 and 4.2)."""

from tbengine.pairing.dubov.players import upfloat_costs, wish
from tbengine.pairing.entrants import Field
from tbengine.pairing.first_best import first_best
from tbengine.pairing.graph import Graph, places, scoregroups
from tbengine.pairing.matching import Edge, heaviest


def upfloaters(field: Field, graph: Graph, residents: int, lower: int) -> int:
    """`graph` is by score and TPN. An easier problem's answer stands if it is legal."""

    def chosen(edges: list[Edge], most: int, perfect: bool = False) -> int:
        """0 if the answer leaves a resident out, has too many, or leaves no complete round."""
        found = _best(field, graph, residents, edges, most, perfect)
        bracket = sum(1 << a | 1 << b for a, b in found if residents >> a & 1)
        fits = bracket & residents == residents and (bracket & lower).bit_count() == most
        return bracket & lower if fits and graph.can_pair(lower & ~bracket) else 0

    def of_residents(among: int) -> list[Edge]:
        return [
            (a, b) for a in places(residents) for b in places(graph.neighbours[a] & among >> a << a)
        ]

    if residents.bit_count() % 2 == 0:
        if graph.can_pair(residents) and graph.can_pair(lower):
            return 0
    elif found := chosen(of_residents(residents | scoregroups(graph, lower)[0]), 1):
        return found
    spare = residents.bit_count() - 2 * len(heaviest(dict.fromkeys(graph.edges(residents), 1)))
    if spare and (found := chosen(of_residents(residents | lower), spare)):
        return found
    edges = graph.edges(residents | lower)
    inside = heaviest({(a, b): residents >> b & 1 for a, b in edges}, most_edges=True)
    fewest = sum(residents >> a & lower >> b & 1 for a, b in inside)
    return chosen(edges, fewest, perfect=True)


def _best(
    field: Field, graph: Graph, residents: int, edges: list[Edge], most: int, perfect: bool
) -> list[Edge]:
    """Each criterion is a digit of an edge's cost, wide enough for `most` upfloaters."""
    present = sum(1 << place for place in {place for edge in edges for place in edge})
    lower, size = present & ~residents, residents.bit_count()
    flag, times = most + 1, most * field.round + 1
    clash = flag * times * flag
    cost, unit = dict.fromkeys(places(residents), 0), clash * (size + 1)
    for group in scoregroups(graph, lower):
        for place in places(group):
            maximum, earlier, again = upfloat_costs(field, graph.entrants[place])
            cost[place] = unit + (maximum * times + earlier) * flag + again
        unit *= min(group.bit_count(), most) + 1
    # Pairing a resident outweighs every cost, and one upfloater fewer outweighs the rest of them.
    seat, due = unit * 2 * (size + 1), {p: wish(graph.entrants[p]).colour for p in cost}
    weights = {
        (a, b): (2 * seat if residents >> b & 1 else seat - unit - cost[b])
        - clash * (due[a] is due[b])
        if residents >> a & 1
        else 0
        for a, b in edges
    }
    return first_best(weights, list(places(lower)), lambda _p, to: residents >> to & 1, 1, perfect)
