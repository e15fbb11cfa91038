"""The articles, each compiled when it is first asked for and again whenever a file changes."""

from functools import lru_cache

from django.conf import settings
from django.utils import translation

from explainers.articles.front import ArticleError, Page
from explainers.articles.markup import Article, compile_article
from explainers.articles.shelf import HOME, Shelf, page_at, shelf
from explainers.articles.translated import translation_of


def article_called(slug: str, books: Shelf | None = None) -> Article | ArticleError | None:
    books = books or shelf()
    page = books.pages.get(slug)
    return compiled(page, shelf(page.language)) if page else books.faults.get(slug)


def home_page() -> Article:
    path = settings.CONTENT_DIR / f"{HOME}.md"
    page = page_at(path, path.stat().st_mtime_ns)
    own = settings.CONTENT_DIR / f"articles/{translation.get_language()}" / path.name
    if settings.USE_I18N and isinstance(page, Page) and own.is_file():
        page = translation_of(page, page_at(own, own.stat().st_mtime_ns))
    found = compiled(page, shelf(page.language)) if isinstance(page, Page) else page
    if isinstance(found, ArticleError):
        raise found
    return found


# Another article can hold this one's events and terms, so the whole shelf is in the key.
@lru_cache(maxsize=512)
def compiled(page: Page, books: Shelf) -> Article | ArticleError:
    try:
        with translation.override(page.language):
            return compile_article(page, books)
    except ArticleError as error:
        return error
