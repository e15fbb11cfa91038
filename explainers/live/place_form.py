"""The form for what is settled away from the results: a play-off, or a drawing of lots."""

from dataclasses import dataclass, field
from random import SystemRandom

from django.utils.translation import gettext as _

from explainers.live.address import Elsewhere
from explainers.live.scene import Scene
from tbengine.model import limits
from tbengine.model.edits import PlaceEdit
from tbengine.model.notes import InputError
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, Verbatim, say
from tbengine.narrate.notes import error_sentences
from tbengine.narrate.numbers import places
from tbengine.tiebreaks.choosing import parse_whole

CODES = {"playoff": "PLAYOFF", "lot": "RND"}  # by the kind of edit
MOST_PLACES = 200  # more would not fit in an address


@dataclass
class PlaceForm:
    template = "live/_place_form.html"
    title: Sentence
    kind: str
    cell: str
    hidden: list[tuple[str, str]]
    rows: list[tuple[Verbatim, str]] = field(default_factory=list)
    errors: list[Sentence] = field(default_factory=list)


def entry_link(scene: Scene, code: str, number: int) -> str:
    """Empty unless the tie-break with this code is one that is entered."""
    kind = next((kind for kind, entered in CODES.items() if entered == code), "")
    address = scene.address
    return kind and f"{address.stem('cell')}{kind}.{number}#{address.prefix}cell-form"


def place_form(scene: Scene, kind: str, number: int) -> PlaceForm:
    """For those still tied when the play-off or the lots have their turn. May raise Elsewhere."""
    address, event = scene.address, scene.event
    tiebreaks, level = _list_with(scene, CODES[kind])
    tie = scene.after.tie(number, level)
    text = _("Lots for places {places}") if kind == "lot" else _("The play-off for places {places}")
    form = PlaceForm(say(text, places=places(tie)), kind, f"{kind}.{number}", address.fields())
    if not 1 < len(tie.members) <= MOST_PLACES:
        text = _("{count} are tied here. The form takes from 2 to {most}.")
        if len(tie.members) == 1:
            text = _("{name} is tied with nobody by then, so there is nothing to settle.")
        facts = {"count": len(tie.members), "most": MOST_PLACES, "name": name(event, number)}
        form.errors = [say(text, **facts)]
        return form
    held = {member: getattr(event.by_number[member], kind) for member in tie.members}
    held_for = {member: getattr(event.by_number[member], f"{kind}_for") for member in held}
    typed = {member: str(place or "") for member, place in held.items()}
    if address.get("set") == "draw":
        drawn = SystemRandom().sample(range(1, len(held) + 1), len(held))
        typed = dict(zip(held, map(str, drawn), strict=True))
    elif address.has("set"):
        typed = {member: address.get(f"place{member}").strip() for member in held}
    form.rows = [(name(event, member), text) for member, text in typed.items()]
    if address.has("set"):
        given = _places(form)
        if not form.errors:
            edits = [
                PlaceEdit(kind, member, place, tie.place if place else 0)
                for member, place in given.items()
                if place != held[member] or (place and held_for[member] != tie.place)
            ]
            raise Elsewhere(scene.with_edits(edits, tiebreaks=" ".join(tiebreaks)))
    return form


def _list_with(scene: Scene, code: str) -> tuple[list[str], int]:
    """The list with this tie-break on it, and its level. Lots are the last resort."""
    tiebreaks = [str(descriptor) for descriptor in scene.after.tiebreaks]
    codes = [entry.code for entry in scene.after.entries]
    if code in codes:
        return tiebreaks, codes.index(code)
    level = codes.index(CODES["lot"]) if CODES["lot"] in codes else len(codes)
    return [*tiebreaks[:level], code, *tiebreaks[level:]], level


def _places(form: PlaceForm) -> dict[int, int | None]:
    given: dict[int, int | None] = {}
    for who, text in form.rows:
        try:
            place = parse_whole(who.text, text, 1, limits.PARTICIPANTS) if text else None
        except InputError as error:
            form.errors += error_sentences(error)
            continue
        if form.kind == "lot" and place and place in given.values():
            form.errors.append(say(_("Lot {place} cannot be drawn twice."), place=place))
        given[who.participant] = place
    if form.kind == "lot" and not form.errors and len({bool(lot) for lot in given.values()}) > 1:
        form.errors.append(say(_("Everyone in the tie needs a lot.")))
    return given
