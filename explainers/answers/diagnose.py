"""`/events/<key>/diagnose/`: why another program's values or ranks are not ours."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from explainers import heavy
from explainers.answers.pieces import in_pieces
from explainers.live.pages import wants_fragment
from explainers.live.scene import Scene
from explainers.problems import faults_of, problem
from explainers.workbench.changing import event_page, with_scene
from explainers.workbench.proposing import list_link
from explainers.workbench.tools import link_to
from tbengine.analysis.diagnosis.columns import ColumnDiagnosis
from tbengine.analysis.diagnosis.pasted import from_table
from tbengine.analysis.diagnosis.small import can_shrink, small_case
from tbengine.analysis.diagnosis.theirs import Theirs, from_file, one_value
from tbengine.analysis.diagnosis.variants import Trials, variants
from tbengine.analysis.diagnosis.whole import Diagnosis, Finding
from tbengine.model.notes import InputError, refusal
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.causes import articles
from tbengine.narrate.diagnosis import Told, small_file, told
from tbengine.narrate.labels import list_text
from tbengine.narrate.language import Sentence, Verbatim
from tbengine.narrate.notes import error_sentences, note_sentence
from tbengine.tiebreaks.choosing import parse_whole
from tbengine.tiebreaks.parsing import check_list, parse_list

TEMPLATE = "answers/diagnose.html"
FIELDS = ("values", "who", "code", "value")
MOST_DIFFERENCES = 200


@dataclass(frozen=True)
class Part:
    told: Told
    articles: list[str]
    lists: list[tuple[Verbatim, Sentence, str]]
    small_link: str


@csrf_exempt  # nothing is stored: POST is only the way to send a long table
@require_http_methods(["GET", "HEAD", "POST"])
@with_scene
def page(request: HttpRequest, scene: Scene) -> HttpResponse:
    sent = request.POST if request.method == "POST" else request.GET
    typed = {name: sent.get(name, "") for name in FIELDS}
    context: dict[str, Any] = {
        "typed": typed,
        "assumptions": assumptions(scene.settings),
        "settings_fields": scene.address.fields(*FIELDS, "piece", "whole"),
        "codes": [*map(str, scene.after.tiebreaks[1:])],
        "most": MOST_DIFFERENCES,
        "cast": (),
    }
    try:
        theirs = _theirs(scene, typed, pasted=request.method == "POST")
        size = len(scene.event.players) * scene.settings.round
        total = len(Diagnosis(scene.after, theirs))
        progress = in_pieces(request, total, partial(_parts, scene, theirs), results=size)
    except InputError as error:
        return event_page(request, scene, TEMPLATE, {**context, "faults": faults_of(error)}, 422)
    fields = [(name, text) for name, text in typed.items() if text]
    more = {
        "method": "get",
        "action": request.path,
        "fields": [*context["settings_fields"], *fields],
    }
    if request.method == "POST":
        more = {"method": "post", "action": request.get_full_path(), "fields": fields}
    context |= {"progress": progress, "more": more, "from_file": not fields}
    if wants_fragment(request):
        return render(request, f"{TEMPLATE}#parts", context)
    notes = [*map(note_sentence, theirs.notes)]
    return event_page(request, scene, TEMPLATE, {**context, "notes": notes})


def _theirs(scene: Scene, typed: Mapping[str, str], *, pasted: bool) -> Theirs:
    if pasted or typed["values"]:
        return from_table(scene.event, typed["values"])
    if typed["who"] or typed["value"]:
        return one_value(scene.event, typed["who"], typed["code"], typed["value"])
    # The file's figures say nothing about an earlier round, or about other results.
    return from_file(scene.event) if scene.as_published else Theirs()


def _parts(scene: Scene, theirs: Theirs) -> Callable[[int], Part]:
    diagnosis = Diagnosis(scene.after, theirs)
    return lambda number: _part(scene, diagnosis.part(number))


def _part(scene: Scene, found: Finding) -> Part:
    said, small = told(found), ""
    cause = found.fits[0].cause if found.fits else ()
    if isinstance(found, ColumnDiagnosis) and found.ranking and cause and can_shrink(cause):
        asked = scene.address.changed(
            **dict.fromkeys((*FIELDS, "piece", "whole")),
            list=list_text(found.ranking.tiebreaks),
            cause=" ".join(variant.key for variant in cause),
            places=str(found.column.places),
        )
        small = asked.link(reverse("small-file", args=[scene.opened.key]))
    lists = [(list_text(each.tiebreaks), text, list_link(scene, each)) for each, text in said.lists]
    return Part(said, articles(cause), lists, small)


@require_safe
@with_scene
def small_file_view(request: HttpRequest, scene: Scene) -> HttpResponse:
    try:
        data = heavy.run(_small_file, scene)
    except InputError as error:
        heading, back = _("There is no small file"), link_to(scene, "diagnose")
        return problem(request, 422, heading, *error_sentences(error), back=back)
    headers = {"Content-Disposition": content_disposition_header(True, "small-case.trf")}
    return HttpResponse(data, content_type="text/plain; charset=utf-8", headers=headers)


def _small_file(scene: Scene) -> bytes:
    address = scene.address
    tiebreaks = parse_list(address.get("list") or "PTS")
    check_list(tiebreaks, scene.event)
    ours = Trials(scene.after).ranking(tiebreaks)
    known = {each.key: each for each in variants(ours, tiebreaks[-1:])}
    cause = tuple(known[key] for key in address.get("cause").split()[:2] if key in known)
    places = parse_whole("places", address.get("places") or "2", 0, 6)
    if not cause or not (case := small_case(ours, cause, places)):
        raise refusal("no-small-case")
    return small_file(case, cause)
