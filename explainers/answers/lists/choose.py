"""`/choose/`: lists compared on simulations of an event that is not yet played."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from explainers import heavy
from explainers.answers import pieces
from explainers.answers.lists.bars import bars
from explainers.answers.lists.wording import wordings
from explainers.live.address import Address
from explainers.live.pages import wants_fragment
from tbengine.analysis.lists import candidates
from tbengine.analysis.lists.describing import DEFAULTS, Misdescribed, read_trial
from tbengine.analysis.lists.trials import Tally, Trial, empty_tally, run
from tbengine.generate.chance import WHITES_EDGE
from tbengine.generate.plans import System
from tbengine.generate.simulating import BOARD_SPREAD
from tbengine.narrate import comparing
from tbengine.narrate.notes import note_sentence

TEMPLATE = "answers/lists/choose.html"
_FOLDED = ("ratings", "without_rating", "draws", "byes", "forfeits", "scoring", "events", "seed")


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    asked = {name: str(request.GET[name]) for name in DEFAULTS if name in request.GET}
    typed = {name: asked.get(name) or usual for name, usual in DEFAULTS.items()}
    typed["lists"] = "\n".join(candidates.lines_of(typed["lists"]))
    context: dict[str, Any] = {"most": candidates.MOST_LISTS, "systems": _systems()}
    faults: dict[str, list[str]] = {}
    # A draft only fills in the form.
    if asked and not request.GET.get("draft"):
        try:
            context |= _simulated(request, read_trial(typed), Address(request.path, asked))
        except Misdescribed as error:
            faults = {name: [*map(note_sentence, notes)] for name, notes in error.faults.items()}
    if wants_fragment(request) and "trial" in context:
        fragment = render(request, "answers/lists/_simulated.html", context)
        patch_cache_control(fragment, no_store=True)
        return fragment
    context |= _form(typed, faults)
    return render(request, TEMPLATE, context, status=422 if faults else 200)


def _systems() -> list[tuple[str, str]]:
    return [
        (System.SWISS, _("Swiss")),
        (System.ROUND_ROBIN, _("Round robin")),
        (System.DOUBLE_ROUND_ROBIN, _("Double round robin")),
    ]


def _form(typed: Mapping[str, str], faults: Mapping[str, list[str]]) -> dict[str, Any]:
    fields = {n: {"name": n, "value": text, "faults": faults.get(n)} for n, text in typed.items()}
    return {
        "fields": fields,
        "refused": bool(faults),
        "unfolded": any(name in faults or typed[name] != DEFAULTS[name] for name in _FOLDED),
    }


def _simulated(request: HttpRequest, trial: Trial, address: Address) -> dict[str, Any]:
    # The counts so far travel with the next request, so nothing is stored. They are signed, so
    # that no address can show figures which this trial did not give.
    signer = Signer(salt=f"choose {trial!r}")
    tally = empty_tally(trial)
    with suppress(BadSignature):  # starting again gives the same counts
        tally = msgspec.convert(signer.unsign_object(request.GET.get("so_far", "")), Tally)
    patient = request.GET.get("whole") and not wants_fragment(request)
    seconds = settings.COMPUTING_SECONDS / 2 if patient else pieces.SECONDS_A_REQUEST
    if tally.events < trial.events:
        tally = heavy.run(_advanced, trial, tally, seconds)
    so_far = signer.sign_object(msgspec.to_builtins(tally), compress=True)
    context: dict[str, Any] = {
        "trial": trial,
        "planned": comparing.planned(trial.plan),
        "progress": pieces.Progress([], tally.events, trial.events),
        "more": {
            "method": "get",
            "action": f"{address.path}#found",
            "fields": address.changed(system=trial.plan.system, so_far=so_far).fields(),
        },
    }
    return context | _findings(trial, tally, address) if tally.events == trial.events else context


def _advanced(trial: Trial, tally: Tally, seconds: float) -> Tally:
    deadline = time.monotonic() + seconds
    for _event in run(trial, tally):
        if time.monotonic() >= deadline:
            break
    return tally


def _findings(trial: Trial, tally: Tally, address: Address) -> dict[str, Any]:
    offered = wordings(trial.rankings(0), simulated=True)
    lists = candidates.SEPARATOR.join(each.codes for each in offered)
    return {
        "summary": comparing.findings(trial, tally),
        "certainty": comparing.certainty(tally.events, trial.seed),
        "bars": bars(trial, tally),
        "wordings": offered,
        "whites_edge": WHITES_EDGE,
        "board_spread": BOARD_SPREAD,
        "suggested": not address.get("lists").strip()
        and address.link(lists=lists, draft=1, anchor="#lists"),
    }
