"""Bytes into lines of text."""

import codecs
import re

from tbengine.formats.report import Report, refusal_at
from tbengine.model.notes import refusal

MOST_LINES = 500_000  # far more than the largest event needs, and few enough to hold in memory

# UTF-32 goes first, as its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32LE"),
    (codecs.BOM_UTF32_BE, "UTF-32BE"),
    (codecs.BOM_UTF16_LE, "UTF-16LE"),
    (codecs.BOM_UTF16_BE, "UTF-16BE"),
)
# Python has codecs of these names, but no file is saved in them, and some take quadratic time.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape"}
# Control characters, lone surrogates, and the invisible ones that reorder or break a line.
_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"


def decode(data: bytes, encoding: str | None, report: Report) -> list[str]:
    data = data.removeprefix(codecs.BOM_UTF8)
    if encoding:
        return _lines(_decode_as(data, encoding))
    if wide := _wide_encoding(data):
        return _lines(_decode_as(data, wide))
    try:
        return _lines(data.decode("utf-8"))
    except UnicodeDecodeError:
        return _decode_line_by_line(data, report)


def printable(text: str) -> str:
    """The text stripped, and without control characters."""
    if not text.isprintable():
        text = re.sub(_UNPRINTABLE, "", text.replace("\t", " "))
    return text.strip()


def _lines(text: str) -> list[str]:
    # Not `splitlines`, which also cuts at characters that turn up in misencoded names.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise refusal("too-many-lines", limit=MOST_LINES)
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]{0,20}m", "", text)  # colours, in a copy from a terminal
    return text.rstrip("\0\x1a").split("\n")  # padding, and the end-of-file mark of DOS


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in every other byte being zero.
    even, odd = data[0:400:2], data[1:400:2]
    for zeros, others, encoding in ((odd, even, "UTF-16LE"), (even, odd, "UTF-16BE")):
        if zeros.count(0) > len(zeros) / 2 and others.count(0) < len(others) / 10:
            return encoding
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    name = printable(encoding[:40])
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError(encoding)
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_lines(data[: error.start].decode(encoding, "replace")))
        raise refusal_at("encoding-wrong", line, encoding=name) from None
    except (LookupError, ValueError):
        raise refusal("encoding-unknown", encoding=name) from None


def _decode_line_by_line(data: bytes, report: Report) -> list[str]:
    """A file edited in two programs can be UTF-8 in some lines only."""
    lines = _lines(data.decode("latin-1"))
    for index, line in enumerate(lines):
        if line.isascii():
            continue
        raw = line.encode("latin-1")
        try:
            lines[index] = raw.decode("utf-8")
        except UnicodeDecodeError:
            report.repair("encoding-guessed", index + 1)
            lines[index] = _western(raw)
    return lines


def _western(raw: bytes) -> str:
    try:
        return raw.decode("cp1252")
    except UnicodeDecodeError:
        return raw.decode("latin-1")
