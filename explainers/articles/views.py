"""The home page, the contents and the articles."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.articles.figures import render_figure
from explainers.articles.library import articles, home_page
from explainers.articles.markup import Article
from explainers.live.pages import address_of, live_page, redirecting


def _page(request: HttpRequest, template: str, page: Article, **context: Any) -> HttpResponse:
    address, pieces, status = address_of(request), [], 200
    for number, (prose, figure, caption) in enumerate(page.sections, 1):
        pieces.append(prose)
        if figure:
            html, at_fault = render_figure(figure, caption, number, address)
            pieces.append(html)
            status = 422 if at_fault else status
    context |= {"article": page, "body": mark_safe("".join(pieces))}
    return live_page(request, template, context, status)


@require_safe
@redirecting
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, "articles/home.html", home_page(), articles=articles().values())


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "articles/learn.html", {"articles": articles().values()})


@require_safe
@redirecting
def article(request: HttpRequest, slug: str) -> HttpResponse:
    library = articles()
    if slug not in library:
        raise Http404(_("There is no article of that name."))
    others = [each for each in library.values() if each.slug != slug]
    return _page(request, "articles/article.html", library[slug], articles=others)
