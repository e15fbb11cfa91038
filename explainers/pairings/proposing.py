"""A round that is still to be paired: who sits it out, and saving what the rules give."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.pairings.question import Question
from explainers.pairings.sheets import RoundSheet
from explainers.pairings.sitting_out import BYES, out_link, with_byes
from tbengine.model.edits import SPELLING
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import Colour, Result
from tbengine.narrate.labels import name, result_name
from tbengine.narrate.language import Sentence
from tbengine.pairing.recording import with_pairing

FIRST_COLOURS = {"white": Colour.WHITE, "black": Colour.BLACK}


class Absence(NamedTuple):
    name: Sentence
    reason: str
    link: str = ""  # that takes it back


def first_colour(address: Address) -> Colour:
    typed = address.get("first")
    if typed and typed not in FIRST_COLOURS:
        choices = ", ".join(FIRST_COLOURS)
        raise refusal("bad-setting", setting="first", typed=typed[:40], choices=choices)
    return FIRST_COLOURS.get(typed, Colour.UNKNOWN)


def proposal(scene: Scene, round_: int, out: Mapping[int, Result]) -> dict[str, Any]:
    address, event = scene.address, scene.event
    absences = [
        Absence(
            Sentence([name(event, number)]),
            result_name(bye),
            out_link(address, {other: out[other] for other in out if other != number}),
        )
        for number, bye in out.items()
    ]
    drawn = address.get("first") or ("black" if event.first_colour is Colour.BLACK else "white")
    return {
        "absences": absences + _excused(event, round_, out),
        "bye_kinds": [(SPELLING[bye], result_name(bye)) for bye in BYES],
        "chosen_kind": address.get("set"),
        "out_fields": address.fields("bracket", "step"),
        "first_colours": [
            (label, address.link(first=key), key == drawn)
            for key, label in (("white", _("White")), ("black", _("Black")))
            if round_ == 1
        ],
    }


def _excused(event: Event, round_: int, out: Mapping[int, Result]) -> list[Absence]:
    """Whom the event itself keeps out of the round."""
    entered: dict[int, Result | None] = (
        {t.number: match.declared for t in event.teams for match in t.matches[round_ - 1 : round_]}
        if event.teams
        else {p.number: own.result for p in event.players for own in p.rounds[round_ - 1 : round_]}
    )
    reasons = {n: result_name(bye) for n, bye in entered.items() if bye and bye in BYES}
    if not event.teams:
        reasons |= {player.number: _("withdrawn") for player in event.players if player.withdrawn}
    return [Absence(Sentence([name(event, n)]), why) for n, why in reasons.items() if n not in out]


def with_round(
    event: Event, question: Question, sheet: RoundSheet, out: Mapping[int, Result]
) -> Event:
    """Round 1 settles the system. Naming it later would put the earlier rounds in the wrong."""
    if sheet.check or not sheet.pairing or not sheet.basis:
        kind = "nothing-new-to-save" if sheet.check else "nothing-to-save"
        raise refusal(kind, round=sheet.round)
    if not event.last_paired_round and not event.pairing_system:
        event = replace(event, pairing_system=sheet.basis.code)
    if question.first_colour is not Colour.UNKNOWN:
        event = replace(event, first_colour=question.first_colour)
    paired = with_pairing(event, sheet.round, sheet.pairing, sheet.has_colours)
    return with_byes(paired, sheet.round, out)
