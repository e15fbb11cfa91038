"""Finished events for tie-breaks, with far more ties and unplayed rounds than real ones have."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import count

from msgspec import Struct

from tbengine.conform.cases import START_DATES
from tbengine.conform.legality import is_legal
from tbengine.generate.plain_swiss import PlainSwiss
from tbengine.model.berger import Pair, berger_rounds
from tbengine.model.event import Event, Player, Regime
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Match, Score, Team, TeamPlay
from tbengine.tiebreaks.descriptor import Edition
from tbengine.training.dice import Dice

Results = tuple[Result, Result]
_GAMES = ((Result.WIN, Result.LOSS), (Result.LOSS, Result.WIN))
_DRAW = (Result.DRAW, Result.DRAW)
_FORFEITS = (Result.FORFEIT_WIN, Result.FORFEIT_LOSS)
_BYES = (Result.HALF_BYE, Result.HALF_BYE, Result.ZERO_BYE, Result.ZERO_BYE, Result.FULL_BYE)
_MARGIN = {Result.WIN: 1, Result.FORFEIT_WIN: 1, Result.DRAW: 0}


class Sketch(Struct, frozen=True):
    entrants: int
    rounds: int = 0  # of a Swiss
    cycles: int = 0  # of a round robin
    boards: int = 0
    edition: Edition = Edition.OF_2026
    absence: int = 10  # the chance in percent of a bye, and of a forfeit
    draws: int = 25
    primary: Score = Score.MATCH
    scoring: Scoring = Scoring()
    ending: tuple[Result | None, ...] = ()  # one participant's last rounds; None is a game


def invented(sketch: Sketch, dice: Dice) -> Event:
    """Played again until it is legal, and has the ending that was asked for."""
    attempts = (_Play(sketch, dice).event() for _attempt in count())
    return next(event for event in attempts if event and is_legal(event, event.recorded_rounds))


def composed(rounds: Sequence[str], edition: Edition) -> Event:
    """A Swiss from games such as "12= 34w": White, Black, and who won; + and - by forfeit."""
    results = {"w": _GAMES[0], "b": _GAMES[1], "=": _DRAW, "+": _FORFEITS, "-": _FORFEITS[::-1]}
    games: dict[int, list[Round]] = {}
    for white, black, winner in ([*game] for each in rounds for game in each.split()):
        first, second = results[winner]
        games.setdefault(int(white), []).append(Round(first, int(black), Colour.WHITE))
        games.setdefault(int(black), []).append(Round(second, int(white), Colour.BLACK))
    players = tuple(Player(n, "", (*games[n],), 2200 - 30 * n) for n in sorted(games))
    return Event("", players, len(rounds), (START_DATES[edition],), Regime.SWISS)


class _Play:
    def __init__(self, sketch: Sketch, dice: Dice) -> None:
        self.sketch, self.dice = sketch, dice
        self.numbers, seats = range(1, sketch.entrants + 1), sketch.boards or 1
        self.rosters = {n: (*range((n - 1) * seats + 1, n * seats + 1),) for n in self.numbers}
        self.games: dict[int, list[Round]] = {n: [] for own in self.rosters.values() for n in own}
        self.matches: dict[int, list[Match]] = {number: [] for number in self.numbers}
        self.points = dict.fromkeys(self.numbers, Decimal(0))
        self.subject = dice.pick(self.numbers)

    def event(self) -> Event | None:
        sketch = self.sketch
        if sketch.cycles:
            for pairs in berger_rounds(sketch.entrants, sketch.cycles):
                self._round(pairs, {}, Result.ABSENT, {})
        elif not self._swiss():
            return None
        ratings = sorted((self.dice.between(1600, 2500) for _ in self.games), reverse=True)
        players = (Player(n, "", (*own,), ratings[n - 1]) for n, own in self.games.items())
        teams = (Team(n, "", (*own,), self.rosters[n]) for n, own in self.matches.items())
        return Event(
            "",
            tuple(players),
            scheduled_rounds=len(self.games[1]),
            start_dates=(START_DATES[sketch.edition],),
            regime=Regime.ROUND_ROBIN if sketch.cycles else Regime.SWISS,
            scoring=sketch.scoring,
            teams=tuple(teams) if sketch.boards else (),
            team_play=self._team_play(),
        )

    def _team_play(self) -> TeamPlay:
        if not (boards := self.sketch.boards):
            return TeamPlay()
        drawn = self.sketch.scoring.draw * boards
        return TeamPlay(boards, bye_game_points=drawn, primary=self.sketch.primary)

    def _swiss(self) -> bool:
        sketch, dice, swiss = self.sketch, self.dice, PlainSwiss(self.sketch.entrants)
        for index in range(sketch.rounds):
            byes = {n: dice.pick(_BYES) for n in self.numbers if dice.chance(sketch.absence)}
            script: dict[int, Result | None] = {}
            if (left := sketch.rounds - index) <= len(sketch.ending):
                byes.pop(self.subject, None)
                if (own := sketch.ending[-left]) is None or own in _FORFEITS:
                    script[self.subject] = own
                else:
                    byes[self.subject] = own
            present = [number for number in self.numbers if number not in byes]
            pairs = swiss.next_round(present, self.points)
            if set(script).difference(*pairs):
                return False
            self._round(pairs, byes, Result.ALLOCATED_BYE, script)
        return True

    def _round(
        self,
        pairs: list[Pair],
        byes: Mapping[int, Result],
        unpaired: Result,
        script: Mapping[int, Result | None],
    ) -> None:
        for number in set(self.numbers).difference(*pairs):
            bye = byes.get(number, unpaired)
            self.matches[number].append(Match(declared=bye))
            self.points[number] += Scoring().by_result()[bye]
            for player in self.rosters[number]:
                self.games[player].append(ABSENT if self.sketch.boards else Round(bye))
        for pair in pairs:
            self._meet(*pair, self._forfeit(pair, script))

    def _forfeit(self, pair: Pair, script: Mapping[int, Result | None]) -> Results | None:
        won, lost = _FORFEITS
        if self.subject in script and self.subject in pair:
            if (own := script[self.subject]) is None:
                return None
            return (won, lost) if (own is won) == (pair[0] == self.subject) else (lost, won)
        if not self.dice.chance(self.sketch.absence):
            return None
        return self.dice.pick([*[(won, lost), (lost, won)] * 3, (lost, lost)])

    def _meet(self, home: int, away: int, forfeit: Results | None) -> None:
        margin = 0
        seats = zip(self.rosters[home], self.rosters[away], strict=True)
        for board, (one, other) in enumerate(seats):
            played = _DRAW if self.dice.chance(self.sketch.draws) else self.dice.pick(_GAMES)
            own, theirs = forfeit or played
            colour = Colour.BLACK if board % 2 else Colour.WHITE
            self.games[one].append(Round(own, other, colour))
            self.games[other].append(Round(theirs, one, colour.opposite))
            margin += _MARGIN.get(own, -1)
        share = Decimal(1 + (margin > 0) - (margin < 0)) / 2
        self.points[home] += share
        self.points[away] += 1 - share
        self.matches[home].append(Match(away, Colour.WHITE, self.rosters[home]))
        self.matches[away].append(Match(home, Colour.BLACK, self.rosters[away]))
