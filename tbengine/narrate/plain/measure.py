"""Text measured in a terminal's cells, where a character takes none, one or two."""

import re
from unicodedata import category, east_asian_width

WORD = re.compile(r"\[[^ ]+ [0-9.]+\]|[^ ]+")  # "[Article 6.2]" is one


def cells(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cells_of, text))


def _cells_of(character: str) -> int:
    # The vowels and finals of decomposed Hangul join the syllable before them.
    if category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if east_asian_width(character) in ("W", "F") else 1


def pad(text: str, width: int, *, left: bool) -> str:
    blanks = " " * (width - cells(text))
    return text + blanks if left else blanks + text


def wrap(text: str, width: int) -> list[str]:
    """Lines broken at blanks only, so that no name, number or descriptor is cut."""
    if cells(text) <= width:
        return [text]
    lines: list[str] = []
    for word in WORD.findall(text):
        if lines and cells(lines[-1]) + 1 + cells(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines or [""]


def longest_word(text: str) -> int:
    return max(map(cells, WORD.findall(text)), default=0)
