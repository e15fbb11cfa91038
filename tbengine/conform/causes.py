"""What else a program may have done, in a form that holds from one case to the next."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from msgspec.structs import asdict

from tbengine.analysis.diagnosis.variants import Cause, Kind, Trials, Variant, pairs, variants
from tbengine.conform.cases import Case
from tbengine.conform.descriptors import takes_a_group
from tbengine.conform.readings import OF_CHAINS
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.parsing import parse_descriptor
from tbengine.tiebreaks.ranking import Ranking

Guess = tuple[str, ...]  # the keys of one variant, or of two together
TEXT: Guess = ("readings=text",)
RANKS = -1  # in place of a level: the order that the whole list gives
# Weak, or a long run would keep every case that it has judged.
_CHOICES: WeakKeyDictionary[Case, dict[int, dict[str, Variant]]] = WeakKeyDictionary()


def key_of(variant: Variant) -> str:
    """BH for BH/C1 and SB for SB/C1 are one cause, and so is ignoring the last round."""
    if variant.kind is not Kind.MODIFIER or not variant.value:
        return variant.key
    own, other = (asdict(parse_descriptor(each)) for each in (variant.name, variant.value))
    return " ".join(f"{name}:{own[name]}>{other[name]}" for name in own if own[name] != other[name])


def _keyed(case: Case, tiebreaks: Sequence[Descriptor]) -> dict[str, Variant]:
    found = {}
    for variant in variants(case.ranking, tiebreaks):
        if variant.name != "round":
            found[key_of(variant)] = variant
        elif int(variant.value) == case.round - 1:
            found["round-before"] = variant
    return found


def choices(case: Case, level: int) -> dict[str, Variant]:
    """The variants that can touch a column, the innocent ones first."""
    known = _CHOICES.setdefault(case, {})
    if level not in known:
        known[level] = _keyed(case, case.tiebreaks if level == RANKS else [case.tiebreaks[level]])
    return known[level]


def guesses(case: Case, level: int, *, paired: bool = False) -> Iterator[Guess]:
    keys = {variant: key for key, variant in choices(case, level).items()}
    # A whole list has too many modifiers to try them two by two.
    few = [each for each in keys if level != RANKS or each.kind is not Kind.MODIFIER]
    causes = pairs(few) if paired else ((variant,) for variant in keys)
    return (tuple(keys[variant] for variant in cause) for cause in causes)


def cause_of(case: Case, level: int, guess: Guess) -> Cause | None:
    """None if the guess does not apply to this column of this event."""
    own, listed = choices(case, level), needed(case, level)
    own = own | {k: v for k, v in OF_CHAINS.items() if k in guess and any(map(v.touches, listed))}
    return tuple(own[key] for key in guess) if all(key in own for key in guess) else None


def needed(case: Case, level: int) -> tuple[Descriptor, ...]:
    """The shortest list that ends in this column, and gives it the same values."""
    if level == RANKS:
        return case.tiebreaks
    if takes_a_group(case.tiebreaks[level]):
        return case.tiebreaks[: level + 1]
    return (case.tiebreaks[level],)


def ranking_if(case: Case, level: int, cause: Cause, places: int = 2) -> Ranking:
    """The column is its last."""
    return Trials(case.ranking).ranking(needed(case, level), cause, places)
