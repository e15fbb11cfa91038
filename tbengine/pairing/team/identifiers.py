"""The pairs of a bracket: of the best pairings, the one with the least identifier (article 3.6)."""

from collections.abc import Callable, Iterable, Sequence

from tbengine.model.limits import check_time
from tbengine.pairing.entrants import Field
from tbengine.pairing.first_best import first_best
from tbengine.pairing.steps import Pair


def by_tpn(field: Field, numbers: Iterable[int]) -> list[int]:
    return sorted(numbers, key=lambda number: field.by_number[number].tpn)


def tops_first(field: Field, pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    """The top of a pair has the lower TPN, whatever the scores. The pairs go by their tops."""
    ordered = (by_tpn(field, pair) for pair in pairs)
    bottoms = {pair[0]: pair[1] for pair in ordered}
    return tuple((top, bottoms[top]) for top in by_tpn(field, bottoms))


def halves(members: Sequence[int]) -> tuple[Pair, ...]:
    """The least identifier of all, for members in TPN order."""
    half = len(members) // 2
    return tuple(zip(members[:half], members[half:], strict=True))


def least_pairing(
    members: Sequence[int], allows: Callable[[int, int], bool], cost: Callable[[int, int], int]
) -> tuple[Pair, ...]:
    """Of the cheapest. `members` are in TPN order, and can all be paired."""
    natural, size = halves(members), len(members)
    if all(allows(*pair) and not cost(*pair) for pair in natural):
        return natural
    costs: dict[tuple[int, int], int] = {}
    for a, top in enumerate(members):
        check_time()
        costs |= {
            (a, b): cost(top, members[b]) for b in range(a + 1, size) if allows(top, members[b])
        }
    dearest = max(costs.values())
    weights = {edge: dearest + 1 - each for edge, each in costs.items()}
    found = first_best(weights, range(size), lambda own, to: own < to, 1, True)
    tops = {top for top, _bottom in found}
    weights = {(a, b): weight for (a, b), weight in weights.items() if a in tops and b not in tops}
    found = first_best(weights, sorted(tops), lambda _own, to: size - to, size, True)
    return tuple((members[top], members[bottom]) for top, bottom in found)
