"""The pages for requests that no view could answer."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from explainers.events.gone import Gone
from explainers.events.quotas import OverQuota
from explainers.events.upload import too_large, upload_form
from explainers.heavy import RETRY_SECONDS
from explainers.problems import problem, try_again
from tbengine.model.notes import Note
from tbengine.narrate.notes import note_sentence

DATABASE_RETRY_SECONDS = 60


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        lost = _("The text was too long to send back. Your browser’s Back button may have it.")
        if _is_upload(request):
            return upload_form(request, 413, [too_large(), lost])
        return problem(request, 413, _("That is too much to read"), too_large(), lost)
    context = {"unknown_host": isinstance(exception, DisallowedHost)}
    return render(request, "400.html", context, status=400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if _is_upload(request):
        cause = _(
            "The form’s security check failed, so nothing was stored. Allow cookies for this "
            "site, then send it again."
        )
        return upload_form(request, 403, [cause])
    return render(request, "403_csrf.html", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Show the sentence that a view gave its Http404. The resolver's own holds a dict."""
    sentences = [cause for cause in exception.args if isinstance(cause, str)]
    status = 410 if isinstance(exception, Gone) else 404
    return render(request, f"{status}.html", {"sentences": sentences}, status=status)


def out_of_time(request: HttpRequest) -> HttpResponse:
    cause = _(
        "One request may compute for {seconds} seconds, and this one needed more. "
        "The tbengine command does the same work with no time limit."
    ).format(seconds=settings.COMPUTING_SECONDS)
    return _not_now(request, 503, _("That took too long"), cause)


def busy(request: HttpRequest) -> HttpResponse:
    response = _not_now(request, 503, _("The server is busy"), note_sentence(Note("server-busy")))
    response["Retry-After"] = RETRY_SECONDS
    return response


def over_quota(request: HttpRequest, error: OverQuota) -> HttpResponse:
    response = _not_now(request, 429, _("Nothing was stored"), error.sentence)
    response["Retry-After"] = error.seconds
    return response


def no_database(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        heading = _("Nothing was stored")
        cause = _(
            "The site cannot store anything just now: its database is full or cannot be reached. "
            "Try again in a few minutes. The articles and the examples still work."
        )
    else:
        heading = _("This tournament cannot be opened just now")
        cause = _(
            "The site cannot reach its database. Try again in a few minutes. "
            "The articles and the examples still work."
        )
    response = _not_now(request, 503, heading, cause)
    response["Retry-After"] = DATABASE_RETRY_SECONDS
    return response


def _not_now(request: HttpRequest, status: int, heading: str, cause: str) -> HttpResponse:
    if _is_upload(request):
        return upload_form(request, status, [cause])
    return try_again(request, status, heading, cause)


def _is_upload(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.url_name == "upload"
