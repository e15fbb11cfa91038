"""Paragraphs and tables set to a width."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from msgspec import Struct

from tbengine.formats.decoding import printable
from tbengine.narrate.plain.measure import cells, longest_word, pad, wrap

INDENT = 2
GAP = 2
RULE = "─"
NARROWEST_NAMES = 12


class Column(Struct, frozen=True):
    heading: str
    left: bool = False
    folds: bool = False  # takes more lines when the table is too wide


class Page:
    """`spell` rewrites text for the output's encoding, and does so before it is measured.

    Where `piped`, what a script may want to pick out stays on one line, however long.
    """

    def __init__(
        self, width: int = 80, spell: Callable[[str], str] = str, *, piped: bool = False
    ) -> None:
        self.piped = piped
        self._width = width
        self._spell = spell
        self._indent = 0
        self._lines: list[str] = []

    def __str__(self) -> str:
        return "\n".join(self._lines).strip("\n")

    @contextmanager
    def indented(self) -> Iterator[None]:
        self._indent += INDENT
        yield
        self._indent -= INDENT

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def paragraph(self, text: str, *, bullet: str = "") -> None:
        if text:
            lead = f"{self._text(bullet)} " if bullet else ""
            for line in wrap(self._text(text), self._room - cells(lead)):
                self._add(lead + line)
                lead = " " * cells(lead)

    def statement(self, text: str, *, bullet: str = "") -> None:
        if self.piped:
            self._add(self._text(f"{bullet} {text}"))
        else:
            self.paragraph(text, bullet=bullet)

    def heading(self, text: str) -> None:
        self.gap()
        lines = wrap(self._text(text), self._room)
        for line in (*lines, "=" * max(map(cells, lines))):
            self._add(line)

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Sequence[str]],
        *,
        sums: Sequence[tuple[str, str]] = (),
        fit: bool = True,
    ) -> None:
        """`sums` are labels and figures, set under the last column that holds figures."""
        headings = [self._text(column.heading) for column in columns]
        body = [[self._text(cell) for cell in row] for row in rows]
        sums = [(self._text(label), self._text(figure)) for label, figure in sums]
        summed = max(index for index, column in enumerate(columns) if not column.left)
        contents = [[row[index] for row in body] for index in range(len(columns))]
        contents[summed] += [figure for _label, figure in sums]
        widths = _widths(columns, headings, contents, self._room if fit else None)
        # An empty column, such as that of the marks where nothing is marked, takes no room.
        rule = self._spell(RULE) * _total([width for width in widths if width])

        def add_row(row: Sequence[str], *, sits_low: bool = False) -> None:
            folded = [wrap(cell, width) for cell, width in zip(row, widths, strict=True)]
            if sits_low:
                height = max(map(len, folded))
                folded = [[""] * (height - len(cell)) + cell for cell in folded]
            for line in zip_longest(*folded, fillvalue=""):
                parts = zip(line, widths, columns, strict=True)
                self._add((" " * GAP).join(pad(t, w, left=c.left) for t, w, c in parts if w))

        add_row(headings, sits_low=True)
        self._add(rule)
        for row in body:
            add_row(row)
        if sums:
            self._add(rule)
        room = _total([width for width in widths[:summed] if width])
        for label, figure in sums:
            *earlier, last = wrap(label, room)
            for line in earlier:
                self._add(line)
            self._add(pad(last, room + GAP, left=True) + pad(figure, widths[summed], left=False))

    @property
    def _room(self) -> int:
        return self._width - self._indent

    def _text(self, text: str) -> str:
        """Names and typed text must not be able to steer a terminal."""
        return self._spell(printable(text))

    def _add(self, line: str) -> None:
        self._lines.append((" " * self._indent + line).rstrip())


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _widths(
    columns: Sequence[Column], headings: list[str], contents: list[list[str]], room: int | None
) -> list[int]:
    """To fit, headings fold first and names next. If that will not do, the table runs over."""
    needed = [max(map(cells, content), default=0) for content in contents]
    natural = [max(width, cells(text)) for width, text in zip(needed, headings, strict=True)]
    if room is None or _total(natural) <= room:
        return natural
    widths = [max(width, longest_word(text)) for width, text in zip(needed, headings, strict=True)]
    for index, column in enumerate(columns):
        if column.folds and (excess := _total(widths) - room) > 0:
            least = max([NARROWEST_NAMES, *map(longest_word, contents[index])])
            if widths[index] - excess >= least:
                widths[index] -= excess
    return widths
