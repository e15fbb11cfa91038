from functools import cache
from pathlib import PurePosixPath
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from explainers import heavy
from explainers.developers.parts import explained
from explainers.developers.trial import TBS, attempt
from explainers.events.examples import example_event, examples
from tbengine.analysis.asking import ranking_for
from tbengine.formats.decoding import printable
from tbengine.model import limits
from tbengine.narrate.exports import Kind, export
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.pairing.systems import MODULES

FIELDS = ("example", "call", "tiebreaks", "a", "b", "player", "system", "round", "steps")
CALLS = {
    "standings": _("The standings"),
    "why": _("Why one is above another"),
    "explain": _("One participant’s working"),
    "pair": _("A round’s pairing, and why"),
    "check": _("A check of the pairings"),
    TBS: _("The Tie Break Server’s protocol"),
}
LONGEST_TYPED = 2_000
MOST_LINES = 1_500  # of a response


@cache
def _download(slug: str) -> bytes:
    """What the example's TRF link gives."""
    example = examples()[slug]
    return export(ranking_for(example_event(example), example.settings), Kind.TRF).data


@csrf_exempt  # nothing is stored: POST is only the way to send a file
@require_http_methods(["GET", "HEAD", "POST"])
def try_it(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else request.GET
    typed = {name: sent.get(name, "")[:LONGEST_TYPED] for name in FIELDS}
    listed = {slug: example for slug, example in examples().items() if example.listed}
    if not sent:
        typed |= {"call": "why", "tiebreaks": "PTS DE SB/C1"}
    typed["example"] = typed["example"] if typed["example"] in listed else next(iter(listed))
    typed["call"] = typed["call"] if typed["call"] in CALLS else "standings"
    typed["steps"] = "true" if typed["steps"] else ""
    if upload := request.FILES.get("file"):
        data, link = upload.read(limits.FILE_BYTES + 1), ""
        file = printable(PurePosixPath(upload.name or "").name) or "event.trf"
    else:
        data, file = _download(typed["example"]), f"{typed['example']}.trf"
        link = reverse("download", args=[typed["example"], Kind.TRF.value])
    origin = request.build_absolute_uri("/").rstrip("/")
    trial = heavy.run_if(
        heavy.slow_to_read(data), attempt, typed["call"], data, file, origin, typed
    )
    lines = trial.response.splitlines()
    context = {
        "typed": typed,
        "examples": listed.values(),
        "calls": CALLS.items(),
        "systems": [(key, system_name(key)) for key in MODULES],
        "explained": explained(typed["tiebreaks"], for_tbs=typed["call"] == TBS),
        "trial": trial,
        "response": "\n".join(lines[:MOST_LINES]),
        "more_lines": max(len(lines) - MOST_LINES, 0),
        "fetch": link and f"curl -sS -o {file} {origin}{link}",
        "file": file,
    }
    response = render(request, "developers/try_it.html", context)
    state = urlencode({name: text for name, text in typed.items() if text}, safe="/:")
    response["HX-Replace-Url"] = f"{request.path}?{state}"
    return response
