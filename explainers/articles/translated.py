"""An article in another language: `content/articles/<language>/<slug>.md`."""

from dataclasses import replace
from functools import lru_cache

from msgspec.structs import replace as with_fields

from explainers.articles.front import ArticleError, Page

# Addresses and examples are the same in every language, so these come from the original.
SHARED = ("part", "order", "explains", "events")


@lru_cache(maxsize=2048)
def translation_of(original: Page | None, page: Page | ArticleError) -> Page | ArticleError:
    if isinstance(page, ArticleError):
        return page
    if original is None:
        return page.fault(0, "There is no English article of this name.")
    shared = {name: getattr(original.front, name) for name in SHARED}
    for name, value in shared.items():
        if (own := getattr(page.front, name)) and own != value:
            where = page.source.find(f"\n{name}:") + 1
            return page.fault(where, f"`{name}` differs from the English article’s. Leave it out.")
    return replace(page, front=with_fields(page.front, **shared), original=original)
