"""Whether a program's ranks follow from the values that it printed itself."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby, pairwise

from tbengine.conform.answers import Standings
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.ranking import Ranking


def misplaced(ranks: dict[int, int], ties: Iterable[Sequence[int]]) -> Iterator[int]:
    """A program that never shares a place may part those who stay tied, as lots would."""
    parted, place = len({*ranks.values()}) == len(ranks), 1
    for tie in ties:
        last = place + (len(tie) - 1) * parted
        yield from (n for n in tie if n in ranks and not place <= ranks[n] <= last)
        place += len(tie)


def in_order(ranks: dict[int, int], ties: Iterable[Sequence[int]]) -> bool:
    """Whether each tie is wholly ahead of the next, whatever happens within it."""
    held = (own for tie in ties if (own := [ranks[n] for n in tie if n in ranks]))
    return all(max(above) < min(below) for above, below in pairwise(held))


def ranked_as_printed(ranking: Ranking, answer: Standings) -> bool:
    """Only a rounded average or an undefined rating can make that order differ from ours."""
    if not any(entry.unit is Unit.AVERAGE or entry.needs_ratings for entry in ranking.entries):
        return False
    return not any(misplaced(answer.ranks, _ties(ranking, answer, len(answer.columns))))


def against_its_values(ranking: Ranking, answer: Standings) -> bool:
    """The columns are heard only as far as their print is sure to show the order."""
    width = 0
    for entry in ranking.entries:
        if entry.group_rule or entry.condition:
            break
        width += 1
        if entry.unit is Unit.AVERAGE or entry.needs_ratings:
            break
    return not in_order(answer.ranks, _ties(ranking, answer, width))


def _ties(ranking: Ranking, answer: Standings, width: int) -> list[list[int]]:
    signs = [-1 if ranking.higher_is_better(level) else 1 for level in range(width)]

    def key(number: int) -> list[Decimal]:
        return [sign * (answer.columns[n][number] or Decimal(0)) for n, sign in enumerate(signs)]

    return [[*tied] for _key, tied in groupby(sorted(answer.ranks, key=key), key)]
