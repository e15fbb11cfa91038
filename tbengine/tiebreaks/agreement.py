"""Whether a published column holds the values that a tie-break gives."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from tbengine.tiebreaks.ranking import Ranking, Tie
from tbengine.tiebreaks.steps import Value

Published = Mapping[int, Decimal | None]


def differing(
    ranking: Ranking, level: int, published: Published, numbers: Iterable[int]
) -> Iterator[int]:
    """Those of `numbers` whose published value is not ours. It is lazy, as the ranking is."""
    if not ranking.entries[level].group_rule:
        values = ranking.values[level]
        yield from (n for n in numbers if not same_value(values[n], published[n]))
        return
    # Programs number a direct encounter by places or by points, so only its order can be compared.
    verdicts: dict[Tie, bool] = {}
    for number in numbers:
        tie = ranking.tie(number, level)
        if tie not in verdicts:
            verdicts[tie] = len(tie.members) == 1 or _same_order(ranking.split(tie), published)
        if not verdicts[tie]:
            yield number


def same_value(ours: Value, theirs: Decimal | None) -> bool:
    """Tables print 0, or nothing, for no value. An average is printed rounded."""
    if isinstance(ours, Fraction) and theirs is not None:
        half_unit = Fraction(1, 2 * 10 ** max(-int(theirs.as_tuple().exponent), 1))
        return abs(ours - Fraction(theirs)) <= half_unit
    return (ours or 0) == (theirs or 0)


def _same_order(parts: list[Tie], published: Published) -> bool:
    values = {number: published[number] or Decimal(0) for part in parts for number in part.members}
    return any(not misplaced(parts, values, places=places) for places in (True, False))


def misplaced(parts: list[Tie], values: Mapping[int, Decimal], *, places: bool) -> set[int]:
    """Those whom their values put elsewhere than we do."""
    ours = _spans([number for number in part.members if number in values] for part in parts)
    theirs = _spans(their_order(ours, values, places=places))
    return {number for number, span in ours.items() if span != theirs[number]}


def their_order(
    members: Iterable[int], values: Mapping[int, Decimal], *, places: bool
) -> list[list[int]]:
    """With `places`, the lower number is the better."""

    def key(number: int) -> Decimal:
        # Among places, a 0 is for those who were left over.
        return values[number] or Decimal("Infinity") if places else -values[number]

    ordered = sorted((number for number in members if number in values), key=key)
    return [[*block] for _key, block in groupby(ordered, key)]


def _spans(blocks: Iterable[list[int]]) -> dict[int, tuple[int, int]]:
    spans: dict[int, tuple[int, int]] = {}
    for block in blocks:
        spans |= dict.fromkeys(block, (len(spans), len(block)))
    return spans
