"""Django's system check for the articles: every fault, with its file and line."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import unescape
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import Error
from django.urls import Resolver404, resolve
from django.utils import translation

from explainers.articles.blocks import FIGURES
from explainers.articles.front import TOP, ArticleError, Page
from explainers.articles.library import article_called, compiled, home_page
from explainers.articles.markup import Article, openings
from explainers.articles.options import Figure
from explainers.articles.shelf import HOME, Shelf, shelf
from explainers.events.examples import entries, example_called, example_event
from tbengine.tiebreaks.catalogue import CATALOGUE


def check_articles(**_options: Any) -> list[Error]:
    return [Error(fault, id="explainers.E001") for fault in faults()]


def faults(slugs: Sequence[str] = ()) -> Iterator[str]:
    """Of those articles, or with none of everything, in every language."""
    with translation.override(settings.LANGUAGE_CODE):
        found = [*_in_english(slugs)]
    for folder in sorted((settings.CONTENT_DIR / "articles").glob("*/")):
        own = [path.stem for path in sorted(folder.glob("*.md")) if not slugs or path.stem in slugs]
        if own and folder.name not in dict(settings.LANGUAGES[1:]):
            found.append(f"{folder.name}/ is not a language with a catalogue: run make messages.")
        elif own:
            with translation.override(folder.name):
                found += [str(fault) for slug in own for fault in _in_translation(slug)]
    return iter(dict.fromkeys(found))


def _in_translation(slug: str) -> Iterator[ArticleError]:
    books, english = shelf(), shelf(settings.LANGUAGE_CODE)
    try:
        found = home_page() if slug == HOME else books.faults.get(slug) or article_called(slug)
    except ArticleError as error:
        found = error
    if isinstance(found, ArticleError):
        yield found
    elif found and found.page.original:
        yield from _in_article(found, books)
        # A link or a slide made in one language is followed in another.
        original = compiled(found.page.original, english)
        if isinstance(original, Article) and (lost := anchors(original) - anchors(found)):
            named = ", ".join(f"#{anchor}" for anchor in sorted(lost))
            yield found.page.fault(0, f"Keep the English article’s anchors: {named}.")


def _in_english(slugs: Sequence[str]) -> Iterator[str]:
    books = shelf()
    for slug in slugs or [*books.faults, *books.pages]:
        found = article_called(slug, books)
        if isinstance(found, Article):
            yield from map(str, _in_article(found, books))
        else:
            yield str(found or f"There is no article {slug}.md.")
    if slugs:
        return
    try:
        yield from map(str, _in_article(home_page(), books))
    except ArticleError as error:
        yield str(error)
    lines = (settings.CONTENT_DIR / "contents.toml").read_text(encoding="utf-8").splitlines()
    links = {link: link for link in books.contents.questions.values()}
    for part in books.contents.parts.values():
        links |= {tool.link: tool.link for tool in part.tools}
    for path in books.contents.paths.values():
        links |= {f'"{slug}"': f"/learn/{slug}/" for slug in path.articles}
    for written, link in links.items():
        if cause := _broken(link, None, books):
            line = next((n for n, text in enumerate(lines, 1) if written in text), 1)
            yield f"contents.toml, line {line}: {written} {cause}."


def _in_article(article: Article, books: Shelf) -> Iterator[ArticleError]:
    page = article.page
    if page.slug in books.pages and page.front.part not in books.contents.parts:
        yield page.fault("part:", f"`part` must be one of {', '.join(books.contents.parts)}.")
    for figure, position in zip(article.all_figures, openings(page, *FIGURES), strict=False):
        try:
            figure.confirm()
        except ValueError as error:
            yield page.fault(position, error)
    for anchor in (*page.front.asked, *page.front.terms):
        if anchor not in anchors(article):
            yield page.fault(f"{anchor}:", f"There is no heading #{anchor}.")
    yield from _events(page, books)
    yield from _codes(article, books)
    html = "".join(prose + caption for prose, _figure, caption in article.sections)
    for link in dict.fromkeys(map(unescape, re.findall(r'href="([^"]*)"', html))):
        if cause := _broken(link, article, books):
            cited = re.search(r"#art-(.*)", link)
            where = f"Article {cited[1].replace('-', '.')}" if cited else link
            yield page.fault(link if link in page.source else where, f"The link {link} {cause}.")


@lru_cache(maxsize=256)
def anchors(article: Article) -> set[str]:
    prose = "".join(prose for prose, _figure, _caption in article.sections)
    return {
        TOP,
        *re.findall(r' id="([^"]+)"', prose),
        *(f"figure-{f.id}" for f in article.all_figures),
    }


def _events(page: Page, books: Shelf) -> Iterator[ArticleError]:
    for slug, written in page.front.events.items():
        try:
            example = example_called(slug)
            if slug in entries() or books.events[slug] is not written or example is None:
                raise ValueError(f"The name {slug} is taken, or is not a lower-case slug.")
            example_event(example)
        except ValueError as error:
            yield page.fault(f"  {slug}:", error)


def _codes(article: Article, books: Shelf) -> Iterator[ArticleError]:
    """A code needs a heading of its own, and the next figure must have it on its list."""
    page = article.page
    for code, anchor in page.front.explains.items():
        after = [
            figure
            for at, (_prose, figure, _caption) in enumerate(article.sections)
            if isinstance(figure, Figure)
            and (anchor == TOP or any(f'id="{anchor}"' in s[0] for s in article.sections[: at + 1]))
        ]
        cause = ""
        if code not in CATALOGUE:
            cause = f"{code} is not a code of the catalogue."
        elif books.codes[code][0] is not page:
            cause = f"{books.codes[code][0].path.name} explains {code} too."
        elif anchor not in anchors(article) or [*page.front.explains.values()].count(anchor) > 1:
            cause = f"{code} needs a heading #{anchor} of its own."
        elif not after or code not in {each.code for each in after[0].varied().after.tiebreaks}:
            cause = f"The first figure after #{anchor} must have {code} on its list."
        if cause:
            yield page.fault(f"{code}:", cause)


def _broken(link: str, article: Article | None, books: Shelf) -> str:
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return "" if parts.scheme in ("https", "http") else "is not a web address"
    target: Article | ArticleError | None = article
    if parts.path:
        try:
            route = resolve(parts.path)
        except Resolver404:
            return "leads to no page"
        if "key" in route.kwargs and example_called(route.kwargs["key"]) is None:
            return "leads to no example"
        if route.url_name not in ("article", "vectors"):
            return ""
        target = article_called(route.kwargs["slug"], books)
        if route.url_name == "vectors" and isinstance(target, Article) and not target.vectors:
            return "leads to no test vectors"
    if target is None:
        return "leads to no article"
    if isinstance(target, Article) and parts.fragment and parts.fragment not in anchors(target):
        return "leads to no heading"
    return ""
