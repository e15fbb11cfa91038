"""Markdown into an article: prose with its numbers filled in, and the figures between."""

import re
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import msgspec
import yaml
from markdown import Markdown
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block

from explainers.articles.inline import inline_value
from explainers.articles.options import Figure
from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences

FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
FIGURE = re.compile(r'<figure data-figure="([^"]+)">(.*?)</figure>', re.DOTALL)
INLINE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)


class ArticleError(ValueError):
    """A fault in an article, for its author."""

    def __init__(self, path: Path, source: str, position: int, cause: object) -> None:
        line = source.count("\n", 0, max(position, 0)) + 1
        if isinstance(cause, InputError):
            cause = " ".join(error_sentences(cause))
        super().__init__(f"{path.name}, line {line}: {cause}")


class FrontMatter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    order: int = 0
    cites: str = ""  # such as "Article 6"


@dataclass(frozen=True)
class Article:
    slug: str
    front: FrontMatter
    headings: list[tuple[str, str]]  # anchor and text
    sections: list[tuple[str, Figure | None, str]]  # prose, then a figure and its caption


class FigureBlock(Block):
    NAME = "figure"
    ARGUMENT = True
    OPTIONS = {
        field.encode_name: (None, lambda value: value) for field in msgspec.structs.fields(Figure)
    }

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        options = {name: value for name, value in self.options.items() if value not in (None, {})}
        self.config["figures"].append({**options, "id": self.argument})
        return ElementTree.SubElement(parent, "figure", {"data-figure": self.argument})


class MarginBlock(Block):
    NAME = "margin"
    ARGUMENT = None

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        note = ElementTree.SubElement(parent, "div", {"class": "margin", "role": "note"})
        if self.argument:
            ElementTree.SubElement(note, "p", {"class": "margin-title"}).text = self.argument
        return note


class Blocks(BlocksExtension):
    def __init__(self) -> None:
        super().__init__()
        self.figures: list[dict[str, Any]] = []

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        block_mgr.register(FigureBlock, {"figures": self.figures})
        block_mgr.register(MarginBlock, {})


def compile_article(path: Path) -> Article:
    """Raises ArticleError with the line and the cause."""
    source = path.read_text(encoding="utf-8-sig")
    if not (head := FRONT_MATTER.match(source)):
        raise ArticleError(path, source, 0, "The file must begin with front matter between ---.")
    try:
        front = msgspec.convert(yaml.safe_load(head[1]), FrontMatter)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        mark = getattr(error, "problem_mark", None)
        position = head.start(1) + mark.index if mark else 0
        cause = getattr(error, "problem", None) or error
        raise ArticleError(path, source, position, cause) from error
    blocks = Blocks()
    markdown = Markdown(
        extensions=["tables", "attr_list", "smarty", "toc", "pymdownx.superfences", blocks],
        extension_configs={"toc": {"toc_depth": 2}},
    )
    html = markdown.convert(source[head.end() :])
    if unread := re.search(r"<p>(/// ?\w[^\n<]*)", html):
        cause = "This block has an unknown name, an unknown option or options that are not YAML."
        raise ArticleError(path, source, source.find(unescape(unread[1])), cause)
    figures = _figures(path, source, blocks.figures)

    # Markdown has changed quotes and dashes, so a tag is found by its turn, not by its text.
    positions = (tag.start() for tag in INLINE.finditer(source, head.end()))

    def filled(tag: re.Match[str]) -> str:
        position = next(positions, 0)
        try:
            return inline_value(unescape(tag[1]).split(), figures)
        except (ValueError, LookupError) as error:
            raise ArticleError(path, source, position, error) from error

    html = INLINE.sub(filled, html)
    # A table scrolls inside its own frame on a narrow screen.
    html = html.replace("<table>", '<div class="frame" tabindex="0"><table class="prose-table">')
    *pieces, last = FIGURE.split(html.replace("</table>", "</table></div>"))
    sections: list[tuple[str, Figure | None, str]] = [
        (prose, figures[name], caption.strip())
        for prose, name, caption in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    ]
    tokens = markdown.toc_tokens
    headings = [(token["id"], unescape(token["name"])) for token in tokens]
    return Article(path.stem, front, headings, [*sections, (last, None, "")])


def _figures(path: Path, source: str, found: list[dict[str, Any]]) -> dict[str, Figure]:
    figures: dict[str, Figure] = {}
    positions = (opening.start() for opening in re.finditer(r"^/{3,} ?figure\b", source, re.M))
    for options in found:
        name, position = options["id"], next(positions, 0)
        if isinstance(options.get("show"), str):
            options["show"] = options["show"].split()
        try:
            if name in figures or not re.fullmatch(r"[a-z][a-z0-9]*", name):
                raise ValueError("A figure needs an id of its own: one lower-case word.")
            figure = figures[name] = msgspec.convert(options, Figure)
            figure.check()
        except ValueError as error:
            raise ArticleError(path, source, position, error) from error
    return figures
