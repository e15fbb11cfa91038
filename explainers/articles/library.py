"""The articles in `content/`, compiled once and again whenever a file changes."""

from functools import lru_cache
from pathlib import Path

from django.conf import settings

from explainers.articles.markup import Article, ArticleError, compile_article


def articles() -> dict[str, Article]:
    """By slug, in reading order. One with a fault is left out; its own page names the fault."""
    found = [each for each in map(_load, _paths().values()) if isinstance(each, Article)]
    return {each.slug: each for each in sorted(found, key=lambda each: each.front.order)}


def article_called(slug: str) -> Article | ArticleError | None:
    path = _paths().get(slug)
    return _load(path) if path else None


def home_page() -> Article:
    page = _load(settings.CONTENT_DIR / "home.md")
    if isinstance(page, ArticleError):
        raise page
    return page


def _paths() -> dict[str, Path]:
    return {path.stem: path for path in (settings.CONTENT_DIR / "articles").glob("*.md")}


def _load(path: Path) -> Article | ArticleError:
    return _compiled(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=256)
def _compiled(path: Path, modified: int) -> Article | ArticleError:
    try:
        return compile_article(path)
    except ArticleError as error:
        return error
