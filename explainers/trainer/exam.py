"""`/train/exam/` deals a paper, whose address shows its cover, its questions or its marks."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from explainers.problems import problem as problem_page
from explainers.trainer import sitting
from explainers.trainer.links import fresh_seed
from explainers.trainer.sitting import Clock, ClockError, Question, answers_in, link_to_exam
from tbengine.model.notes import InputError
from tbengine.narrate.labels import setting_name
from tbengine.narrate.notes import error_sentences
from tbengine.training.exams import EDITIONS, PASS_PERCENT, Exam, Paper, exam_of, grade
from tbengine.training.recipes import LEVELS

USUAL = {"paper": "full", "level": "2", "edition": "2026"}


def usual_exam() -> Exam:
    return exam_of(**USUAL, seed=0)


def _papers() -> dict[Paper, tuple[str, str]]:
    return {
        Paper.SHORT: (
            _("Short paper"),
            _("A round robin, an unplayed round, Direct Encounter and a whole list."),
        ),
        Paper.FULL: (
            _("Full paper"),
            _("All parts of the course but teams, with a published table to check."),
        ),
        Paper.TEAMS: (
            _("Team paper"),
            _("From match points to the boards and Extended Direct Encounter."),
        ),
    }


@require_safe
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    asked = {name: request.GET.get(name, "").strip() or usual for name, usual in USUAL.items()}
    errors = []
    try:
        exam = exam_of(**asked, seed=fresh_seed())
    except InputError as error:
        errors = error_sentences(error)
    else:
        if request.GET.get("start") == "later":
            return redirect(link_to_exam(exam))
        if "start" in request.GET:
            return redirect(link_to_exam(exam, ("started", sitting.now())))
    papers = [
        (paper, name, about, [Exam(paper, level, EDITIONS[0], 0) for level in LEVELS])
        for paper, (name, about) in _papers().items()
    ]
    context = {
        "asked": asked,
        "errors": errors,
        "papers": papers,
        "editions": [(each.value, setting_name(each)) for each in EDITIONS],
        "pass_percent": PASS_PERCENT,
    }
    return render(request, "trainer/exam_choose.html", context, status=422 if errors else 200)


@require_safe
@never_cache  # a stored page would show the time that was left when it was made
def paper(request: HttpRequest, **address: str) -> HttpResponse:
    try:
        exam = exam_of(**address)
    except InputError as error:
        return problem_page(request, 404, _("There is no such exam"), *error_sentences(error))
    query, answers = request.GET, answers_in(request.GET)
    context: dict[str, Any] = {
        "exam": exam,
        "name": _papers()[exam.paper][0],
        "rules": setting_name(exam.edition),
        "link": request.build_absolute_uri(link_to_exam(exam)),
        "pass_percent": PASS_PERCENT,
        "answers": answers,
    }
    try:
        started = sitting.moment(query, "started")
        ended = sitting.moment(query, "ended", started or 0)
    except ClockError as error:
        return render(request, "trainer/exam_cover.html", context | {"error": error}, status=422)
    if started is None:
        if "start" in query:
            return redirect(link_to_exam(exam, ("started", sitting.now()), *answers))
        return render(request, "trainer/exam_cover.html", context)

    now = max(started, sitting.now())
    questions = sitting.questions(exam, query, marked=ended is not None)
    clock = Clock(60 * exam.minutes, (ended or now) - started)
    context |= {"questions": questions, "started": str(started), "clock": clock}
    if ended is not None:
        return render(request, "trainer/exam_marked.html", context | _outcome(questions))
    unfinished = [each for each in questions if not each.marking.complete]
    if "finish" in query and (query["finish"] == "anyway" or not unfinished):
        return redirect(link_to_exam(exam, ("started", started), ("ended", now), *answers))
    context |= {
        "unfinished": unfinished if "finish" in query else [],
        "out_of": sum(each.marking.out_of for each in questions),
    }
    return render(request, "trainer/exam_paper.html", context)


def _outcome(questions: list[Question]) -> dict[str, Any]:
    missed = [each for each in questions if each.share < 1]
    return {
        "grade": grade([each.marking for each in questions]),
        "revise": sorted(missed, key=lambda each: each.share),
    }
