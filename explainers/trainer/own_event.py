"""`/events/<key>/train/`: exercises from the ties of an event."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from explainers.live.address import Address
from explainers.live.pages import wants_fragment
from explainers.live.scene import Scene
from explainers.problems import faults_of
from explainers.trainer.exercise import attempt
from explainers.workbench.changing import event_page, with_scene
from tbengine.model import limits
from tbengine.model.notes import InputError
from tbengine.narrate.encounters import names_of
from tbengine.narrate.labels import amount, level_name
from tbengine.narrate.numbers import places
from tbengine.tiebreaks.choosing import NAMES, parse_whole
from tbengine.tiebreaks.ranking import Tie
from tbengine.training.own_event import MOST_ROUNDS, own_problem, problems_of, ties
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

TIES_A_PAGE = 10
TEMPLATE = "trainer/own_event.html"


def _settings(scene: Scene) -> Address:
    """The revision is pinned, or a later save would change the answers."""
    return scene.address.only(*NAMES, "edits").changed(rev=scene.opened.rev)


def _address(scene: Scene, problem: Problem) -> Address:
    position = "" if problem.kind is Kind.ORDER else problem.level
    return _settings(scene).changed(player=problem.subjects[0], position=position)


@require_safe
@with_scene
def page(request: HttpRequest, scene: Scene) -> HttpResponse:
    player, position = (request.GET.get(each, "") for each in ("player", "position"))
    if not player:
        return event_page(request, scene, TEMPLATE, _listing(request, scene))
    try:
        level = parse_whole("position", position, 1, limits.DESCRIPTORS) if position else None
        problem = own_problem(scene.after, parse_whole("player", player, 1, 999_999), level)
    except InputError as error:
        context = _listing(request, scene) | {"faults": faults_of(error)}
        return event_page(request, scene, TEMPLATE, context, 422)
    context = attempt(request, problem) | {
        "kept": [pair for pair in _address(scene, problem).parameters.items() if pair[1]],
        "all_link": _settings(scene).link(),
        "another": _following(scene, problem),
    }
    if wants_fragment(request):
        return render(request, "trainer/_exercise.html#marks", context)
    return event_page(request, scene, TEMPLATE, context)


def _following(scene: Scene, problem: Problem) -> str:
    """The next of this tie, or the first of the next tie."""
    ranking, here = scene.after, _address(scene, problem).link()
    every = ties(ranking)
    start = every.index(ranking.tie(problem.subjects[0], 1))
    near = (every[start:] + every[:start])[:3]
    links = [_address(scene, each).link() for tie in near for each in problems_of(ranking, tie)]
    later = links[links.index(here) + 1 :] if here in links else links
    return next((link for link in (*later, *links) if link != here), "")


def _listing(request: HttpRequest, scene: Scene) -> dict[str, Any]:
    shown = Paginator(ties(scene.after), TIES_A_PAGE).get_page(request.GET.get("page"))
    settings = _settings(scene)
    return {
        "ties": [_offers(scene, tie) for tie in shown],
        "most_rounds": MOST_ROUNDS,
        "earlier": shown.has_previous() and settings.link(page=shown.number - 1),
        "later": shown.has_next() and settings.link(page=shown.number + 1),
    }


def _offers(scene: Scene, tie: Tie) -> dict[str, Any]:
    ranking, order = scene.after, ""
    workings: dict[str, list[tuple[object, str]]] = {}
    for problem in problems_of(ranking, tie):
        link = _address(scene, problem).link()
        if problem.kind is Kind.ORDER:
            order = link
        else:
            who = names_of(ranking.event, problem.subjects)
            workings.setdefault(level_name(ranking, problem.level), []).append((who, link))
    return {
        "places": places(tie),
        "points": amount(ranking.values[0][tie.members[0]] or 0, ranking.fields[0].scores.kind),
        "names": names_of(ranking.event, sorted(tie.members)),
        "order": order,
        "workings": [*workings.items()],
    }
