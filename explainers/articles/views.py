"""The home page and the articles."""

from functools import lru_cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.articles.figures import render_figure
from explainers.articles.front import ArticleError
from explainers.articles.library import article_called, home_page
from explainers.articles.markup import Article
from explainers.articles.own_event import key_in, with_own_event
from explainers.articles.pairing_figures import render_pairing
from explainers.articles.pairing_options import PairingFigure
from explainers.articles.shelf import shelf
from explainers.articles.vectors import vectors
from explainers.events.middleware import keep_private
from explainers.events.store import OpenedEvent, open_event
from explainers.live.address import Address, Elsewhere
from explainers.live.pages import address_of, live_page, redirecting
from explainers.problems import problem
from explainers.trainer.course import units_on


def _body(article: Article, address: Address, mine: OpenedEvent | None) -> tuple[str, int, int]:
    """The HTML, the status, and how many figures show the reader's own event."""
    pieces, status, replaced = [], 200, 0
    for number, (prose, figure, caption) in enumerate(article.sections, 1):
        pieces.append(prose)
        if isinstance(figure, PairingFigure):
            html, at_fault = render_pairing(figure, caption, number, address, article.page.slug)
            pieces.append(html)
            status = 422 if at_fault else status
        elif figure:
            own = with_own_event(figure, mine) if mine else None
            html, at_fault = render_figure(
                own or figure,
                "" if own else caption,
                number,
                address,
                article=article.page.slug,
                own=bool(own),
            )
            pieces.append(html)
            status, replaced = 422 if at_fault else status, replaced + bool(own)
    return "".join(pieces), status, replaced


@lru_cache(maxsize=256)
def _untouched(article: Article, path: str) -> tuple[str, int, int]:
    return _body(article, Address(path, {}), None)


def _page(request: HttpRequest, template: str, article: Article, **context: Any) -> HttpResponse:
    address, mine = address_of(request), None
    if typed := address.get("mine"):
        try:
            mine = open_event(key_in(typed))
        except Http404 as missing:
            context |= {"mine_typed": typed, "mine_missing": str(missing)}
            address = address.changed(mine="")  # or every link would lead to the same refusal
        if mine and mine.key != typed:
            raise Elsewhere(Address(address.path, {"mine": mine.key}).link())
    # A figure speaks the language of the prose that refers to it.
    with translation.override(article.page.language):
        if address.parameters:
            body, status, replaced = _body(article, address, mine)
        else:
            body, status, replaced = _untouched(article, address.path)
    context |= {"article": article, "front": article.page.front, "body": mark_safe(body)}
    context |= {"mine": mine, "replaced": replaced}
    response = live_page(request, template, context, 422 if typed and not mine else status)
    if typed:
        keep_private(response)
    return response


@require_safe
@redirecting
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, "articles/home.html", home_page(), shelf=shelf())


@require_safe
@redirecting
def article(request: HttpRequest, slug: str) -> HttpResponse:
    books = shelf()
    found = article_called(slug, books)
    if found is None:
        raise Http404(_("There is no article of that name."))
    if isinstance(found, ArticleError):
        return problem(request, 500, _("This article has a fault"), str(found))
    pages = [None, *books.pages.values(), None]
    at = pages.index(found.page)
    around = {"previous": pages[at - 1], "next": pages[at + 1]}
    part = shelf(found.page.language).contents.parts.get(found.page.front.part)
    return _page(request, "articles/article.html", found, part=part, units=units_on(slug), **around)


@lru_cache(maxsize=16)
def _vectors(article: Article) -> bytes:
    with translation.override(article.page.language):
        return vectors(article.vectors, article.figures)


@require_safe
def test_vectors(request: HttpRequest, slug: str) -> HttpResponse:
    found = article_called(slug)
    if not isinstance(found, Article) or not found.vectors:
        raise Http404(_("That article has no test vectors."))
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{slug}-vectors.json"),
        "Access-Control-Allow-Origin": "*",
    }
    return HttpResponse(_vectors(found), content_type="application/json", headers=headers)
