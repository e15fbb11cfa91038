"""A figure or an exercise on a page of its own, for a projector."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.answers.printing import code_for
from explainers.articles.library import article_called, home_page
from explainers.articles.markup import Article
from explainers.articles.own_event import key_in, with_own_event
from explainers.articles.pairing_options import PairingFigure
from explainers.articles.pairing_slides import ProjectedPairing
from explainers.articles.shelf import HOME
from explainers.events.middleware import keep_private
from explainers.events.store import OpenedEvent, open_event
from explainers.live.address import PASSING, Address
from explainers.live.pages import address_of, live_page, redirecting
from explainers.live.scene import Scene
from explainers.problems import problem as problem_page
from explainers.trainer.links import link_to_problem
from explainers.trainer.slides import Exercise, Projected, Slide
from explainers.workbench.changing import with_scene
from tbengine.model import limits
from tbengine.model.notes import InputError
from tbengine.narrate.exercises import tasks
from tbengine.narrate.notes import error_sentences
from tbengine.tiebreaks.choosing import parse_whole
from tbengine.training.own_event import own_problem
from tbengine.training.problems import spec_of
from tbengine.training.situations import problem_for


def refused(request: HttpRequest, error: InputError, status: int = 422) -> HttpResponse:
    return problem_page(request, status, _("There is no such slide"), *error_sentences(error))


def link_to_step(address: Address, slide: Slide, step: int, leaving: Sequence[str] = ()) -> str:
    changes = {**dict.fromkeys(leaving, ""), **slide.settings(step), "step": step > 1 and step}
    return address.changed(**changes).link()


def project(request: HttpRequest, slide: Slide, **context: Any) -> HttpResponse:
    """`context` may say where the first step goes `back` to, and the last `onward`."""
    address = address_of(request)
    try:
        step = parse_whole("step", address.get("step") or "1", 1, slide.steps)
    except InputError as error:
        return refused(request, error)
    context |= slide.context(step, address)
    # An open form, or a working that was picked, belongs to this step alone.
    kept = {
        name: text
        for name, text in address.parameters.items()
        if not PASSING.fullmatch(last := name.rpartition("-")[2])
        and not ("-" in name and last in ("player", "open", "undone", "suppose", "guess"))
    }
    address, leaving = replace(address, parameters=kept), [*slide.settings(step)]
    if step > 1:
        context["back"] = link_to_step(address, slide, step - 1, leaving)
    if step < slide.steps:
        context["onward"] = link_to_step(address, slide, step + 1, leaving)
    # The code holds still while the room scans it, and leads to the question.
    link = request.build_absolute_uri(
        context.get("share") or link_to_step(address, slide, 1, leaving)
    )
    context |= {"step": step, "steps": slide.steps, "printed_link": link, "code": code_for(link)}
    return live_page(
        request, "trainer/slide.html", context, 422 if context.get("at_fault") else 200
    )


def figure_called(slug: str, name: str, mine: OpenedEvent | None = None) -> tuple[Article, Slide]:
    article = home_page() if slug == HOME else article_called(slug)
    if not isinstance(article, Article):
        raise Http404(_("There is no article of that name."))
    for figure in article.all_figures:
        if figure.id == name:
            if isinstance(figure, PairingFigure):
                return article, ProjectedPairing(figure)
            own = with_own_event(figure, mine) if mine else None
            return article, Projected(own or figure, own=bool(own))
    raise Http404(_("That article has no figure of that name."))


@require_safe
@redirecting
def figure(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    typed = request.GET.get("mine")
    mine = open_event(key_in(typed)) if typed else None
    article, slide = figure_called(slug, name, mine)
    path = reverse("home") if slug == HOME else article.page.link()
    leave = Address(path, {"mine": mine.key if mine else ""}, anchor=f"#figure-{name}")
    with translation.override(article.page.language):  # as the figure is in its article
        response = project(request, slide, title=article.page.front.title, leave=leave.link())
    if mine:
        keep_private(response)
    return response


@require_safe
def exercise(
    request: HttpRequest, version: str, topic: str, level: str, edition: str, seed: str
) -> HttpResponse:
    try:
        spec = spec_of(topic, level, edition, seed, request.GET.get("kind", ""), version)
    except InputError as error:
        return refused(request, error, 404)
    problem, link = problem_for(spec), link_to_problem(spec)
    return project(request, Exercise(problem), title=tasks.title(problem), leave=link, share=link)


@require_safe
@with_scene
def own_exercise(request: HttpRequest, scene: Scene) -> HttpResponse:
    player, position = (request.GET.get(each, "") for each in ("player", "position"))
    try:
        level = parse_whole("position", position, 1, limits.DESCRIPTORS) if position else None
        problem = own_problem(scene.after, parse_whole("player", player, 1, 999_999), level)
    except InputError as error:
        return refused(request, error)
    link = address_of(request).link(reverse("train-on-event", args=[scene.opened.key]), step="")
    return project(request, Exercise(problem), title=tasks.title(problem), leave=link, share=link)
