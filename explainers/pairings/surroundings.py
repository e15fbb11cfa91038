"""What stands around an event's rounds: the links between them, and the choice of system."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from explainers.articles.shelf import shelf
from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.pairings.verdicts import Basis
from explainers.workbench.paging import Link
from explainers.workbench.tools import carried, round_to_pair
from tbengine.narrate.pairing.vocabulary import SYSTEMS, system_name
from tbengine.pairing.systems import MODULES


def kept(scene: Scene, *more: str) -> Address:
    """What goes along from one of these pages to another."""
    return carried(scene).changed(**{name: scene.address.get(name) for name in ("system", *more)})


def round_link(scene: Scene, round_: int) -> str:
    return kept(scene, "player").link(reverse("round", args=[scene.opened.key, round_]))


def surroundings(scene: Scene, basis: Basis | None, current: int = 0) -> dict[str, Any]:
    event, address, following = scene.event, scene.address, round_to_pair(scene.event)
    article = basis and shelf().pages.get(SYSTEMS[basis.key][2])
    return {
        "basis": basis,
        "all_rounds_link": kept(scene).link(reverse("rounds", args=[scene.opened.key])),
        "round_links": [
            Link(str(each), round_link(scene, each), each == current)
            for each in range(1, event.last_paired_round + 1)
        ],
        "next_link": following
        and Link(str(following), round_link(scene, following), following == current),
        "systems": _systems(scene, basis),
        "chosen_system": address.get("system"),
        "system_fields": address.fields("system", "bracket", "step", "piece", "whole", "found"),
        "system_article": article,
        "latest_link": address.link(rev=""),
        "unedited_link": address.link(edits="", undone=""),
    }


def _systems(scene: Scene, basis: Basis | None) -> list[tuple[str, str]]:
    event = scene.event
    keys = ("team", "berger") if event.teams else [key for key in MODULES if key != "team"]
    if basis and not scene.address.get("system"):
        text = _("{system} (from the file)") if event.pairing_system else _("{system} (guessed)")
        unchosen = text.format(system=system_name(basis.key))
    else:
        unchosen = _("As the file says") if event.pairing_system else _("Guess from the file")
    return [("", unchosen), *((key, system_name(key)) for key in keys)]
