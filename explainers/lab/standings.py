"""`/events/<key>/lab/standings/`: the workbench's table, and its top for a knockout."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import asdict

from explainers.answers.standings import paged, table
from explainers.events.store import OpenedEvent, open_event
from explainers.lab.desk import Desk, desk_page
from explainers.lab.knockout import knockout
from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.problems import faults_of, problem
from tbengine.analysis.categories import standings
from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences

ROWS_A_PAGE = 150


def scene_of(opened: OpenedEvent, address: Address) -> Scene:
    return Scene(opened, address.only("page"), opened.settings)


@desk_page("lab/standings.html")
def page(desk: Desk) -> dict[str, Any]:
    scene, top = scene_of(desk.opened, desk.address), desk.address.get("top")
    context = paged(scene, None, ROWS_A_PAGE)
    heading = _heading(desk, scene)
    context |= {
        "heading": heading,
        "sequel": _sequel(desk),
        "text": _text(desk, heading, scene),
        "top": top or min(8, 1 << (len(desk.event.participants) // 2).bit_length()),
    }
    if top:
        try:
            context["knockout"] = knockout(scene.after, top)
        except InputError as error:
            context["top_faults"] = faults_of(error)
    return context


def _sequel(desk: Desk) -> str:
    """The lab's form, with this event's final order, system and options."""
    system = "team-berger" if desk.event.teams and not desk.system.is_swiss else desk.system.key
    options = {
        name: "on" if value is True else value for name, value in asdict(desk.options).items()
    }
    return Address(reverse("lab"), {"from": desk.opened.key}).link(system=system, **options)


def _heading(desk: Desk, scene: Scene) -> str:
    if not scene.settings.round:
        return _("Before the first result")
    if desk.director.open_games(desk.event):
        return _("Provisional standings in round {round}").format(round=scene.settings.round)
    if desk.has_more_rounds:
        return _("Standings after round {round}").format(round=scene.settings.round)
    return _("Final standings")


def _text(desk: Desk, heading: str, scene: Scene) -> str:
    """A chat's type is not of one width, so nothing depends on columns."""
    rows = table(scene, standings(scene.after, None)).rows
    lines = [f"{row.place}. {row.name}: {row.values[0][0]}" for row in rows]
    return desk.for_a_chat(heading, lines, desk.origin + desk.link("lab-standings"))


@require_safe
def knockout_file(request: HttpRequest, key: str) -> HttpResponse:
    scene = scene_of(open_event(key), Address(request.path, {}))
    try:
        seeded = knockout(scene.after, request.GET.get("top", ""))
    except InputError as error:
        back = reverse("lab-standings", args=[key])
        return problem(request, 422, _("No knockout was made"), *error_sentences(error), back=back)
    disposition = content_disposition_header(True, f"top-{len(seeded.seeds)}.csv") or ""
    headers = {"Content-Disposition": disposition}
    return HttpResponse(seeded.csv, content_type="text/csv; charset=utf-8", headers=headers)
