"""A random event before its first round: who enters, how strong they are, and when they play."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from tbengine.generate.chance import Chance
from tbengine.generate.recipes import Recipe
from tbengine.model import limits
from tbengine.model.event import Event, Player, Regime
from tbengine.model.restrictions import Restrictions
from tbengine.model.rounds import Colour
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Team, TeamPlay
from tbengine.pairing.acceleration import baku
from tbengine.pairing.systems import system_for

USUAL_STEP, USUAL_RANGE = 10, 1000
BOARD_STEP = 40  # how much weaker a team's next board is


class Start(NamedTuple):
    event: Event
    strengths: Mapping[int, int]  # of each player; a rating is this with an error
    stays: Mapping[int, range]  # the rounds for which each participant is in the event


def start_of(recipe: Recipe, seed: int | str) -> Start:
    """A seed gives the same people whatever the system, so that systems can be compared."""
    chance = Chance(f"entrants {seed}")
    players, teams, strengths = _entrants(recipe, chance)
    drawn = Colour.BLACK if chance.below(2) else Colour.WHITE
    stays = {n: _stay(recipe, chance) for n in range(1, recipe.entrants + 1)}
    stays |= dict.fromkeys(recipe.unpaired, range(0))
    by_bye = recipe.scoring.draw * recipe.boards  # a drawn match (C.04.6, 1.4)
    primary = recipe.primary if recipe.is_swiss else None
    team_play = TeamPlay(recipe.boards, recipe.match_scoring, by_bye, primary)
    event = Event(
        f"Invented event {seed}",
        players,
        scheduled_rounds=recipe.length or None,
        regime=Regime.SWISS if recipe.is_swiss else Regime.ROUND_ROBIN,
        pairing_system=recipe.code,
        first_colour=drawn if recipe.first_colour is Colour.UNKNOWN else recipe.first_colour,
        scoring=_two_games(recipe.scoring) if recipe.system == "double-swiss" else recipe.scoring,
        teams=teams,
        team_play=team_play if teams else TeamPlay(),
        restrictions=Restrictions(prohibitions=recipe.prohibitions),
    )
    event = replace(event, pairing_system=recipe.code or system_for(recipe.system, event).code)
    return Start(_accelerated(event, stays) if recipe.baku else event, strengths, stays)


def _entrants(
    recipe: Recipe, chance: Chance
) -> tuple[tuple[Player, ...], tuple[Team, ...], dict[int, int]]:
    """Numbered by rating, even in a round robin. A player alone is a side of one."""
    step = min(USUAL_STEP, USUAL_RANGE / recipe.entrants) if recipe.step is None else recipe.step
    levels = recipe.strengths or [round(recipe.top - step * n) for n in range(recipe.entrants)]
    sides = [
        [
            (min(max(strength + chance.error(recipe.sigma), 1), limits.RATING), strength)
            for board in range(recipe.boards or 1)
            for strength in (level - BOARD_STEP * board,)
        ]
        for level in levels
    ]
    sides.sort(key=lambda side: -sum(rating for rating, _strength in side))
    people = dict(enumerate((person for side in sides for person in side), 1))
    unrated = set(sorted(people, key=lambda n: (people[n][0], -n))[: recipe.unrated])
    width = len(str(len(people)))  # so that names sort as numbers do
    players = tuple(
        Player(number, f"Player {number:0{width}}", (), None if number in unrated else rating)
        for number, (rating, _strength) in people.items()
    )
    size = recipe.boards
    teams = tuple(
        Team(n + 1, f"Team {n + 1}", (), tuple(range(n * size + 1, (n + 1) * size + 1)))
        for n in range(recipe.entrants if size else 0)
    )
    return players, teams, {number: strength for number, (_rating, strength) in people.items()}


def _stay(recipe: Recipe, chance: Chance) -> range:
    first, last, rates = 1, recipe.length, recipe.rates
    late, arrival = chance.happens(rates.late_entries), 2 + chance.below(2)
    if late and recipe.is_swiss:
        first = min(arrival, last)
    leaves, played = chance.happens(rates.withdrawals), chance.below(max(last - first, 1))
    return range(first, (min(first + played, last) if leaves else last) + 1)


def _two_games(game: Scoring) -> Scoring:
    """A Double-Swiss match, whose allocated bye is worth a win and a draw (C.04.5)."""
    return Scoring(2 * game.win, 2 * game.draw, 2 * game.loss, game.win + game.draw)


def _accelerated(event: Event, stays: Mapping[int, range]) -> Event:
    """The virtual points are listed, since other programs do not work them out from the code."""
    win = (event.team_play.scoring if event.teams else event.scoring).win
    starters = [number for number, stay in stays.items() if 1 in stay]
    spells = baku([*stays], starters, event.final_round, win)
    if not event.teams:
        spells = [replace(spell, match_points=0 * win) for spell in spells]
    return replace(
        event,
        pairing_system=f"{event.pairing_system.removesuffix('_BAKU')}_BAKU",
        restrictions=replace(event.restrictions, accelerations=tuple(spells)),
    )
