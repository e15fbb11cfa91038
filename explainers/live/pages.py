"""One template serves a live page and its fragment."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from explainers.live.address import Address, Elsewhere
from explainers.live.cells import editing_rules
from explainers.problems import LONGEST_REDIRECT, problem

Arguments = ParamSpec("Arguments")
View = Callable[Concatenate[HttpRequest, Arguments], HttpResponse]


def address_of(request: HttpRequest) -> Address:
    return Address(request.path, {name: str(text) for name, text in request.GET.items()})


def wants_fragment(request: HttpRequest) -> bool:
    htmx: HtmxDetails | None = getattr(request, "htmx", None)
    return bool(htmx and not htmx.history_restore_request)


def live_page(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    if wants_fragment(request):
        fragment = render(request, f"{template}#live", context, status=status)
        # The browser must never show it in place of the page, and it needs no ETag.
        patch_cache_control(fragment, no_store=True)
        return fragment
    return render(request, template, {**context, "editing_rules": editing_rules()}, status=status)


def redirecting(view: View[Arguments]) -> View[Arguments]:
    """Send the browser on when the address turns out to be an action."""

    @wraps(view)
    def wrapped(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Elsewhere as elsewhere:
            if len(elsewhere.link) <= LONGEST_REDIRECT:
                return HttpResponseRedirect(elsewhere.link)
            cause = _("The address would be too long. Save your changes, then make this one again.")
            back = address_of(request).link()
            return problem(request, 414, _("That change was not made"), cause, back=back)

    return wrapped
