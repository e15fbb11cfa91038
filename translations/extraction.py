"""Every message of the code, the templates and the content, with the place where it stands."""

import ast
import re
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from django.utils.translation.template import templatize

from explainers.articles.front import read_page

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("tbengine", "explainers", "tbsite")
SINGULAR = {"_", "gettext", "gettext_lazy", "gettext_noop"}
PLURAL = {"ngettext", "ngettext_lazy", "ngettext_noop"}
WORDED_FILES = ("contents.toml", "class.toml", "events/examples.toml")
WORDED_KEYS = {"title", "about", "summary", "notes", "points", "credit", "group"}


class Found(NamedTuple):
    line: int
    message: str | tuple[str, ...]
    context: str | None = None


class Unextractable(ValueError):
    """A message that no catalogue could hold."""


def extracted(root: Path = ROOT) -> Catalog:
    catalogue = Catalog(project="Tie-Breaks Explained", fuzzy=False)
    sources = (
        (in_python, [path for name in PACKAGES for path in (root / name).rglob("*.py")]),
        (in_template, [*(root / "templates").rglob("*.html")]),
        (in_toml, [root / "content" / name for name in WORDED_FILES]),
        (in_article, [*(root / "content" / "articles").glob("*.md")]),
    )
    for find, paths in sources:
        for path in sorted(paths):
            for line, message, context in find(path):
                place = (path.relative_to(root).as_posix(), line)
                catalogue.add(message, locations=[place], context=context)
    return catalogue


def in_python(path: Path) -> Iterator[Found]:
    """Not with Babel's reader, which passes over a plural that it cannot read without a word."""
    source = path.read_text(encoding="utf-8")
    for call in ast.walk(ast.parse(source)) if "gettext" in source else ():
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args):
            continue
        first = call.args[0]
        texts = tuple(str(a.value) for a in call.args[:2] if isinstance(a, ast.Constant))
        if call.func.id in PLURAL and len(texts) == 2:
            yield Found(call.lineno, texts)
        elif call.func.id in PLURAL and not isinstance(first, ast.Starred):
            cause = "give ngettext two literals, or *pair from ngettext_noop"
            raise Unextractable(f"{path}, line {call.lineno}: {cause}.")
        elif call.func.id in SINGULAR and texts:
            yield Found(call.lineno, texts[0])
        elif call.func.id in SINGULAR and _builds_text(first):
            cause = "give gettext one whole literal, or a message from a table"
            raise Unextractable(f"{path}, line {call.lineno}: {cause}.")


def _builds_text(argument: ast.expr) -> bool:
    if isinstance(argument, ast.IfExp):
        return _builds_text(argument.body) or _builds_text(argument.orelse)
    if isinstance(argument, ast.Constant):
        return bool(argument.value)
    return isinstance(argument, ast.JoinedStr | ast.BinOp)


def in_template(path: Path) -> Iterator[Found]:
    calls = templatize(path.read_text(encoding="utf-8"), origin=str(path))
    # What is left of the HTML is indented as no Python could be.
    flush = re.sub(r"(?m)^[ \t]+", "", calls)
    for line, message, _comments, context in extract("python", BytesIO(flush.encode())):
        yield Found(line, message, context)


def in_toml(path: Path) -> Iterator[Found]:
    source = path.read_text(encoding="utf-8")
    for text in _worded(tomllib.loads(source)):
        yield Found(_line_of(text, source), text)


def _worded(value: Any, key: str = "") -> Iterator[str]:
    if key == "questions":
        yield from value
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _worded(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _worded(each, key)
    elif key in WORDED_KEYS and value:
        yield value


def in_article(path: Path) -> Iterator[Found]:
    """An article is translated as a file, but its events are shared by every language."""
    page = read_page(path)
    for event in page.front.events.values():
        if event.credit:
            yield Found(_line_of(event.credit, page.source), event.credit)


def _line_of(text: str, source: str) -> int:
    return source.count("\n", 0, max(source.find(text[:40]), 0)) + 1
