"""Who may meet whom, and whether a set of participants can be paired off.

A set is a bit mask: bit i stands for the i-th entrant.
"""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from tbengine.model.limits import check_time
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.matching import Edge, heaviest
from tbengine.pairing.steps import Blockage


def places(mask: int) -> Iterator[int]:
    """In ascending order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Graph:
    """Rematches, the organiser's prohibitions and a forced pair are allowed for here.

    No two of a group in `apart` may meet. `order` numbers the entrants, by rank unless given.
    """

    def __init__(
        self,
        field: Field,
        apart: Iterable[Iterable[int]] = (),
        order: Sequence[Entrant] | None = None,
    ) -> None:
        self.entrants = field.entrants if order is None else tuple(order)
        self.place = {entrant.number: place for place, entrant in enumerate(self.entrants)}
        self.everyone = everyone = (1 << len(self.entrants)) - 1
        bits = {number: 1 << place for number, place in self.place.items()}
        self.neighbours = []
        for entrant in self.entrants:
            barred = bits[entrant.number]
            for opponent in entrant.past.opponents:
                barred |= bits.get(opponent, 0)
            self.neighbours.append(everyone ^ barred)
        for group in (*field.prohibitions, *apart):
            members = [self.place[number] for number in group if number in self.place]
            others = everyone ^ sum(1 << place for place in set(members))
            for place in members:
                self.neighbours[place] &= others
        if field.forced:
            both = self.mask(number for number in field.forced if number in self.place)
            for place in range(len(self.entrants)):
                self.neighbours[place] &= both if both >> place & 1 else ~both
        if field.sent_down:
            score, own = field.by_number[field.sent_down].score, self.place[field.sent_down]
            above = self.mask(each.number for each in self.entrants if each.score >= score)
            self.neighbours[own] &= ~above
            for place in places(above):
                self.neighbours[place] &= ~(1 << own)

    def mask(self, numbers: Iterable[int]) -> int:
        return sum(1 << self.place[number] for number in numbers)

    def numbers(self, mask: int) -> tuple[int, ...]:
        return tuple(self.entrants[place].number for place in places(mask))

    def allows(self, one: int, other: int) -> bool:
        """By start number."""
        return bool(self.neighbours[self.place[one]] >> self.place[other] & 1)

    def edges(self, mask: int) -> list[Edge]:
        members, edges = list(places(mask)), []
        for index, a in enumerate(members, 1):
            check_time()
            around = self.neighbours[a]
            edges += [(a, b) for b in members[index:] if around >> b & 1]
        return edges

    def can_pair(self, mask: int, spare: int = 0) -> bool:
        """Whether all can be paired. Of an odd number, one who is in `spare` is left over."""
        check_time()
        if self.pairs_easily(mask, spare):
            return True
        odd = mask.bit_count() % 2
        spare = spare & mask if odd else 0
        lonely = any(not self.neighbours[p] & mask for p in places(mask & ~spare))
        if lonely or (odd and not spare):
            return False
        return 2 * len(self._largest(mask, spare)) == mask.bit_count() + odd

    def pairs_easily(self, mask: int, spare: int = 0) -> bool:
        """A quick try at `can_pair`, whose “no” proves nothing."""
        if mask.bit_count() % 2:
            if not spare & mask:
                return False
            mask ^= 1 << (spare & mask).bit_length() - 1
        neighbours, pairs = self.neighbours, []
        while mask:
            one = mask.bit_length() - 1
            mask ^= 1 << one
            if options := neighbours[one] & mask:
                other = options.bit_length() - 1
                pairs.append((one, other))
            elif (other := self._split_a_pair(one, mask, pairs)) < 0:
                return False
            mask ^= 1 << other
        return True

    def _split_a_pair(self, stranded: int, free: int, pairs: list[Edge]) -> int:
        """Take a partner from a pair whose other half can find a free one. Return that one."""
        for index in reversed(range(len(pairs))):
            for taken, left in (pairs[index], pairs[index][::-1]):
                if self.neighbours[stranded] >> taken & 1 and self.neighbours[left] & free:
                    found = (self.neighbours[left] & free).bit_length() - 1
                    pairs[index] = stranded, taken
                    pairs.append((left, found))
                    return found
        return -1

    def _largest(self, mask: int, spare: int) -> list[Edge]:
        """The bye is one more vertex, after the entrants."""
        byes = [(place, len(self.entrants)) for place in places(spare & mask)]
        return heaviest(dict.fromkeys([*self.edges(mask), *byes], 1), most_edges=True)

    def blockage(self, spare: int = 0) -> Blockage:
        """For a field that cannot be paired: the Gallai–Edmonds decomposition of its graph."""
        size = len(self.entrants)
        spare = spare if size % 2 else 0
        alone = [place for place in range(size) if not self.neighbours[place]]
        if hopeless := [place for place in alone if not spare >> place & 1]:
            return Blockage(tuple(self.numbers(1 << place) for place in hopeless), ())
        if len(alone) > 1:
            return Blockage(tuple(self.numbers(1 << place) for place in alone), (), bye=True)
        most = len(self._largest(self.everyone, spare))
        loose = sum(
            1 << place
            for place in range(size)
            if len(self._largest(self.everyone ^ 1 << place, spare)) == most
        )
        bye_is_loose = size % 2 and len(self._largest(self.everyone, 0)) == most
        # Where the bye itself can be left over, the group that holds it is not short of anybody.
        groups = [g for g in self._components(loose) if not (bye_is_loose and g & spare)]
        around = 0
        for place in places(sum(groups)):
            around |= self.neighbours[place]
        outlets = self.numbers(around & ~loose)
        return Blockage(tuple(map(self.numbers, groups)), outlets, bool(spare & sum(groups)))

    def _components(self, mask: int) -> Iterator[int]:
        while mask:
            component, edge = 0, mask & -mask
            while edge:
                component |= edge
                for place in places(edge):
                    edge |= self.neighbours[place]
                edge &= mask & ~component
            yield component
            mask ^= component


def scoregroups(graph: Graph, among: int) -> list[int]:
    """From the highest score down."""
    groups: dict[Decimal, int] = {}
    for place, entrant in enumerate(graph.entrants):
        if among >> place & 1:
            groups[entrant.score] = groups.get(entrant.score, 0) | 1 << place
    return [groups[score] for score in sorted(groups, reverse=True)]
