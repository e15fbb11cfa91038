"""A random team event for each seed."""

from decimal import Decimal
from itertools import count, islice
from random import Random

from comparisons.plans import Invented, Pairing, draw_plan, forfeit, game_played, pairings
from comparisons.schedules import Pair
from comparisons.trf import CLASSICAL, Cell, Points, header, player_line

OPPOSITE = {"w": "b", "b": "w"}


def team_event(seed: int) -> Invented:
    league = _League(Random(f"team {seed}"))
    for round_number, pairing in enumerate(pairings(league.random, league.plan, league.primary), 1):
        league.play(round_number, pairing)
    text = "\n".join(league.lines(f"Team event {seed}")) + "\n"
    return Invented(text, league.plan.swiss, league.plan.counted, teams=True)


class _League:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.plan = draw_plan(random, largest=14)
        self.boards = random.randint(2, 6)
        self.colours = (random.choice(("wb", "wb", "wbbw")) * 3)[: self.boards]
        self.game = CLASSICAL if random.random() < 0.85 else Points.of("3 1 0 3")
        self.match = Points.of(random.choice(("2 1 0 1", "2 1 0 2", "3 1 0 1", "3 1 0 3")))
        self.bye_game_points = self.boards * random.choice((self.game.win, self.game.draw))
        teams, numbers = range(1, self.plan.size + 1), count(1)
        self.rosters = {t: [*islice(numbers, self.boards + random.randint(0, 2))] for t in teams}
        self.cells: dict[int, list[Cell]] = {n: [] for team in teams for n in self.rosters[team]}
        self.match_points = dict.fromkeys(teams, Decimal(0))
        self.game_points = dict.fromkeys(teams, Decimal(0))
        self.on_matches = random.random() < 0.65
        self.primary = self.match_points if self.on_matches else self.game_points
        self.writes_forfeited_boards = random.random() < 0.9
        self.allocated_byes = [0] * self.plan.played
        self.records: list[str] = []

    def play(self, round_number: int, pairing: Pairing) -> None:
        for cells in self.cells.values():
            cells.append(Cell("Z"))
        for team, bye in pairing.byes.items():
            self._bye(round_number, team, bye)
        for pair in pairing.pairs:
            self._match(round_number, pair, forfeit(self.random, self.plan, pair, pairing.gone))

    def _bye(self, round_number: int, team: int, bye: str) -> None:
        self.match_points[team] += self.match.worth(bye)
        if bye == "U":
            self.allocated_byes[round_number - 1] = team
            self.game_points[team] += self.bye_game_points
        elif bye != " ":
            self.records.append(f"240 {bye} {round_number:03} {team:04}")
            self.game_points[team] += self.boards * self.game.worth(bye)

    def _match(self, round_number: int, pair: Pair, forfeited: str | None) -> None:
        if forfeited:
            self.records.append(f"330 {forfeited} {round_number:03} {pair[0]:03} {pair[1]:03}")
            results = [forfeited] * self.boards
        else:
            results = [
                forfeit(self.random, self.plan, pair, frozenset())
                or game_played(self.random, self.plan)
                for _ in range(self.boards)
            ]
        if not forfeited or self.writes_forfeited_boards:
            self._seat(round_number, pair, results)
        totals = [sum(self.game.worth(result[side]) for result in results) for side in (0, 1)]
        for team, own, theirs in zip(pair, totals, reversed(totals), strict=True):
            self.game_points[team] += own
            if own > theirs:
                self.match_points[team] += self.match.win
            elif own == theirs > 0:
                self.match_points[team] += self.match.draw

    def _seat(self, round_number: int, pair: Pair, results: list[str]) -> None:
        lineups = [self._lineup(team) for team in pair]
        # A team that is short of a player either names one who forfeits, or leaves a board empty.
        board = self.random.randrange(self.boards)
        if results[board] in ("+-", "-+") and self.random.random() < 0.5:
            lineups[results[board].index("-")][board] = 0
        for home, away, colour, result in zip(*lineups, self.colours, results, strict=True):
            if home and away:
                self.cells[home][-1] = Cell(result[0], away, colour)
                self.cells[away][-1] = Cell(result[1], home, OPPOSITE[colour])
            else:
                self.cells[home or away][-1] = Cell("+")
        for (team, opponent), lineup in zip((pair, pair[::-1]), lineups, strict=True):
            if lineup != sorted(lineup) or 0 in lineup:
                players = " ".join(f"{number:04}" for number in lineup)
                self.records.append(f"300 {round_number:03} {team:03} {opponent:03} {players}")

    def _lineup(self, team: int) -> list[int]:
        lineup = self.random.sample(self.rosters[team], self.boards)
        return sorted(lineup) if self.random.random() < 0.9 else lineup

    def lines(self, name: str) -> list[str]:
        match, plan = self.match, self.plan
        scores = "MP_GP" if self.on_matches else "GP_MP"
        lines = [
            *header(plan, name, self.game),
            f"192 FIDE_TEAM_{scores}" if plan.swiss else "192 FIDE_TEAM_ROUNDROBIN",
            f"352 {self.colours.upper()}",
            f"362 TW{match.win:4.1f}   TD{match.draw:4.1f}   TL{match.loss:4.1f}",
        ]
        for team, roster in self.rosters.items():
            totals = f"{self.match_points[team]:6.1f} {self.game_points[team]:6.1f}"
            players = " ".join(f"{number:4}" for number in roster)
            lines.append(f"310 {team:3} {f'Team {team}':38} {2000:6} {totals} {team:3}  {players}")
        if any(self.allocated_byes):
            teams = " ".join(f"{team:03}" for team in self.allocated_byes)
            lines.append(f"320 {match.allocated_bye:4.1f} {self.bye_game_points:4.1f} {teams}")
        players_lines = (player_line(n, 2000, cells, self.game) for n, cells in self.cells.items())
        return [*lines, *self.records, *players_lines]
