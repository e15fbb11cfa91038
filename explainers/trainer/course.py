"""`/train/`: the course. Its units are the topics, and each is tied to its article both ways."""

from dataclasses import dataclass
from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers.articles.shelf import shelf
from explainers.trainer.exam import usual_exam
from explainers.trainer.links import link_to_new
from tbengine.training.recipes import LEVELS, Topic
from tbengine.training.topics import TOPICS


@dataclass(frozen=True)
class Unit:
    number: int
    topic: Topic

    @property
    def title(self) -> str:
        return _(self.topic.title)

    @property
    def link(self) -> str:
        return link_to_new(self.topic.slug)

    @property
    def levels(self) -> list[tuple[int, str]]:
        return [(level, link_to_new(self.topic.slug, level)) for level in LEVELS]


UNITS = [Unit(number, topic) for number, topic in enumerate(TOPICS.values(), 1)]


def units_on(article: str) -> list[Unit]:
    return [unit for unit in UNITS if unit.topic.article == article]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    pages = shelf().pages
    parts = [
        (_(part), [(unit, pages.get(unit.topic.article)) for unit in units])
        for part, units in groupby(UNITS, lambda unit: unit.topic.part)
    ]
    return render(
        request, "trainer/course.html", {"parts": parts, "units": UNITS, "exam": usual_exam()}
    )
