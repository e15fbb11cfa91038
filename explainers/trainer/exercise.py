"""`/train/v1/<topic>/<level>/<edition>/<seed>/`: one exercise. `/train/new/` deals one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from explainers.live.pages import wants_fragment
from explainers.problems import problem as problem_page
from explainers.trainer.links import fresh_seed, link_to_new, link_to_problem
from explainers.trainer.showing import Shown, typed_in
from tbengine.model.notes import InputError
from tbengine.narrate.exercises.tasks import KINDS
from tbengine.narrate.labels import setting_name
from tbengine.narrate.notes import error_sentences
from tbengine.training.problems import Problem, Spec, spec_of
from tbengine.training.recipes import LEVELS
from tbengine.training.situations import problem_for
from tbengine.training.topics import TOPICS

PREFIX = "a-"
FIRST_TOPIC = "buchholz"
HINTS = ("1", "2", "3")  # the article, a cell, the solution


def attempt(request: HttpRequest, problem: Problem) -> dict[str, Any]:
    """The context of `trainer/_exercise.html`. The answers and the hints are in the address."""
    typed = typed_in(request.GET, PREFIX)
    marked = "check" in request.GET or any(typed.values())
    # The form carries the hints so far, and the button for the next adds its own.
    hint = max((int(each) for each in request.GET.getlist("hint") if each in HINTS), default=0)
    return {"shown": Shown(problem, PREFIX, typed, marked=marked), "hint": hint}


def _refused(request: HttpRequest, error: InputError, status: int) -> HttpResponse:
    return problem_page(request, status, _("There is no such exercise"), *error_sentences(error))


@require_safe
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    asked = {name: request.GET.get(name, "").strip() for name in ("edition", "kind")}
    topic, level = request.GET.get("topic") or FIRST_TOPIC, request.GET.get("level") or 1
    try:
        return redirect(link_to_problem(spec_of(topic, level, seed=fresh_seed(), **asked)))
    except InputError as error:
        return _refused(request, error, 422)


@require_safe
def page(
    request: HttpRequest, version: str, topic: str, level: str, edition: str, seed: str
) -> HttpResponse:
    try:
        spec = spec_of(topic, level, edition, seed, request.GET.get("kind", ""), version)
    except InputError as error:
        return _refused(request, error, 404)
    context = attempt(request, problem_for(spec)) | {
        "kept": [("kind", spec.kind)] if "kind" in request.GET else [],
        "another": link_to_new(spec.topic, spec.level, spec.edition, spec.kind),
    }
    if wants_fragment(request):
        return render(request, "trainer/_exercise.html#marks", context)
    return render(request, "trainer/exercise.html", context | _switches(spec))


def _switches(spec: Spec) -> dict[str, Any]:
    topic, slugs = TOPICS[spec.topic], [*TOPICS]
    now: dict[str, Any] = {"level": spec.level, "edition": spec.edition, "kind": spec.kind}

    def choices(name: str, labels: dict[Any, str]) -> list[tuple[str, str, bool]]:
        return [
            (label, link_to_new(topic.slug, **{**now, name: value}), value == now[name])
            for value, label in labels.items()
        ]

    following = TOPICS[slugs[(slugs.index(topic.slug) + 1) % len(slugs)]]
    return {
        "switches": {
            _("Level"): choices("level", {n: _("Level {n}").format(n=n) for n in LEVELS}),
            _("Kind"): choices("kind", {kind: _(KINDS[kind]) for kind in topic.kinds}),
            _("Edition"): choices("edition", {each: setting_name(each) for each in topic.editions}),
        },
        "part": _(topic.part),
        "following": _(following.title),
        "following_link": link_to_new(following.slug, spec.level, following.edition(spec.edition)),
    }
