"""The articles in `content/`, compiled once and again whenever a file changes."""

from functools import lru_cache
from pathlib import Path

from django.conf import settings

from explainers.articles.markup import Article, compile_article


def articles() -> dict[str, Article]:
    """By slug, in reading order."""
    found = map(_load, (settings.CONTENT_DIR / "articles").glob("*.md"))
    return {each.slug: each for each in sorted(found, key=lambda each: each.front.order)}


def home_page() -> Article:
    return _load(settings.CONTENT_DIR / "home.md")


def _load(path: Path) -> Article:
    return _compiled(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=256)
def _compiled(path: Path, modified: int) -> Article:
    return compile_article(path)
