"""Playing the games and matches of one paired round."""

from collections.abc import Mapping

from msgspec.structs import replace

from tbengine.generate.chance import DRAWN, LOST, WHITES_EDGE, WON, Chance, game_result
from tbengine.generate.recipes import Recipe
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.model.teams import Match
from tbengine.pairing.steps import Pairing

Sides = tuple[Result, Result]  # White's and Black's
Turnout = tuple[bool, bool]  # whether each of them came
BOTH_CAME = True, True
WHOLE_TEAMS = 0.5  # a team stays away half as often as a player does


class Contests:
    def __init__(
        self, recipe: Recipe, strengths: Mapping[int, int], chance: Chance, colours: bool
    ) -> None:
        self.recipe, self.strengths, self.chance = recipe, strengths, chance
        self._edge = WHITES_EDGE if colours else 0
        self._colours = (Colour.WHITE, Colour.BLACK) if colours else (Colour.UNKNOWN,) * 2

    def played(self, event: Event, pairing: Pairing, away: Mapping[int, Result]) -> Event:
        """With one round more. Anybody who is `away`, and paired all the same, forfeits."""
        byes = {**away, pairing.bye: Result.ABSENT if pairing.free_round else Result.ALLOCATED_BYE}
        games = {} if event.teams else {number: Round(bye) for number, bye in byes.items()}
        matches = {number: Match(declared=bye) for number, bye in byes.items() if event.teams}
        for board in pairing.boards:
            white, black = board.white, board.black
            came = white not in away, black not in away
            if event.teams:
                home, guests = (event.teams_by_number[n].roster for n in (white, black))
                matches[white] = Match(black, Colour.WHITE, home)
                matches[black] = Match(white, Colour.BLACK, guests)
                games |= self._match(home, guests, came)
            elif self.recipe.system == "double-swiss":
                games[white], games[black] = self._two_games(white, black, came, event)
            else:
                games[white], games[black] = self._game(white, black, came)
        players = [
            replace(p, rounds=(*p.rounds, games.get(p.number, ABSENT))) for p in event.players
        ]
        teams = [replace(t, matches=(*t.matches, matches[t.number])) for t in event.teams]
        return replace(event, players=tuple(players), teams=tuple(teams))

    def _turnout(self, came: Turnout, rate: float) -> Turnout:
        if came != BOTH_CAME or not self.chance.happens(rate):
            return came
        lot = self.chance.below(20)
        return 2 <= lot < 11, lot >= 11

    def _result(self, white: int, black: int) -> Sides:
        lead = self.strengths[white] - self.strengths[black] + self._edge
        return game_result(lead, self.recipe.draws, self.chance.below)

    def _game(self, white: int, black: int, came: Turnout) -> tuple[Round, Round]:
        came = self._turnout(came, self.recipe.rates.forfeits)
        if came == BOTH_CAME:
            first, second = self._result(white, black)
        else:
            first, second = (Result.FORFEIT_WIN if each else Result.FORFEIT_LOSS for each in came)
        return Round(first, black, self._colours[0]), Round(second, white, self._colours[1])

    def _two_games(
        self, white: int, black: int, came: Turnout, event: Event
    ) -> tuple[Round, Round]:
        """A Double-Swiss match is one round, with the points of both its games."""
        one, other = self._game(white, black, came)
        if one.result not in (Result.WIN, Result.DRAW, Result.LOSS):
            return one, other
        theirs, own = self._result(black, white)
        game, match = self.recipe.scoring.by_result(), event.scoring.by_result()
        points = game[one.result] + game[own], game[other.result] + game[theirs]
        results = WON if points[0] > points[1] else DRAWN if points[0] == points[1] else LOST
        one, other = (
            replace(side, result=result, points=None if total == match[result] else total)
            for side, result, total in zip((one, other), results, points, strict=True)
        )
        return one, other

    def _match(
        self, home: tuple[int, ...], guests: tuple[int, ...], came: Turnout
    ) -> dict[int, Round]:
        came = self._turnout(came, self.recipe.rates.forfeits * WHOLE_TEAMS)
        games = {}
        for board, seats in enumerate(zip(home, guests, strict=True)):
            (white, black), present = (seats[::-1], came[::-1]) if board % 2 else (seats, came)
            games[white], games[black] = self._game(white, black, present)
        return games
