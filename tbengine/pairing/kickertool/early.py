"""Pre-draw: the matches that can start while the round before is still being played."""

from collections.abc import Collection

from tbengine.model.direction import Fixture, Reason
from tbengine.model.limits import check_time
from tbengine.pairing.clubs.fields import club
from tbengine.pairing.clubs.system import bye_takers
from tbengine.pairing.entrants import Field
from tbengine.pairing.graph import Graph, places
from tbengine.pairing.kickertool.limit import first_limit, within
from tbengine.pairing.kickertool.system import MONRAD


def early_matches(field: Field, busy: Collection[int], tables: int) -> list[Fixture]:
    """One for each free table, as far as legal ones exist. The style plays no part."""
    terms = MONRAD.terms(field) if tables > 0 else None
    if terms is None:
        return []
    graph = Graph(field, order=club(field).rest)
    near, takers = within(graph, first_limit(field)), bye_takers(graph, terms.byes)
    left = graph.everyone
    free = graph.mask(entrant.number for entrant in graph.entrants if entrant.number not in busy)
    drawn: list[Fixture] = []
    while len(drawn) < tables and (match := _best(graph, near, free, left, takers)):
        one, other = graph.numbers(match)
        drawn.append(Fixture(field.round, one, other, Reason.PRE_DRAWN, free.bit_count()))
        free, left = free ^ match, left ^ match
    return drawn


def _best(graph: Graph, near: Graph, free: int, left: int, takers: int) -> int:
    """The best-placed who has a legal match, and the nearest opponent.

    Nobody higher has one, so going down the table is also going by points.
    """
    for one in places(free):
        check_time()
        for other in places(near.neighbours[one] & free >> one << one):
            match = 1 << one | 1 << other
            if graph.can_pair(left ^ match, takers):
                return match
    return 0
