"""`/events/new/`: a file or pasted text becomes a stored event."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import resolve, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from explainers import heavy
from explainers.articles.shelf import shelf
from explainers.events.documents import without_ids
from explainers.events.store import store
from explainers.problems import Fault, faults_of
from tbengine.formats.groups import ReadAs
from tbengine.formats.jch.writer import write_jch
from tbengine.formats.reading import Contents
from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.limits import FILE_BYTES
from tbengine.model.notes import InputError, causes
from tbengine.narrate.understood import ENCODINGS
from tbengine.tiebreaks.choosing import parse_option, parse_whole

_QUESTIONS = {
    "teams-or-two-games": (ReadAs.TEAMS, ReadAs.TWO_GAMES),
    "two-games-in-round": (ReadAs.FIRST_GAMES, ReadAs.ALL_GAMES),
}
# The routes that an upload can go straight on to, each with the form's heading and lede.
_ONWARD = {
    "rounds": (
        gettext_lazy("Check an event’s pairings"),
        gettext_lazy("Give us its file or its crosstable, and we check each round by the rules."),
    ),
    "prizes": (
        gettext_lazy("Share an event’s prizes"),
        gettext_lazy("First give us its file or its crosstable. Then type the prizes."),
    ),
    "diagnose": (
        gettext_lazy("Why do my numbers differ?"),
        gettext_lazy("First give us the event’s file or crosstable. Then paste your own values."),
    ),
}


class Offer(NamedTuple):
    """One group of a file."""

    name: str
    event: Event | None
    # A browser does not send a file twice, so its button carries the group itself.
    carried: str = ""
    faults: Sequence[Fault] = ()


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return upload_form(request)
    file = request.FILES.get("file")
    text = request.POST.get("text", "")  # never stripped: a TRF is read by column
    button = request.POST.get("use")
    if file is None and not text.strip():
        return upload_form(request, 400, [_("Choose a file, or paste its text.")])
    if file is not None and text.strip() and button not in {"file", "text"}:
        both = _("Both a file and pasted text were sent. Press the button under the one you mean.")
        return upload_form(request, 400, [both])

    pasted = file is None or bool(text.strip() and button == "text")
    data = text.encode(errors="replace") if file is None or pasted else file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        return upload_form(request, 413, [too_large()])
    try:
        return _read(request, data, pasted=pasted)
    except InputError as error:
        asked = [answer for note in causes(error) for answer in _QUESTIONS.get(note.kind, ())]
        return upload_form(request, 422, faults=faults_of(error), asked=asked, pasted=pasted)


def _read(request: HttpRequest, data: bytes, *, pasted: bool) -> HttpResponse:
    encoding, answer, group = (request.POST.get(n, "") for n in ("encoding", "read_as", "group"))
    found = heavy.run_if(
        heavy.slow_to_read(data),
        _event_or_offers,
        data,
        None if pasted else encoding or None,  # the browser has decoded what is pasted
        parse_option("read_as", answer, ReadAs) if answer else None,
        group,
    )
    if not isinstance(found, Event):
        return upload_form(request, 422, offers=found)
    response = store(request, found, {})
    key = resolve(response["Location"]).kwargs["key"]
    if page := shelf().pages.get(request.POST.get("then", "")):
        response["Location"] = page.link(query=f"mine={key}")
    elif route := _onward(request):
        response["Location"] = reverse(route, args=[key])
    return response


def _onward(request: HttpRequest) -> str:
    route = request.GET.get("to", "")
    return route if route in _ONWARD else ""


def _event_or_offers(
    data: bytes, encoding: str | None, read_as: ReadAs | None, group: str
) -> Event | list[Offer]:
    contents = Contents(data, encoding=encoding, read_as=read_as)
    if group or len(contents.groups) == 1:
        return contents.event(parse_whole("group", group.strip() or "1", 1, limits.GROUPS))
    return [_offer(contents, number) for number in range(1, len(contents.groups) + 1)]


def _offer(contents: Contents, number: int) -> Offer:
    name = contents.groups[number - 1].name
    try:
        event = without_ids(contents.event(number))
    except InputError as error:
        return Offer(name, None, faults=faults_of(error))
    return Offer(name, event, write_jch(event, event.regime or Regime.SWISS).decode())


def upload_form(
    request: HttpRequest, status: int = 200, sentences: Sequence[str] = (), **more: Any
) -> HttpResponse:
    answers = {
        ReadAs.TEAMS: _("A cell is a team’s game points"),
        ReadAs.TWO_GAMES: _("A cell is a player’s points from two games"),
        ReadAs.FIRST_GAMES: _("Count only a player’s first game in each round"),
        ReadAs.ALL_GAMES: _("Count every game, one after another"),
    }
    context = {
        "faults": [*map(Fault, sentences)],
        "typed": {n: request.POST.get(n, "") for n in ("text", "encoding", "read_as", "group")},
        "encodings": [
            ("", _("Detect it")),
            *((name, _(label)) for name, label in ENCODINGS.items()),
        ],
        "answers": [(key.value, answers[key]) for key in more.get("asked") or answers],
        "then": shelf().pages.get(request.POST.get("then") or request.GET.get("then", "")),
        "to": _onward(request),
        "purpose": _ONWARD.get(_onward(request)),
        "most_bytes": FILE_BYTES,
        "too_large": too_large(),
    }
    return render(request, "events/upload.html", context | more, status=status)


def too_large() -> str:
    cause = _("That is too large: a file or pasted text may be {megabytes} MB at most.")
    return cause.format(megabytes=FILE_BYTES // 2**20)
