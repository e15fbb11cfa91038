"""`/events/<key>/rounds/`: the check of every round, filled in as it is made."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from explainers.answers.pieces import in_pieces
from explainers.live.pages import wants_fragment
from explainers.live.scene import Scene
from explainers.pairings.asking import event_of, time_is_up, worked_out
from explainers.pairings.doubts import doubts
from explainers.pairings.question import Question
from explainers.pairings.surroundings import kept, round_link, surroundings
from explainers.pairings.verdicts import CheckSheet, basis_of, check_sheet, judged
from explainers.workbench.changing import event_page, with_scene
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.narrate.language import Sentence
from tbengine.narrate.notes import error_sentences
from tbengine.narrate.pairing.checks import summary_sentence
from tbengine.pairing.clubs.records import next_round
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict

TEMPLATE = "pairings/rounds.html"
UNCHECKED = "-"
# A piece hands on the verdicts so far, in these codes, for the summary that the last one gives.
_VERDICTS = {verdict.name[:2].lower(): verdict for verdict in Verdict}


class Line(NamedTuple):
    round: int
    check: CheckSheet | None
    errors: list[Sentence]


@require_safe
@with_scene
def rounds(request: HttpRequest, scene: Scene) -> HttpResponse:
    system, fragment = scene.address.get("system"), wants_fragment(request)
    basis, status, context = None, 200, dict[str, Any]()
    try:
        basis = worked_out(basis_of, scene, Question(0, system))
        context = _checked(request, scene, system)
    except InputError as error:
        context["errors"] = error_sentences(error)
        status = 422 if system or basis else 200
    context |= surroundings(scene, basis)
    if basis and (last := next_round(scene.event) - 1):
        path = reverse("round", args=[scene.opened.key, last])
        context["latest"] = {"round": last, "path": path, "fields": kept(scene).fields()}
    response = event_page(request, scene, TEMPLATE + "#lines" * fragment, context, status)
    if fragment:
        patch_cache_control(response, no_store=True)
    return response


def _checker(event: Event, question: Question) -> Callable[[int], Line]:
    pairer = Pairer(event, question.system or None)

    def line(index: int) -> Line:
        round_ = index + 1
        try:
            return Line(round_, check_sheet(judged(pairer, replace(question, round=round_))), [])
        except InputError as error:
            return Line(round_, None, error_sentences(error))
        except TimeoutError:
            return Line(round_, None, [time_is_up()])

    return line


def _checked(request: HttpRequest, scene: Scene, system: str) -> dict[str, Any]:
    event, doubted, total = event_of(scene), doubts(scene), scene.event.last_paired_round
    maker = partial(_checker, event, Question(0, system, doubtful=bool(doubted)))
    progress = in_pieces(request, total, maker, results=len(event.participants) * total)
    earlier = progress.done - len(progress.pieces)
    found = [*scene.address.get("found").split("."), *[UNCHECKED] * earlier][:earlier]
    codes = {verdict: code for code, verdict in _VERDICTS.items()}
    found += [codes[each.check.verdict] if each.check else UNCHECKED for each in progress.pieces]
    verdicts = [(n, _VERDICTS[code]) for n, code in enumerate(found, 1) if code in _VERDICTS]
    fields = kept(scene).changed(rev=scene.opened.rev, found=".".join(found)).fields()
    agreed = all(verdict is Verdict.AGREES for _round, verdict in verdicts)
    return {
        "progress": progress,
        "lines": [(line, round_link(scene, line.round)) for line in progress.pieces],
        "more": {"method": "get", "action": request.path, "fields": fields},
        "summary": summary_sentence(verdicts) if verdicts else "",
        "unchecked": len(found) - len(verdicts),
        "agreed": agreed,
        "wrong": any(verdict is Verdict.WRONG for _round, verdict in verdicts),
        "doubts": [] if agreed else doubted,
    }
