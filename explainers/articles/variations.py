"""The words by which an article names another state of a figure, such as `try=1`."""

from collections.abc import Iterable, Mapping, Sequence

from explainers.live.address import Address


def address_for(
    words: Sequence[str], settings: Iterable[str], figure: str, tries: Mapping[str, str]
) -> Address:
    """Raises ValueError for a word that the figure does not know."""
    changes = {name: value for name, _equals, value in (word.partition("=") for word in words)}
    if unknown := changes.keys() - {*settings, "edits", "try"}:
        raise ValueError(f"{unknown.pop()} is not a setting of the figure {figure}.")
    if "try" in changes:
        numbered = {str(n): edits for n, edits in enumerate(tries.values(), 1)}
        if changes["try"] not in numbered:
            raise ValueError(f"The figure {figure} has no try {changes['try']}.")
        changes["edits"] = numbered[changes.pop("try")]
    return Address("", changes)
