"""Making edits and settings part of a stored event."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from explainers.events.store import StaleRevision, open_event, save, save_copy
from explainers.live.pages import address_of
from explainers.live.scene import SAVED_EDITS, Scene
from explainers.problems import problem
from explainers.workbench.views import pinned
from tbengine.model.event import Event
from tbengine.model.notes import InputError, Note
from tbengine.narrate.notes import error_sentences
from tbengine.tiebreaks.choosing import parse_whole


@require_POST
def save_view(request: HttpRequest, key: str) -> HttpResponse:
    """The address holds what to save, and in `rev` the revision that it was made from."""
    address = address_of(request)
    back = address.link(reverse("workbench", args=[key]))
    try:
        parse_whole("rev", address.get("rev"), 1, 999_999)
        opened = pinned(open_event(key), address)
        scene = Scene(opened, address, opened.settings)
    except InputError as error:
        return problem(request, 422, _("Nothing was saved"), *error_sentences(error), back=back)
    settings = {name: text for name, text in scene.typed.items() if text}
    store = save_copy if request.POST.get("copy") else save
    try:
        return store(request, opened, _marked(scene), settings)
    except StaleRevision:
        context = {
            "scene": scene,
            "opened": opened,
            "action": address.link(),
            "back": back,
            "onto_latest": address.link(reverse("workbench", args=[key]), rev=""),
        }
        return render(request, "workbench/stale.html", context, status=409)


def _marked(scene: Scene) -> Event:
    """A saved what-if must not pass for the file as it came."""
    event = scene.event
    if not scene.edits:
        return event
    earlier = sum(int(note.facts["count"]) for note in event.notes if note.kind == SAVED_EDITS)
    others = [note for note in event.notes if note.kind != SAVED_EDITS]
    note = Note(SAVED_EDITS, {"count": earlier + len(scene.edits)})
    return replace(event, notes=(note, *others))
