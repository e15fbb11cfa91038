"""Making edits and settings part of a stored event."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from explainers.events.store import StaleRevision, open_event, save, save_copy
from explainers.live.pages import address_of
from explainers.live.scene import Scene
from explainers.problems import problem
from explainers.workbench.choices import to_save
from explainers.workbench.views import pinned
from tbengine.analysis.asking import marked_as_edited
from tbengine.model.edits import against_the_file
from tbengine.model.notes import InputError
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
    event = marked_as_edited(scene.event, against_the_file(scene.edits))
    store = save_copy if request.POST.get("copy") else save
    try:
        return store(request, opened, event, to_save(scene))
    except StaleRevision:
        context = {
            "scene": scene,
            "opened": opened,
            "action": address.link(),
            "back": back,
            "onto_latest": address.link(reverse("workbench", args=[key]), rev=""),
        }
        return render(request, "workbench/stale.html", context, status=409)
