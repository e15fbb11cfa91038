"""A planned event played out by chance. The same plan and seed give the same event."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from random import Random

from tbengine.generate.chance import DRAWN, LOST, WHITES_EDGE, WON, Below, game_result
from tbengine.generate.plain_swiss import PlainSwiss
from tbengine.generate.plans import Plan, System
from tbengine.model.berger import Pair, berger_rounds
from tbengine.model.event import Event, Player
from tbengine.model.limits import check_time
from tbengine.model.matches import match_worth
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING, Match, Team, TeamPlay

BOARD_SPREAD = 150  # how far a team's players lie from its own strength, either way
_MARGIN = {Result.WIN: 1, Result.FORFEIT_WIN: 1, Result.DRAW: 0}


def simulated_event(plan: Plan, seed: str) -> Event:
    chance = Random(seed).random  # the one method whose sequence Python promises to keep

    def below(bound: int) -> int:
        return int(chance() * bound)

    strengths = _drawn(*plan.ratings, plan.entrants, below)
    if plan.system is not System.SWISS:
        strengths.sort(key=lambda _: chance())  # start numbers are drawn by lot
    players, teams = (_teams if plan.boards else _individuals)(plan, strengths, below)
    return Event(
        f"Simulated {seed}",  # our drawing of lots rests on the name
        players,
        scheduled_rounds=plan.rounds,
        regime=plan.system.regime,
        scoring=Scoring() if teams else plan.scoring or Scoring(),
        teams=teams,
        team_play=TeamPlay(plan.boards, plan.scoring or MATCH_SCORING) if teams else TeamPlay(),
    )


def play(plan: Plan, lead: int, below: Below) -> tuple[Result, Result]:
    """White's result and Black's."""
    if below(100) < plan.forfeits:
        sides = Result.FORFEIT_WIN, Result.FORFEIT_LOSS
        return sides if below(2) else (sides[1], sides[0])
    return game_result(lead + WHITES_EDGE, plan.draws, below)


def _drawn(least: int, most: int, count: int, below: Below) -> list[int]:
    return sorted((least + below(most - least + 1) for _ in range(count)), reverse=True)


def _rounds(
    plan: Plan, points: Mapping[int, Decimal], below: Below
) -> Iterator[tuple[list[Pair], dict[int, Result]]]:
    """Each round's pairs and byes. The caller brings `points` up to date in between."""
    swiss = PlainSwiss(plan.entrants)
    fixed = [] if plan.system is System.SWISS else berger_rounds(plan.entrants, plan.system.cycles)
    for index in range(plan.rounds):
        check_time()
        if fixed:
            yield fixed[index], dict.fromkeys(set(points).difference(*fixed[index]), Result.ABSENT)
            continue
        asking = plan.byes if plan.takes_byes and index < plan.rounds - 1 else 0
        byes = {number: Result.HALF_BYE for number in points if below(100) < asking}
        present = [number for number in points if number not in byes]
        pairs = swiss.next_round(present, points)
        yield pairs, byes | dict.fromkeys(set(present).difference(*pairs), Result.ALLOCATED_BYE)


def _individuals(
    plan: Plan, strengths: list[int], below: Below
) -> tuple[tuple[Player, ...], tuple[Team, ...]]:
    strength = dict(enumerate(strengths, 1))
    games: dict[int, list[Round]] = {number: [] for number in strength}
    points = dict.fromkeys(strength, Decimal(0))
    worth = (plan.scoring or Scoring()).by_result()
    for pairs, byes in _rounds(plan, points, below):
        for white, black in pairs:
            first, second = play(plan, strength[white] - strength[black], below)
            games[white].append(Round(first, black, Colour.WHITE))
            games[black].append(Round(second, white, Colour.BLACK))
        for number, bye in byes.items():
            games[number].append(Round(bye))
        for number, own in games.items():
            points[number] += worth[own[-1].result]
    unrated = set(sorted(strength, key=lambda n: (strength[n], -n))[: plan.without_rating])
    players = (
        Player(number, "", tuple(own), None if number in unrated else strength[number])
        for number, own in games.items()
    )
    return tuple(players), ()


def _teams(
    plan: Plan, strengths: list[int], below: Below
) -> tuple[tuple[Player, ...], tuple[Team, ...]]:
    strength: dict[int, int] = {}
    rosters: dict[int, tuple[int, ...]] = {}
    for team, own in enumerate(strengths, 1):
        drawn = _drawn(max(own - BOARD_SPREAD, 1), own + BOARD_SPREAD, plan.boards, below)
        rosters[team] = tuple(range(len(strength) + 1, len(strength) + plan.boards + 1))
        strength.update(zip(rosters[team], drawn, strict=True))
    games: dict[int, list[Round]] = {number: [] for number in strength}
    matches: dict[int, list[Match]] = {team: [] for team in rosters}
    points = dict.fromkeys(rosters, Decimal(0))
    worth = match_worth(plan.scoring or MATCH_SCORING)
    for pairs, byes in _rounds(plan, points, below):
        for home, away in pairs:
            margin = 0
            for board, seats in enumerate(zip(rosters[home], rosters[away], strict=True)):
                white, black = seats[::-1] if board % 2 else seats
                first, second = play(plan, strength[white] - strength[black], below)
                games[white].append(Round(first, black, Colour.WHITE))
                games[black].append(Round(second, white, Colour.BLACK))
                margin += _MARGIN.get(second if board % 2 else first, -1)
            first, second = WON if margin > 0 else LOST if margin else DRAWN
            points[home] += worth[first]
            points[away] += worth[second]
            matches[home].append(Match(away, Colour.WHITE, rosters[home]))
            matches[away].append(Match(home, Colour.BLACK, rosters[away]))
        for team, bye in byes.items():
            points[team] += worth[bye]
            matches[team].append(Match(declared=bye))
            for number in rosters[team]:
                games[number].append(ABSENT)
    return (
        tuple(Player(number, "", tuple(own), strength[number]) for number, own in games.items()),
        tuple(Team(team, "", tuple(own), rosters[team]) for team, own in matches.items()),
    )
