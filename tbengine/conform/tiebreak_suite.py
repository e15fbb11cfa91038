"""Small events aimed at each kind of unplayed round, schedule, tie-break and known mistake."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from itertools import islice, product

from msgspec.structs import replace

from tbengine.analysis.diagnosis.variants import Kind, Trials, Variant, variants
from tbengine.conform.cases import Aim, Case, Purpose
from tbengine.conform.descriptors import is_for_teams, takes_a_group
from tbengine.conform.inventing import Sketch, composed, invented
from tbengine.conform.scope import Scope, is_in
from tbengine.model.event import Event, Regime
from tbengine.model.limits import check_time
from tbengine.model.rounds import Result
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Score
from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.ranking import Ranking
from tbengine.training.dice import Dice

ATTEMPTS = 1500
FOOTBALL = Scoring(Decimal("3.0"), Decimal("1.0"), Decimal("0.0"))
_H, _Z, _LOST = Result.HALF_BYE, Result.ZERO_BYE, Result.FORFEIT_LOSS
_KINDS = (Result.ALLOCATED_BYE, Result.FULL_BYE, Result.FORFEIT_WIN, _LOST, _H, _Z)
# Article 16.2 tells unplayed rounds apart by their kind, and a requested bye by what follows it.
ENDINGS: tuple[tuple[Result | None, ...], ...] = (
    *((kind, None) for kind in _KINDS),
    *((None, kind) for kind in _KINDS),
    *product((_H, _Z), (Result.FORFEIT_WIN, _LOST, _Z)),
)
# Entrants and cycles: from a match of two to four cycles, in odd and even fields.
SCHEDULES = ((2, 2), (3, 2), (4, 1), (4, 2), (5, 1), (6, 1), (3, 3), (2, 4), (4, 4))
_PRE_2023_CODES = ("BH", "SB")  # all that the virtual opponent was defined for
# Too rare to be found by chance. Of four who tie, 2 is second only by the draw with 1.
_COMPOSED = {
    "one-place-a-table": (
        "12= 35= 64= 87b",
        "31b 24= 57w 86b",
        "14w 32b 58w 76b",
        "51w 26b 73b 48w",
        "61w 25= 38w 47=",
    )
}
Test = Callable[[Ranking], bool]


class Lists:
    """The descriptors of a scope that suit players, or those that suit teams."""

    def __init__(self, scope: Scope, *, teams: bool) -> None:
        self.scope, self.teams = scope, teams
        self.own = [each for each in scope.descriptors if is_for_teams(each) == teams]

    def suiting(self, edition: Edition, regime: Regime) -> list[Descriptor]:
        """Article 8 is not for round robins."""
        own = [each for each in self.own if is_in(each, edition)]
        if edition is Edition.PRE_2023 and self.scope.editions != (edition,):
            own = [each for each in own if each.code in _PRE_2023_CODES]
        if regime is Regime.ROUND_ROBIN:
            own = [each for each in own if CATALOGUE[each.code].meant_for is not Regime.SWISS]
        return own

    def cases(
        self, event: Event, sketch: Sketch, aim: Aim, dice: Dice, lead: Descriptor | None = None
    ) -> Iterator[Case]:
        """Those with a value of their own, in an order by lot. A group's has a list alone."""
        points = self.points(sketch)
        if lead and takes_a_group(lead):
            yield Case("", event, (points, lead), aims=(aim,))
            return
        assert event.regime
        own = self.suiting(sketch.edition, event.regime)
        rest = dice.shuffled(each for each in own if each != lead and not takes_a_group(each))
        listed, most = [lead, *rest] if lead else rest, self.scope.per_call
        for start in range(0, min(len(listed), most) if lead else len(listed), most):
            yield Case("", event, (points, *listed[start : start + most]), aims=(aim,))

    def points(self, sketch: Sketch) -> Descriptor:
        team_points = "MPTS" if sketch.primary is Score.MATCH else "GPTS"
        return Descriptor(team_points if self.teams else "PTS")


def tiebreak_cases(scope: Scope) -> Iterator[Case]:
    for teams in (False, True):
        if (lists := Lists(scope, teams=teams)).own:
            yield from _unplayed(lists)
            yield from _schedules(lists)
            yield from _orders(lists)
            yield from _mistakes(lists)


def _swiss(lists: Lists, dice: Dice) -> Sketch:
    entrants = dice.between(6, 8)
    sketch = Sketch(entrants, dice.between(3, entrants - 3), edition=lists.scope.editions[0])
    if not lists.teams:
        return sketch
    return replace(sketch, boards=2, primary=dice.pick((Score.MATCH, Score.MATCH, Score.GAME)))


