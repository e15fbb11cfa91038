"""The owner's pages: keep, delete, and the owner's link."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from explainers.events import chain, owners
from explainers.events.gone import Gone
from explainers.events.keys import event_path
from explainers.events.store import OpenedEvent, is_owner, open_event
from explainers.problems import LONGEST_REDIRECT, problem

asks_first = require_http_methods(["GET", "HEAD", "POST"])


def owner_only(
    view: Callable[[HttpRequest, OpenedEvent], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, key: str) -> HttpResponse:
        opened = open_event(key)
        if is_owner(request, opened):
            return view(request, opened)
        cause = _(
            "The owner is the browser that uploaded the tournament. If that was yours, go back to "
            "it, or open the owner’s link here."
        )
        return problem(request, 403, _("Only the owner can do that"), cause, back=event_path(key))

    return guarded


@require_POST
@owner_only
def keep(request: HttpRequest, opened: OpenedEvent) -> HttpResponse:
    chain.keep(opened.key)
    # Return to the very view that the owner was reading, edits included.
    workbench = request.build_absolute_uri(event_path(opened.key))
    came_from = request.headers.get("Referer", "")
    # A browser may withhold the Referer, or cut a long one, so the form has the query too.
    view = came_from.partition("?")[0] if came_from.startswith(workbench) else workbench
    query = request.GET.urlencode(safe=",/:")
    if query and len(view + query) < LONGEST_REDIRECT:
        return HttpResponseRedirect(f"{view}?{query}")
    return HttpResponseRedirect(came_from if came_from.startswith(workbench) else workbench)


@asks_first
def replace_names(request: HttpRequest, key: str) -> HttpResponse:
    try:
        return _replace_names(request, key)
    except Gone:
        # After a double click or a dropped connection, the owner has not had the new address.
        secret = owners.next_secret(owners.held_secret(request))
        if request.method == "POST" and (moved := chain.just_moved(owners.hashed(secret))):
            return _to_new_address(request, moved, secret)
        raise


@owner_only
def _replace_names(request: HttpRequest, opened: OpenedEvent) -> HttpResponse:
    query = _view_without_names(request)
    if len(event_path(opened.key) + query) > LONGEST_REDIRECT:
        cause = _("Your changes are too many to take along. Save them first.")
        back = event_path(opened.key) + query
        return problem(request, 414, _("The names were not replaced"), cause, back=back)
    if request.method != "POST":
        return render(request, "events/replace_names.html", {"opened": opened, "query": query})
    secret = owners.next_secret(owners.held_secret(request))
    key = chain.keep_without_names(opened.key, owners.hashed(secret))
    return _to_new_address(request, key, secret)


def _view_without_names(request: HttpRequest) -> str:
    """The unsaved edits and settings go along. A search may hold a name, so it does not."""
    view = request.GET.copy()
    view.pop("q", None)
    return f"?{view.urlencode(safe=',/:')}" if view else ""


def _to_new_address(request: HttpRequest, key: str, secret: str) -> HttpResponse:
    response = HttpResponseRedirect(event_path(key) + _view_without_names(request))
    owners.remember(request, response, key, secret)
    return response


@asks_first
@owner_only
def delete(request: HttpRequest, opened: OpenedEvent) -> HttpResponse:
    if request.method != "POST":
        return render(request, "events/delete.html", {"opened": opened})
    chain.delete(opened.key)
    response = render(request, "events/deleted.html")
    owners.forget(response, opened.key)
    return response


@require_safe
@never_cache
@owner_only
def owner_link(request: HttpRequest, opened: OpenedEvent) -> HttpResponse:
    """A page of its own, so that the secret is never on one that is printed or projected."""
    path = reverse("claim", args=[opened.key, owners.held_secret(request)])
    context = {"opened": opened, "link": request.build_absolute_uri(path)}
    return render(request, "events/owner_link.html", context)


@require_safe
@never_cache
def claim(request: HttpRequest, key: str, secret: str) -> HttpResponse:
    """Follow the owner's link."""
    if not owners.matches(secret, open_event(key).owner_hash):
        cause = _("Part of the link may have been lost when it was copied.")
        return problem(request, 403, _("That is not the owner’s link"), cause, back=event_path(key))
    response = HttpResponseRedirect(event_path(key))
    owners.remember(request, response, key, secret)
    return response
