"""The byes that a player asks for, their limits, and the half point that is only for pairing."""

from collections import Counter
from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.pairing.clubs.records import direction_of, make_ups

ALLOWANCE = 2  # of plain byes, and as many again of date-change byes


class Bye(StrEnum):
    PLAIN = "plain"
    DATE_CHANGE = "date-change"
    ABSENCE = "absence"
    HALF = "half"
    FULL = "full"


class Taken(Struct, frozen=True):
    round: int
    kind: Bye
    half_point: bool = False
    made_up: bool = False
    over_limit: bool = False


def league_byes(event: Event, round_: int) -> dict[int, list[Taken]]:
    """Everybody's, with the half points as they are for pairing that round.

    A file does not say why a round was missed: its Z is a plain bye, and its H a date-change bye.
    """
    direction = direction_of(event)
    absences = {(each.round, each.number): each for each in direction.absences}
    declined = {(each.round, each.number) for each in direction.declined if each.since <= round_}
    replaced = {
        (each.round, number): was
        for each in make_ups(event)
        for number, was in zip((each.one, each.other), each.were, strict=True)
    }
    found: dict[int, list[Taken]] = {}
    for player in event.players:
        found[player.number] = own = []
        used: Counter[Bye] = Counter()
        for missed, game in enumerate(player.rounds, 1):
            key = missed, player.number
            result, made_up = replaced.get(key, game.result), key in replaced
            if result is Result.ZERO_BYE and key in absences:
                own.append(Taken(missed, Bye.ABSENCE, False, made_up, absences[key].over_limit))
            elif result in (Result.ZERO_BYE, Result.HALF_BYE):
                kind = Bye.PLAIN if result is Result.ZERO_BYE else Bye.DATE_CHANGE
                used[kind] += 1
                over = used[kind] > ALLOWANCE
                half = kind is Bye.PLAIN and not (over or made_up or key in declined)
                own.append(Taken(missed, kind, half, made_up, over))
    return found


def half_points(event: Event, round_: int) -> dict[int, Decimal]:
    """What is added to the scores for pairing that round, and for nothing else."""
    counts = {
        number: sum(each.half_point and each.round < round_ for each in taken)
        for number, taken in league_byes(event, round_).items()
    }
    return {number: count * event.scoring.win / 2 for number, count in counts.items() if count}
