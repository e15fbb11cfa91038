"""What a program printed, read in whichever of the known shapes it has."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import msgspec
from msgspec import Struct

from tbengine.conform.cases import Case
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.pairing.steps import Proposal
from tbengine.tiebreaks.published import figure

MOST_BYTES = 4 * 1024 * 1024
QUOTED = 120  # characters
_UNDEFINED = frozenset({"", "-", "-0", "none", "null"})
_LONG_FIGURE = re.compile(r"[+-]?[0-9]{1,9}[.,][0-9]{5,40}")
_JSON = msgspec.json.Decoder(float_hook=Decimal)
Column = dict[int, Decimal | None]


class Standings(Struct, frozen=True):
    """Either may be missing. `columns` follow the case's list, points first."""

    ranks: dict[int, int] = {}
    columns: tuple[Column, ...] = ()


# A note says why there is no answer: the program crashed, hung or printed nonsense.
Answer = Standings | Proposal | Note


def read_answer(case: Case, output: bytes) -> Answer:
    if len(output) > MOST_BYTES:
        return Note("output-floods", {"limit": MOST_BYTES // 2**20})
    whole = decoded(output)
    text = whole.strip()
    try:
        if not text:
            raise refusal("output-is-empty")
        if text.startswith("{"):
            return read_document(case, parsed(text))
        # The last row may end in an empty cell.
        lines = [line for line in whole.lstrip().splitlines() if line.strip()]
        if lines[0].startswith("### Error"):
            raise refusal("program-reports-error", text=quoted(" ".join(lines)[4:]))
        return _pairs_of_text(case, lines) if case.system else _standings_of_text(case, lines)
    except InputError as error:
        return causes(error)[0]


def decoded(output: bytes) -> str:
    """PowerShell writes UTF-16 when output is sent to a file."""
    wide = output[:2] in (b"\xff\xfe", b"\xfe\xff")
    return output.decode("utf-16" if wide else "utf-8-sig", "replace")


def quoted(text: object) -> str:
    line = " ".join(str(text)[: 8 * QUOTED].split())
    line = "".join(letter if letter.isprintable() else "?" for letter in line)
    return line if len(line) <= QUOTED else line[: QUOTED - 1] + "…"


def parsed(text: str) -> Any:
    try:
        return _JSON.decode(text)
    except (msgspec.DecodeError, RecursionError, ArithmeticError) as error:
        raise refusal("output-is-broken-json", text=quoted(error)) from None


def read_document(case: Case, document: Any) -> Answer:
    """The Tie Break Server's JSON of any year, or the plain one."""
    try:
        status = document.get("status") or {}
        found = document.get("pairingResult" if case.system else "tiebreakResult") or document
        if ("pairs" if case.system else "competitors") not in found:
            if isinstance(status, dict) and status.get("error"):
                said = " ".join(map(str, [status.get("code", ""), *status["error"]]))
                raise refusal("program-reports-error", text=quoted(said))
            raise KeyError
        if case.system:
            return _proposal(case, [(_whole(one), _whole(other)) for one, other in found["pairs"]])
        rows = [
            (
                _first(row, "number", "cid", "startno"),
                row.get("rank"),
                _first(row, "values", "tiebreakScore", "tieBreak") or (),
            )
            for row in found["competitors"]
        ]
        return _standings(case, rows)
    except InputError as error:
        return causes(error)[0]
    except (AttributeError, KeyError, TypeError, ValueError):
        return Note("json-without-pairs" if case.system else "json-without-standings")


def _first(row: Mapping[str, Any], *names: str) -> Any:
    return next((row[name] for name in names if name in row), None)


def _whole(cell: object) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text := str(cell).strip()):
        raise refusal("output-needs-number", text=quoted(cell))
    return int(text)


def _value(cell: object) -> Decimal | None:
    text = str(cell).strip()
    if text.lower() in _UNDEFINED:
        return None
    # A float's tail of digits says nothing about the rules, and one of 32 bits errs early.
    if _LONG_FIGURE.fullmatch(text):
        return Decimal(f"{round(Decimal(text.replace(',', '.')), 4).normalize():f}")
    if (value := figure(text)) is None:
        raise refusal("output-needs-number", text=quoted(cell))
    return value


def _standings_of_text(case: Case, lines: Sequence[str]) -> Standings:
    """A row a participant: start number, rank and values. A heading may put the rank first."""
    rows, swapped = [], False
    for line in lines:
        # A comma is a decimal point wherever something else parts the cells.
        mark = next((each for each in "\t;" if each in line), None)
        mark = mark or ("," if ", " in line or len(line.split()) == 1 else None)
        cells = [cell.strip() for cell in line.split(mark)]
        if cells[0].lower() in ("startno", "rank"):
            swapped = cells[0].lower() == "rank"
        elif not line.startswith("Check:"):
            if len(cells) < 2 or not all(cell.isdigit() for cell in cells[:2]):
                raise refusal("output-is-no-table", text=quoted(line))
            rows.append((cells[swapped], cells[not swapped], cells[2:]))
    return _standings(case, rows)


def _standings(case: Case, rows: Sequence[tuple[object, object, Sequence[object]]]) -> Standings:
    numbers = [_whole(number) for number, _rank, _values in rows]
    _check_everybody(numbers, [*case.event.by_number])
    wanted = len(case.tiebreaks)
    ranked = all(rank is not None for _number, rank, _values in rows)
    only_ranks = ranked and not any(values for _number, _rank, values in rows)
    ranks: dict[int, int] = {}
    columns: tuple[Column, ...] = tuple({} for _each in range(0 if only_ranks else wanted))
    for number, (_number, rank, values) in zip(numbers, rows, strict=True):
        if len(values) != len(columns):
            raise refusal("output-row-width", count=len(values), number=number, wanted=wanted)
        if ranked:
            ranks[number] = _whole(rank)
        for column, value in zip(columns, values, strict=True):
            column[number] = _value(value)
    return Standings(ranks, columns)


def _pairs_of_text(case: Case, lines: Sequence[str]) -> Proposal:
    """The number of pairs, which may be left out, and then White and Black on each line."""
    rows = [line.replace(",", " ").split() for line in lines]
    counted = len(rows[0]) == 1 and rows[0][0].isdigit()
    for line, row in zip(lines[counted:], rows[counted:], strict=True):
        if len(row) != 2 or not all(cell.isdigit() for cell in row):
            raise refusal("output-is-no-pairing", text=quoted(line))
    return _proposal(case, [(_whole(one), _whole(other)) for one, other in rows[counted:]])


def _proposal(case: Case, pairs: Sequence[tuple[int, int]]) -> Proposal:
    seated, paired = [number for pair in pairs for number in pair if number], case.paired
    # A round robin's free round need not be named.
    if paired.pairing.free_round and paired.pairing.bye and paired.pairing.bye not in seated:
        pairs, seated = [*pairs, (paired.pairing.bye, 0)], [*seated, paired.pairing.bye]
    _check_everybody(seated, sorted(paired.field.by_number))
    games = tuple((white, black) for white, black in pairs if white and black)
    return Proposal(games, tuple(a + b for a, b in pairs if bool(a) != bool(b)))


def _check_everybody(given: Sequence[int], wanted: Sequence[int]) -> None:
    seen: set[int] = set()
    known = {*wanted}
    for number in given:
        if number in seen:
            raise refusal("output-repeats", number=number)
        if number not in known:
            raise refusal("output-has-stranger", number=number)
        seen.add(number)
    if missing := known - seen:
        raise refusal("output-leaves-out", number=min(missing))
