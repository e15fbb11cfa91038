"""A field in the order of a club's own table, with the pairs that are settled already."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property

from msgspec.structs import asdict, replace

from tbengine.model.direction import Fixture
from tbengine.model.event import Event, Regime
from tbengine.pairing.clubs.records import cell, direction_of, next_round
from tbengine.pairing.entrants import Entrant, Field
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, settle


class ClubField(Field, frozen=True, eq=False, dict=True):
    fixtures: tuple[Fixture, ...] = ()

    @cached_property
    def places(self) -> dict[int, int]:
        """In the order for pairing, from 1."""
        return {entrant.number: place for place, entrant in enumerate(self.entrants, 1)}

    @cached_property
    def settled(self) -> dict[int, Fixture]:
        """By either side. To ask what a float would do to one of them undoes the pair."""
        pairs = [(each, (each.one, each.other)) for each in self.fixtures]
        return {n: each for each, sides in pairs if self.sent_down not in sides for n in sides}

    @cached_property
    def rest(self) -> list[Entrant]:
        """Those whom the system pairs."""
        return [entrant for entrant in self.entrants if entrant.number not in self.settled]

    @cached_property
    def unforced(self) -> "ClubField":
        return replace(self, forced=None, sent_down=0)


def club(field: Field) -> ClubField:
    assert isinstance(field, ClubField)
    return field


def club_field(
    field: Field, entrants: Sequence[Entrant], ranks: Mapping[int, int] | None = None
) -> ClubField:
    """By score, then by `ranks`, then by initial ranking."""
    order = sorted(entrants, key=lambda e: (-e.score, ranks[e.number] if ranks else 0, e.tpn))
    event, free = field.event, {entrant.number for entrant in entrants}
    fixtures = []
    for each in direction_of(event).fixtures:
        sides = {each.one, each.other}
        if each.round == field.round and len(free & sides) == 2:
            is_paired = each.round < next_round(event)
            if not is_paired or cell(event, each.round, each.one).opponent == each.other:
                fixtures.append(each)
                free -= sides
    return ClubField(**asdict(replace(field, entrants=tuple(order))), fixtures=tuple(fixtures))


def table(event: Event, round_: int, tiebreaks: str, added: Mapping[int, Decimal]) -> Ranking:
    """Everybody, after that round. What is `added` moves the scores, and no tie-break."""
    players = [
        replace(player, bonus=added.get(player.number, Decimal(0)), excluded=False)
        for player in event.players
    ]
    event = replace(event, players=tuple(players))
    return Ranking(event, settle(event, Choices(parse_list(tiebreaks), Regime.SWISS, round=round_)))
