"""`/events/new/`: a file or pasted text becomes a stored event."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from explainers.events.store import store
from tbengine.formats.reading import read_event
from tbengine.model.limits import FILE_BYTES
from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return upload_form(request)
    file = request.FILES.get("file")
    text = request.POST.get("text", "")  # never stripped: a TRF is read by column
    button = request.POST.get("use")
    if file is None and not text.strip():
        return upload_form(request, 400, [_("Choose a file, or paste its text.")])
    if file is not None and text.strip() and button not in {"file", "text"}:
        both = _("Both a file and pasted text were sent. Press the button under the one you mean.")
        return upload_form(request, 400, [both])

    if file is None or (text.strip() and button == "text"):
        data = text.encode(errors="replace")
    else:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        return upload_form(request, 413, [too_large()])
    try:
        event = read_event(data)
    except InputError as error:
        return upload_form(request, 422, error_sentences(error))
    return store(request, event, {})


def upload_form(
    request: HttpRequest, status: int = 200, causes: Sequence[str] = ()
) -> HttpResponse:
    context = {
        "causes": causes,
        "text": request.POST.get("text", ""),
        "most_bytes": FILE_BYTES,
        "too_large": too_large(),
    }
    return render(request, "events/upload.html", context, status=status)


def too_large() -> str:
    cause = _("That is too large: a file or pasted text may be {megabytes} MB at most.")
    return cause.format(megabytes=FILE_BYTES // 2**20)
