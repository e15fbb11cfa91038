"""A bracket's subgroups G1 and G2, and their pairing (articles 3.2.3 to 3.2.5, 4.3 and 4.4)."""

from collections.abc import Collection, Iterable, Sequence

from tbengine.model.limits import check_time
from tbengine.model.rounds import Colour
from tbengine.pairing.dubov.players import aro, wish
from tbengine.pairing.entrants import Field
from tbengine.pairing.first_best import first_best
from tbengine.pairing.graph import Graph
from tbengine.pairing.steps import Pair


class Subgroups:
    """Players are start numbers."""

    def __init__(self, field: Field, members: Iterable[int]) -> None:
        self.field = field
        entrants = sorted((field.by_number[n] for n in members), key=lambda each: each.tpn)
        self.by_tpn = [each.number for each in entrants]
        self.by_aro = [each.number for each in sorted(entrants, key=lambda e: aro(field, e))]
        self.has_played = any(each.past.colours for each in entrants)
        if self.has_played:
            self.first = {each.number for each in entrants if wish(each).colour is Colour.WHITE}
        else:
            self.first = set(self.by_tpn[: len(entrants) // 2])
        # The smaller subgroup gives its shifters first.
        self.smaller, self.larger = map(_middle_first, sorted(self.columns(()), key=len))
        self.turn = {number: turn for turn, number in enumerate(self.smaller + self.larger)}

    def columns(self, shifters: Collection[int]) -> tuple[list[int], list[int]]:
        """G1 by ascending ARO and G2 by TPN, once these players have changed sides."""
        first = self.first.symmetric_difference(shifters)
        return [n for n in self.by_aro if n in first], [n for n in self.by_tpn if n not in first]

    def shifters(self, pairs: Iterable[Pair]) -> list[int]:
        """The first set that allows these pairs: the earlier of each two from one subgroup."""
        turn = self.turn.__getitem__
        within = [(a, b) for a, b in pairs if (a in self.first) == (b in self.first)]
        return sorted((min(pair, key=turn) for pair in within), key=turn)

    def natural(self) -> tuple[Pair, ...]:
        excess = (len(self.larger) - len(self.smaller)) // 2
        return tuple(zip(*self.columns(self.larger[:excess]), strict=True))

    def pairs(self, graph: Graph, apart: Sequence[Sequence[int]]) -> tuple[Pair, ...]:
        """The bracket must have a legal pairing."""
        excess = (len(self.larger) - len(self.smaller)) // 2
        first, second = self.columns(self.larger[:excess])
        across, left = Graph(self.field, [*apart, first, second]), graph.mask(self.by_tpn)
        if not across.can_pair(left):
            first, second = self.columns(self._first_shifters(graph))
            across = Graph(self.field, [*apart, first, second])
        pairs = []
        for one in first:
            check_time()
            other = next(
                n
                for n in second
                if across.allows(one, n) and across.can_pair(left ^ across.mask((one, n)))
            )
            pairs.append((one, other))
            second.remove(other)
            left ^= across.mask((one, other))
        return tuple(pairs)

    def _first_shifters(self, graph: Graph) -> list[int]:
        """The fewest pairs within the smaller subgroup are also the fewest preferences denied."""
        order, split = self.smaller + self.larger, len(self.smaller)
        weights = {
            (a, b): int((a < split) != (b < split))
            for b in range(len(order))
            for a in range(b)
            if graph.allows(order[a], order[b])
        }

        def shifts(turn: int, other: int) -> int:
            return turn < other and (turn < split) == (other < split)

        found = first_best(weights, range(len(order)), shifts, 1, perfect=True)
        return self.shifters((order[a], order[b]) for a, b in found)


def _middle_first(players: list[int]) -> list[int]:
    """From the middle outwards, the upper of two first."""
    order = sorted(range(len(players)), key=lambda place: abs(2 * place - len(players) + 1))
    return [players[place] for place in order]
