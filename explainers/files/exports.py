"""`/events/<key>/export/`: the event or its standings as a file, as the address has them."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers import heavy
from explainers.live.scene import Scene
from explainers.problems import problem
from explainers.workbench.changing import event_page, with_scene
from explainers.workbench.tools import link_to
from tbengine.analysis.asking import marked_as_edited
from tbengine.model.edits import against_the_file
from tbengine.model.notes import InputError
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.exports import Kind, export
from tbengine.narrate.language import Sentence
from tbengine.narrate.notes import error_sentences, note_sentence
from tbengine.tiebreaks.ranking import Ranking

QUICK_RESULTS = 5_000
MEDIA_TYPES = {
    Kind.TRF: "text/plain; charset=utf-8",
    Kind.OLD_TRF: "text/plain; charset=utf-8",
    Kind.CHESS_JSON: "application/json",
    Kind.CSV: "text/csv; charset=utf-8",
    Kind.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Offer:
    label: str
    about: str
    link: str  # empty if the format cannot hold the event
    notes: list[Sentence]


def _ranking(scene: Scene) -> Ranking:
    if not scene.edits:
        return scene.after
    return Ranking(marked_as_edited(scene.event, against_the_file(scene.edits)), scene.settings)


def _file(scene: Scene, kind: Kind) -> bytes:
    return export(_ranking(scene), kind).data


@require_safe
@with_scene
def export_page(request: HttpRequest, scene: Scene) -> HttpResponse:
    ranking = _ranking(scene)

    def offer(kind: Kind, label: str, about: str) -> Offer:
        link = link_to(scene, "download", kind.value)
        if kind in (Kind.CSV, Kind.XLSX):
            return Offer(label, about, link, [])
        try:
            return Offer(label, about, link, [*map(note_sentence, export(ranking, kind).notes)])
        except InputError as error:
            return Offer(label, about, "", error_sentences(error))

    context = {
        "assumptions": assumptions(scene.settings),
        "has_birth_years": any(player.birth_year for player in scene.event.players),
        "standings": [
            offer(Kind.XLSX, "XLSX", _("For a spreadsheet. A second sheet has the notes.")),
            offer(Kind.CSV, "CSV", _("Plain text, with commas and decimal points.")),
        ],
        "events": [
            offer(
                Kind.CHESS_JSON,
                "Chess-JSON",
                _("The most complete. Choose it to upload here again."),
            ),
            offer(
                Kind.TRF, "TRF-26", _("FIDE’s current format, for pairing programs and checkers.")
            ),
            offer(Kind.OLD_TRF, "TRF-16", _("For programs that do not know TRF-26 yet.")),
        ],
    }
    return event_page(request, scene, "files/export.html", context)


@require_safe
@with_scene
def download(request: HttpRequest, scene: Scene, kind: str) -> HttpResponse:
    if kind not in tuple(Kind):
        raise Http404(_("The formats are: {kinds}.").format(kinds=", ".join(Kind)))
    try:
        large = len(scene.event.players) * scene.event.recorded_rounds > QUICK_RESULTS
        data = heavy.run_if(large, _file, scene, Kind(kind))
    except InputError as error:
        heading, back = _("That format cannot hold this event"), link_to(scene, "export")
        return problem(request, 422, heading, *error_sentences(error), back=back)
    name = (slugify(scene.event.name, allow_unicode=True)[:60] or "event") + Kind(kind).suffix
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=MEDIA_TYPES[Kind(kind)], headers=headers)
