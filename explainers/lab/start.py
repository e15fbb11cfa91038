"""`/lab/`: choose a field and a system."""

import re
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from explainers.events.middleware import keep_private
from explainers.events.store import open_event, store
from explainers.lab import fields
from explainers.lab.starting import DEFAULTS, HAVE, TEAM_SYSTEMS, new_event
from explainers.problems import Fault, faults_of
from tbengine.model import limits
from tbengine.model.direction import Entries, Tally
from tbengine.model.notes import InputError, refusal
from tbengine.model.rounds import Colour
from tbengine.model.teams import Score
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.pairing.team.colours import Preferences
from tbengine.tiebreaks.choosing import parse_whole

MOST_MADE = 256
_MOST_BOARDS = 12  # in an invented team
_FILLING = {"made": "16", "from": "", "top": "", "fetched": ""}


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    """An address only fills in the form. With `made` or `from`, that includes the entries."""
    names = DEFAULTS | _FILLING
    if request.method == "POST":
        typed = {name: request.POST.get(name, "") for name in names}
        # A link that was pasted, and then Enter or Start pressed, must not be passed over.
        unfetched = typed["from"].strip() not in ("", typed["fetched"])
        fill = request.POST.get("fill", "from" if unfetched else "")
    else:
        typed = {name: request.GET.get(name, usual) for name, usual in names.items()}
        fill = next((name for name in ("from", "made") if name in request.GET), "")
    faults: list[Fault] = []
    try:
        if fill:
            typed |= _made(typed) if fill == "made" else _from_event(typed)
        elif request.method == "POST":
            response = store(request, new_event(typed), {})
            response["Location"] += "lab/"
            return response
    except InputError as error:
        faults = faults_of(error)
    except Http404 as error:
        faults = [Fault(str(error))]
    context = {"typed": typed, "faults": faults, "filled": not faults and fill, **_choices()}
    response = render(request, "lab/start.html", context, status=422 if faults else 200)
    if typed["from"]:
        keep_private(response)
    return response


def _made(typed: dict[str, str]) -> dict[str, str]:
    """They follow whatever was typed."""
    size = parse_whole(_("the invented entries"), typed["made"].strip(), 2, MOST_MADE)
    boards, system = 0, typed["system"]
    if system in TEAM_SYSTEMS:
        asked = typed["boards"].strip() or str(fields.USUAL_BOARDS)
        boards = parse_whole(_("the boards"), asked, 1, _MOST_BOARDS)
    doubles = system in HAVE["kickertool"] and typed["entries"] == Entries.DOUBLES
    own = typed["players"].splitlines()
    made = [line for line in fields.made(size, doubles=doubles, boards=boards) if line not in own]
    return {"players": "\n".join(own + made), "name": typed["name"] or fields.invented_name()}


def _from_event(typed: dict[str, str]) -> dict[str, str]:
    link = typed["from"].strip()
    found = re.match(r"([\w-]+)(?:[/?#]|$)", link.split("events/", 1)[-1], re.ASCII)
    if not found:
        raise refusal("lab-not-a-link")
    opened = open_event(found[1])
    top = parse_whole("top", typed["top"], 2, limits.PARTICIPANTS) if typed["top"] else 0
    filled = {"players": "\n".join(fields.final_order(opened, typed["players"], top))}
    if bool(opened.event.teams) != (typed["system"] in TEAM_SYSTEMS):
        filled["system"] = "team" if opened.event.teams else DEFAULTS["system"]
    return filled | {"as_listed": "on", "shuffle": "", "top": "", "fetched": link}


def _choices() -> dict[str, Any]:
    groups = {
        _("FIDE’s"): {
            "dutch": _("The usual Swiss: top half against bottom half on each score."),
            "dutch-2017": _("The same, as it was until January 2026."),
            "burstein": _("Evens out the opposition, by Buchholz."),
            "dubov": _("Evens out the opponents’ ratings. Everybody needs one."),
            "double-swiss": _("Every round is a match of two games."),
            "berger": _("A round robin: everybody plays everybody."),
        },
        _("A club’s own"): {
            "shanghai": _("A season of seven rounds, with new dates and make-up games."),
            "kickertool-monrad": _("Table football: neighbours in the table meet."),
            "kickertool-dutch": _("Table football: top half against bottom half."),
        },
        _("For teams"): {
            "team": _("FIDE’s, with a result for every board."),
            "team-berger": _("Every team plays every other."),
        },
    }

    def offer(key: str, hint: str) -> tuple[str, str, str, str]:
        label = _("Team round robin") if key == "team-berger" else system_name(key)
        return key, label, hint, " ".join(group for group, keys in HAVE.items() if key in keys)

    return {
        "groups": [(title, [offer(*e) for e in each.items()]) for title, each in groups.items()],
        "colours": [
            ("lot", _("Drawn by lot")),
            (Colour.WHITE, _("White")),
            (Colour.BLACK, _("Black")),
        ],
        "entry_kinds": [
            (Entries.SINGLES, _("Singles")),
            (Entries.DOUBLES, _("Doubles, typed as Ann / Bob")),
            (Entries.TEAMS, _("Named teams")),
        ],
        "tallies": [(Tally.NONE, _("Who won")), (Tally.GOALS, _("Goals")), (Tally.SETS, _("Sets"))],
        "preferences": [
            (Preferences.TYPE_A, _("Type A: simple")),
            (Preferences.TYPE_B, _("Type B: strong and mild")),
            (Preferences.NONE, _("None")),
        ],
        "scores": [(Score.MATCH, _("Match points")), (Score.GAME, _("Game points"))],
    }
