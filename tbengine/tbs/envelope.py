"""What the Tie Break Server's JSON has around every result."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

import msgspec

from tbengine.model.notes import Note
from tbengine.tbs.options import FileOptions
from tbengine.tbs.status import Failure


def sentences(notes: Iterable[Note]) -> list[str]:
    if not (notes := [*notes]):
        return []
    from tbengine.narrate.notes import note_sentence  # late, since it holds every message

    return [_encodable(str(note_sentence(note))) for note in notes]


def _encodable(text: str) -> str:
    """An argument that was not in the locale's encoding arrives with lone surrogates."""
    return text.encode(errors="replace").decode()


def _escaped(data: bytes) -> bytes:
    def escape(found: re.Match[str]) -> str:
        units = found[0].encode("utf-16-be").hex()
        return "".join(f"\\u{units[at : at + 4]}" for at in range(0, len(units), 4))

    return data if data.isascii() else re.sub(r"[^\0-\x7f]+", escape, data.decode()).encode()


def envelope(options: FileOptions, *, older: bool = False) -> dict[str, object]:
    """Before April 2026 the options were not echoed."""
    head: dict[str, object] = {
        "filetype": options.filetype.lower() if older else options.filetype,
        "version": "1.0",
        "published": f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S}",
        "origin": options.origin(),
    }
    if not older:
        given = {name: _echoed(value) for name, value in msgspec.structs.asdict(options).items()}
        number = 1 if options.tournament_number is None else options.tournament_number
        head["options"] = given | {"tournament_number": str(number)}
    return head


def failure_json(failure: Failure, options: FileOptions) -> bytes:
    status = {"code": failure.status, "info": [], "error": sentences(failure.notes)}
    return encoded(envelope(options) | {"status": status})


def encoded(document: object, *, decimals: Literal["string", "number"] = "string") -> bytes:
    encoder = msgspec.json.Encoder(decimal_format=decimals)
    return _escaped(msgspec.json.format(encoder.encode(document), indent=2))


def _echoed(value: object) -> object:
    if isinstance(value, str):
        return _encodable(value)
    return [*map(_echoed, value)] if isinstance(value, Sequence) else value
