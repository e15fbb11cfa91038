"""`/events/<key>/what-if/` and `…/needs/`: results that would swap two, and what one needs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from explainers.answers.pieces import in_pieces
from explainers.live.address import Address
from explainers.live.pages import wants_fragment
from explainers.live.scene import Scene
from explainers.live.verdicts import verdict_on
from explainers.problems import faults_of
from explainers.workbench.changing import event_page, with_scene
from explainers.workbench.tools import link_to
from tbengine.analysis.finding import find
from tbengine.analysis.needs import needs, open_games
from tbengine.analysis.swaps import Swaps
from tbengine.model.edits import RoundEdit, spell_edits
from tbengine.model.notes import InputError, refusal
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.language import Sentence, joined
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.what_if import method, prospects, swap_row, swaps_found
from tbengine.tiebreaks.choosing import NAMES, parse_whole


@dataclass(frozen=True)
class Row:
    change: Sentence
    was: str
    decider: str
    own: bool
    link: str


def _settings(scene: Scene) -> Address:
    """The address without this page's own question."""
    return scene.address.only(*NAMES, "rev", "edits")


def _applied(
    scene: Scene, edits: list[RoundEdit], route: str, *numbers: int, **changes: object
) -> str:
    address = _settings(scene).changed(
        edits=spell_edits([*scene.edits, *edits]), rev=scene.opened.rev, **changes
    )
    return address.link(reverse(route, args=[scene.opened.key, *numbers]), anchor="#working")


def _common(scene: Scene, *asked: str) -> dict[str, Any]:
    return {
        "typed": {name: scene.address.get(name) for name in asked},
        "assumptions": assumptions(scene.settings),
        "settings_fields": _settings(scene).fields(),
        "needs_link": link_to(scene, "needs") if open_games(scene.after) else "",
    }


def _answer(
    request: HttpRequest, scene: Scene, template: str, context: dict[str, Any]
) -> HttpResponse:
    if wants_fragment(request):
        return render(request, f"{template}#pieces", context)
    return event_page(request, scene, template, context)


def _pair(scene: Scene) -> tuple[int, int]:
    """Unless two are named, the highest who are level on points."""
    ranking, typed = scene.after, [scene.address.get(name).strip() for name in "ab"]
    if any(typed):
        return find(scene.event, typed[0]), find(scene.event, typed[1])
    pairs = [*pairwise(ranking.order)]
    if not pairs:
        raise refusal("nobody-to-compare")
    return next((p for p in pairs if ranking.values[0][p[0]] == ranking.values[0][p[1]]), pairs[0])


def _swaps(scene: Scene) -> Callable[[int], tuple[int, list[Row]]]:
    """A piece is one round, from the last backwards."""
    swaps, last = Swaps(scene.after, *_pair(scene)), scene.settings.round

    def piece(index: int) -> tuple[int, list[Row]]:
        return last - index, [
            Row(
                *swap_row(scene.after, each),
                each.own,
                _applied(scene, [each.edit], "why", swaps.upper, swaps.lower),
            )
            for each in swaps.in_round(last - index)
        ]

    return piece


def _needs(scene: Scene, number: int, place: int) -> Callable[[int], dict[str, Any]]:
    def piece(_index: int) -> dict[str, Any]:
        found, last = needs(scene.after, number, place), scene.event.last_paired_round
        linked = [
            (each, each.example and _applied(scene, each.example, "player", number, round=last))
            for each in prospects(scene.event, found)
        ]
        how = joined([method(found), *map(note_sentence, found.notes)])
        return {"method": how, "prospects": linked}

    return piece


@require_safe
@with_scene
def swaps_page(request: HttpRequest, scene: Scene) -> HttpResponse:
    template, context, address = "answers/what_if.html", _common(scene, "a", "b"), scene.address
    try:
        swaps = Swaps(scene.after, *_pair(scene))
        cast, last = (swaps.upper, swaps.lower), scene.settings.round
        size = len(scene.event.players) * last
        progress = in_pieces(request, last, partial(_swaps, scene), results=size)
        # The counts of the earlier pieces travel with the request for the next.
        carried = wants_fragment(request)
        count, distant = (
            parse_whole(name, (carried and address.get(name)) or "0", 0, 10**7)
            for name in ("count", "distant")
        )
    except InputError as error:
        return event_page(request, scene, template, {**context, "faults": faults_of(error)}, 422)
    rows = [row for _round, own in progress.pieces for row in own]
    count, distant = count + len(rows), distant + sum(not row.own for row in rows)
    asked = _settings(scene).changed(a=cast[0], b=cast[1], count=count, distant=distant)
    context |= {
        "cast": cast,
        "typed": {
            n: address.get(n) or scene.event.by_number[each].name or each
            for n, each in zip("ab", cast, strict=True)
        },
        "verdict": verdict_on(scene, *cast),
        "progress": progress,
        "found": joined(
            [swaps_found(scene.event, *cast, count, distant), *map(note_sentence, swaps.notes)]
        ),
        "more": {
            "method": "get",
            "action": request.path,
            "fields": [(n, text) for n, text in asked.parameters.items() if text],
        },
    }
    return _answer(request, scene, template, context)


@require_safe
@with_scene
def needs_page(request: HttpRequest, scene: Scene) -> HttpResponse:
    template, context = "answers/needs.html", _common(scene, "player", "place")
    event, typed = scene.event, context["typed"]
    try:
        if not open_games(scene.after):
            raise refusal("no-open-games")
        number = find(event, typed["player"]) if typed["player"] else scene.after.order[0]
        place = parse_whole("place", typed["place"] or "1", 1, len(event.participants))
        size = len(event.players) * event.last_paired_round
        # Even a small event has hundreds of outcomes to rank.
        progress = in_pieces(request, 1, partial(_needs, scene, number, place), results=size * 10)
    except InputError as error:
        return event_page(request, scene, template, {**context, "faults": faults_of(error)}, 422)
    asked = _settings(scene).changed(player=number, place=place)
    context |= {
        "cast": (number,),
        "typed": {
            "player": typed["player"] or event.by_number[number].name or number,
            "place": place,
        },
        "progress": progress,
        "more": {"method": "get", "action": request.path, "fields": asked.fields()},
    }
    return _answer(request, scene, template, context)
