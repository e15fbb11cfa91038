"""From judged answers to groups of failures, and of disputed points."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tbengine.conform.causes import Guess
from tbengine.conform.descriptors import family, takes_a_group
from tbengine.conform.diagnosing import Diagnosis, by_family
from tbengine.conform.groups import Group, Spot, Trouble, by_size
from tbengine.conform.judging import Dispute, Judged, Program, judge, reading_of
from tbengine.conform.lapses import OTHER_EDITION, pairing_by
from tbengine.conform.rounds import deciding
from tbengine.model.notes import Note
from tbengine.pairing.steps import Proposal
from tbengine.pairing.system import System

Each = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # `map`, or a pool's
PROBES = 12  # cases of one family in which a wrong tie-break is asked for alone
_SAME_WORDS = frozenset({"program-crashes", "program-reports-error"})


def failures(judged: Sequence[Judged], program: Program | None, each: Each) -> list[Group]:
    unanswered = (Spot(one) for one in judged if isinstance(one.answer, Note))
    groups = [*_grouped(Trouble.NO_ANSWER, unanswered, lambda spot: fault_key(spot.judged))]
    groups += _of_pairings([one for one in judged if isinstance(one.answer, Proposal)])
    diagnosis = Diagnosis(judged)
    for guess, spots in diagnosis.known.items():
        groups.append(Group(Trouble.KNOWN, guess, tuple(spots)))
    for (name, ranks), spots in by_family(diagnosis.unexplained).items():
        alone = _right_alone(spots, program, each) if program and not ranks else set()
        parts = {
            Trouble.COMPANY: [spot for spot in spots if spot in alone],
            Trouble.RANKS if ranks else Trouble.VALUES: [s for s in spots if s not in alone],
        }
        for trouble, own in parts.items():
            groups += _grouped(trouble, own, partial(_in_kind, name))
    return groups


def _in_kind(name: str, spot: Spot) -> Guess:
    """A program may well have other code for teams, and for round robins."""
    case = spot.judged.case
    return name, "teams" if case.event.teams else "players", case.ranking.settings.regime


def disputes(judged: Sequence[Judged]) -> list[Group]:
    groups: list[Group] = []
    for dispute in Dispute:
        spots = [Spot(j, level) for j in judged for level, why in j.disputed if why is dispute]
        paired = [spot for spot in spots if spot.judged.objection]
        ranked = [spot for spot in spots if not spot.judged.objection]
        found = [*_grouped(Trouble.RULE, paired, lambda spot: rule_key(spot.judged))]
        if dispute in (Dispute.READING, Dispute.RESTART):
            families = _grouped(Trouble.KNOWN, ranked, _family_and_reading)
            found += (replace(group, key=group.key[1:]) for group in families)
        else:
            found += _grouped(Trouble.RANKS, ranked, lambda _spot: ())
        groups += (replace(group, dispute=dispute) for group in found)
    return groups


def _family_and_reading(spot: Spot) -> Guess:
    return family(spot.descriptor), *(reading_of(*spot) or ())


def _grouped(
    trouble: Trouble, spots: Iterable[Spot], key: Callable[[Spot], Guess]
) -> Iterator[Group]:
    found: dict[Guess, list[Spot]] = defaultdict(list)
    for spot in sorted(spots, key=by_size):
        found[key(spot)].append(spot)
    return (Group(trouble, name, tuple(own)) for name, own in found.items())


def fault_key(judged: Judged) -> Guess:
    """Two crashes are one if their messages differ only in numbers and in what they quote."""
    note = judged.answer
    assert isinstance(note, Note)
    said = str(note.facts.get("text", "")) if note.kind in _SAME_WORDS else ""
    return note.kind, re.sub(r"[0-9]+|'[^']*'|\"[^\"]*\"", "#", said)[:60]


def rule_key(judged: Judged) -> Guess:
    assert judged.objection
    paired = judged.case.paired
    rule = deciding(paired, judged.objection)
    return paired.system.key, paired.system.articles.get(rule) or rule


def pairs_as(system: System | None, judged: Judged) -> bool:
    """Whether the answer is that system's pairing."""
    assert isinstance(judged.answer, Proposal)
    field = judged.case.paired.field
    if system is None or (pairing := pairing_by(system, field)) is None:
        return False
    if Proposal.of(pairing).opponents != judged.answer.opponents:
        return False
    return system.objection(field, pairing, judged.answer) is None


def _of_pairings(judged: Sequence[Judged]) -> Iterator[Group]:
    wrong = [Spot(one) for one in judged if one.fails]
    other = {
        spot for spot in wrong if pairs_as(OTHER_EDITION.get(spot.judged.case.system), spot[0])
    }
    if other:
        right = (one for one in judged if not one.objection and one.case.system in OTHER_EDITION)
        refuted = sum(not pairs_as(OTHER_EDITION[one.case.system], one) for one in right)
        other = other if len(other) > 2 * refuted + 1 else set()
    yield from _grouped(Trouble.EDITION, other, lambda spot: (spot.judged.case.system,))
    rest = (spot for spot in wrong if spot not in other)
    yield from _grouped(Trouble.RULE, rest, lambda spot: rule_key(spot.judged))


def is_right_alone(program: Program, spot: Spot) -> bool:
    case = spot.judged.case
    alone = replace(case, tiebreaks=(case.tiebreaks[0], spot.descriptor))
    return not judge(alone, program(alone)).fails


def _right_alone(spots: Sequence[Spot], program: Program, each: Each) -> set[Spot]:
    """Those that come out right when nothing else is asked for. Past a few, the majority speaks."""
    first: dict[Judged, Spot] = {}
    for spot in spots:
        if (
            spot.level
            and len(spot.judged.case.tiebreaks) > 2
            and not takes_a_group(spot.descriptor)
        ):
            first.setdefault(spot.judged, spot)

    is_right = partial(is_right_alone, program)
    probed = [*first.values()][:PROBES]
    right = dict(zip((spot.judged for spot in probed), each(is_right, probed), strict=True))
    mostly = 2 * sum(right.values()) > len(right)
    return {spot for spot in spots if spot.judged in first and right.get(spot.judged, mostly)}
