"""Telling a file's format by its content, and saying what anything else looks like."""

import re

from tbengine.model.notes import refusal
from tbengine.model.source import Format

ZIP = b"PK\x03\x04"
_ARCHIVES = (b"\x1f\x8b", b"Rar!", b"7z\xbc\xaf")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_SAMPLE = 100_000  # characters
_PLAYER_RECORD = re.compile(r"\n[ \t\xa0]{0,40}001[ \t\xa0]{1,9}[0-9]")
_BARRED_RECORD = re.compile(r"\n(00[1-9]) {0,9}\|")


def refuse_other_binary(data: bytes) -> None:
    if data.startswith(_ARCHIVES):
        raise refusal("file-is-archive")
    if data.startswith(_OLD_OFFICE):
        raise refusal("file-is-other-spreadsheet")
    if data.startswith(b"%PDF"):
        raise refusal("file-is-other-format", format="PDF")
    if data.startswith(_PICTURES):
        raise refusal("file-is-picture")


def text_format(text: str) -> Format:
    sample = text.lstrip()[:_SAMPLE]
    if not sample:
        raise refusal("file-empty")
    if sample.startswith("{\\rtf"):
        raise refusal("file-is-other-format", format="RTF")
    if re.match(r'\{\s*["}]|\[\s*[\[{]', sample):
        return Format.CHESS_JSON
    if sample.startswith("<") and not _is_trf(sample):
        root = re.search(r"<([A-Za-z][\w:]*)", re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", sample))
        if root and root[1].lower() == "tournament":
            return Format.TOURNAMENT_SERVICE
        if not sample.startswith("<?xml") or re.search("(?i)<html", sample):
            return Format.HTML
        raise refusal("file-is-other-format", format="XML")
    if _is_trf(text):
        return Format.TRF
    if re.search(r'(?im)^[ \t]{0,20}\[[ \t]{0,9}\w{1,40}[ \t]{1,9}"', sample):
        return Format.PGN
    if len(re.findall(r"[\x00-\x08]", sample)) > 1 + len(sample) / 500:
        raise refusal("file-is-binary")
    if sample.startswith("{"):
        return Format.CHESS_JSON
    return Format.HTML if re.search(r"(?i)<table[\s>]", sample) else Format.TEXT


def may_be_table(guess: Format, text: str) -> bool:
    """Whether the guess rests on so little that a table's title or a name could have caused it."""
    if guess is Format.TRF:
        # Rows that all begin `001|` are records, and 001 is no rank or rating.
        barred = _BARRED_RECORD.findall("\n" + text)
        if len(barred) > 1 and set(barred) == {"001"}:
            return False
        return len(_PLAYER_RECORD.findall("\n" + text)) < 2
    if guess is Format.PGN:
        return not re.search(r'(?i)\[[ \t]{0,9}White[ \t]{0,9}"', text)
    if guess is Format.CHESS_JSON:
        return not re.search(r'"\s*:', text)
    page = r"(?is)<(?:pre|body|html|br|/p|/div)\b|<t[dr]\b.{0,2000}?</?t[dr]\b"
    return guess is Format.HTML and not re.search(page, text)


def _is_trf(text: str) -> bool:
    """A table may number its rows 001, 002 and so on, but then each first has a second."""

    def has(code: str) -> bool:
        return bool(re.search(rf"\n[ \t\xa0]{{0,40}}{code}", lines))

    lines = "\n" + text
    if has("001"):
        seconds = len(re.findall(r"\n[ \t\xa0]{0,40}002[^0-9]", lines))
        return not seconds or len(_PLAYER_RECORD.findall(lines)) > seconds
    return has("(?:0[1-9]2|XX[RC])[ \n]") and not has("0[01][13][^0-9]")
