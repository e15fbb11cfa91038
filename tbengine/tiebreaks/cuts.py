"""Cuts and medians (Articles 14.1 to 14.4, and 16.5). Among equals the earliest round goes."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from msgspec.structs import replace

from tbengine.tiebreaks.steps import Cut, CutReason, Term, Total

_significance = attrgetter("base", "value")


def least_significant(terms: Sequence[Term]) -> Cut:
    """Article 14.1: the weakest opponent, which need not be the smallest contribution."""
    return Cut(min(terms, key=_significance), CutReason.LOWEST)


def voluntary_first(terms: Sequence[Term]) -> Cut:
    """Article 16.5: a voluntary unplayed round goes instead, unless it contributes less."""
    lowest = least_significant(terms)
    voluntary = [term for term in terms if term.voluntary]
    if not voluntary:
        return lowest
    # Of two that contribute the same, the weaker goes: the one left can change the next cut.
    absence = min(voluntary, key=attrgetter("value", "base"))
    if absence.value < lowest.term.value:
        return Cut(lowest.term, CutReason.LOWEST, spared=absence)
    return Cut(absence, CutReason.VOLUNTARY, None if absence is lowest.term else lowest.term)


def earliest(terms: Sequence[Term]) -> Cut:
    """Article 14.1.1.c: Progressive Scores lose the first round."""
    return Cut(terms[0], CutReason.EARLIEST)


def most_significant(terms: Sequence[Term]) -> Cut:
    return Cut(max(terms, key=_significance), CutReason.HIGHEST)


def cut(total: Total, low: int, high: int, choose: Callable[[Sequence[Term]], Cut]) -> Total:
    """Cut `low` values one at a time, and then the `high` most significant that are left."""
    if not low and not high:
        return total
    remaining, cuts = list(total.terms), []
    for index in range(min(low + high, len(remaining))):
        chosen = choose(remaining) if index < low else most_significant(remaining)
        remaining.remove(chosen.term)
        cuts.append(chosen)
    return replace(total, cuts=tuple(cuts))
