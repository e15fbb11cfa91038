"""An article before it is compiled: its front matter and its source."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec
import yaml
from django.conf import settings
from django.urls import reverse

from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences

FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
TOP = "top"  # stands for the page itself, where front matter wants an anchor


class ArticleError(ValueError):
    """A fault in an article, for its author."""

    def __init__(self, path: Path, source: str, position: int, cause: object) -> None:
        line = source.count("\n", 0, max(position, 0)) + 1
        if isinstance(cause, InputError):
            cause = " ".join(error_sentences(cause))
        folder = f"{path.parent.name}/" if path.parent.parent.name == "articles" else ""
        super().__init__(f"{folder}{path.name}, line {line}: {cause}")


class WrittenEvent(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An event that an article brings with it."""

    title: str
    table: str
    records: str = ""  # further lines of TRF
    settings: dict[str, str | int] = {}
    credit: str = ""  # the source of its results; with none it is invented


class FrontMatter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    part: str = ""
    order: int = 0
    cites: str = ""  # such as "Article 6"
    explains: dict[str, str] = {}  # catalogue codes, each with its anchor
    asked: dict[str, list[str]] = {}  # by anchor: what readers type when they look for it
    terms: dict[str, list[str]] = {}  # by anchor: words that other articles link there
    events: dict[str, WrittenEvent] = {}


@dataclass(frozen=True, eq=False)
class Page:
    path: Path
    source: str
    start: int  # of the Markdown
    front: FrontMatter
    original: "Page | None" = None  # of a translation

    @property
    def language(self) -> str:
        return self.path.parent.name if self.original else settings.LANGUAGE_CODE

    @property
    def slug(self) -> str:
        return self.path.stem

    def link(self, anchor: str = TOP, query: str = "") -> str:
        address = reverse("article", args=[self.slug]) + (query and f"?{query}")
        return address if anchor == TOP else f"{address}#{anchor}"

    def fault(self, where: int | str, cause: object) -> ArticleError:
        """`where` is a position in the source, or text that stands there."""
        position = where if isinstance(where, int) else self.source.find(where)
        return ArticleError(self.path, self.source, position, cause)


def read_page(path: Path) -> Page:
    """Raises ArticleError."""
    try:
        source = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(errors="replace")
        raise ArticleError(path, before, len(before), "Save the file as UTF-8.") from error
    if not (head := FRONT_MATTER.match(source)):
        raise ArticleError(path, source, 0, "The file must begin with front matter between ---.")
    try:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        front = msgspec.convert(yaml.load(head[1], loader), FrontMatter)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        lines = head[1].splitlines(keepends=True)[: mark.line if mark else 0]
        position = head.start(1) + len("".join(lines))
        cause = getattr(error, "problem", None) or error
        raise ArticleError(path, source, position, cause) from error
    except msgspec.ValidationError as error:
        named = re.search(r"`\$\.(\w+)|unknown field `(\w+)`$", str(error))
        position = source.find(f"\n{named[1] or named[2]}:") + 1 if named else 0
        raise ArticleError(path, source, position, error) from error
    return Page(path, source, head.end(), front)
