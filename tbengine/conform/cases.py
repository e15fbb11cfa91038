"""One question for a program: rank this event by this list, or pair this round."""

from datetime import date
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from tbengine.model.entries import with_room_for
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.model.teams import Match
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, settle

# A file can name its edition only by its date. No day here can be taken for a month.
START_DATES = {
    Edition.PRE_2023: date(2022, 5, 21),
    Edition.OF_2023: date(2025, 5, 17),
    Edition.OF_2026: date(2026, 5, 16),
}
_PLAYED = {Result.FORFEIT_WIN: Result.WIN, Result.FORFEIT_LOSS: Result.LOSS}


class Purpose(StrEnum):
    UNPLAYED = "unplayed"
    SCHEDULE = "schedule"
    ORDER = "order"  # a tie-break that parts a tie
    MISTAKE = "mistake"
    RULE = "rule"  # of a pairing system
    RANDOM = "random"


class Aim(Struct, frozen=True):
    purpose: Purpose
    subject: str = ""


class Case(Struct, frozen=True, eq=False, dict=True, weakref=True):
    name: str
    event: Event
    tiebreaks: tuple[Descriptor, ...] = ()
    system: str = ""  # pairs the event's last recorded round, which holds only the absences
    aims: tuple[Aim, ...] = ()
    assumed: bool = False  # its file left open something that the pairing depends on
    recorded_round: int = 0  # of a round robin, whose table needs the whole event

    @property
    def round(self) -> int:
        """The one to pair, or the one after which to rank."""
        if self.system:
            return self.recorded_round or self.event.recorded_rounds
        return self.ranking.settings.round

    @property
    def size(self) -> tuple[int, int, int]:
        return len(self.event.players), len(self.event.participants), self.event.recorded_rounds

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.event, settle(self.event, Choices(self.tiebreaks)))

    @cached_property
    def paired(self) -> Paired:
        """Raises NoPairing."""
        return Pairer(self.event, self.system).pair(self.round)


def before_round(event: Event, round_: int, playing: set[int]) -> Event:
    """As it stood when that round was to be paired. Every engine reads a Z as an absence."""
    event, out = with_room_for(event, round_), Result.ZERO_BYE
    players = (
        replace(
            player,
            rounds=(
                *player.rounds[: round_ - 1],
                ABSENT if event.teams or player.number in playing else Round(out),
            ),
            withdrawn=False,
        )
        for player in event.players
    )
    teams = (
        replace(
            team,
            matches=(
                *team.matches[: round_ - 1],
                Match() if team.number in playing else Match(declared=out),
            ),
        )
        for team in event.teams
    )
    return replace(event, players=tuple(players), teams=tuple(teams))


def played_instead(event: Event, index: int, pair: tuple[int, int]) -> Event:
    """The forfeit between two players becomes a game with the same winner."""
    players = [*event.players]
    for place, player in enumerate(players):
        if player.number in pair:
            games = [*player.rounds]
            games[index] = replace(games[index], result=_PLAYED[games[index].result])
            players[place] = replace(player, rounds=tuple(games))
    return replace(event, players=tuple(players))


def letters(number: int) -> str:
    """A to Z, then AA: a name that no reader will take for a score."""
    rest, last = divmod(number - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


def anonymous(event: Event, name: str) -> Event:
    players = (replace(each, name=f"Player {letters(each.number)}") for each in event.players)
    teams = (replace(each, name=f"Team {letters(each.number)}") for each in event.teams)
    return replace(event, name=f"Invented event {name}", players=(*players,), teams=(*teams,))
