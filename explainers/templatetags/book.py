"""Where a page stands in the book."""

from typing import Any

from django import template

from explainers.articles.shelf import shelf

register = template.Library()
# The masthead's entry for a path. The first that the path begins with wins.
_SECTIONS = {
    "/learn/": "learn",
    "/train/": "train",
    "/lab/": "lab",
    "/examples/": "examples",
    "/events/new/": "upload",
    "/developers/": "developers",
    "/conformance/": "developers",
    "/schemas/": "developers",
    "/search/": "search",
}


@register.simple_tag(takes_context=True)
def site_section(context: template.Context) -> str:
    path = getattr(context.get("request"), "path_info", "")  # the page for a fault has no request
    return next((name for start, name in _SECTIONS.items() if path.startswith(start)), "")


@register.inclusion_tag("_chapter.html", takes_context=True)
def chapter_links(context: template.Context) -> dict[str, Any]:
    """On a tool's page: the part of the book that it belongs to, and that part's other tools."""
    request = context.get("request")
    if request is None:
        return {}
    books = shelf()
    for link in (request.get_full_path_info(), request.path_info):
        for name, part in books.contents.parts.items():
            if any(tool.link == link for tool in part.tools):
                return {"name": name, "part": part, "here": link}
    return {}
