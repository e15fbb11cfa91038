"""Markdown into an article: prose with its numbers filled in, and the figures between."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Any

import msgspec
from django.template.loader import render_to_string
from markdown import Markdown

from explainers.articles.blocks import FIGURES, MADE, Blocks
from explainers.articles.front import Page
from explainers.articles.inline import inline_value
from explainers.articles.listings import listing
from explainers.articles.options import Figure
from explainers.articles.overview import overview
from explainers.articles.pairing_inline import inline_pairing
from explainers.articles.pairing_options import PairingFigure
from explainers.articles.shelf import Shelf
from explainers.articles.terms import Terms
from explainers.articles.vectors import reproducible

FIGURE = re.compile(r'<figure data-figure="([^"]+)">(.*?)</figure>', re.DOTALL)
MADE_HERE = re.compile(r'<section data-made="">(.*?)</section>', re.DOTALL)
INLINE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
ALIGNED = re.compile(r'(<t[dh]) style="text-align: (\w+);"')
LISTING = re.compile(r'<pre class="highlight">(.*?)</pre>', re.DOTALL)
COLUMN_OF_CODE = 70  # characters that fit in the text column
EXTENSIONS = ["tables", "attr_list", "def_list", "smarty", "toc", "pymdownx.superfences"]

AnyFigure = Figure | PairingFigure


@dataclass(frozen=True, eq=False)
class Article:
    page: Page
    headings: list[tuple[str, str]]  # anchor and text
    sections: list[tuple[str, AnyFigure | None, str]]  # prose, then a figure and its caption
    vectors: list[str]  # the descriptors that it has test vectors for

    @property
    def all_figures(self) -> list[AnyFigure]:
        return [figure for _prose, figure, _caption in self.sections if figure]

    @property
    def figures(self) -> list[Figure]:
        """Those of tie-breaks."""
        return [figure for figure in self.all_figures if isinstance(figure, Figure)]

    @property
    def shows_pairings(self) -> bool:
        return any(isinstance(figure, PairingFigure) for figure in self.all_figures)


def compile_article(page: Page, books: Shelf) -> Article:
    """Raises ArticleError with the line and the cause."""
    blocks = Blocks()
    markdown = Markdown(
        extensions=[*EXTENSIONS, "pymdownx.highlight", blocks, Terms(page, books)],
        extension_configs={"toc": {"toc_depth": 2}, "pymdownx.highlight": {"use_pygments": False}},
    )
    html = markdown.convert(page.source[page.start :])
    if unread := re.search(r"<p>(/// ?\w[^\n<]*)", html):
        cause = "This block has an unknown name, an unknown option or options that are not YAML."
        raise page.fault(unescape(unread[1]), cause)
    figures = _figures(page, blocks.figures)
    html = _styled(_filled(page, html, figures))
    *pieces, last = FIGURE.split(_made(page, html, blocks.made, _of_tiebreaks(figures), books))
    sections: list[tuple[str, AnyFigure | None, str]] = [
        (prose, figures[name], caption.strip())
        for prose, name, caption in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    ]
    headings = [(token["id"], unescape(token["name"])) for token in markdown.toc_tokens]
    vectors = [code for kind, codes in blocks.made if kind == "vectors" for code in codes]
    return Article(page, headings, [*sections, (last, None, "")], [*dict.fromkeys(vectors)])


def _styled(html: str) -> str:
    """A table or a listing scrolls inside its own frame on a narrow screen."""

    def framed(code: re.Match[str]) -> str:
        lines = unescape(re.sub(r"<[^>]*>", "", code[1])).splitlines()
        wide = " wide" * any(len(line) > COLUMN_OF_CODE for line in lines)
        return f'<pre class="listing{wide}" tabindex="0" translate="no">{code[1]}</pre>'

    html = html.replace("<table>", '<div class="frame" tabindex="0"><table class="prose-table">')
    html = html.replace("</table>", "</table></div>").replace("<th></th>", "<td></td>")
    # The content security policy blocks the inline style that Markdown writes.
    html = ALIGNED.sub(r'\1 class="align-\2"', html)
    return LISTING.sub(framed, html)


def openings(page: Page, *names: str) -> Iterator[int]:
    """Where each block of those kinds begins."""
    pattern = re.compile(rf"^/{{3,}} ?(?:{'|'.join(names)})\b", re.MULTILINE)
    return (opening.start() for opening in pattern.finditer(page.source, page.start))


def _of_tiebreaks(figures: dict[str, AnyFigure]) -> dict[str, Figure]:
    return {name: figure for name, figure in figures.items() if isinstance(figure, Figure)}


def _filled(page: Page, html: str, figures: dict[str, AnyFigure]) -> str:
    # Markdown has changed quotes and dashes, so a tag is found by its turn, not by its text.
    positions = (tag.start() for tag in INLINE.finditer(page.source, page.start))

    def value(tag: re.Match[str]) -> str:
        position, words = next(positions, 0), unescape(tag[1]).split()
        try:
            if words and isinstance(figure := figures.get(words[0]), PairingFigure):
                return inline_pairing(figure, words[1:])
            return inline_value(words, _of_tiebreaks(figures))
        except (ValueError, LookupError) as error:
            raise page.fault(position, error) from error

    return INLINE.sub(value, html)


def _made(
    page: Page,
    html: str,
    found: list[tuple[str, list[str]]],
    figures: dict[str, Figure],
    books: Shelf,
) -> str:
    blocks = zip(found, openings(page, *MADE), strict=False)

    def content(block: re.Match[str]) -> str:
        (kind, words), position = next(blocks)
        try:
            if kind == "vectors":
                context = {"slug": page.slug, "codes": [*map(reproducible, words)]}
                return block[1] + render_to_string("articles/_vectors.html", context)
            return block[1] + (
                listing(words) if kind == "source" else overview(words, figures, books)
            )
        except ValueError as error:
            raise page.fault(position, error) from error

    return MADE_HERE.sub(content, html)


def _figures(page: Page, found: list[dict[str, Any]]) -> dict[str, AnyFigure]:
    figures: dict[str, AnyFigure] = {}
    positions = openings(page, *FIGURES)
    for options in found:
        name, position = options["id"], next(positions, 0)
        if isinstance(options.get("show"), str):
            options["show"] = options["show"].split()
        if isinstance(options.get("claims"), str):
            options["claims"] = [options["claims"]]
        try:
            if name in figures or not re.fullmatch(r"[a-z][a-z0-9]*", name):
                raise ValueError("A figure needs an id of its own: one lower-case word.")
            if options.pop("block") == "pairing":
                figures[name] = msgspec.convert(options, PairingFigure)
            else:
                figures[name] = msgspec.convert(options, Figure)
            figures[name].check()
        except ValueError as error:
            raise page.fault(position, error) from error
    return figures