def _unplayed(lists: Lists) -> Iterator[Case]:
    newest, *older = lists.scope.editions
    wanted = [(newest, ending) for ending in ENDINGS]
    wanted += [(edition, ending) for edition in older for ending in ENDINGS[:: 3 + lists.teams]]
    for index, (edition, ending) in enumerate(wanted):
        dice = Dice(lists.scope.seed, lists.teams, "unplayed", index)
        sketch = replace(_swiss(lists, dice), edition=edition, ending=ending, absence=4)
        # The usual scoring hides a program that takes a draw to be ½ or a win to be 1.
        if index % 6 == 4 and not lists.teams:
            sketch = replace(sketch, scoring=FOOTBALL)
        if Result.ALLOCATED_BYE in ending:
            sketch = replace(sketch, entrants=7, rounds=4, ending=())
        aim = Aim(Purpose.UNPLAYED, "".join(kind or "." for kind in ending))
        yield from lists.cases(invented(sketch, dice), sketch, aim, dice)


def _schedules(lists: Lists) -> Iterator[Case]:
    editions = [each for each in lists.scope.editions if each is not Edition.PRE_2023]
    for index, (entrants, cycles) in enumerate(SCHEDULES[1:6] if lists.teams else SCHEDULES):
        dice = Dice(lists.scope.seed, lists.teams, "schedule", index)
        edition = editions[-(index % 3 == 2)] if editions else Edition.PRE_2023
        sketch = Sketch(entrants, 0, cycles, 2 * lists.teams, edition)
        # A limit is tested by somebody who is just short of it.
        found = _search(lists, Descriptor("KS"), _is_near_the_limit, dice, partial(replace, sketch))
        aim = Aim(Purpose.SCHEDULE, f"{entrants}x{cycles}")
        yield from lists.cases(found[0] if found else invented(sketch, dice), sketch, aim, dice)


def _is_near_the_limit(ranking: Ranking) -> bool:
    lower = Trials(ranking).ranking([Descriptor("KS", limit_shift=Decimal(-1))])
    return any(lower.values[0][n] != ranking.values[1][n] for n in ranking.event.by_number)


def _orders(lists: Lists) -> Iterator[Case]:
    """Only the first of a list is sure to meet a tie, so each code has its turn to lead."""
    leads: dict[object, Descriptor] = {}
    for each in lists.own:
        leads.setdefault(each if takes_a_group(each) else (each.code, each.reverse), each)
    for lead in leads.values():
        dice = Dice(lists.scope.seed, "order", lead)
        sketches = partial(_tied, lists, dice, lead)
        tests = [_parts_a_tie]
        if simpler := _simpler(lead):
            tests.insert(0, partial(_differs_from, simpler))
        if found := next(
            filter(None, (_search(lists, lead, t, dice, sketches) for t in tests)), ()
        ):
            yield from lists.cases(*found, Aim(Purpose.ORDER, str(lead)), dice, lead)


def _tied(lists: Lists, dice: Dice, lead: Descriptor) -> Sketch:
    sketch = replace(_swiss(lists, dice), absence=20 if lead.forfeits_played else 8)
    if lists.teams and (takes_a_group(lead) or lead.code == "BC"):
        return replace(sketch, entrants=4, rounds=3, boards=3, draws=30, primary=Score.MATCH)
    if CATALOGUE[lead.code].meant_for is Regime.ROUND_ROBIN:
        return replace(sketch, entrants=6, cycles=1)
    # Under the usual scoring, standard points are the points themselves.
    return replace(sketch, scoring=FOOTBALL) if lead.code == "STD" else sketch


def _simpler(lead: Descriptor) -> Descriptor | None:
    """What a program would give that left out the last thing that this tie-break adds."""
    if takes_a_group(lead) and lead.forfeits_played:
        return replace(lead, forfeits_played=False)
    return replace(lead, code="EDE") if CATALOGUE[lead.code].chained else None


def _parts_a_tie(ranking: Ranking) -> bool:
    return any(len(ranking.split(tie)) > 1 for tie in ranking.split(ranking.everyone))


def _differs_from(other: Descriptor, ranking: Ranking) -> bool:
    return Trials(ranking).ranking([ranking.tiebreaks[0], other]).ranks != ranking.ranks


