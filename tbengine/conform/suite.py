"""The suite of a scope, and random cases without end."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from msgspec.structs import replace

from tbengine.conform.cases import Aim, Case, Purpose, anonymous
from tbengine.conform.landmarks import BY_LOT, LANDMARKS
from tbengine.conform.lapses import OTHER_EDITION
from tbengine.conform.rounds import after_lots, rounds_of, small_recipe, upheld, usual_recipe
from tbengine.conform.scope import Scope
from tbengine.conform.tiebreak_suite import random_tiebreak_cases, tiebreak_cases
from tbengine.model.limits import check_time
from tbengine.training.dice import Dice

WHOLE_EVENTS = 5  # of which every round is asked for
SEARCHED_EVENTS = 16
EACH_RULE = 2  # cases


@lru_cache(maxsize=4)
def suite(scope: Scope) -> tuple[Case, ...]:
    cases = _pairing_cases(scope) if scope.system else tiebreak_cases(scope)
    prefix = "p" if scope.system else "t"
    return tuple(_named(case, f"{prefix}{number:03}") for number, case in enumerate(cases, 1))


def random_cases(scope: Scope, seed: int) -> list[Case]:
    """Those of one event. They depend on its seed alone, so a range can be split at will."""
    if scope.system:
        recipe = (usual_recipe if seed % 2 else small_recipe)(scope.system, seed)
        cases = rounds_of(recipe, seed)
    else:
        cases = random_tiebreak_cases(scope, seed)
    return [_named(case, f"s{seed:05}-{number}") for number, case in enumerate(cases, 1)]


def _named(case: Case, name: str) -> Case:
    return replace(case, name=name, event=anonymous(case.event, name))


def _pairing_cases(scope: Scope) -> Iterator[Case]:
    dutch = scope.system in OTHER_EDITION
    yield from _landmarks(scope)
    yield from () if dutch else _searched(scope)
    for index in range(WHOLE_EVENTS):
        seed = f"{scope.seed}-{index}"
        recipe = (small_recipe if index else usual_recipe)(scope.system, seed)
        if index == 1 and dutch:
            recipe = replace(recipe, entrants=12, rounds=5, baku=True)
        aims = (Aim(Purpose.RANDOM, "baku" * recipe.baku),)
        yield from (replace(case, aims=aims) for case in rounds_of(recipe, seed))


def _landmarks(scope: Scope) -> Iterator[Case]:
    aims: dict[tuple[int, int], list[Aim]] = {}
    for rule, places in LANDMARKS.get(scope.system, {}).items():
        for place in Dice(scope.seed, rule).shuffled(places)[:EACH_RULE]:
            aims.setdefault(place, []).append(Aim(Purpose.RULE, rule))
    for (seed, round_), own in aims.items():
        check_time()
        if case := landmark(scope.system, seed, round_):
            yield replace(case, aims=tuple(own))


def landmark(system: str, seed: int, round_: int) -> Case | None:
    if round_ == BY_LOT:
        return after_lots(system, seed)
    rounds = rounds_of(small_recipe(system, seed), seed)
    return next((case for case in rounds if case.round == round_), None)


def _searched(scope: Scope) -> Iterator[Case]:
    """The rounds of random events that call on a rule which few before them did."""
    seen: list[StrEnum] = []
    for index in range(SEARCHED_EVENTS * (scope.system != "berger")):
        seed = f"{scope.seed} {index}"
        for case in rounds_of(small_recipe(scope.system, seed), seed):
            check_time()
            if new := sorted(r for r in upheld(case.paired) if seen.count(r) < EACH_RULE):
                seen += new
                yield replace(case, aims=tuple(Aim(Purpose.RULE, rule) for rule in new))
