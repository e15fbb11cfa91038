from collections.abc import Mapping
from http import HTTPStatus
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import TooManyFilesSent
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from explainers import heavy
from explainers.conformance.reports import MEDIA_TYPES, report_to_show, unsealed
from explainers.problems import Fault, faults_of, problem
from tbengine.conform.outputs import File
from tbengine.conform.scope import SYSTEMS, scope_for
from tbengine.model import limits
from tbengine.model.notes import InputError
from tbengine.narrate.conform.bundle import Layout, suite_zip
from tbengine.narrate.conform.html import stylesheet
from tbengine.narrate.labels import SETTINGS
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.tiebreaks.descriptor import Edition

FIELDS = ("system", "tiebreaks", "edition", "per_call", "seed")
LONGEST_TYPED = 4_000


class _Unusable(Exception):
    """The upload as a whole, with the sentence that says why."""


def _typed(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET.get(name, "")[:LONGEST_TYPED] for name in FIELDS}


def _applied(typed: Mapping[str, str]) -> dict[str, str]:
    """With a pairing system chosen, the form hides the fields for tie-breaks."""
    names = ("system", "seed") if typed["system"].strip() else FIELDS
    return {name: text for name in names if (text := typed[name].strip())}


@csrf_exempt  # nothing is stored: POST is only the way to send files
@require_http_methods(["GET", "HEAD", "POST"])
def kit(request: HttpRequest) -> HttpResponse:
    typed = _typed(request)
    applied = _applied(typed)
    query = f"?{urlencode(applied, safe='/:*')}" if applied else ""
    context: dict[str, object] = {
        "typed": typed,
        "query": query,
        "systems": [(key, system_name(key)) for key in SYSTEMS],
        "editions": [(each.value, _(SETTINGS[each])) for each in reversed(Edition)],
        "most_bytes": limits.FILE_BYTES,
        "most_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        "too_large": _too_large(),
        "too_many": _too_many(),
    }
    try:
        scope = scope_for(**applied)
    except InputError as error:
        return _page(request, context | {"scope_faults": faults_of(error)}, refused=True)
    context |= {"scope": scope, "system": system_name(scope.system) if scope.system else ""}
    if request.method != "POST":
        response = _page(request, context)
        response["HX-Replace-Url"] = reverse("conformance") + query
        return response
    try:
        context["shown"] = heavy.run(report_to_show, scope, _outputs(request))
    except InputError as error:
        context["faults"] = faults_of(error)
    except TimeoutError:
        context["faults"] = [Fault(_too_slow())]
    except _Unusable as error:
        context["faults"] = [Fault(str(error))]
    response = _page(request, context, refused="faults" in context)
    add_never_cache_headers(response)
    return response


def _page(
    request: HttpRequest, context: Mapping[str, object], *, refused: bool = False
) -> HttpResponse:
    failed = refused and "HX-Request" not in request.headers  # htmx shows only a success
    status = HTTPStatus.UNPROCESSABLE_ENTITY if failed else HTTPStatus.OK
    return render(request, "conformance/kit.html", context, status=status)


def _too_large() -> str:
    return _("The outputs are over {megabytes} MB together. Send them as one zip.").format(
        megabytes=limits.FILE_BYTES // 2**20
    )


def _too_many() -> str:
    return _("Those are more than {count} files. Send them as one zip.").format(
        count=settings.DATA_UPLOAD_MAX_NUMBER_FILES
    )


def _too_slow() -> str:
    return _(
        "Checking these took longer than one request may. Send fewer outputs at a time, or use "
        "“tbengine conform --outputs”, which has no time limit."
    )


def _outputs(request: HttpRequest) -> list[File]:
    try:
        uploads = request.FILES.getlist("outputs")
    except TooManyFilesSent:
        raise _Unusable(_too_many()) from None
    if not uploads:
        raise _Unusable(_("Choose your program’s outputs first."))
    if sum(upload.size or 0 for upload in uploads) > limits.FILE_BYTES:
        raise _Unusable(_too_large())
    return [(upload.name or "", upload.read()) for upload in uploads]


def _attachment(content: bytes | str, media_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})


@require_safe
def suite(request: HttpRequest, layout: str) -> HttpResponse:
    if layout not in tuple(Layout):
        raise Http404(_("The suite comes as trf, trf16 or json."))
    try:
        scope = scope_for(**_applied(_typed(request)))
        data = heavy.run(suite_zip, scope, Layout(layout))
    except InputError as error:
        sentences = [fault.sentence for fault in faults_of(error)]
        back = f"{reverse('conformance')}?{request.GET.urlencode()}"
        return problem(request, 422, _("There is no such suite"), *sentences, back=back)
    name = f"suite-{scope.system or 'tiebreaks'}-{scope.seed}-{layout}.zip"
    response = _attachment(data, "application/zip", name)
    response["X-Robots-Tag"] = "noindex"
    return response


@csrf_exempt
@require_POST
def download(request: HttpRequest) -> HttpResponse:
    try:
        kind, text = unsealed(request.POST.get("report", ""))
    except BadSignature:
        cause = _("It is not one that this site made. Send the outputs again.")
        heading = _("That report cannot be downloaded")
        return problem(request, 422, heading, cause, back=reverse("conformance"))
    return _attachment(text, f"{MEDIA_TYPES[kind]}; charset=utf-8", f"conformance-report.{kind}")


@require_safe
@cache_control(max_age=3600)
def report_style(request: HttpRequest) -> HttpResponse:
    return HttpResponse(stylesheet(), "text/css; charset=utf-8")
