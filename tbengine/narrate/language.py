"""Whole sentences that can be translated, and that remember which parts are names."""

from collections.abc import Callable, Iterable, Sequence
from gettext import NullTranslations
from string import Formatter

from msgspec import Struct

_untranslated = NullTranslations()
_singular: Callable[[str], str] = _untranslated.gettext
_plural: Callable[[str, str, int], str] = _untranslated.ngettext


def translate_with(singular: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    """Let a host, such as the site, supply translations."""
    global _singular, _plural
    _singular, _plural = singular, plural


def gettext(message: str) -> str:
    return _singular(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _plural(singular, plural, count)


def gettext_noop(message: str) -> str:
    """Mark a message in a table; it is translated when it is used."""
    return message


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    """Mark a pair in a table, for `ngettext(*pair, count)`."""
    return singular, plural


class Verbatim(Struct, frozen=True):
    """A name, a code or other text of the user's, which is never translated."""

    text: str
    participant: int = 0  # the start number, when this is a name

    def __str__(self) -> str:
        return self.text


class Sentence(str):
    """Plain text whose `parts` let a page mark up the names in it."""

    parts: tuple[str | Verbatim, ...]

    def __new__(cls, parts: Iterable[object] = ()) -> "Sentence":
        flat: list[str | Verbatim] = []
        for part in parts:
            if isinstance(part, Sentence):
                flat.extend(part.parts)
            else:
                flat.append(part if isinstance(part, Verbatim) else str(part))
        sentence = super().__new__(cls, "".join(map(str, flat)))
        sentence.parts = tuple(flat)
        return sentence

    def __getnewargs__(self) -> tuple[tuple[str | Verbatim, ...]]:  # type: ignore[override]
        return (self.parts,)


def say(message: str, /, **facts: object) -> Sentence:
    """Fill the `{placeholders}` of a translated message."""
    parts: list[object] = []
    for text, placeholder, _spec, _conversion in Formatter().parse(message):
        parts.append(text)
        if placeholder:
            parts.append(facts[placeholder])
    return Sentence(parts)


def joined(items: Iterable[object], separator: str = " ") -> Sentence:
    return Sentence([part for item in items if item != "" for part in (separator, item)][1:])


def listed(items: Sequence[object], most: int = 8) -> Sentence:
    """A, B and C. Names such as "Family, Given" are kept apart by semicolons."""
    if len(items) > most:
        others = len(items) - most + 1
        rest = say(ngettext("{count} other", "{count} others", others), count=others)
        items = [*items[: most - 1], rest]
    if len(items) < 2:
        return Sentence(items)
    text, separator = gettext("{first} and {last}"), ", "
    if len(items) > 2 and any("," in str(item) for item in items):
        text, separator = gettext("{first}; and {last}"), "; "
    return say(text, first=joined(items[:-1], separator), last=items[-1])
