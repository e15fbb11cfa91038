"""For each group, the smallest case that still shows it."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tbengine.conform.cases import Case
from tbengine.conform.causes import RANKS, Guess
from tbengine.conform.grouping import fault_key, is_right_alone, pairs_as, rule_key
from tbengine.conform.groups import Group, Shown, Spot, Trouble
from tbengine.conform.imitating import pairing_as, ranking_as
from tbengine.conform.judging import Dispute, Judged, Program, follows, judge, printed_places
from tbengine.conform.lapses import OTHER_EDITION, without
from tbengine.conform.rounds import deciding
from tbengine.conform.smaller import with_shortest_list, with_smallest_event
from tbengine.model.notes import Note
from tbengine.pairing.system import System

CALLS = 150  # of the program, for one example
SLOW_CALLS = 6  # where each one runs into the time limit
IMITATIONS = 1500
STARTS = 3  # shrinking can stick, so an imitation is given a few cases to start from


def with_example(group: Group, program: Program | None, known: Sequence[Guess] = ()) -> Group:
    """A diagnosis is shrunk on its imitation, and the program has only to confirm the result."""
    shows = partial(_shows, group, known, program)
    starts = [*{spot.judged: spot for spot in reversed(group.spots)}.values()]
    starts.sort(key=group.spots.index)
    imitated = [
        _Shrinking(spot, imitation, shows, IMITATIONS).run()
        for spot in starts[:STARTS]
        if (imitation := _imitation(group, spot))
    ]
    first = group.spots[0].judged.case.size  # a later start may stick at a larger event than this
    cut = (each for each in imitated if each.best is not each.start)
    if found := [each for each in cut if each.best.judged.case.size <= first]:
        best = min(found, key=lambda each: each.best.judged.case.size)
        if program is None:
            return replace(group, small=best.best, shown=Shown.PREDICTED, minimal=best.is_done)
        case, level = best.best.judged.case, best.best.level
        if shows(spot := Spot(judge(case, program(case)), level)):
            return replace(group, small=spot, shown=Shown.CONFIRMED, minimal=best.is_done)
    if program is None or group.dispute is Dispute.PRECISION:
        return group
    slow = group.key[:1] == ("program-hangs",)
    done = _Shrinking(group.spots[0], program, shows, SLOW_CALLS if slow else CALLS).run()
    if done.best is done.start:
        return group
    return replace(group, small=done.best, shown=Shown.CONFIRMED, minimal=done.is_done)


def lapse_of(spot: Spot) -> System | None:
    """The system without the rule that is objected to, if that gives the program's pairing."""
    judged = spot.judged
    assert judged.objection
    paired = judged.case.paired
    lapse = without(paired.system, deciding(paired, judged.objection))
    return lapse if pairs_as(lapse, judged) else None


def _imitation(group: Group, spot: Spot) -> Program | None:
    if group.trouble is Trouble.KNOWN and follows(*spot, group.key):
        return partial(ranking_as, group.key, printed_places(*spot), values=_has_values(spot))
    if group.trouble is Trouble.EDITION:
        return partial(pairing_as, OTHER_EDITION[group.key[0]])
    if group.trouble is Trouble.RULE and (lapse := lapse_of(spot)):
        return partial(pairing_as, lapse)
    return None


def _has_values(spot: Spot) -> bool:
    return bool(spot.judged.standings.columns)


def _shows(group: Group, known: Sequence[Guess], program: Program | None, spot: Spot) -> bool:
    """A smaller case must fail in the same way, and not merely fail."""
    judged, level = spot
    if group.trouble is Trouble.NO_ANSWER or isinstance(judged.answer, Note):
        return isinstance(judged.answer, Note) and fault_key(judged) == group.key
    if group.trouble is Trouble.RULE:
        alike = dict(judged.disputed).get(0) is group.dispute
        return alike and judged.objection is not None and rule_key(judged) == group.key
    if group.trouble is Trouble.EDITION:
        return judged.fails and pairs_as(OTHER_EDITION[group.key[0]], judged)
    if dict(judged.disputed).get(level) is not group.dispute:
        return False
    if not group.dispute and level not in judged.wrong:
        return False
    if group.trouble is Trouble.COMPANY and program:
        return is_right_alone(program, spot)
    if group.trouble is Trouble.KNOWN:
        return follows(judged, level, group.key)
    return group.trouble is not Trouble.VALUES or not any(follows(*spot, each) for each in known)


class _Shrinking:
    def __init__(
        self, start: Spot, program: Program, shows: Callable[[Spot], bool], calls: int
    ) -> None:
        self.start = self.best = start
        self._program, self._shows, self._calls = program, shows, calls
        judged, level = start
        has_column = (
            level != RANKS and bool(judged.wrong or judged.disputed) and not judged.objection
        )
        self._target = start.descriptor if has_column else None
        self._tried: dict[object, Spot | None] = {}
        self.is_done = True

    def run(self) -> "_Shrinking":
        case = self.start.judged.case
        if case.tiebreaks:
            case = with_shortest_list(case, self._target, self._holds)
        with_smallest_event(case, self._holds)
        return self

    def _holds(self, case: Case) -> bool:
        event = case.event
        key = event.players, event.teams, event.scoring, case.tiebreaks
        if key not in self._tried:
            if len(self._tried) >= self._calls:
                self.is_done = False
                return False
            spot = self._spot(judge(case, self._program(case)))
            self._tried[key] = spot if self._shows(spot) else None
        self.best = self._tried[key] or self.best
        return self._tried[key] is not None

    def _spot(self, judged: Judged) -> Spot:
        listed = judged.case.tiebreaks
        return Spot(judged, listed.index(self._target) if self._target else self.start.level)
