"""`/lab/systems/`: one field through several pairing systems, many times."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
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
from explainers.lab.charts import Chart, chart
from explainers.live.address import Address
from explainers.live.pages import wants_fragment
from tbengine.analysis.lists.describing import Misdescribed
from tbengine.analysis.systems import COMMON_LIST, ROUND_ROBIN, SYSTEMS, Contest, Tally, advanced
from tbengine.analysis.systems_asking import DEFAULTS, MOST_SYSTEMS, NUMBERS, read_contest
from tbengine.analysis.systems_measures import Estimate, Findings, findings
from tbengine.generate.chance import WHITES_EDGE
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.systems import (
    Format,
    contest_title,
    contestant_name,
    contrast,
    rounded,
    stuck_sentence,
    whole_percent,
)

_FOLDED = ("error", "draws", "events", "seed")
_FEWEST_EVENTS = NUMBERS["events"][0]  # with fewer, an interval means little
_hundredths = partial(rounded, places=2)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    asked = {name: ",".join(request.GET.getlist(name)) for name in DEFAULTS if name in request.GET}
    typed = {name: asked.get(name) or usual for name, usual in DEFAULTS.items()}
    if asked.keys() >= DEFAULTS.keys() - {"systems"}:  # the form, perhaps with nothing ticked
        typed["systems"] = asked.get("systems", "")
    context: dict[str, Any] = {}
    faults: dict[str, list[str]] = {}
    if asked and not request.GET.get("draft"):
        try:
            context = _simulated(request, read_contest(typed), Address(request.path, asked))
        except Misdescribed as error:
            faults = {name: [*map(note_sentence, notes)] for name, notes in error.faults.items()}
    if wants_fragment(request) and context:
        fragment = render(request, "lab/_contest.html", context)
        patch_cache_control(fragment, no_store=True)
        return fragment
    ticked = typed["systems"].split(",")
    context |= {
        "fields": {n: {"name": n, "value": t, "faults": faults.get(n)} for n, t in typed.items()},
        "systems": [(key, contestant_name(key), key in ticked) for key in SYSTEMS],
        "most": MOST_SYSTEMS,
        "refused": bool(faults),
        "unfolded": any(name in faults or typed[name] != DEFAULTS[name] for name in _FOLDED),
    }
    return render(request, "lab/systems.html", context, status=422 if faults else 200)


def _simulated(request: HttpRequest, contest: Contest, address: Address) -> dict[str, Any]:
    # The sums so far travel with the next request. They are signed, so that no address can show
    # figures which this contest did not give.
    signer = Signer(salt=f"systems {contest!r}")
    tally = Tally.empty(contest)
    with suppress(BadSignature):  # starting again gives the same sums
        tally = msgspec.convert(signer.unsign_object(request.GET.get("so_far", "")), Tally)
    patient = request.GET.get("whole") and not wants_fragment(request)
    seconds = settings.COMPUTING_SECONDS / 2 if patient else pieces.SECONDS_A_REQUEST
    tally = heavy.run(advanced, contest, tally, seconds)
    so_far = signer.sign_object(msgspec.to_builtins(tally), compress=True)
    records = dict(zip(contest.systems, tally.records, strict=True))
    found = {key: findings(each) for key, each in records.items() if each.events >= _FEWEST_EVENTS}
    return {
        "contest": contest,
        "title": contest_title(contest),
        "progress": pieces.Progress([], tally.events, contest.events),
        "more": {"action": address.path, "fields": address.changed(so_far=so_far).fields()},
        "stuck": [
            stuck_sentence(key, each.stuck, each.events + each.stuck)
            for key, each in records.items()
            if each.stuck
        ],
        "all_play": ROUND_ROBIN in contest.systems and contest.rounds_of(ROUND_ROBIN),
        "whites_edge": WHITES_EDGE,
        "tiebreaks": COMMON_LIST,
    } | (_shown(contest, found) if found else {})


def _shown(contest: Contest, found: Mapping[str, Findings]) -> dict[str, Any]:
    styles = {key: contest.systems.index(key) + 1 for key in found}
    measures: list[tuple[str, Callable[[Findings], Estimate | None], Format]] = [
        (_("The strongest player wins outright"), lambda f: f.strongest_won, whole_percent),
        (
            _("Average places away from strength order"),
            lambda f: f.misplaced[-1],
            _hundredths,
        ),
        (_("One player is clear on points"), lambda f: f.sole_leader[-1], whole_percent),
        (_("The top two have met"), lambda f: f.leaders_met[-1], whole_percent),
        (_("Players ever two ahead in one colour"), lambda f: f.unbalanced, whole_percent),
    ]
    outcomes = []
    for title, measure, shown in measures:
        values = {key: measure(each) for key, each in found.items()}
        if known := {key: value for key, value in values.items() if value}:
            cells = [e and (shown(e.value), shown(e.low), shown(e.high)) for e in values.values()]
            outcomes.append((title, contrast(known, shown), cells))
    return {
        "key": [(style, contestant_name(key)) for key, style in styles.items()],
        "outcomes": outcomes,
        "charts": _charts(found, styles),
    }


def _charts(found: Mapping[str, Findings], styles: Mapping[str, int]) -> list[Chart]:
    described: list[tuple[str, str, str, Callable[[Findings], Sequence[Estimate]], Format]] = [
        (
            "ratings",
            _("Rating gaps"),
            _("The average rating difference between opponents. Lower means closer games."),
            lambda f: f.rating_gaps,
            rounded,
        ),
        (
            "scores",
            _("Score gaps"),
            _("The average difference in points between opponents as they sit down."),
            lambda f: f.score_gaps,
            _hundredths,
        ),
        (
            "colours",
            _("Colour balance"),
            _("Players who get the same colour as in their last game. Kickertool has no colours."),
            lambda f: f.repeats,
            whole_percent,
        ),
        (
            "leaders",
            _("When the leaders meet"),
            _("Events in which the two who finish first and second have met by this round."),
            lambda f: f.leaders_met,
            whole_percent,
        ),
        (
            "order",
            _("Order against strength"),
            _("How many places the standings put a player from where their strength would."),
            lambda f: f.misplaced,
            _hundredths,
        ),
        (
            "clear",
            _("A clear leader"),
            _("Events in which one player alone has the most points after this round."),
            lambda f: f.sole_leader,
            whole_percent,
        ),
    ]
    charts = []
    for id_, title, about, measure, shown in described:
        series = {key: measure(each) for key, each in found.items()}
        if any(series.values()):
            tick = whole_percent if shown is whole_percent else None
            charts.append(chart(id_, title, about, series, styles, shown, tick))
    return charts
