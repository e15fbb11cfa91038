"""A random event, paired round by round by our engine. The same recipe and seed give the same."""

from collections.abc import Iterator
from typing import NamedTuple

from tbengine.generate.chance import Chance
from tbengine.generate.contests import Contests
from tbengine.generate.recipes import Recipe, check
from tbengine.generate.starting import Start, start_of
from tbengine.model.event import Event
from tbengine.model.limits import check_time
from tbengine.model.notes import refusal
from tbengine.model.rounds import Result
from tbengine.pairing.history import History
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import NoPairing
from tbengine.pairing.system import System
from tbengine.pairing.systems import system_for

ATTEMPTS = 50


class Played(NamedTuple):
    paired: Paired
    event: Event  # with the round's results


def random_event(recipe: Recipe, seed: int | str, system: System | None = None) -> Event:
    """A small field can run out of legal pairings; the same people then play again.

    `system` is a variant to pair by, in place of the recipe's. Raises InputError.
    """
    check(recipe)
    start = start_of(recipe, seed)
    for attempt in range(ATTEMPTS):
        event = start.event
        try:
            for played in _rounds(recipe, start, Chance(f"play {seed} {attempt}"), system):
                event = played.event
        except NoPairing:
            continue
        return event
    raise refusal("recipe-never-pairs", rounds=recipe.length, attempts=ATTEMPTS)


def random_rounds(
    recipe: Recipe, seed: int | str, system: System | None = None
) -> Iterator[Played]:
    """The first attempt of `random_event`. Raises NoPairing at a round that has none."""
    check(recipe)
    return _rounds(recipe, start_of(recipe, seed), Chance(f"play {seed} 0"), system)


def _rounds(
    recipe: Recipe, start: Start, chance: Chance, system: System | None
) -> Iterator[Played]:
    event, history = start.event, History(start.event)
    system = system or system_for(recipe.system, event)
    contests = Contests(recipe, start.strengths, chance, system.has_colours)
    for round_ in range(1, recipe.length + 1):
        check_time()
        away = _away(recipe, start, round_, chance)
        history = history.continued(event)
        field = system.field(history, round_, [*away] if system.is_swiss else ())
        in_force = system.in_round(field)
        pairing = in_force.pair(field)
        event = contests.played(event, pairing, away)
        yield Played(Paired(in_force, field, pairing), event)


def _away(recipe: Recipe, start: Start, round_: int, chance: Chance) -> dict[int, Result]:
    """Who misses the round, and what is recorded for it. Two always stay to play."""
    away = {n: recipe.missed for n, stay in start.stays.items() if round_ not in stay}
    if not recipe.is_swiss:
        return away
    rates, offered = recipe.rates, round_ < recipe.length
    asked = (
        (Result.ZERO_BYE, rates.zero_byes),
        (Result.HALF_BYE, rates.half_byes * offered),
        (Result.FULL_BYE, rates.full_byes * offered),
    )
    for bye, rate in asked:
        if rate:
            away |= {n: bye for n in start.stays if chance.happens(rate) and n not in away}
    while len(away) > recipe.entrants - 2:
        del away[next(number for number in reversed(away) if start.stays[number])]
    return away
