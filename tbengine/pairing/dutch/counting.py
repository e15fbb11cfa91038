"""The quick way to pair a bracket: count the best that colours allow, then walk the sequence.

The first transposition that attains the count, and costs nothing that could be avoided, is the
best candidate of the bracket taken alone. Most brackets need no more.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from tbengine.model.rounds import Colour
from tbengine.pairing.colours import Strength, preference
from tbengine.pairing.dutch.stage import Reads, Stage
from tbengine.pairing.graph import places
from tbengine.pairing.matching import Edge
from tbengine.pairing.steps import Measure, Rule

MILD_WHITE, FIRM_WHITE, MILD_BLACK, FIRM_BLACK, INDIFFERENT = KINDS = range(5)
# A cost is one number: preferences denied (C12), then strong ones (C13). So are the five counts.
_BITS = 16
_DENIED = 1 << _BITS
_ONE = [1 << _BITS * kind for kind in KINDS]
_SPARE_STEPS = 400  # of backtracking, before matching is the cheaper way


@lru_cache(maxsize=4096)
def _kind(colours: str) -> int:
    colour, strength = preference(colours)
    if not strength:
        return INDIFFERENT
    return (MILD_WHITE if colour is Colour.WHITE else MILD_BLACK) + (strength > Strength.MILD)


@lru_cache(maxsize=1 << 16)
def _least(counts: int) -> int:
    """The least cost of pairing an even number of players, if anybody could meet anybody."""
    each = [counts >> _BITS * kind & _DENIED - 1 for kind in KINDS]
    white, black = each[MILD_WHITE] + each[FIRM_WHITE], each[MILD_BLACK] + each[FIRM_BLACK]
    denied = max(0, max(white, black) - sum(each) // 2)
    return denied * _DENIED + max(0, denied - each[MILD_WHITE if white > black else MILD_BLACK])


def walk(stage: Stage) -> list[Edge] | None:
    """Every moved-down player paired and at most one resident floating, or None."""
    if stage.moved.bit_count() > stage.residents.bit_count():
        return None
    return _Walk(stage).run()


class _Walk:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.entrants = stage, stage.graph.entrants
        self.kind = {p: _kind(self.entrants[p].past.colours) for p in places(stage.members)}
        self.of_kind = [0] * len(KINDS)
        for place, kind in self.kind.items():
            self.of_kind[kind] |= 1 << place
        self.counts = sum(_ONE[kind] * self.of_kind[kind].bit_count() for kind in KINDS)
        self.free = stage.members
        self.spare = 0  # the best downfloaters, in an odd bracket
        self.allowance = 0  # the cost that the pairs still to be made may have

    def run(self) -> list[Edge] | None:
        stage = self.stage
        if stage.members.bit_count() % 2:
            self._choose_floaters()
            if not self.spare:
                return None
        else:
            self.allowance = _least(self.counts)
        first = self._seat(list(places(stage.moved)), stage.residents)
        if first is None:
            return None
        remainder = list(places(self.free))
        tops = remainder[: len(remainder) // 2]
        rest = self._seat(tops, self.free ^ sum(1 << place for place in tops))
        return None if rest is None else first + rest

    def _choose_floaters(self) -> None:
        stage = self.stage
        able = stage.residents
        if stage.field.sent_down:
            able = stage.graph.mask([stage.field.sent_down]) & able or able
        if stage.completes and (
            not stage.lower or any(c.rule is Rule.BYE_UNPLAYED for c in stage.criteria)
        ):
            able &= stage.bye
        alike: dict[object, list[int]] = {}
        for place in places(able):
            past = self.entrants[place].past
            alike.setdefault((self.kind[place], past.drifts[-2:], past.unplayed), []).append(place)
        costs = [(self._floating_cost(group[0]), group) for group in alike.values()]
        if costs:
            least, (example, *_) = min(costs)
            self.spare = sum(1 << p for cost, group in costs if cost == least for p in group)
            self.allowance = _least(self.counts - _ONE[self.kind[example]])

    def _floating_cost(self, place: int) -> list[list[Decimal | int]]:
        cost: list[list[Decimal | int]] = []
        for criterion in self.stage.criteria:
            if criterion.rule is Rule.PREFERENCES:
                cost.append([_least(self.counts - _ONE[self.kind[place]])])
            elif criterion.of_floater:
                marks = criterion.of_floater(self.stage, self.entrants[place])
                cost.append(Measure(criterion.rule, tuple(marks)).value if marks else [])
        return cost

    def _seat(self, tops: Sequence[int], pool: int) -> list[Edge] | None:
        """Each top with the first opponent in `pool` that keeps the count within reach."""
        if not tops:
            return [] if not self.spare or self.spare & self.free else None
        trail = [self._options(tops[0], pool)]
        pairs: list[Edge] = []
        dead_ends, steps = set(), _SPARE_STEPS
        while trail and steps:
            opponent = next(trail[-1], None)
            if opponent is None:
                dead_ends.add((self.free, self.allowance))
                trail.pop()
                del pairs[len(trail) - 1 :]
                steps -= 1
            elif (self.free, self.allowance) not in dead_ends:
                pairs.append((tops[len(pairs)], opponent))
                if len(pairs) == len(tops):
                    return pairs
                trail.append(self._options(tops[len(pairs)], pool))
        return None

    def _options(self, top: int, pool: int) -> Iterator[int]:
        """While an opponent is on offer, the state is as it would be with that pair made."""
        free, counts, allowance = self.free, self.counts, self.allowance
        own = _ONE[self.kind[top]]
        options = self.stage.graph.neighbours[top] & pool & free
        careful = self.stage.has_topscorer or self.stage.moved >> top & 1
        while options:
            bit = options & -options
            place = bit.bit_length() - 1
            kind = self.kind[place]
            both = own + _ONE[kind]
            left = allowance - _least(both)
            options ^= bit
            if self.spare:
                spare = self.spare & pool & free & ~bit
                rests = [counts - both - _ONE[k] for k in KINDS if spare & self.of_kind[k]]
                reachable = left in map(_least, rests)
                kind_fails = not reachable and not self.spare & bit
            else:
                reachable = _least(counts - both) == left
                kind_fails = not reachable
            if kind_fails:
                options &= ~self.of_kind[kind]
            elif reachable and not (careful and self._costs_more(top, place)):
                self.free, self.counts, self.allowance = free ^ bit ^ 1 << top, counts - both, left
                yield place
        self.free, self.counts, self.allowance = free, counts, allowance

    def _costs_more(self, top: int, opponent: int) -> bool:
        """A mark that a moved-down player would have against any resident does not count."""
        higher, lower = self.entrants[top], self.entrants[opponent]
        for criterion in self.stage.criteria:
            if criterion.of_pair and criterion.rule not in (
                Rule.PREFERENCES,
                Rule.STRONG_PREFERENCES,
            ):
                for mark in criterion.of_pair(self.stage, higher, lower):
                    if criterion.reads is Reads.COLOURS or mark.who == lower.number:
                        return True
        return False
