"""An event, read round by round into the field that each round was paired from."""

from collections.abc import Collection
from decimal import Decimal
from functools import cached_property

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.limits import check_time
from tbengine.model.matches import Matches
from tbengine.model.restrictions import Acceleration
from tbengine.model.rounds import BYES, OVER_THE_BOARD, PAIRED, Colour, Result
from tbengine.model.teams import Score
from tbengine.pairing.acceleration import baku, virtual_points
from tbengine.pairing.entrants import Drift, Entrant, Field, Past
from tbengine.pairing.ranking import initial_ranking
from tbengine.pairing.steps import Proposal

ZERO = Decimal(0)
# The result, opponent, colour, points and, for a team, game points.
Entry = tuple[Result, int, Colour, Decimal, Decimal]
_NOTHING: Entry = (Result.ABSENT, 0, Colour.UNKNOWN, ZERO, ZERO)
# A game without a result yet is a draw for the pairing (C.04.2, 3.1).
MEETINGS = OVER_THE_BOARD | {Result.PENDING}
_IN_THE_PAIRING = PAIRED | {Result.ALLOCATED_BYE}
_EXCUSED = BYES - {Result.ALLOCATED_BYE, Result.ABSENT}
_FREE_WINS = frozenset({Result.FORFEIT_WIN, Result.FULL_BYE, Result.ALLOCATED_BYE})


