"""What holds for every page: its headers and its time limit."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from explainers.heavy import Busy
from tbengine.model.limits import time_limit
from tbsite.errors import busy, out_of_time

Handler = Callable[[HttpRequest], HttpResponse]


def page_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's own debugging pages are styled inline.
        if not (settings.DEBUG and response.status_code in {404, 500}):
            response.headers.setdefault("Content-Security-Policy", settings.CONTENT_POLICY)
        # One address answers with a whole page or with a fragment of it.
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


class TimeLimit:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with time_limit(settings.COMPUTING_SECONDS):
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Busy):
            return busy(request)
        return out_of_time(request) if isinstance(error, TimeoutError) else None
