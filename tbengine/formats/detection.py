"""Telling a TRF file by its content, and saying what anything else looks like."""

import re

from tbengine.model.notes import InputError, refusal

_SPREADSHEET_OR_ARCHIVE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf")
_OPENINGS = (
    ("{\\rtf", "RTF"),
    ("{", "JSON"),
    ("[{", "JSON"),
    ("<!doctype html", "HTML"),
    ("<html", "HTML"),
    ("<", "XML"),
)
_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 500


def refuse_other_binary(data: bytes) -> None:
    if data.startswith(_SPREADSHEET_OR_ARCHIVE):
        raise refusal("file-is-archive")
    if data.startswith(b"%PDF"):
        raise refusal("file-is-other-format", format="PDF")


def refuse_other_text(lines: list[str]) -> None:
    opening = next((line for line in lines if line.strip()), "").lstrip()[:20].lower()
    if not opening:
        raise refusal("file-empty")
    for start, name in _OPENINGS:
        if opening.startswith(start):
            raise refusal("file-is-other-format", format=name)
    if not any(line.lstrip().startswith("001") for line in lines):
        raise _not_trf([line[:_SAMPLE_WIDTH].strip() for line in lines[:_SAMPLE_LINES]])


def _not_trf(sample: list[str]) -> InputError:
    def lines_with(pattern: str) -> int:
        return sum(1 for line in sample if re.search(pattern, line))

    if lines_with(r"[\x00-\x08]"):
        return refusal("file-is-binary")
    if lines_with(r'^\[\w+ +".*"\]'):
        return refusal("file-is-other-format", format="PGN")
    if lines_with(r"^(0[1-9]2|XX[RC])(\s|$)"):
        return refusal("no-players")
    if lines_with(r"[0-9][^0-9]+[0-9]") > 1:
        return refusal("file-is-table")
    return refusal("file-unrecognised")
