"""The actions that events of players and of teams both have."""

from collections.abc import Sequence
from typing import Protocol

from explainers.events.store import OpenedEvent
from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.pairings.asking import event_of
from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.pairing import directing
from tbengine.pairing.directing import Bye, Game, teams
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Pair

_SCORING = frozenset({"scoring", "pab", "primary", "match_scoring"})


class Director(Protocol):
    def next_round(self, event: Event) -> int: ...
    def games(self, event: Event, round_: int) -> list[Game]: ...
    def open_games(self, event: Event) -> list[Game]: ...
    def awaited(self, event: Event) -> list[Game]: ...
    def next_field(self, event: Event) -> Field: ...
    def propose(self, event: Event) -> Paired: ...
    def accept(self, event: Event) -> Event: ...
    def override(self, event: Event, pairs: Sequence[Pair], reason: str = "") -> Event: ...
    def without_latest_round(self, event: Event) -> Event: ...
    def with_planned_rounds(self, event: Event, rounds: int) -> Event: ...
    def bye_kinds(self, event: Event) -> tuple[Bye, ...]: ...
    def without_bye(self, event: Event, round_: int, number: int) -> Event: ...
    def with_withdrawal(self, event: Event, number: int) -> Event: ...
    def with_return(self, event: Event, number: int) -> Event: ...
    def with_bye(
        self, event: Event, round_: int, number: int, kind: Bye, *, declined: bool = False
    ) -> Event: ...
    def with_result(
        self, event: Event, round_: int, number: int, result: Result, opposing: Result | None = None
    ) -> Event: ...


def as_scored(opened: OpenedEvent) -> Event:
    """With any scoring that was saved in the workbench, so that pairings and standings agree."""
    if _SCORING.isdisjoint(opened.settings):
        return opened.event
    return event_of(Scene(opened, Address("", {}), opened.settings))


def director_of(event: Event) -> Director:
    if event.teams:
        return teams
    return directing
