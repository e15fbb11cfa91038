"""What holds for every page: its language, its headers and its limits."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import DataError, Error, IntegrityError
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils.cache import patch_vary_headers

from explainers.events.quotas import OverQuota
from explainers.heavy import Busy, taking_turns
from tbengine.model.limits import time_limit
from tbsite import database, errors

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


def language(get_response: Handler) -> LocaleMiddleware:
    """Follows Accept-Language. A site with one language has no reason to split caches by it."""
    if not settings.USE_I18N:
        raise MiddlewareNotUsed
    return LocaleMiddleware(get_response)


class Limits:
    """Sets the deadline, and answers for whatever has run out."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with time_limit(settings.COMPUTING_SECONDS), taking_turns():
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        match error:
            case TimeoutError():
                return errors.out_of_time(request)
            case Busy():
                return errors.busy(request)
            case OverQuota():
                return errors.over_quota(request, error)
            case DataError() | IntegrityError():
                return None  # our fault, not the database's
            case Error():
                database.log_fault(error)
                return errors.no_database(request)
        return None
