"""Groups on whole-number scores, into which those on a half point are moved."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from math import floor

from tbengine.pairing.clubs.patterns import Group, Pattern
from tbengine.pairing.entrants import Entrant

LAST_BY_RANKING, LAST_IN_GROUPS = 3, 5  # rounds


def pattern_of(round_: int) -> Pattern:
    if round_ <= LAST_BY_RANKING:
        return Pattern.HALVES
    return Pattern.FOLD if round_ <= LAST_IN_GROUPS else Pattern.NEIGHBOURS


def groups(order: Sequence[Entrant], round_: int, win: Decimal) -> list[Group]:
    """`order` is an even number of players, in the order for pairing."""
    pattern = pattern_of(round_)
    if pattern is Pattern.NEIGHBOURS or not order:
        lowest = min((entrant.score for entrant in order), default=Decimal(0))
        return [Group(lowest, tuple(entrant.number for entrant in order), pattern)]
    whole: defaultdict[int, list[Entrant]] = defaultdict(list)
    halves: defaultdict[int, list[Entrant]] = defaultdict(list)  # x + ½, under x
    for entrant in order:
        wins = floor(entrant.score / win)
        (whole if entrant.score == wins * win else halves)[wins].append(entrant)
    found = []
    from_above: list[Entrant] = []
    for wins in sorted({*whole, *halves, *(below + 1 for below in halves)}, reverse=True):
        members, below = from_above + whole[wins], halves[wins - 1]
        rising = len(below) // 2
        rising += (len(members) + rising) % 2
        members += below[:rising]
        sent_down = [members.pop()] if len(members) % 2 else []
        from_above = sent_down + below[rising:]
        if round_ <= LAST_BY_RANKING:
            members.sort(key=lambda entrant: entrant.tpn)
        found.append(Group(wins * win, tuple(entrant.number for entrant in members), pattern))
    return found
