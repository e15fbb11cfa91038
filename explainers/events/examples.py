"""The shipped events: `content/events/<slug>.trf`, described in `examples.toml` beside them."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from explainers.events.keys import is_example_key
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


def examples() -> dict[str, Example]:
    """By slug, in the order of the index."""
    return _read_index(settings.CONTENT_DIR / "events" / "examples.toml")


def example_event(example: Example) -> Event:
    return _read_file(settings.CONTENT_DIR / "events" / f"{example.slug}.trf")


@cache
def _read_index(path: Path) -> dict[str, Example]:
    found = {}
    for slug, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
        if not is_example_key(slug):
            raise ImproperlyConfigured(f"{path}: [{slug}] must be a lower-case slug, and not new.")
        try:
            found[slug] = msgspec.convert({**entry, "slug": slug}, Example)
        except msgspec.ValidationError as error:
            raise ImproperlyConfigured(f"{path}: [{slug}]: {error}") from error
    return found


@cache
def _read_file(path: Path) -> Event:
    return read_event(path.read_bytes())
