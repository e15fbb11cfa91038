from base64 import b64decode
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.core.exceptions import SuspiciousOperation, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.views.decorators.csrf import csrf_exempt

from explainers import heavy
from explainers.api.calls import CALLS, answered, check_query
from explainers.api.openapi import document
from explainers.files.exports import MEDIA_TYPES
from tbengine.formats.decoding import decode
from tbengine.formats.report import Report
from tbengine.model import limits
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.narrate.answers import building, shapes
from tbengine.narrate.exports import Kind
from tbengine.narrate.notes import MESSAGES
from tbengine.tbs import protocol

View = Callable[..., HttpResponse]
JSON = "application/json"
NOTES_HEADER = "Tiebreaks-Notes"
FORM_ROOM = 64 * 1024  # bytes around the file in a multipart body


def _problem(status: HTTPStatus, *faults: Note) -> HttpResponse:
    return _refused(building.problem(status, faults))


def _refused(problem: shapes.Problem) -> HttpResponse:
    body = building.encoded(problem)
    return HttpResponse(body, status=problem.status, content_type="application/problem+json")


def _open_to_all(
    *methods: str, refuse: Callable[[Note], HttpResponse] | None = None
) -> Callable[[View], View]:
    allowed = ", ".join((*methods, "OPTIONS"))

    def busy() -> HttpResponse:
        fault, status = Note("server-busy"), HTTPStatus.SERVICE_UNAVAILABLE
        response = refuse(fault) if refuse else _problem(status, fault)
        response.status_code = status
        response["Retry-After"] = heavy.RETRY_SECONDS
        return response

    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def opened(request: HttpRequest, **route: str) -> HttpResponse:
            if request.method == "OPTIONS":
                response = HttpResponse(status=HTTPStatus.NO_CONTENT)
                response["Access-Control-Allow-Methods"] = allowed
                response["Access-Control-Allow-Headers"] = "*"
                response["Access-Control-Max-Age"] = "86400"
            elif request.method in methods:
                try:
                    response = view(request, **route)
                except heavy.Busy:
                    response = busy()
            else:
                fault = Note("method-not-allowed", {"method": methods[0]})
                response = (
                    refuse(fault) if refuse else _problem(HTTPStatus.METHOD_NOT_ALLOWED, fault)
                )
            response["Allow"] = allowed
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = f"{NOTES_HEADER}, Retry-After"
            return response

        return opened

    return decorate


def _length(request: HttpRequest) -> int:
    stated = request.headers.get("Content-Length", "")
    return int(stated) if stated.isdecimal() else 0


def _sent(request: HttpRequest, long: str) -> tuple[bytes, dict[str, str]]:
    """The body, whatever type it claims; or the one file of a form, and its `long` parameter."""
    if request.content_type != "multipart/form-data":
        return request.read(limits.FILE_BYTES + 1), {}
    try:
        files = [f for name in request.FILES if name != long for f in request.FILES.getlist(name)]
        if len(files) != 1 or request.POST.keys() - {long}:
            raise refusal("form-without-one-file")
    except (MultiPartParserError, SuspiciousOperation):
        raise refusal("form-without-one-file") from None
    texts = request.POST.getlist(long)
    texts += [decode(each.read(), None, Report())[0] for each in request.FILES.getlist(long)]
    if len(texts) + (long in request.GET) > 1:
        raise refusal("parameter-repeated", name=long)
    return bytes(files[0].read()), {long: texts[0]} if texts else {}


@_open_to_all("POST")
def call(request: HttpRequest, name: str) -> HttpResponse:
    try:
        check_query(CALLS[name], dict(request.GET.lists()))
    except InputError as error:
        return _problem(HTTPStatus.BAD_REQUEST, *causes(error))
    except TooManyFieldsSent:
        return _problem(HTTPStatus.BAD_REQUEST, Note("too-many-parameters"))
    query = request.GET.dict()
    try:
        if _length(request) > limits.FILE_BYTES + FORM_ROOM:
            raise refusal("file-too-large", megabytes=limits.FILE_BYTES // 2**20)
        data, more = _sent(request, CALLS[name].long)
        slow = CALLS[name].heavy or heavy.slow_to_read(data)
        answer = heavy.run_if(slow, answered, name, data, query | more)
    except InputError as error:
        large = causes(error)[0].kind == "file-too-large"
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if large else HTTPStatus.UNPROCESSABLE_ENTITY
        return _problem(status, *causes(error))
    except TimeoutError:
        return _problem(HTTPStatus.SERVICE_UNAVAILABLE, Note("out-of-time"))
    if isinstance(answer, shapes.Problem):
        return _refused(answer)
    if isinstance(answer, shapes.Conversion) and query.get("wrap") != "true":
        return _bare(answer)
    return HttpResponse(building.encoded(answer), content_type=JSON)


def _bare(conversion: shapes.Conversion) -> HttpResponse:
    # A Chess-JSON file can bring notes of its own, whose codes are then a user's text.
    codes = {note.code for note in conversion.notes if note.code in MESSAGES}
    headers = {NOTES_HEADER: ", ".join(sorted(codes))}
    media_type = MEDIA_TYPES[Kind(conversion.format)]
    return HttpResponse(b64decode(conversion.base64), content_type=media_type, headers=headers)


@_open_to_all("GET", "HEAD")
def catalogue(request: HttpRequest) -> HttpResponse:
    return HttpResponse(building.encoded(building.catalogue()), content_type=JSON)


@_open_to_all("GET", "HEAD")
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(document(), json_dumps_params={"indent": 1})


@_open_to_all("GET", "HEAD", "POST")
def unknown(request: HttpRequest) -> HttpResponse:
    names = ", ".join((*CALLS, "tiebreaks", "openapi.json"))
    return _problem(HTTPStatus.NOT_FOUND, Note("unknown-call", {"choices": names}))


def _in_its_shape(body: bytes) -> HttpResponse:
    """200 even for a refusal, since its clients read `status.code`."""
    return HttpResponse(body, content_type=f"{JSON}; charset=utf-8")


@_open_to_all("POST", refuse=lambda fault: _in_its_shape(protocol.refused(fault)))
def tbs(request: HttpRequest) -> HttpResponse:
    body = request.read(protocol.BODY_BYTES + 1)
    try:
        return _in_its_shape(
            heavy.run_if(heavy.slow_to_read(body), protocol.answer, body, heavy.run)
        )
    except TimeoutError:  # its process was killed
        return _in_its_shape(protocol.refused(Note("out-of-time")))