class History:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.ranking = initial_ranking(event)
        self.rounds = event.final_round if event.scheduled_rounds else None
        self.by_game_points = event.team_play.primary is Score.GAME and bool(event.teams)
        self.scoring = event.team_play.scoring if event.teams else event.scoring
        self._entries = _team_entries(event) if event.teams else _player_entries(event)
        self._pasts = [dict.fromkeys(self.ranking, Past())]

    def continued(self, event: Event) -> "History":
        """For the same event with later rounds added. The rounds read so far are not read again."""
        later = History(event)
        later._pasts = self._pasts[:]
        return later

    def entry(self, number: int, round_: int) -> Entry:
        entries = self._entries[number]
        return entries[round_ - 1] if round_ <= len(entries) else _NOTHING

    def is_paired(self, round_: int) -> bool:
        return any(self.entry(number, round_)[1] for number in self.ranking)

    def taking_part(self, round_: int) -> list[int]:
        """Those whom the round pairs. If it is still to come, all who are not known to miss it."""
        if self.is_paired(round_):
            return [n for n in self.ranking if self.entry(n, round_)[0] in _IN_THE_PAIRING]
        gone = set() if self.event.teams else {p.number for p in self.event.players if p.withdrawn}
        return [
            n for n in self.ranking if n not in gone and self.entry(n, round_)[0] not in _EXCUSED
        ]

    def recorded(self, round_: int) -> Proposal:
        pairs, byes, colourless = [], [], set()
        for number in self.ranking:
            result, opponent, colour, *_ = self.entry(number, round_)
            if result is Result.ALLOCATED_BYE:
                byes.append(number)
            elif opponent and colour is self.entry(opponent, round_)[2]:
                colourless.add(number)
                pairs += [(number, opponent)] * (number < opponent)
            elif opponent and (
                colour is Colour.WHITE or self.entry(opponent, round_)[2] is Colour.BLACK
            ):
                pairs.append((number, opponent))
        return Proposal(tuple(pairs), tuple(byes), frozenset(colourless))

    @property
    def win(self) -> Decimal:
        if self.by_game_points:
            return self.event.scoring.win * self.event.team_play.boards
        return self.scoring.win

    @cached_property
    def shown_first_colour(self) -> Colour:
        """The initial colour as round 1 shows it, by the highest-ranked player with a colour."""
        playing = self.taking_part(1)
        for place, number in enumerate(self.ranking if self.event.teams else playing):
            if (colour := self.entry(number, 1)[2]) is not Colour.UNKNOWN:
                return colour.opposite if place % 2 else colour
        return Colour.UNKNOWN

    @property
    def first_colour(self) -> Colour:
        known = self.event.first_colour, self.shown_first_colour, Colour.WHITE
        return next(colour for colour in known if colour is not Colour.UNKNOWN)

    @property
    def is_baku(self) -> bool:
        return self.event.pairing_system.endswith("_BAKU")

    @property
    def follows_baku_formula(self) -> bool:
        return self.is_baku and not (self.event.restrictions.accelerations or self.by_game_points)

    @cached_property
    def accelerations(self) -> tuple[Acceleration, ...]:
        if not self.follows_baku_formula:
            return self.event.restrictions.accelerations
        # Whoever has nothing at all in round 1 was not on the list for it.
        paired = set(self.taking_part(1))
        listed = [
            n for n in self.ranking if n in paired or self.entry(n, 1)[0] is not Result.ABSENT
        ]
        spells = baku(self.ranking, listed, self.event.final_round, self.win)
        return tuple(
            spells if self.event.teams else (replace(s, match_points=ZERO) for s in spells)
        )

    def virtual(self, round_: int) -> dict[int, Decimal]:
        matches = bool(self.event.teams) and not self.by_game_points
        return virtual_points(self.accelerations, round_, self.ranking, matches)

    def before(self, round_: int) -> dict[int, Past]:
        while len(self._pasts) < round_:
            check_time()
            self._pasts.append(self._after(len(self._pasts)))
        return self._pasts[round_ - 1]

    def _scores(self, round_: int) -> dict[int, Decimal]:
        pasts = self.before(round_).items()
        scores = {n: past.game_points if self.by_game_points else past.points for n, past in pasts}
        for number, points in self.virtual(round_).items():
            scores[number] += points
        return scores

    def _after(self, round_: int) -> dict[int, Past]:
        scores, after = self._scores(round_), {}
        win, loss, teams = self.scoring.win, self.scoring.loss, bool(self.event.teams)
        for number, past in self.before(round_).items():
            result, opponent, colour, points, game_points = self.entry(number, round_)
            free_win = False
            if result in MEETINGS:
                own, theirs = scores[number], scores[opponent]
                drift = Drift.LEVEL if own == theirs else Drift.DOWN if own > theirs else Drift.UP
                letter = "" if colour is Colour.UNKNOWN else colour
            else:
                allocated = result is Result.ALLOCATED_BYE
                drift = Drift.GIVEN if allocated or points > loss else Drift.IDLE
                free_win = result in _FREE_WINS if teams else allocated or points >= win
                if teams and opponent and self.entry(opponent, round_)[0] is result:
                    free_win = False  # level on forfeited boards, so not won (C.04.6, C2)
                opponent, letter = 0, ""
            after[number] = Past(
                past.points + points,
                past.game_points + game_points,
                past.colours + letter,
                past.results + result,
                past.drifts + drift,
                (*past.opponents, opponent),
                (*past.gains, points),
                past.free_win or free_win,
                past.arrived or result in _IN_THE_PAIRING,
            )
        return after

    def field(self, round_: int, left_out: Collection[int] = ()) -> Field:
        pasts, scores, virtual = self.before(round_), self._scores(round_), self.virtual(round_)
        playing = set(self.taking_part(round_)).difference(left_out)
        entrants, odd = [], False
        for tpn, number in enumerate(self.ranking, 1):
            past = pasts[number]
            odd ^= past.arrived or number in playing
            if number in playing:
                entrants.append(
                    Entrant(number, tpn, odd, scores[number], virtual.get(number, ZERO), past)
                )
        entrants.sort(key=lambda entrant: entrant.score, reverse=True)
        prohibitions = tuple(
            each.numbers
            for each in self.event.restrictions.prohibitions
            if each.first_round <= round_ <= each.last_round
        )
        return Field(
            self.event,
            round_,
            self.rounds,
            tuple(entrants),
            pasts,
            self.first_colour,
            self.win,
            prohibitions,
        )


def _player_entries(event: Event) -> dict[int, list[Entry]]:
    worth = event.scoring.by_result() | {Result.PENDING: event.scoring.draw}
    return {
        player.number: [
            (
                r.result,
                r.opponent,
                r.colour,
                worth[r.result] if r.points is None else r.points,
                ZERO,
            )
            for r in player.rounds
        ]
        for player in event.players
    }


def _team_entries(event: Event) -> dict[int, list[Entry]]:
    play = event.team_play
    matches = Matches(event, event.scoring, play.scoring)
    drawn = play.scoring.draw, event.scoring.draw * play.boards
    entries: dict[int, list[Entry]] = {}
    for team in event.teams:
        entries[team.number] = own = []
        for match, earned in zip(team.matches, matches.of(team.number), strict=True):
            points = (
                drawn
                if earned.result is Result.PENDING
                else (earned.match_points, earned.game_points)
            )
            own.append((earned.result, match.opponent, match.colour, *points))
    return entries
