"""The byes that a player asks for before a round is paired."""

from decimal import Decimal

from tbengine.model.direction import Absence, Declined
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.pairing.clubs.records import cell, direction_of, next_round, with_cells
from tbengine.pairing.directing.state import (
    BERGER,
    KICKERTOOL,
    LEAGUE,
    check_to_come,
    name_of,
    noting,
    player_of,
    system_key,
)
from tbengine.pairing.shanghai import byes as league
from tbengine.pairing.shanghai.byes import ALLOWANCE, Bye, Taken

_RESULTS = {
    Bye.PLAIN: Result.ZERO_BYE,
    Bye.DATE_CHANGE: Result.HALF_BYE,
    Bye.ABSENCE: Result.ZERO_BYE,
    Bye.HALF: Result.HALF_BYE,
    Bye.FULL: Result.FULL_BYE,
}
_FIDES = (Bye.HALF, Bye.ABSENCE, Bye.FULL)


def bye_kinds(event: Event) -> tuple[Bye, ...]:
    system = system_key(event)
    if system in KICKERTOOL:
        return (Bye.ABSENCE,)
    return {LEAGUE: (Bye.PLAIN, Bye.DATE_CHANGE, Bye.ABSENCE), BERGER: ()}.get(system, _FIDES)


def byes_of(event: Event, number: int) -> list[Taken]:
    rounds = player_of(event, number).rounds
    if system_key(event) == LEAGUE:
        return league.league_byes(event, next_round(event))[number]
    kinds = {_RESULTS[kind]: kind for kind in _FIDES}
    return [Taken(n, kinds[own.result]) for n, own in enumerate(rounds, 1) if own.result in kinds]


def half_points(event: Event) -> dict[int, Decimal]:
    """For pairing the next round."""
    return league.half_points(event, next_round(event)) if system_key(event) == LEAGUE else {}


def with_bye(event: Event, round_: int, number: int, kind: Bye, *, declined: bool = False) -> Event:
    """It takes the place of any other bye in that round."""
    if kind not in (kinds := bye_kinds(event)):
        raise refusal("system-has-no-such-bye" if kinds else "berger-leaves-nobody-out")
    event, name = without_bye(event, round_, number), name_of(event, number)
    for each in direction_of(event).fixtures:
        if each.round == round_ and number in (each.one, each.other):
            raise refusal("has-an-agreed-pair", name=name, round=round_)
    if system_key(event) == LEAGUE:
        taken = byes_of(event, number)
        used = {each: [t.round for t in taken if t.kind is each] for each in kinds}
        if kind is Bye.ABSENCE:
            is_third = max(len(used[Bye.PLAIN]), len(used[Bye.DATE_CHANGE])) >= ALLOWANCE
            absence = Absence(round_, number, is_third)
            event = noting(event, absences=(*direction_of(event).absences, absence))
        elif len(used[kind]) >= ALLOWANCE:
            first, second = used[kind][:ALLOWANCE]
            raise refusal(f"third-{kind}-bye", name=name, first=first, second=second)
    event = with_cells(event, {(round_, number): Round(_RESULTS[kind])})
    return without_half_point(event, round_, number) if declined and kind is Bye.PLAIN else event


def without_bye(event: Event, round_: int, number: int) -> Event:
    check_to_come(event, round_, number)
    direction, key = direction_of(event), (round_, number)
    return noting(
        event if cell(event, *key) == ABSENT else with_cells(event, {key: ABSENT}),
        absences=tuple(each for each in direction.absences if (each.round, each.number) != key),
        declined=tuple(each for each in direction.declined if (each.round, each.number) != key),
    )


def without_half_point(event: Event, round_: int, number: int) -> Event:
    """Rounds that were paired with it stay as they are."""
    if not any(each.round == round_ and each.half_point for each in byes_of(event, number)):
        raise refusal("no-half-point-to-decline", name=name_of(event, number), round=round_)
    declined = Declined(round_, number, next_round(event))
    return noting(event, declined=(*direction_of(event).declined, declined))
