"""The contents, search, and what search engines are told."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from explainers.articles.search import index, tools_named
from explainers.articles.shelf import shelf
from explainers.live.pages import wants_fragment

LONGEST_QUERY = 200
_OTHER_PAGES = (
    "home",
    "learn",
    "examples",
    "upload",
    "choose",
    "lab",
    "lab-systems",
    "developers",
    "conformance",
    "chess-json",
    "train",
    "exam",
    "worksheets",
    "class",
)


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "articles/learn.html", {"shelf": shelf()})


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    typed, books = request.GET.get("q", "")[:LONGEST_QUERY], shelf()
    context = {"q": typed, "results": index(books).search(typed), "shelf": books}
    context["tools"] = tools_named(books, typed)
    template = "articles/search.html" + ("#results" if wants_fragment(request) else "")
    response = render(request, template, context)
    response["X-Robots-Tag"] = "noindex"
    return response


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        return [*map(reverse, _OTHER_PAGES), *(page.link() for page in shelf().pages.values())]

    def location(self, item: str) -> str:
        return item


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Every cell of a figure is a link with a query, so a crawler would never finish.
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    text = f"User-agent: *\nDisallow: /*?\nDisallow: /events/*/*/\nSitemap: {sitemap}\n"
    return HttpResponse(text, content_type="text/plain")
