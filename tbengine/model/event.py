"""An event and its participants.

The site stores these as JSON, field by field: a new field needs a default, and none is renamed.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from tbengine.model.direction import Direction
from tbengine.model.notes import Note
from tbengine.model.restrictions import Restrictions
from tbengine.model.rounds import FORFEITS, OVER_THE_BOARD, PAIRED, Colour, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.source import Column, Missing, Source
from tbengine.model.teams import Match, Team, TeamPlay


class Regime(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"  # any schedule fixed in advance (Article 15.2)


class Withdrawal(Struct, frozen=True):
    """What withdrawing a player on the site did, so that it can be told from real results."""

    after: int  # the last round that had a result by then
    forfeited: tuple[int, ...]  # the rounds of the games that it closed


class Player(Struct, frozen=True, omit_defaults=True):
    number: int  # the start number, which opponents refer to; there may be gaps
    name: str
    rounds: tuple[Round, ...] = ()  # as many for one participant as for any other
    rating: int | None = None
    title: str = ""
    federation: str = ""
    sex: str = ""  # "m", "w" or unknown
    birth_year: int | None = None  # for category prizes; never displayed
    bonus: Decimal = Decimal(0)  # bonus or penalty points that belong to no round
    published_points: Decimal | None = None
    published_rank: int | None = None
    lot: int | None = None  # the place in the event's drawing of lots
    playoff: int | None = None  # the place in a play-off
    # The best place that each was for, which tells one from another. 0 is the whole event's.
    lot_for: int = 0
    playoff_for: int = 0
    fide_id: int = 0  # which the site does not store
    pairing_number: int = 0  # where a table is numbered by rank, and shows this beside it
    withdrawn: bool = False  # from the rounds to come
    excluded: bool = False  # from the standings; the games still count for the opponents
    cells: tuple[str, ...] = ()  # one for each of the event's columns
    withdrawal: Withdrawal | None = None  # only from a file that we wrote

    def forfeited_by_withdrawal(self, round_number: int) -> bool:
        closed = self.withdrawal is not None and round_number in self.withdrawal.forfeited
        return closed and self.rounds[round_number - 1].result is Result.FORFEIT_LOSS


# Whoever is ranked: the teams of a team event, and otherwise the players.
Participant = Player | Team


class Details(Struct, frozen=True, omit_defaults=True):
    """What only an export needs."""

    city: str = ""
    federation: str = ""
    end_date: date | None = None
    time_control: str = ""


class Event(Struct, frozen=True, omit_defaults=True, dict=True):
    """A tournament as its file describes it. Pass it to `tbengine.rank`."""

    name: str
    players: tuple[Player, ...]  # by start number
    scheduled_rounds: int | None = None
    # Every way to read the start date, likeliest first: 08/04/2018 has two.
    start_dates: tuple[date, ...] = ()
    regime: Regime | None = None  # only when the file says
    pairing_system: str = ""  # the code of TRF record 192
    first_colour: Colour = Colour.UNKNOWN
    scoring: Scoring = Scoring()
    scoring_guessed: bool = False  # worked out from the totals
    tiebreaks: tuple[str, ...] = ()  # the announced list as written, points included
    notes: tuple[Note, ...] = ()
    teams: tuple[Team, ...] = ()  # by number; none in an individual event
    team_play: TeamPlay = TeamPlay()
    restrictions: Restrictions = Restrictions()
    details: Details = Details()
    source: Source | None = None
    columns: tuple[Column, ...] = ()  # of the table that it was read from
    missing: tuple[Missing, ...] = ()
    edition: str = ""  # of the rules, where the file's own values show it
    first_name: str | None = None  # before it was renamed; our drawing of lots rests on this
    direction: Direction | None = None  # of an event that is paired here, round by round

    @property
    def participants(self) -> Sequence[Participant]:
        return self.teams or self.players

    @property
    def by_number(self) -> Mapping[int, Participant]:
        return self.teams_by_number or self.players_by_number

    @cached_property
    def players_by_number(self) -> dict[int, Player]:
        return {player.number: player for player in self.players}

    @cached_property
    def teams_by_number(self) -> dict[int, Team]:
        return {team.number: team for team in self.teams}

    def opponents(self, number: int) -> list[int]:
        """A participant's scheduled opponent in each round, or 0."""
        if self.teams:
            return [match.opponent for match in self.teams_by_number[number].matches]
        return [game.opponent for game in self.players_by_number[number].rounds]

    @cached_property
    def last_played_round(self) -> int:
        """The last round with a game or a forfeit. Byes may be entered ahead, so do not count.

        Nor do a withdrawal's forfeits, until nothing is left to wait for in their round.
        """
        last = self._last_round_with(OVER_THE_BOARD | FORFEITS, lambda match: bool(match.declared))
        if not any(player.withdrawal for player in self.players):
            return last
        reached = self.last_contested_round
        while reached < last and not (self.is_open(reached) or self.is_open(reached + 1)):
            reached += 1
        return reached

    @cached_property
    def last_contested_round(self) -> int:
        """Of an individual event, the last round with a result that no withdrawal entered."""
        for number in range(self.recorded_rounds, 0, -1):
            for player in self.players:
                own = player.rounds[number - 1]
                if own.result in OVER_THE_BOARD | FORFEITS:
                    sides = player, self.players_by_number.get(own.opponent, player)
                    if not any(side.forfeited_by_withdrawal(number) for side in sides):
                        return number
        return 0

    def is_open(self, round_number: int) -> bool:
        """Whether a game of that round has no result yet."""
        return round_number > 0 and any(
            player.rounds[round_number - 1].result is Result.PENDING for player in self.players
        )

    @cached_property
    def last_paired_round(self) -> int:
        return self._last_round_with(PAIRED, lambda match: True)

    @property
    def last_counted_round(self) -> int:
        """Unless another is chosen. Rounds of our own making all count."""
        ours = Missing.ROUND_ORDER in self.missing
        return self.last_paired_round if ours else self.last_played_round

    @property
    def final_round(self) -> int:
        return max(self.scheduled_rounds or 0, self.last_paired_round)

    @property
    def recorded_rounds(self) -> int:
        if self.teams:
            return len(self.teams[0].matches)
        return len(self.players[0].rounds) if self.players else 0

    def _last_round_with(self, results: frozenset[Result], counts: Callable[[Match], bool]) -> int:
        """`counts` is for the matches that no board shows, such as a forfeited one."""
        for index in reversed(range(self.recorded_rounds)):
            matches = (team.matches[index] for team in self.teams)
            if any(match.opponent and counts(match) for match in matches):
                return index + 1
            if any(player.rounds[index].result in results for player in self.players):
                return index + 1
        return 0
