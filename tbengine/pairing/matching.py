"""The heaviest matching of a graph. The libraries are imported late: most brackets need none."""

from collections.abc import Iterator, Mapping

from tbengine.model.limits import check_time

Edge = tuple[int, int]  # the lower vertex first
# rustworkx adds in 128 signed bits, and with wider weights may answer wrongly in silence.
FAST_BITS = 124


def heaviest(weights: Mapping[Edge, int], most_edges: bool = False) -> list[Edge]:
    """With `most_edges`, the heaviest of the largest matchings. No weight is negative."""
    check_time()
    if not weights:
        return []
    fast = max(weights.values()).bit_length() <= FAST_BITS
    found = (_in_128_bits if fast else _unbounded)(weights, most_edges)
    return sorted((a, b) if a < b else (b, a) for a, b in found)


def _in_128_bits(weights: Mapping[Edge, int], most_edges: bool) -> list[Edge]:
    import rustworkx

    vertices = sorted({vertex for edge in weights for vertex in edge})
    index = {vertex: place for place, vertex in enumerate(vertices)}
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(index[a], index[b], w) for (a, b), w in weights.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=most_edges, weight_fn=int)
    return [(vertices[a], vertices[b]) for a, b in found]


def _unbounded(weights: Mapping[Edge, int], most_edges: bool) -> list[Edge]:
    import networkx

    class Timed(networkx.Graph):  # type: ignore[type-arg]
        """The search can take minutes, and asks for a vertex's neighbours at every step."""

        def neighbors(self, n: int) -> Iterator[int]:
            check_time()
            return iter(self[n])

    graph = Timed()
    graph.add_weighted_edges_from((a, b, weight) for (a, b), weight in weights.items())
    return list(networkx.max_weight_matching(graph, maxcardinality=most_edges))
