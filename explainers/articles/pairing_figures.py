"""A pairing figure of an article, under the part of the address that belongs to it."""

from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers.articles.pairing_options import PairingFigure
from explainers.articles.switches import Choice
from explainers.live.address import Address
from explainers.live.boards import opened_match
from explainers.live.cell_form import cell_form
from explainers.live.matches import cells_of
from explainers.live.scene import Scene
from explainers.pairings.asking import asked, event_of, worked_out
from explainers.pairings.question import Question
from explainers.pairings.sheets import RoundSheet, explain
from explainers.pairings.showing import Shown
from tbengine.model.edits import spell_edits
from tbengine.model.notes import InputError
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, listed, say
from tbengine.narrate.notes import error_sentences
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.pairing.history import History

TEMPLATE = "pairings/_figure.html"
_OF_ONE_PAIRING = dict.fromkeys(("bracket", "step", "page"), "")


class Row(NamedTuple):
    number: int
    name: Sentence
    rating: int | None
    cells: list[SafeString]
    score: str


def render_pairing(
    figure: PairingFigure, caption: str, number: int, page: Address, article: str = ""
) -> tuple[str, bool]:
    """The HTML, and whether the address was at fault."""
    address = page.scoped(figure.id)
    context: dict[str, Any] = {"figure": figure, "caption": mark_safe(caption), "number": number}
    if article:
        edits = address.only("edits")
        context["lecture_link"] = edits.link(
            reverse("lecture-figure", args=[article, figure.id]), anchor=""
        )
    try:
        scene = figure.scene(address)
        usual = figure.question(scene)
        context |= _controls(figure, scene, usual)
        context |= _round(figure, scene, usual)
    except InputError as error:
        kept = {k: v for k, v in page.parameters.items() if not k.startswith(address.prefix)}
        fresh = Address(page.path, kept, anchor=address.anchor).link()
        context |= {"errors": error_sentences(error), "fresh_link": fresh}
    form, shown = context.get("cell_form"), context.get("shown")
    at_fault = "errors" in context or (form and form.errors) or (shown and shown.at_fault)
    return render_to_string(TEMPLATE, context), bool(at_fault)


def _controls(figure: PairingFigure, scene: Scene, usual: Question) -> dict[str, Any]:
    address = scene.address
    context: dict[str, Any] = {
        "scene": scene,
        "cell_form": cell_form(scene),
        "tries": [
            (label, address.link(edits=edits, undone=""), edits == address.get("edits"))
            for label, edits in figure.tries.items()
        ],
    }
    if "results" not in figure.show:
        return context
    event, cells = event_of(scene), cells_of(scene)
    rounds, history = range(1, min(usual.round - 1, scene.rounds_shown) + 1), History(event)
    pasts = history.before(len(rounds) + 1)
    rows = [
        Row(
            number,
            Sentence([name(event, number)]),
            None if event.teams else event.players_by_number[number].rating,
            [mark_safe(cells.link(each, number)) for each in rounds],
            score(past.game_points if history.by_game_points else past.points),
        )
        for number, past in pasts.items()
    ]
    rated = any(row.rating for row in rows)
    return context | {"rows": rows, "rounds": rounds, "rated": rated, "boards": opened_match(cells)}


def _round(figure: PairingFigure, scene: Scene, usual: Question) -> dict[str, Any]:
    address = scene.address
    question, of_player, of_pair = asked(scene.event, address, usual)
    # The figure as it was written has been checked, and is quick: no process need start for it.
    untouched = question == usual and not scene.edits and not address.get("system")
    sheet = explain(event_of(scene), usual) if untouched else worked_out(explain, scene, question)
    system = sheet.basis.key if sheet.basis else ""
    edits = spell_edits((*scene.given, *scene.edits))
    out = ",".join(f"{number}.Z" for number in question.left_out)
    whole = {"system": question.system, "edits": edits, "rev": "1" if edits else "", "out": out}
    page = Address(reverse("round", args=[figure.event, question.round]), whole)
    return {
        "shown": Shown(sheet, address, scene.event, of_player, of_pair, "story" in figure.show),
        "system": system_name(system),
        "switches": _switches(figure, address, {"system": system, "round": str(question.round)}),
        "effect": _effect(figure, scene, usual, sheet) if scene.edits else "",
        "page_link": "" if question.finishing else page.link(),  # which could not pre-draw
    }


def switch_label(setting: str, value: str) -> str:
    return system_name(value) if setting == "system" else _("round {round}").format(round=value)


def _switches(figure: PairingFigure, address: Address, now: dict[str, str]) -> list[list[Choice]]:
    return [
        [
            Choice(
                switch_label(setting, value),
                address.changed(**_OF_ONE_PAIRING, **{setting: value}).link(),
                value == now[setting],
            )
            for value in map(str, values)
        ]
        for setting, values in figure.switch.items()
    ]


def _effect(figure: PairingFigure, scene: Scene, usual: Question, sheet: RoundSheet) -> Sentence:
    """What the reader's edits did to the round."""
    unedited = figure.scene(scene.address.changed(edits="", undone=""))
    bare = replace(usual, parts=(), player=0, why_not=None)
    before = worked_out(explain, unedited, bare).pairing
    if sheet.pairing is None:
        return Sentence()
    old, event = set(before.pairs if before else ()), scene.event
    new = [
        Sentence([name(event, white), "–", name(event, black)])
        if black
        else say(_("the bye for {name}"), name=name(event, white))
        for white, black in sheet.pairing.pairs
        if (white, black) not in old
    ]
    if not new:
        return say(_("Round {round} is paired as before."), round=sheet.round)
    return say(_("Round {round} now has {pairs}."), round=sheet.round, pairs=listed(new, 5))
