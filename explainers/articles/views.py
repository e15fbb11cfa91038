"""The home page, the contents and the articles."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.articles.figures import render_figure
from explainers.articles.library import article_called, articles, home_page
from explainers.articles.markup import Article, ArticleError
from explainers.live.pages import address_of, live_page, redirecting
from explainers.problems import problem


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
    found = article_called(slug)
    if found is None:
        raise Http404(_("There is no article of that name."))
    if isinstance(found, ArticleError):
        return problem(request, 500, _("This article has a fault"), str(found))
    others = [each for each in articles().values() if each.slug != slug]
    return _page(request, "articles/article.html", found, articles=others)