def _mistakes(lists: Lists) -> Iterator[Case]:
    """The mistakes are those of `analysis`. Teams get a case only if the scope has no players."""
    if lists.teams and Lists(lists.scope, teams=False).own:
        return
    dice = Dice(lists.scope.seed, "mistakes")
    sketch = _swiss(lists, dice)
    sample = Case("", invented(sketch, dice), (lists.points(sketch),)).ranking
    for variant in variants(sample, lists.own):
        if variant.kind not in (Kind.MISTAKE, Kind.ROUNDING):
            continue
        dice = Dice(lists.scope.seed, "mistake", variant.name)
        rivals = [each for each in variants(sample, lists.own) if each.kind is Kind.MISTAKE]
        for lead in islice(_touched(lists.own, variant), 1):
            test = partial(_shows, variant, [each for each in rivals if each.name != variant.name])
            sketches = partial(_prone, lists, dice, variant, lead)
            aim = Aim(Purpose.MISTAKE, variant.name)
            if variant.name in _COMPOSED and not lists.teams:
                event = composed(_COMPOSED[variant.name], sketch.edition)
                yield from lists.cases(event, sketch, aim, dice, lead)
            elif found := _search(lists, lead, test, dice, sketches):
                yield from lists.cases(*found, aim, dice, lead)


def _touched(own: Sequence[Descriptor], variant: Variant) -> Iterator[Descriptor]:
    for each in filter(variant.touches, own):
        cuts = variant.slot != "choose_cut" or each.cut
        # An average may be printed to any precision, so only a rating shows a wrong rounding.
        rated = not variant.rounding or CATALOGUE[each.code].needs_ratings
        if cuts and rated and not each.forfeits_played:
            yield each


def _prone(lists: Lists, dice: Dice, variant: Variant, lead: Descriptor) -> Sketch:
    sketch = _swiss(lists, dice)
    if variant.slot == "encounter_points":
        return replace(sketch, entrants=4, cycles=2)
    if variant.slot == "reapplied":
        return replace(sketch, entrants=6, cycles=1, draws=0, absence=0)
    if variant.slot == "divide":
        return replace(sketch, entrants=6, rounds=3, draws=0, absence=dice.pick((0, 20)))
    return replace(sketch, absence=15)


def _shows(variant: Variant, rivals: Sequence[Variant], ranking: Ranking) -> bool:
    """The mistake changes the column, in a way that no other known mistake does."""
    lead, trials, numbers = ranking.tiebreaks[1], Trials(ranking), ranking.event.by_number

    def differ(one: Ranking, other: Ranking) -> bool:
        if takes_a_group(lead):
            return one.ranks != other.ranks
        return any((one.values[1][n] or 0) != (other.values[1][n] or 0) for n in numbers)

    wrong = trials.ranking(ranking.tiebreaks, (variant,))
    others = (trials.ranking(ranking.tiebreaks, (r,)) for r in rivals if r.touches(lead))
    return differ(wrong, ranking) and all(differ(wrong, other) for other in others)


def _search(
    lists: Lists, lead: Descriptor, test: Test, dice: Dice, sketches: Callable[[], Sketch]
) -> tuple[Event, Sketch] | None:
    for _attempt in range(ATTEMPTS):
        check_time()
        event = invented(sketch := sketches(), dice)
        if test(Case("", event, (lists.points(sketch), lead)).ranking):
            return event, sketch
    return None


def random_tiebreak_cases(scope: Scope, seed: int) -> Iterator[Case]:
    """One event of any kind, with a list for its values and one for a tied group."""
    dice = Dice("random", seed)
    kinds = [own for teams in (False, False, True) if (own := Lists(scope, teams=teams)).own]
    lists = dice.pick(kinds)
    cycles = dice.pick((0, 0, 0, 0, 0, 1, 1, 2, dice.between(3, 4)))
    entrants = (
        dice.between(2, 12 // cycles + 1) if cycles else dice.between(6, 24 - 10 * lists.teams)
    )
    sketch = Sketch(
        entrants,
        0 if cycles else dice.between(3, min(entrants // 2 + 1, 9)),
        cycles,
        dice.between(2, 4) * lists.teams,
        dice.pick((*scope.editions[:2], *scope.editions)),
        dice.pick((0, 3, 8, 15)),
        dice.pick((10, 25, 50)),
        dice.pick(tuple(Score)),
        FOOTBALL if dice.chance(15) and not lists.teams else Scoring(),
    )
    if not lists.suiting(sketch.edition, Regime.ROUND_ROBIN if cycles else Regime.SWISS):
        sketch = _swiss(lists, dice)
    event, aim = invented(sketch, dice), Aim(Purpose.RANDOM, str(seed))
    yield from lists.cases(event, sketch, aim, dice)
    assert event.regime
    if grouped := [*filter(takes_a_group, lists.suiting(sketch.edition, event.regime))]:
        yield from lists.cases(event, sketch, aim, dice, dice.pick(grouped))
