"""Pairing one bracket: by the cheapest way whose answer can be proved to stand."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from tbengine.pairing.dutch.counting import walk
from tbengine.pairing.dutch.criteria import DOWNFLOATER_SCORES, DOWNFLOATERS
from tbengine.pairing.dutch.search import Search
from tbengine.pairing.dutch.stage import Reads, Stage
from tbengine.pairing.graph import places
from tbengine.pairing.matching import Edge
from tbengine.pairing.steps import Mark, Measure, Rule

_FEW = 16  # with no more than this below, one search of everybody costs less than several tries


def pair_bracket(stage: Stage, level: bool = True) -> list[Edge]:
    """`level` is whether all the residents have one score."""
    everyone = stage.members | stage.lower
    if level and everyone.bit_count() > _FEW and (forced := _forced(stage) & everyone):
        return _around(stage, forced)
    if not any(stage.graph.neighbours[place] & stage.residents for place in places(stage.members)):
        return []
    pairs = walk(stage) if level and stage.edition.shortcuts else None
    if pairs is not None and _stands(stage, stage.floaters(pairs)):
        return pairs
    pairs = _by_matching(stage, alone=pairs is None)
    relaxed = without_bye_criterion(stage, stage.floaters(pairs))
    return pairs if relaxed is stage else _by_matching(relaxed, alone=True)


def _forced(stage: Stage) -> int:
    return stage.graph.mask(number for number in stage.field.forced or () if number)


def _around(stage: Stage, forced: int) -> list[Edge]:
    """A forced pair or bye adds the same to every candidate, so the rest are paired without it.

    That keeps the quick ways open. The answer is a best candidate, if not always the first.
    """
    made = forced.bit_count() == 2 and not forced & stage.lower
    if forced & stage.members and not made:
        stage = without_bye_criterion(stage, 0)
    rest = replace(
        stage,
        moved=stage.moved & ~forced,
        residents=stage.residents & ~forced,
        following=stage.following & ~forced,
        lower=stage.lower & ~forced,
        bye=stage.bye & ~forced,
    )
    top, *_ = places(forced)
    return sorted(pair_bracket(rest) + [(top, forced.bit_length() - 1)] * made)


def without_bye_criterion(stage: Stage, floaters: int) -> Stage:
    """C9 is only for a bracket with a single downfloater."""
    kept = tuple(each for each in stage.criteria if each.rule is not Rule.BYE_UNPLAYED)
    if floaters.bit_count() == 1 or kept == stage.criteria:
        return stage
    return replace(stage, criteria=kept)


def _by_matching(stage: Stage, alone: bool) -> list[Edge]:
    """The best candidate of an easier problem is the best of all, if it is legal and ideal."""
    if not stage.completes:
        return Search(stage, stage.following, complete=False).settle()
    if stage.edition.shortcuts and stage.lower.bit_count() > _FEW:
        if alone:
            pairs = Search(stage, 0, complete=False).settle()
            if _stands(stage, stage.floaters(pairs)):
                return pairs
        pairs = Search(stage, stage.following, complete=False).settle()
        if _next_bracket_alone(stage, stage.floaters(pairs)) is not None:
            return pairs
    return Search(stage, stage.lower, complete=True).settle()


def _stands(stage: Stage, floaters: int) -> bool:
    """Whether the round can be completed, with the next bracket as good as it could ever be."""
    if not floaters or not stage.following:
        return not stage.completes or stage.can_complete(floaters)
    return _ideal_next(stage, floaters) is not None


def _ideal_next(stage: Stage, floaters: int) -> int | None:
    """What the next bracket leaves, if that is easily seen to be nobody or one resident."""
    graph, both, rest = stage.graph, floaters | stage.following, stage.lower ^ stage.following
    if floaters.bit_count() > stage.following.bit_count():
        return None
    leavers = [0]
    if both.bit_count() % 2:
        able = stage.following & (stage.bye if stage.completes and not rest else graph.everyone)
        leavers = [1 << place for place in islice(places(able), 4)]
    for left in leavers:
        if graph.pairs_easily(both ^ left) and (
            not stage.completes or graph.pairs_easily(rest | left, stage.bye)
        ):
            return left
    return None


def _next_stage(stage: Stage, floaters: int) -> Stage:
    return replace(
        stage,
        criteria=(DOWNFLOATERS, DOWNFLOATER_SCORES),
        moved=floaters,
        residents=stage.following,
        following=0,
        lower=stage.lower ^ stage.following,
    )


def _next_bracket_alone(stage: Stage, floaters: int) -> int | None:
    """What the next bracket leaves at its best, if the round can be completed after that."""
    if not stage.following:
        return 0 if stage.can_complete(floaters) else None
    after = _next_stage(stage, floaters)
    left = after.floaters(Search(after, 0, complete=False).pairs)
    return left if not stage.completes or after.can_complete(left) else None


def next_floaters(stage: Stage, floaters: int) -> int:
    """Whom the next bracket leaves at its best (C8). The round can be completed."""
    for attempt in (_ideal_next, _next_bracket_alone):
        if (left := attempt(stage, floaters)) is not None:
            return left
    after = _next_stage(stage, floaters)
    return after.floaters(Search(after, after.lower, complete=True).pairs)


def measure(stage: Stage, pairs: Sequence[Edge]) -> list[Measure]:
    """A legal candidate's value by each criterion. No search for a better one is involved."""
    entrants, floaters = stage.graph.entrants, stage.floaters(pairs)
    stage = without_bye_criterion(stage, floaters)
    onward = next_floaters(stage, floaters) if stage.following else 0
    measures = []
    for criterion in stage.criteria:
        marks: list[Mark] = []
        if criterion.reads is Reads.NEXT_BRACKET:
            sized = criterion.rule is Rule.NEXT_SCORES
            leaving = (entrants[place] for place in places(onward))
            marks += (Mark(each.number, 0, each.score if sized else 1) for each in leaving)
        if criterion.of_pair:
            for a, b in pairs:
                marks += criterion.of_pair(stage, entrants[a], entrants[b])
        if criterion.of_floater:
            for place in places(floaters):
                marks += criterion.of_floater(stage, entrants[place])
        measures.append(Measure(criterion.rule, tuple(marks)))
    return measures
