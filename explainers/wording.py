"""The words in the TOML files of `content/`, which are translated in the catalogue."""

from typing import TypeVar

from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

Record = TypeVar("Record", bound=Struct)


def worded(record: Record, *fields: str) -> Record:
    """With those fields, each a text or a tuple of texts, in the active language."""
    texts = {name: getattr(record, name) for name in fields}
    translated = {
        name: gettext(text) if isinstance(text, str) else tuple(map(gettext, text))
        for name, text in texts.items()
        if text
    }
    return replace(record, **translated)
