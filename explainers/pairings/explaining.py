"""`/events/<key>/rounds/<round>/`: one round, checked and explained, or paired and saved."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from msgspec.structs import replace

from explainers.live.cells import editing_rules
from explainers.live.pages import redirecting, wants_fragment
from explainers.live.scene import Scene
from explainers.pairings.asking import asked, time_is_up, worked_out
from explainers.pairings.doubts import doubts
from explainers.pairings.proposing import first_colour, proposal, with_round
from explainers.pairings.question import Question
from explainers.pairings.sheets import RoundSheet, explain
from explainers.pairings.showing import Shown
from explainers.pairings.sitting_out import add_to, parse_out
from explainers.pairings.surroundings import surroundings
from explainers.workbench.changing import event_page, form_page, with_scene
from explainers.workbench.paging import page_of
from explainers.workbench.tools import pairings_link
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.model.rounds import Result
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence
from tbengine.narrate.notes import error_sentences
from tbengine.pairing.history import History
from tbengine.pairing.system import Verdict

TEMPLATE = "pairings/round.html"
PAIRS_A_PAGE = 100
_OURS = ("system", "out", "add", "set", "first", "bracket", "step")  # can be refused


class Page:
    """Whatever goes wrong, `context` has all that could be worked out before it."""

    def __init__(self, scene: Scene, round_: int) -> None:
        self.scene, self.status = scene, 200
        self.question = Question(round_, scene.address.get("system"))
        self.out: dict[int, Result] = {}
        self.outcome: RoundSheet | InputError
        self.context: dict[str, Any] = {
            "round": round_,
            "to_pair": not any(_opponents(scene.event, round_)),
            "by_hand_link": pairings_link(scene, round_),
            "editing_rules": editing_rules(),
        }
        try:
            self.outcome = sheet = self._worked_out()
            self.context |= surroundings(scene, sheet.basis, round_)
        except InputError as error:
            self.outcome = error
            self._refuse(error)

    def _worked_out(self) -> RoundSheet:
        scene, address, question = self.scene, self.scene.address, self.question
        doubted = doubts(scene)
        if self.context["to_pair"]:
            self.out = parse_out(address.get("out"), scene.event)
            self.context |= proposal(scene, question.round, self.out)
            self.context["out_misses"] = missed = add_to(self.out, scene.event, address)
            self.status = 422 if missed.errors else 200
            question = replace(question, left_out=tuple(self.out))
            if question.round == 1:
                question = replace(question, first_colour=first_colour(address))
        self.question, of_player, of_pair = asked(
            scene.event, address, replace(question, doubtful=bool(doubted))
        )
        sheet = worked_out(explain, scene, self.question)
        shown = self.context["shown"] = Shown(sheet, address, scene.event, of_player, of_pair)
        if sheet.check and sheet.check.verdict is not Verdict.AGREES:
            self.context["doubts"] = doubted
        self.status = 422 if shown.at_fault else self.status
        return sheet

    def _refuse(self, error: InputError) -> None:
        """A file that cannot be checked is no fault of the request. Its pairs are still shown."""
        scene, round_ = self.scene, self.question.round
        at_fault = any(scene.address.get(each) for each in _OURS)
        self.status = 422 if at_fault else 200
        recorded = History(scene.event).recorded(round_)
        pairs = [
            [Sentence([name(scene.event, number)]) for number in pair]
            for pair in (*recorded.pairs, *((number,) for number in recorded.byes))
        ]
        self.context |= surroundings(scene, None, round_) | {
            "errors": error_sentences(error),
            "fresh_link": at_fault and scene.address.changed(**dict.fromkeys(_OURS, "")).link(),
            "recorded": page_of(scene.address, pairs, PAIRS_A_PAGE),
        }

    def saved(self) -> tuple[Event, str]:
        if isinstance(self.outcome, InputError):
            self.context["errors"] = []  # it comes back as the reason why nothing was saved
            raise self.outcome
        return with_round(self.scene.event, self.question, self.outcome, self.out), ""


def _opponents(event: Event, round_: int) -> list[int]:
    if event.teams:
        return [m.opponent for team in event.teams for m in team.matches[round_ - 1 : round_]]
    return [own.opponent for player in event.players for own in player.rounds[round_ - 1 : round_]]


@require_http_methods(["GET", "HEAD", "POST"])
@redirecting
@with_scene
def round_view(request: HttpRequest, scene: Scene, round_number: int) -> HttpResponse:
    last = max(scene.event.last_paired_round + 1, scene.event.final_round)
    if not 1 <= round_number <= last:
        raise Http404(_("This tournament has no round {round}.").format(round=round_number))
    if request.method == "POST":
        page = Page(scene, round_number)
        return form_page(request, scene, TEMPLATE, page.context, page.saved)
    fragment = wants_fragment(request)
    try:
        page = Page(scene, round_number)
        context, status = page.context, page.status
    except TimeoutError:
        if not fragment:
            raise  # to the site's page for it
        context = {"round": round_number, "errors": [time_is_up()]}
        context, status = context | surroundings(scene, None, round_number), 422
    response = event_page(request, scene, TEMPLATE + "#live" * fragment, context, status)
    if fragment:
        patch_cache_control(response, no_store=True)
    return response
