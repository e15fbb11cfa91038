"""What the director's pages share: the event, how a form is saved, and the frame around them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from explainers.events.store import OpenedEvent, is_owner, open_event
from explainers.lab import trail
from explainers.lab.actions import Sent
from explainers.lab.director import Director, as_scored, director_of
from explainers.lab.saving import Conflict, saved
from explainers.lab.simulating import SIMULATED
from explainers.live.address import Address
from explainers.live.pages import address_of
from explainers.problems import Fault, faults_of, problem
from tbengine.model.direction import Options
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.narrate.notes import error_sentences, note_sentence
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.pairing import directing
from tbengine.pairing.directing.state import LEAGUE
from tbengine.pairing.system import System
from tbengine.pairing.systems import choose

# After these, the page of the round in hand is wanted, whichever was on view.
_MOVING_ON = ("adopt", "accept", "override", "remove", "undo", "redo")


@dataclass(frozen=True)
class Desk:
    opened: OpenedEvent
    owner: bool
    address: Address
    origin: str
    typed: Mapping[str, str] = field(default_factory=dict)  # a form that was refused

    @cached_property
    def event(self) -> Event:
        return as_scored(self.opened)

    @property
    def director(self) -> Director:
        return director_of(self.event)

    @cached_property
    def system(self) -> System:
        return choose(self.event, None)[0]

    @property
    def system_name(self) -> str:
        return system_name(self.system.key)

    @property
    def is_league(self) -> bool:
        return self.system.key == LEAGUE

    @property
    def options(self) -> Options:
        return directing.options_of(self.event)

    @cached_property
    def coming(self) -> int:
        """The round to pair next."""
        return self.director.next_round(self.event)

    @property
    def has_more_rounds(self) -> bool:
        return self.coming <= (self.event.scheduled_rounds or self.coming)

    @property
    def invented(self) -> str:
        return note_sentence(SIMULATED) if SIMULATED in self.event.notes else ""

    def for_a_chat(self, heading: str, lines: Iterable[str], link: str) -> str:
        return "\n".join(filter(None, [self.event.name, heading, *lines, self.invented, link]))

    def link(self, route: str, /, **parameters: Any) -> str:
        return Address(reverse(route, args=[self.opened.key]), {}).link(**parameters)


Shown = Callable[[Desk], dict[str, Any]]


def desk_page(template: str) -> Callable[[Shown], Callable[..., HttpResponse]]:
    """A page's forms post to the page, so that a refusal is shown with what was typed."""

    def decorate(shown: Shown) -> Callable[..., HttpResponse]:
        @require_http_methods(["GET", "HEAD", "POST"])
        def view(request: HttpRequest, key: str) -> HttpResponse:
            sent = Sent({name: str(text) for name, text in request.POST.items()})
            refused: dict[str, Any] = {}
            status = 200
            if request.method == "POST":
                try:
                    return _acted(request, key, sent)
                except InputError as error:
                    status, refused = 422, {"faults": faults_of(error)}
                except Conflict as conflict:
                    status, refused = 409, {"faults": [Fault(conflict.sentence)]}
                    refused["insisting"] = conflict.can_insist and _resent(sent)
                if sent.text("action") == "score" and not refused.get("insisting"):
                    refused["refused_score"] = f"{sent.text('round')}-{sent.text('number')}"
            opened = open_event(key)
            origin = request.build_absolute_uri("/").rstrip("/")
            desk = Desk(opened, is_owner(request, opened), address_of(request), origin, sent.fields)
            if opened.event.direction is None:
                return render(request, "lab/adopt.html", _adopting(desk) | refused, status=status)
            try:
                context = _frame(desk) | shown(desk)
            except InputError as error:
                heading, back = _("The lab cannot show this"), desk.link("workbench")
                return problem(request, 422, heading, *error_sentences(error), back=back)
            return render(request, template, context | refused, status=status)

        return view

    return decorate


def _acted(request: HttpRequest, key: str, sent: Sent) -> HttpResponse:
    opened, action = open_event(key), sent.text("action")
    if action != "adopt" and not is_owner(request, opened):
        cause = _(
            "The owner is the browser that started the event. If that was yours, go back to it, "
            "or open the owner’s link here."
        )
        back = reverse("lab-round", args=[key])
        return problem(request, 403, _("Only the owner can do that"), cause, back=back)
    response = saved(request, key, sent)
    if action == "adopt":
        response["Location"] += "lab/"
        return response
    address = address_of(request).changed(swaps="", pick="", kept="")
    if action in _MOVING_ON or sent.text("extent") == "event":
        address = address.changed(round="", page="", why="")
    return HttpResponseRedirect(address.link())


def _resent(sent: Sent) -> list[tuple[str, str]]:
    kept = ("action", "round", "number", "result", "scored", "conceded")
    return [(name, sent.text(name)) for name in kept if sent.text(name)]


def _frame(desk: Desk) -> dict[str, Any]:
    opened = desk.opened
    return {
        "desk": desk,
        "opened": opened,
        "owner": desk.owner,
        "event": desk.event,
        "typed": defaultdict(str, desk.typed),
        "title": opened.example.title if opened.example else desk.event.name,
        "here": desk.address.link(),
        "step": trail.last_step(opened),
        "undo_label": trail.undo_label(opened),
        "just_kept": desk.address.get("kept"),
    }


def _adopting(desk: Desk) -> dict[str, Any]:
    """For an event that was not started here."""
    event, keys = desk.event, ("team", "berger") if desk.event.teams else directing.SYSTEMS
    try:
        usual = desk.system.key
    except InputError:
        usual = keys[0]
    return _frame(desk) | {
        "systems": [(key, system_name(key)) for key in keys],
        "system": desk.typed.get("system", usual),
        "rounds": desk.typed.get("rounds", event.scheduled_rounds or ""),
    }
