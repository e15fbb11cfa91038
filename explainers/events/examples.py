"""The shipped events: `content/events/<slug>.trf`, described in `examples.toml` beside them."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import get_language

from explainers.articles.front import WrittenEvent
from explainers.articles.shelf import shelf
from explainers.events.keys import is_example_key
from explainers.events.written import as_trf
from explainers.wording import worded
from tbengine.formats.reading import read_event
from tbengine.model.event import Event


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    title: str
    about: str
    invented: bool
    credit: str = ""
    listed: bool = True  # false for one that only an article's figure uses
    settings: dict[str, str] = {}
    vectors: bool = False  # in every set of test vectors, though it is not listed
    demo: bool = False  # shown first, with the tie that it teaches
    why: tuple[int, int] | None = None  # two start numbers in that tie, if not the top two
    group: str = ""  # its short name in a festival
    written: WrittenEvent | None = None  # by an article, in place of a file


class Festival(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Examples that are the groups of one event. It is in the demo, and has no file of its own."""

    slug: str
    title: str
    name: str  # of the event, in its Chess-JSON
    about: str
    groups: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    invented: bool
    credit: str = ""


Entry = Example | Festival


def examples() -> dict[str, Example]:
    """Those that open in the workbench: by slug, in the order of the index."""
    return {slug: entry for slug, entry in entries().items() if isinstance(entry, Example)}


def example_called(slug: str) -> Example | None:
    """One of those, or one that an article brings with it."""
    if example := examples().get(slug):
        return example
    written = shelf().events.get(slug) if is_example_key(slug) else None
    if written is None:
        return None
    chosen = {name: str(value) for name, value in written.settings.items()}
    invented = not written.credit
    example = Example(
        slug, written.title, "", invented, written.credit, False, chosen, written=written
    )
    return worded(example, "credit")


def entries() -> dict[str, Entry]:
    return _read_index(settings.CONTENT_DIR / "events" / "examples.toml", get_language())


def groups_of(entry: Entry) -> list[Example]:
    return [entry] if isinstance(entry, Example) else [examples()[slug] for slug in entry.groups]


def groups_beside(example: Example) -> list[Example]:
    """Every group of its festival, itself included. Empty if it is in none."""
    festivals = (each for each in entries().values() if isinstance(each, Festival))
    return next((groups_of(each) for each in festivals if example.slug in each.groups), [])


def example_event(example: Example) -> Event:
    if own := example.written:
        return _read_text(own.title + " (invented)" * example.invented, own.table, own.records)
    return _read_file(settings.CONTENT_DIR / "events" / f"{example.slug}.trf")


@cache
def _read_index(path: Path, _language: str) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for slug, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
        if not is_example_key(slug):
            raise ImproperlyConfigured(f"{path}: [{slug}] must be a lower-case slug, and not new.")
        kind: type[Entry] = Festival if "groups" in entry else Example
        try:
            read = msgspec.convert({**entry, "slug": slug}, kind)
        except msgspec.ValidationError as error:
            raise ImproperlyConfigured(f"{path}: [{slug}]: {error}") from error
        found[slug] = worded(read, *entry.keys() & {"title", "about", "credit", "group"})
    for slug, each in found.items():
        for group in each.groups if isinstance(each, Festival) else ():
            if not isinstance(found.get(group), Example):
                raise ImproperlyConfigured(f"{path}: [{slug}]: its group {group} is no example.")
    return found


@lru_cache(maxsize=512)
def _read_text(title: str, table: str, records: str) -> Event:
    return read_event(as_trf(title, table, records).encode())


@cache
def _read_file(path: Path) -> Event:
    return read_event(path.read_bytes())
