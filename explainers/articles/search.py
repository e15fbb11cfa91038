"""Finding a section by what a reader types: a question, another name, or a descriptor."""

import re
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from threading import Lock

from django.utils.translation import gettext
from markdown.extensions.toc import slugify

from explainers.articles.front import TOP, Page
from explainers.articles.shelf import LANGUAGES_KEPT, Shelf, Tool
from tbengine.model.notes import InputError, causes
from tbengine.narrate.labels import tiebreak_name
from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.parsing import parse_descriptor

MOST_HITS, HITS_A_PAGE, MOST_WORDS, MOST_COMPLETIONS = 10, 2, 24, 4
_HEADING = re.compile(r"^#{2,3} +(.+?)(?: *\{:? *#([\w-]+) *\})?$", re.MULTILINE)
_NOT_PROSE = re.compile(r"^```.*?^```|^///[^\n]*\n(?:    [^\n]*\n)*", re.MULTILINE | re.DOTALL)
_EVERYDAY = frozenset(
    re.findall(
        r"\w+",
        """a about an and are as at be but by can could did do does for from got has have how i if
        in is it its me my of on or our should so that the their there they this to was we were
        what when which who why will with would you your""",
    )
)


@dataclass(frozen=True)
class Section:
    page: Page
    anchor: str
    heading: str
    excerpt: str

    @property
    def link(self) -> str:
        return self.page.link(self.anchor)


@dataclass(frozen=True)
class Results:
    hits: list[Section]
    descriptor: tuple[str, str] | None = None  # what was typed, in FIDE's spelling, and its name
    instead: str = ""  # the nearest words that the articles do have
    near_miss: bool = False  # the descriptor is not what was typed, but what was probably meant


def _words(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.lower().replace("tiebreak", "tie break"))


def _plain(markdown: str) -> str:
    text = re.sub(r"\]\([^)]*\)|\{:[^}]*\}|[*`\[]|^(?:[-:>]|\d+\.) ", "", markdown, flags=re.M)
    return " ".join(text.split())


def _excerpt(markdown: str) -> str:
    """The first sentences that hold no tag, since filling one in would need the engine."""
    paragraphs = [each for each in markdown.split("\n\n") if not each.lstrip().startswith("|")]
    sentences = re.split(r"(?<=[.?!]) ", _plain("\n\n".join(paragraphs)))
    kept = [each for each in sentences if "{{" not in each][:2]
    return " ".join(kept if len(" ".join(kept)) < 220 else kept[:1])


def _sections(page: Page) -> Iterator[tuple[Section, str]]:
    first, *rest = _HEADING.split(_NOT_PROSE.sub("", page.source[page.start :]))
    yield Section(page, TOP, page.front.title, page.front.summary), f"{page.front.summary} {first}"
    for heading, anchor, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        title = _plain(heading)
        yield Section(page, anchor or slugify(title, "-"), title, _excerpt(text)), text


def _names(section: Section) -> str:
    front = section.page.front
    names = [*front.asked.get(section.anchor, ()), *front.terms.get(section.anchor, ())]
    for code, anchor in front.explains.items():
        if anchor == section.anchor and (entry := CATALOGUE.get(code)):
            names += [code, *dict.fromkeys([entry.name, gettext(entry.name)])]
            names += [*entry.aliases, *entry.other_names]
    return " . ".join(names)


