"""Every article's front matter, read again whenever a file changes. Nothing is compiled here."""

import os
import time
import tomllib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils import translation

from explainers.articles.front import ArticleError, Page, WrittenEvent, read_page
from explainers.articles.translated import translation_of
from explainers.wording import worded

HOME = "home"
LANGUAGES_KEPT = 32


class Tool(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A page on which to do what a part's articles explain."""

    title: str
    about: str
    link: str
    random: bool = False  # it leads somewhere new each time, so a crawler should keep out


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    tools: tuple[Tool, ...] = ()


class ReadingPath(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    articles: list[str]


class Contents(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    parts: dict[str, Part]
    paths: dict[str, ReadingPath]
    questions: dict[str, str]  # each with the address of its answer


@dataclass(frozen=True, eq=False)
class Shelf:
    contents: Contents
    pages: dict[str, Page]  # by slug, in reading order
    faults: dict[str, ArticleError]

    @cached_property
    def codes(self) -> dict[str, tuple[Page, str]]:
        """The page and the anchor that explain each tie-break."""
        pages = self.pages.values()
        return {code: (page, at) for page in pages for code, at in page.front.explains.items()}

    @cached_property
    def events(self) -> dict[str, WrittenEvent]:
        return {k: event for page in self.pages.values() for k, event in page.front.events.items()}

    @cached_property
    def terms(self) -> dict[str, tuple[Page, str]]:
        return {
            word.lower(): (page, anchor)
            for page in self.pages.values()
            for anchor, words in page.front.terms.items()
            for word in words
        }

    @cached_property
    def parts(self) -> list[tuple[str, Part, list[Page]]]:
        return [
            (name, part, pages)
            for name, part in self.contents.parts.items()
            if (pages := [page for page in self.pages.values() if page.front.part == name])
        ]

    @cached_property
    def paths(self) -> list[tuple[str, ReadingPath, list[Page]]]:
        return [
            (name, path, [self.pages[slug] for slug in path.articles if slug in self.pages])
            for name, path in self.contents.paths.items()
        ]

    def link_for(self, code: str, query: str = "") -> str:
        """Empty if no article explains that tie-break."""
        page, anchor = self.codes.get(code, (None, ""))
        return page.link(anchor, query) if page else ""


def shelf(language: str | None = None) -> Shelf:
    """In that language or the active one, with English for what is not translated."""
    moment = int(time.monotonic() * settings.ARTICLE_SCANS)
    return _scanned(settings.CONTENT_DIR, language or translation.get_language(), moment)


# Not for every caller: each file's stat gives up the GIL, which a busy server is slow to return.
@lru_cache(maxsize=LANGUAGES_KEPT)
def _scanned(folder: Path, language: str, moment: int) -> Shelf:
    if language != settings.LANGUAGE_CODE:
        english = _scanned(folder, settings.LANGUAGE_CODE, moment)
        own = folder / "articles" / language
        return _translated(english, language, _files(own) if own.is_dir() else frozenset())
    contents = folder / "contents.toml"
    return _shelf(contents, contents.stat().st_mtime_ns, _files(folder / "articles"))


def _files(folder: Path) -> frozenset[tuple[str, int]]:
    with os.scandir(folder) as found:
        return frozenset((f.path, f.stat().st_mtime_ns) for f in found if f.name.endswith(".md"))


@lru_cache(maxsize=1)
def _shelf(path: Path, modified: int, files: frozenset[tuple[str, int]]) -> Shelf:
    contents = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Contents)
    read = {Path(name).stem: page_at(Path(name), when) for name, when in files}
    parts = [*contents.parts]

    def place(page: Page) -> tuple[int, int, str]:
        part = parts.index(page.front.part) if page.front.part in parts else len(parts)
        return part, page.front.order, page.slug

    pages = sorted((each for each in read.values() if isinstance(each, Page)), key=place)
    faults = {slug: each for slug, each in read.items() if isinstance(each, ArticleError)}
    return Shelf(contents, {page.slug: page for page in pages}, faults)


@lru_cache(maxsize=LANGUAGES_KEPT)
def _translated(english: Shelf, language: str, files: frozenset[tuple[str, int]]) -> Shelf:
    pages, faults = dict(english.pages), dict(english.faults)
    for name, when in files:
        if (slug := Path(name).stem) != HOME:
            found = translation_of(english.pages.get(slug), page_at(Path(name), when))
            if isinstance(found, Page):
                pages[slug] = found
            else:
                faults.setdefault(slug, found)
    with translation.override(language):
        contents = Contents(
            {name: _worded_part(part) for name, part in english.contents.parts.items()},
            {name: worded(path, "title", "about") for name, path in english.contents.paths.items()},
            {translation.gettext(text): link for text, link in english.contents.questions.items()},
        )
    return Shelf(contents, pages, faults)


def _worded_part(part: Part) -> Part:
    tools = tuple(worded(tool, "title", "about") for tool in part.tools)
    return msgspec.structs.replace(worded(part, "title", "about"), tools=tools)


@lru_cache(maxsize=2048)
def page_at(path: Path, modified: int) -> Page | ArticleError:
    try:
        return read_page(path)
    except ArticleError as error:
        return error
