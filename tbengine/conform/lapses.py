"""A pairing system with one rule left out, or in its other edition."""

from collections.abc import Iterator
from copy import copy
from enum import StrEnum
from functools import cache
from typing import Any

from msgspec.structs import replace

from tbengine.pairing import colours
from tbengine.pairing.dutch.stage import Reads
from tbengine.pairing.dutch.system import DUTCH, DUTCH_2017, Dutch
from tbengine.pairing.entrants import Field
from tbengine.pairing.steps import ColourRule, NoPairing, Pairing, Rule
from tbengine.pairing.system import System
from tbengine.pairing.team.system import TeamSwiss

OTHER_EDITION: dict[str, System] = {DUTCH.key: DUTCH_2017, DUTCH_2017.key: DUTCH}
_ALLOCATIONS = {
    ColourRule.BOTH: colours.grant_both,
    ColourRule.STRONGER: colours.grant_stronger,
    ColourRule.WIDER: colours.grant_wider,
    ColourRule.ALTERNATE: colours.alternate,
    ColourRule.HIGHER: colours.grant_higher,
}


def without(system: System, rule: StrEnum) -> System | None:
    """None where we cannot leave that rule out."""
    strong = Rule.STRONG_PREFERENCES
    if isinstance(system, TeamSwiss) and rule is strong and strong in system.colour_criteria:
        lapse = copy(system)
        lapse.colour_criteria = (Rule.PREFERENCES,)
        return lapse
    return lapses(system.key).get(rule)


@cache
def lapses(key: str) -> dict[StrEnum, System]:
    """By the rule that is left out. Only the Dutch system is built from parts in this way."""
    systems = {DUTCH.key: DUTCH, DUTCH_2017.key: DUTCH_2017}
    return dict(_lapses(systems[key])) if key in systems else {}


def _lapses(right: Dutch) -> Iterator[tuple[StrEnum, System]]:
    edition = right.edition

    def but(**changes: Any) -> System:
        changed = replace(edition, shortcuts=False, **changes)
        return Dutch(right.key, right.code, changed, right.articles)

    yield Rule.SECOND_BYE, but(may_have_bye=lambda _entrant: True)
    if edition.lowest_bye:
        yield Rule.BYE_SCORE, but(lowest_bye=False)
    for criterion in edition.criteria:
        ahead = criterion.reads is Reads.NEXT_BRACKET
        kept = (
            each
            for each in edition.criteria
            if each is not criterion and not (ahead and each.reads is Reads.NEXT_BRACKET)
        )
        yield criterion.rule, but(criteria=tuple(kept))
    for rule, allocation in _ALLOCATIONS.items():
        yield rule, but(allocation=tuple(a for a in edition.allocation if a is not allocation))


def pairing_by(system: System, field: Field) -> Pairing | None:
    try:
        return system.pair(field)
    except NoPairing:
        return None
