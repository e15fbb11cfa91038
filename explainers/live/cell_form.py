"""The form for one game or rating. It is how a cell is edited without JavaScript."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from explainers.live.address import Elsewhere
from explainers.live.cells import AS_BYE
from explainers.live.scene import Scene
from tbengine.model import limits
from tbengine.model.edits import COLOURS, RESULTS, SPELLING, Edit, RatingEdit, RoundEdit, checked
from tbengine.model.notes import InputError, refusal
from tbengine.model.rounds import BYES, Colour, Result
from tbengine.narrate.labels import name, result_name
from tbengine.narrate.language import Sentence, say
from tbengine.narrate.notes import error_sentences
from tbengine.tiebreaks.choosing import parse_whole

Options = list[tuple[str, object]]


@dataclass
class CellForm:
    title: Sentence
    cell: str
    hidden: list[tuple[str, str]]
    value: str  # the result's spelling, or the rating
    results: Options = field(default_factory=list)
    opponents: Options = field(default_factory=list)
    against: str = ""
    colour: str = ""
    errors: list[Sentence] = field(default_factory=list)


def cell_form(scene: Scene) -> CellForm | None:
    """Raises Elsewhere once the form has been sent with an edit that can be made."""
    address = scene.address
    if not (cell := address.get("cell")):
        return None
    found = re.fullmatch(r"(rating|[0-9]{1,3})\.([0-9]{1,6})", cell)
    if not found or int(found[2]) not in scene.event.by_number:
        raise refusal("no-such-cell", typed=cell[:40])
    number, round_number = int(found[2]), 0 if found[1] == "rating" else int(found[1])
    if found[1] != "rating" and not 1 <= round_number <= scene.settings.round:
        raise refusal("no-such-cell", typed=cell[:40])
    form = _game_form(scene, round_number, number) if round_number else _rating_form(scene, number)
    if address.has("set"):
        form.value, form.against = address.get("set"), address.get("against")
        form.colour = address.get("colour")
        try:
            edit = (
                _game_edit(scene, round_number, number) if round_number else _rating(form, number)
            )
            raise Elsewhere(scene.with_edit(checked(edit, scene.event)))
        except InputError as error:
            form.errors = error_sentences(error)
    return form


def _rating_form(scene: Scene, number: int) -> CellForm:
    title = say(_("The rating of {name}"), name=name(scene.event, number))
    rating = scene.event.players_by_number[number].rating
    return CellForm(title, f"rating.{number}", scene.address.fields(), str(rating or ""))


def _rating(form: CellForm, number: int) -> Edit:
    rating = parse_whole(_("the rating"), form.value.strip() or "0", 0, limits.RATING)
    return RatingEdit(number, rating or None)


def _results() -> Options:
    return [
        ("1-0", _("Win, 1–0")),
        ("h-h", _("Draw, ½–½")),
        ("0-1", _("Loss, 0–1")),
        ("1f-0f", _("Forfeit win")),
        ("0f-1f", _("Forfeit loss")),
        ("0f-0f", _("Both forfeit")),
        ("h-0", _("Arbiter’s decision, ½–0")),
        ("0-h", _("Arbiter’s decision, 0–½")),
        ("0-0", _("Arbiter’s decision, 0–0")),
        ("x-x", _("No result yet")),
        *((SPELLING[bye], result_name(bye).capitalize()) for bye in Result if bye in BYES),
    ]


def _game_form(scene: Scene, round_number: int, number: int) -> CellForm:
    rounds = scene.after.scores.rounds
    game = rounds[number][round_number - 1]
    opponent, colour = scene.pairing(round_number, number)
    value = SPELLING[game.result]
    if game.opponent:
        value += "-" + SPELLING[rounds[opponent][round_number - 1].result]
    free = [
        other
        for other in scene.event.by_number
        if other == opponent or (other != number and not rounds[other][round_number - 1].opponent)
    ]
    return CellForm(
        say(_("Round {round}: {name}"), round=round_number, name=name(scene.event, number)),
        f"{round_number}.{number}",
        scene.address.fields(),
        value,
        results=_results(),
        opponents=[(str(other), name(scene.event, other)) for other in free],
        against=str(opponent or ""),
        colour=COLOURS[colour],
    )


def _game_edit(scene: Scene, round_number: int, number: int) -> Edit:
    address = scene.address
    own, _dash, opposing = address.get("set").partition("-")
    if own not in RESULTS or (opposing and opposing not in RESULTS):
        raise refusal("edit-malformed", edit=address.get("set")[:40])
    if not opposing:
        opponent, colour = scene.pairing(round_number, number)
        if not opponent:
            return RoundEdit(round_number, number, RESULTS[own])
        theirs = scene.after.scores.rounds[opponent][round_number - 1].result
        return RoundEdit(round_number, number, RESULTS[own], opponent, colour, AS_BYE[theirs])
    if not address.get("against"):
        raise refusal("edit-needs-opponent")
    opponent = parse_whole(_("the opponent"), address.get("against"), 1, 999_999)
    colours = {letter: colour for colour, letter in COLOURS.items()}
    colour = colours.get(address.get("colour"), Colour.UNKNOWN)
    return RoundEdit(round_number, number, RESULTS[own], opponent, colour, RESULTS[opposing])
