"""`/train/class/`: the class that `content/class.toml` describes, as a plan, slides and paper."""

import tomllib
from itertools import accumulate

import msgspec
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.live.address import Address
from explainers.live.pages import redirecting
from explainers.problems import problem
from explainers.trainer.lecture import figure_called, link_to_step, project
from explainers.trainer.links import link_to_problem
from explainers.trainer.papers import part_in, printed
from explainers.trainer.slides import Exercise, Points, Slide
from explainers.wording import worded
from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences
from tbengine.training.problems import Spec, spec_of
from tbengine.training.situations import problem_for


class Item(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    minutes: int
    notes: str  # for the trainer, never projected
    figure: tuple[str, str] | None = None  # an article and the figure's id
    exercise: tuple[str, int, int] | None = None  # topic, level and seed
    points: tuple[str, ...] = ()
    on_handout: bool = False  # of points; exercises always are

    @property
    def spec(self) -> Spec | None:
        if not self.exercise:
            return None
        topic, level, seed = self.exercise
        return spec_of(topic, level, seed=seed)

    def slide(self) -> Slide:
        if self.figure:
            return figure_called(*self.figure)[1]
        return Exercise(problem_for(self.spec)) if self.spec else Points(self.points)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    slides: tuple[Item, ...]

    @property
    def timetable(self) -> list[tuple[int, int, Item]]:
        ends = accumulate(item.minutes for item in self.slides)
        return [(end - i.minutes, end, i) for end, i in zip(ends, self.slides, strict=True)]


def lesson() -> Lesson:
    text = (settings.CONTENT_DIR / "class.toml").read_text(encoding="utf-8")
    hour = worded(msgspec.convert(tomllib.loads(text), Lesson), "title", "summary")
    slides = tuple(worded(item, "title", "notes", "points") for item in hour.slides)
    return msgspec.structs.replace(hour, slides=slides)


@require_safe
def plan(request: HttpRequest) -> HttpResponse:
    return render(request, "trainer/class.html", {"lesson": lesson()})


def _address(number: int) -> Address:
    return Address(reverse("class-slide", args=[number]), {})


@require_safe
@redirecting
def slide(request: HttpRequest, number: int) -> HttpResponse:
    hour = lesson()
    items = hour.slides
    if not 1 <= number <= len(items):
        raise Http404(_("The class has {count} slides.").format(count=len(items)))
    start, end, item = hour.timetable[number - 1]
    earlier = items[number - 2].slide() if number > 1 else None
    return project(
        request,
        item.slide(),
        title=item.title,
        timing={"number": number, "of": len(items), "start": start, "end": end},
        on_handout=item.spec and sum(bool(each.exercise) for each in items[:number]),
        leave=reverse("class"),
        share=item.spec and link_to_problem(item.spec),
        back=earlier and link_to_step(_address(number - 1), earlier, earlier.steps),
        onward=number < len(items) and _address(number + 1).link(),
    )


@require_safe
def handout(request: HttpRequest) -> HttpResponse:
    try:
        part = part_in(request)
    except InputError as error:
        return problem(request, 422, _("This address cannot be used"), *error_sentences(error))
    hour = lesson()
    specs = [item.spec for item in hour.slides if item.spec]
    context = printed(request, Address(request.path, {}), [specs], part)
    return render(request, "trainer/handout.html", context | {"lesson": hour, "title": hour.title})
