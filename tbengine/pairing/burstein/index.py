"""The Buchholz and Sonneborn-Berger that rank a bracket (1.7, 1.8). They are not the tie-breaks."""

from decimal import Decimal
from typing import NamedTuple

from tbengine.model.rounds import Result
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.steps import Bracket

_ZERO_POINT_BYES = Result.ZERO_BYE + Result.ABSENT


class Index(NamedTuple):
    buchholz: Decimal
    sonneborn_berger: Decimal


def index_of(field: Field, number: int) -> Index:
    """An unplayed round is a game against oneself, with the points that it gave."""
    past = field.pasts[number]
    scores = [_as_opponent(field, other) if other else past.points for other in past.opponents]
    earned = (gain * score for gain, score in zip(past.gains, scores, strict=True))
    return Index(sum(scores, Decimal(0)), sum(earned, Decimal(0)))


def _as_opponent(field: Field, number: int) -> Decimal:
    """Zero-point byes that run unbroken into the round being paired count as draws."""
    past = field.pasts[number]
    if number in field.by_number:
        return past.points
    this_round = field.event.players_by_number[number].rounds[field.round - 1 : field.round]
    if any(each.result in (Result.HALF_BYE, Result.FULL_BYE) for each in this_round):
        return past.points
    missed = past.gains[len(past.results.rstrip(_ZERO_POINT_BYES)) :]
    return past.points + sum(field.event.scoring.draw - gain for gain in missed)


def by_index(field: Field) -> list[Entrant]:
    """The score plays no part."""

    def key(entrant: Entrant) -> tuple[Decimal, Decimal, int]:
        buchholz, sonneborn_berger = index_of(field, entrant.number)
        return -buchholz, -sonneborn_berger, entrant.tpn

    return sorted(field.entrants, key=key)


def numbered(field: Field, bracket: Bracket) -> list[int]:
    """Incoming floaters are ranked among the residents."""
    members = set(bracket.members)
    return [entrant.number for entrant in by_index(field) if entrant.number in members]
