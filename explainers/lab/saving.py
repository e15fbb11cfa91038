"""Saving what a director sent, without ever overwriting another tab in silence."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from explainers import heavy
from explainers.events.store import OpenedEvent, StaleRevision, is_owner, open_event, save
from explainers.lab import trail
from explainers.lab.actions import Sent, perform
from explainers.lab.boards import result_text
from explainers.lab.director import as_scored
from tbengine.analysis.asking import marked_as_edited
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.narrate.labels import player_name
from tbengine.narrate.language import Sentence, say
from tbengine.pairing.clubs.records import cell
from tbengine.pairing.directing import options_of

_RESULTS = ("result", "score")
_PAIRING = ("accept", "override", "simulate")
_ATTEMPTS = 20  # results that arrive together race for the next revision


class Conflict(Exception):
    """Nothing was saved, because the event is no longer what the form showed."""

    def __init__(self, sentence: Sentence, *, can_insist: bool = False) -> None:
        self.sentence, self.can_insist = sentence, can_insist


def saved(request: HttpRequest, key: str, sent: Sent) -> HttpResponse:
    """A redirect to the event, or to the copy of one who is not its owner.

    Raises InputError and Conflict.
    """
    for _attempt in range(_ATTEMPTS):
        try:
            return _saved(request, open_event(key), sent)
        except StaleRevision:
            continue
    raise _overtaken()


def _saved(request: HttpRequest, latest: OpenedEvent, sent: Sent) -> HttpResponse:
    action, event = sent.text("action"), as_scored(latest)
    if (rev := sent.whole("rev", latest.rev)) != latest.rev and is_owner(request, latest):
        _check_untouched(open_event(latest.key, rev), latest, sent)
    if action in ("undo", "redo"):
        return _restored(request, latest, undo=action == "undo")
    changed = _performed(event, sent)
    if changed == event and action != "adopt":  # which would leave Undo with nothing to take back
        return HttpResponseRedirect(request.path)
    changed = marked_as_edited(changed, int(action != "adopt"))
    number = sent.number if sent.text("number") else 0
    step = trail.Step(latest.rev, 0, action, number)
    return save(request, latest, changed, step.settings(latest, latest.rev + 1))


def _performed(event: Event, sent: Sent) -> Event:
    pairs = sent.text("action") in _PAIRING or options_of(event).pre_draw
    return heavy.run_if(pairs, perform, event, sent)


def _check_untouched(base: OpenedEvent, latest: OpenedEvent, sent: Sent) -> None:
    """Several people may enter results at once, so long as each game is as its sender saw it."""
    if sent.text("action") not in _RESULTS:
        raise _overtaken()
    round_, number, event = sent.round, sent.player(base.event), latest.event
    if number not in event.players_by_number:
        raise _overtaken()
    was, now = cell(base.event, round_, number), cell(event, round_, number)
    if was.opponent != now.opponent or not now.opponent:
        raise _overtaken()
    if (was, cell(base.event, round_, now.opponent)) != (now, cell(event, round_, now.opponent)):
        if _performed(event, sent) == event:  # both sides reported it, or one tapped twice
            return
        text = _(
            "Your result was not saved. Since this page was opened, {name} against {other} was "
            "changed elsewhere, perhaps in another tab. It now stands as: {result}."
        )
        names = {"name": player_name(event, number), "other": player_name(event, now.opponent)}
        result = result_text(event, round_, number) or _("no result")
        raise Conflict(say(text, result=result, **names), can_insist=True)


def _overtaken() -> Conflict:
    text = _(
        "That was not done. The event was changed since this page was opened, perhaps in another "
        "tab. Nothing was overwritten: below is the event as it is now."
    )
    return Conflict(say(text))


def _restored(request: HttpRequest, latest: OpenedEvent, *, undo: bool) -> HttpResponse:
    step = trail.last_step(latest)
    if not (target := step.undo if undo else step.redo):
        raise refusal("lab-nothing-to-undo")
    earlier = open_event(latest.key, target)
    step = trail.last_step(earlier)
    step = replace(step, redo=latest.rev) if undo else step
    return save(request, latest, earlier.event, step.settings(earlier, latest.rev + 1))
