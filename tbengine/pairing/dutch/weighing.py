"""A bracket's criteria as the weights of a matching.

Each criterion, and each size of mark within one, is a digit of one integer. A digit's radix is
above the most that a whole matching can add up to, so the heaviest matching is the best candidate.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from decimal import Decimal

from tbengine.pairing.colours import preference
from tbengine.pairing.dutch.stage import Reads, Stage, is_topscorer
from tbengine.pairing.graph import places
from tbengine.pairing.matching import Edge
from tbengine.pairing.steps import Rule

Digit = tuple[int, Decimal | int]  # the criterion's place, and the size of its mark


class _Kinds:
    """The bracket's players in groups that the criteria which read one thing cannot tell apart."""

    def __init__(self, stage: Stage, reads: Reads, bearers: dict[Digit, int]) -> None:
        entrants = stage.graph.entrants
        found: dict[Hashable, int] = {}
        self.of = {
            p: found.setdefault(_key(stage, reads, p), len(found)) for p in places(stage.members)
        }
        masks = [0] * len(found)
        for place, kind in self.of.items():
            masks[kind] |= 1 << place
        firsts = [next(places(mask)) for mask in masks]
        criteria = [(n, c) for n, c in enumerate(stage.criteria) if c.reads is reads]
        of_floater = [(n, c.of_floater) for n, c in criteria if c.of_floater]
        of_pair = [(n, c.of_pair) for n, c in criteria if c.of_pair]
        self.floating: list[list[Digit]] = [[] for _ in masks]
        self.meeting: list[list[list[Digit]]] = [[[] for _ in masks] for _ in masks]
        for one, top in enumerate(firsts):
            higher = entrants[top]
            for index, floater_marks in of_floater:
                for mark in floater_marks(stage, higher):
                    self.floating[one].append((index, mark.size))
                    bearers[index, mark.size] |= masks[one]
            for other, mask in enumerate(masks):
                last = (mask & stage.residents).bit_length() - 1
                if last <= top or (reads is Reads.SCORES and higher.score == entrants[last].score):
                    continue
                for index, pair_marks in of_pair:
                    for mark in pair_marks(stage, higher, entrants[last]):
                        self.meeting[one][other].append((index, mark.size))
                        bearers[index, mark.size] |= (
                            masks[one] if mark.who == higher.number else mask
                        )

    def gains(self, worth: dict[Digit, int]) -> list[list[int]]:
        """What pairing two kinds saves, against letting both float."""

        def cost(digits: Iterable[Digit]) -> int:
            return sum([worth[digit] for digit in digits])

        floating = [cost(digits) for digits in self.floating]
        return [
            [floating[one] + floating[other] - cost(digits) for other, digits in enumerate(row)]
            for one, row in enumerate(self.meeting)
        ]


def _key(stage: Stage, reads: Reads, place: int) -> Hashable:
    entrant = stage.graph.entrants[place]
    past = entrant.past
    if reads is Reads.SCORES:
        counted = any(criterion.rule is Rule.BYE_UNPLAYED for criterion in stage.criteria)
        return entrant.score, past.drifts[-2:], counted and past.unplayed
    if stage.has_topscorer:
        return past.colours, is_topscorer(stage.field, entrant)
    return preference(past.colours)


def weigh(stage: Stage, outside: int) -> dict[Edge, int]:
    """The edges among the bracket and `outside`, a part of the players below it."""
    graph, members = stage.graph, stage.members
    following = stage.following & outside
    bearers: dict[Digit, int] = defaultdict(int)
    colours, scores = (_Kinds(stage, reads, bearers) for reads in (Reads.COLOURS, Reads.SCORES))
    ahead: dict[int, list[Digit]] = defaultdict(
        list
    )  # by the higher end of an edge into `following`
    for index, criterion in enumerate(stage.criteria):
        if following and criterion.reads is Reads.NEXT_BRACKET:
            counts = criterion.rule is Rule.NEXT_DOWNFLOATERS
            for place in places(members | following if counts else members):
                digit = index, 1 if counts else graph.entrants[place].score
                ahead[place].append(digit)
                bearers[digit] |= 1 << place
    worth, unit = {}, 1
    for digit in sorted(bearers, key=lambda digit: (-digit[0], digit[1])):
        worth[digit] = unit
        unit *= bearers[digit].bit_count() + 1
    by_colours, by_scores = colours.gains(worth), scores.gains(worth)
    onward = {place: sum(worth[digit] for digit in digits) for place, digits in ahead.items()}
    weights = {}
    for a, b in graph.edges(members | outside):
        if stage.residents >> b & 1:
            weights[a, b] = (
                by_colours[colours.of[a]][colours.of[b]] + by_scores[scores.of[a]][scores.of[b]]
            )
        elif not stage.moved >> b & 1:
            weights[a, b] = onward.get(a, 0) if following >> b & 1 else 0
    return weights