class Index:
    def __init__(self, books: Shelf) -> None:
        self.books, self.lock = books, Lock()
        found = [each for page in books.pages.values() for each in _sections(page)]
        self.sections = [section for section, _text in found]
        rows = [
            (number, _names(each), each.heading, each.page.front.title, _plain(text))
            for number, (each, text) in enumerate(found)
        ]
        counts = Counter(word for row in rows for word in _words(" ".join(row[1:])))
        self.vocabulary = dict(counts.most_common())
        self.database = sqlite3.connect(":memory:", check_same_thread=False)
        self.database.execute(
            "CREATE VIRTUAL TABLE sections USING fts5(names, heading, title, body,"
            " tokenize='porter unicode61 remove_diacritics 2')"
        )
        self.database.executemany(
            "INSERT INTO sections (rowid, names, heading, title, body) VALUES (?, ?, ?, ?, ?)", rows
        )

    def search(self, typed: str) -> Results:
        words = _words(typed)[:MOST_WORDS]
        descriptor, named = self._descriptor(typed.strip())
        if not descriptor and (meant := _code_meant(typed.strip())):
            descriptor, named = self._descriptor(meant)
            return Results(_few(named + self._matching(words)), descriptor, near_miss=True)
        hits = named + self._matching(words)
        mended = [self._nearest(word) for word in words]
        if mended != words and not named and (better := self._matching(mended)):
            return Results(_few(better), instead=" ".join(mended))
        return Results(_few(hits), descriptor)

    def _descriptor(self, typed: str) -> tuple[tuple[str, str] | None, list[Section]]:
        try:
            descriptor = parse_descriptor(typed)
        except InputError:
            return None, []
        where = self.books.codes.get(descriptor.code)
        own = [each for each in self.sections if (each.page, each.anchor) == where]
        return (str(descriptor), tiebreak_name(descriptor)), own

    def _nearest(self, word: str) -> str:
        if (
            not word.isalpha()
            or len(word) < 4
            or self._completions(word)
            or self._rows(f'"{word}"')
        ):
            return word
        return next(iter(get_close_matches(word, self.vocabulary, 1, 0.75)), word)

    def _completions(self, start: str) -> list[str]:
        """The commonest words that begin so. The index's own prefixes fail, since it has stems."""
        found = [word for word in self.vocabulary if word.startswith(start)]
        return [start] if start in self.vocabulary else found[:MOST_COMPLETIONS]

    def _matching(self, words: list[str]) -> list[Section]:
        """Sections with all the words come first. The last word may be half typed."""
        telling = [word for word in words if word not in _EVERYDAY] or words
        if not telling:
            return []
        terms = [f'"{word}"' for word in telling]
        endings = (f'"{word}"' for word in (telling[-1], *self._completions(telling[-1])))
        terms[-1] = f"({' OR '.join(endings)})"
        every = " AND ".join(terms)
        queries = (f"{{names heading}}: ({every})", every, " OR ".join(terms))
        return [self.sections[row] for query in queries for row in self._rows(query)]

    def _rows(self, query: str) -> list[int]:
        ranked = "SELECT rowid FROM sections(?) ORDER BY bm25(sections, 10, 8, 3, 1) LIMIT 40"
        with self.lock:
            return [row for (row,) in self.database.execute(ranked, [query])]


def _code_meant(typed: str) -> str:
    """The cure for a mistyped descriptor. An ordinary word is not taken for one."""
    if typed.isupper() or "/" in typed:
        try:
            parse_descriptor(typed)
        except InputError as error:
            return next(
                (str(n.facts["code"]) for n in causes(error) if n.kind == "near-tiebreak"), ""
            )
    return ""


def tools_named(books: Shelf, typed: str) -> list[Tool]:
    """Those with every telling word at the start of one in their title."""
    telling = [word for word in _words(typed)[:MOST_WORDS] if word not in _EVERYDAY]
    return [
        tool
        for part in books.contents.parts.values()
        for tool in part.tools
        if sum(map(len, telling)) > 2
        and all(any(own.startswith(word) for own in _words(tool.title)) for word in telling)
    ]


def _few(hits: list[Section]) -> list[Section]:
    kept: list[Section] = []
    for hit in dict.fromkeys(hits):
        if sum(each.page is hit.page for each in kept) < HITS_A_PAGE:
            kept.append(hit)
    return kept[:MOST_HITS]


@lru_cache(maxsize=LANGUAGES_KEPT)
def index(books: Shelf) -> Index:
    return Index(books)
