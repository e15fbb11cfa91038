"""The workbench: the crosstable, and beside it an overview, a player's working or a verdict."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.events.examples import groups_beside
from explainers.events.store import OpenedEvent, is_owner, open_event
from explainers.live.address import Address
from explainers.live.boards import opened_match
from explainers.live.cell_form import cell_form
from explainers.live.matches import cells_of
from explainers.live.pages import address_of, live_page, redirecting, wants_fragment
from explainers.live.scene import Scene
from explainers.workbench import assumptions, choices, lists, panels, parameters
from explainers.workbench.table import results_table
from explainers.workbench.tools import carried, pairings_link, player_rounds, tools
from tbengine.model.notes import InputError
from tbengine.narrate.language import Sentence
from tbengine.narrate.notes import error_sentences
from tbengine.tiebreaks.choosing import parse_whole
from tbengine.tiebreaks.settings import Source

TEMPLATE = "workbench/workbench.html"


@require_safe
@redirecting
def workbench(
    request: HttpRequest, key: str, first: int | None = None, second: int | None = None
) -> HttpResponse:
    cast = tuple(number for number in (first, second) if number is not None)
    address, opened = parameters.ours(address_of(request)), open_event(key)
    try:
        opened = pinned(opened, address)
        for number in cast:
            if number not in opened.event.by_number:
                raise Http404(_("Nobody has the start number {number}.").format(number=number))
        if address.get("edits"):
            address = address.changed(rev=opened.rev)
        if misspelt := parameters.misspellings(address):
            context = _refused(opened, address, misspelt)
        else:
            lists.apply_addition(opened, address)
            scene = Scene(opened, address, opened.settings, brief=wants_fragment(request))
            context = _bench(scene, cast)
            context["printed_link"] = request.build_absolute_uri(context["share_link"])
    except InputError as error:
        context = _refused(opened, address, error_sentences(error))
        context["corrections"] = lists.corrections(address, error)
    context |= {
        "opened": opened,
        "owner": is_owner(request, opened),
        "address": address,
        "root": reverse("workbench", args=[key]),
        "title": opened.example.title if opened.example else opened.event.name,
    }
    return live_page(request, TEMPLATE, context, 422 if context["at_fault"] else 200)


def pinned(opened: OpenedEvent, address: Address) -> OpenedEvent:
    """The revision that the address names, or else the latest."""
    if not address.get("rev"):
        return opened
    rev = parse_whole("rev", address.get("rev"), 1, 999_999)
    return opened if rev == opened.rev else open_event(opened.key, rev)


def _bench(scene: Scene, cast: tuple[int, ...]) -> dict[str, Any]:
    form, cells = cell_form(scene), cells_of(scene)
    panel = panels.panel(cells, cast)
    return {
        "scene": scene,
        "cast": cast,
        "tools": tools(scene),
        "groups": groups_beside(scene.opened.example) if scene.opened.example else [],
        "pairings_link": pairings_link(scene, scene.address.get("cell").partition(".")[0]),
        "player_rounds": player_rounds(scene, cast[0]) if len(cast) == 1 else [],
        "share_link": scene.address.link(rev=scene.opened.rev, undone=""),
        "carried": carried(scene).fields(),
        "diagnose_link": carried(scene).link(
            reverse("diagnose", args=[scene.opened.key]), rev=scene.opened.rev
        ),
        "cell_form": form,
        "boards": opened_match(cells),
        "panel": panel,
        "compare_fields": scene.address.fields("open", "suppose"),
        "results": results_table(cells, cast, panel.level),
        "assumptions": assumptions.of_scene(scene),
        "list_editor": lists.editor(scene),
        "list_is_a_guess": scene.settings.sources.tiebreaks is Source.GUESSED,
        "can_save": choices.is_unsaved(scene),
        "save_link": scene.address.link(
            reverse("save", args=[scene.opened.key]), rev=scene.opened.rev
        ),
        "at_fault": bool(panel.errors or (form and form.errors)),
    }


def _refused(opened: OpenedEvent, address: Address, errors: list[Sentence]) -> dict[str, Any]:
    """No table, since any table would answer another question; but what was typed stays."""
    names = [(parameters.corrected(name), text) for name, text in address.fields() if name != "rev"]
    typed = [(name, parameters.label(name), text) for name, text in names]
    return {
        "errors": errors,
        "typed": typed,
        "typed_rev": address.get("rev") if address.get("rev") == str(opened.rev) else "",
        "plain_link": replace(address, parameters={}).link(reverse("workbench", args=[opened.key])),
        "at_fault": True,
    }
