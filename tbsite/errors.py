"""The pages for requests that no view could answer."""

from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from explainers.events.upload import too_large, upload_form
from explainers.heavy import RETRY_SECONDS
from explainers.problems import problem
from tbengine.model.notes import Note
from tbengine.narrate.answers import building
from tbengine.narrate.notes import note_sentence
from tbengine.tbs import protocol


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        if _is_upload(request):
            lost = _("The text was too long to send back. Your browser’s Back button may have it.")
            return upload_form(request, 413, [too_large(), lost])
        return problem(request, 413, _("That is too much to read"), too_large())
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
    return render(request, "404.html", {"sentences": sentences}, status=404)


def out_of_time(request: HttpRequest) -> HttpResponse:
    cause = _(
        "One request may compute for {seconds} seconds, and this one needed more. "
        "The tbengine command does the same work with no time limit."
    ).format(seconds=settings.COMPUTING_SECONDS)
    if _is_upload(request):
        return upload_form(request, 503, [cause])
    return problem(request, 503, _("That took too long"), cause)


def busy(request: HttpRequest) -> HttpResponse:
    fault = Note("server-busy")
    if request.path == "/tbs":
        response = HttpResponse(protocol.refused(fault), "application/json", status=503)
    elif request.path.startswith("/api/"):
        body = building.encoded(building.problem(HTTPStatus.SERVICE_UNAVAILABLE, [fault]))
        response = HttpResponse(body, "application/problem+json", status=503)
    elif _is_upload(request):
        response = upload_form(request, 503, [note_sentence(fault)])
    else:
        response = problem(request, 503, _("The server is busy"), note_sentence(fault))
    response["Retry-After"] = RETRY_SECONDS
    return response


def _is_upload(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.url_name == "upload"
