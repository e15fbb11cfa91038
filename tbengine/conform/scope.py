"""What a program is to be tested on."""

from msgspec import Struct

from tbengine.conform.descriptors import MANDATORY
from tbengine.model import limits
from tbengine.model.notes import refusal
from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.parsing import parse_descriptor, parse_list, split_list
from tbengine.tiebreaks.settings import POINTS

SYSTEMS = ("dutch", "dutch-2017", "team", "berger", "burstein", "dubov", "double-swiss")
HIGHEST_SEED = 999_999_999


class Scope(Struct, frozen=True):
    """A system's pairings or, with no system, tie-breaks."""

    descriptors: tuple[Descriptor, ...] = MANDATORY
    editions: tuple[Edition, ...] = tuple(reversed(Edition))  # the newest first
    system: str = ""
    seed: int = 1
    per_call: int = limits.DESCRIPTORS - 1  # the most tie-breaks in one list, after the points


def scope_for(
    tiebreaks: str = "", system: str = "", edition: str = "", seed: str = "", per_call: str = ""
) -> Scope:
    """From what was typed. Raises InputError."""
    system, edition = system.strip().lower(), edition.strip().lower()
    number = _whole(seed.strip() or "1", "seed", 0, HIGHEST_SEED)
    if system:
        if system not in SYSTEMS:
            raise refusal("no-suite-for-system", typed=system[:40], systems=", ".join(SYSTEMS))
        if tiebreaks.strip() or edition or per_call.strip():
            raise refusal("pairings-or-tiebreaks")
        return Scope((), (), system, number)
    if edition and edition not in tuple(Edition):
        raise refusal("no-suite-for-edition", typed=edition[:40], editions=", ".join(Edition))
    editions = (Edition(edition),) if edition else Scope().editions
    most = Scope().per_call
    descriptors = _descriptors(tiebreaks) if tiebreaks.strip() else MANDATORY
    if not (known := tuple(each for each in descriptors if is_in(each, editions[0]))):
        raise refusal("nothing-to-test")
    longest = _whole(per_call.strip(), "per-call", 1, most) if per_call.strip() else most
    return Scope(known, editions, "", number, longest)


def is_in(descriptor: Descriptor, edition: Edition) -> bool:
    return not edition.is_before(CATALOGUE[descriptor.code].since)


def _whole(text: str, setting: str, least: int, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
        raise refusal("kit-needs-number", setting=setting, typed=text[:40], least=least, most=most)
    return int(text)


def _descriptors(text: str) -> tuple[Descriptor, ...]:
    """BH* is every mandatory form of BH for players, and BH:MP* the same on match points."""
    words: list[str] = []
    for word in split_list(text)[: limits.DESCRIPTORS + 1]:
        stem = parse_descriptor(word[:-1]) if word.endswith("*") and word != "*" else None
        forms = (d for d in MANDATORY if stem and (d.code, d.score) == (stem.code, stem.score))
        words += [*map(str, forms)] or [str(stem) if stem else word]
    descriptors = parse_list(dict.fromkeys(words))
    for each in descriptors:
        entry = CATALOGUE[each.code]
        # Lots have no right answer, and no TRF holds goals or another program's columns.
        if each.code not in POINTS and (entry.source or entry.condition) and each.code != "BC":
            raise refusal("tiebreak-has-no-suite", typed=str(each))
    return tuple(dict.fromkeys(each for each in descriptors if each.code not in POINTS))
