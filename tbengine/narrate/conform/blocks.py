"""The shapes of a report, for a terminal or a page alike."""

from collections.abc import Sequence

from msgspec import Struct

from tbengine.narrate.language import Sentence

MOST_ROWS = 24


class Cell(Struct, frozen=True):
    text: str
    marked: bool = False  # where the program differs


class Grid(Struct, frozen=True):
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    left: frozenset[int] = frozenset()  # the columns that hold words
    key: str = ""  # how to read it


class Trace(Struct, frozen=True):
    """Our working, behind one value or one pairing."""

    title: Sentence
    parts: Sequence[Grid | Sentence]


class Finding(Struct, frozen=True):
    title: Sentence
    verdict: Sequence[Sentence]
    extent: Sentence  # how many cases, and which tie-breaks
    lead: Sentence = Sentence()  # introduces the example
    grids: Sequence[Grid] = ()
    traces: Sequence[Trace] = ()
    file_name: str = ""
    file: str = ""  # the example as a TRF, which says in its comments what is wrong


class Told(Struct, frozen=True):
    outcome: Sentence
    summary: Sequence[Sentence]
    failures: Sequence[Finding]
    disputes: Sequence[Finding]
    coverage: Sequence[Sentence]
    advice: Sentence = Sentence()  # when the fault may lie in how the program was tested


def cells(*texts: object) -> list[Cell]:
    return [Cell(Sentence([text])) for text in texts]
