"""A language's catalogue: brought up to date, checked and compiled."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

_TEMPLATE_FIELD = re.compile(r"%\(\w+\)s|%%?")
_MARKUP = re.compile(r'<[^<>]*>|[<"]')


def source_of(folder: Path, locale: str) -> Path:
    return folder / locale / "LC_MESSAGES" / "django.po"


def read(source: Path) -> Catalog:
    with source.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(source: Path, locale: str, messages: Catalog) -> Catalog:
    """A translation whose English has gone is kept as a comment."""
    new = Catalog(locale, project=messages.project, header_comment="", fuzzy=False)
    catalogue = read(source) if source.exists() else new
    # Guessing by likeness would compare thousands of messages with each other.
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    text = BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_bytes(text.getvalue())
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or ())]


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(forms(message.string) or [""]) and not message.fuzzy


def compiled(catalogue: Catalog) -> bytes:
    """Babel would fill an empty plural with English, under this language's rule for plurals."""
    done = Catalog(catalogue.locale, fuzzy=False)
    done.mime_headers = catalogue.mime_headers
    for message in filter(is_translated, catalogue):
        done[message.id] = message
    binary = BytesIO()
    write_mo(binary, done)
    return binary.getvalue()


def faults(catalogue: Catalog) -> Iterator[str]:
    """What would break a page, or leave a number out of it."""
    for message in filter(is_translated, catalogue):
        english = [*map(_fields, forms(message.id))]
        known = set().union(*english)
        for text in forms(message.string):
            try:
                used = _fields(text)
            except ValueError:
                yield f"“{text}” has a brace that is not closed."
                continue
            for field in sorted(used - known - _harmless(message)):
                yield f"“{text}” has {field}, which the English has not."
            # One form of a plural may spell its number out.
            lacking = set.intersection(*english) - used - {"%", "%%", '"'}
            if len(lacking) > message.pluralizable:
                yield f"“{text}” lacks {' and '.join(sorted(lacking))}."


def _harmless(message: Message) -> set[str]:
    """Only a template's messages are HTML, and filled in with %."""
    return {"%%"} if any(name.endswith(".html") for name, _ in message.locations) else {"%", '"'}


def _fields(text: str) -> set[str]:
    braces = {f"{{{name}}}" for _, name, _, _ in Formatter().parse(text) if name is not None}
    return {*braces, *_TEMPLATE_FIELD.findall(text), *_MARKUP.findall(text)}
