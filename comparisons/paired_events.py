"""A random event for each seed, paired by our engine."""

from decimal import Decimal
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from comparisons.plans import Invented
from tbengine.cli import tournamentgenerator
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.generate.playing import random_event
from tbengine.generate.recipes import ALL_PLAY, Rates, Recipe
from tbengine.model.event import Regime
from tbengine.model.restrictions import Prohibition
from tbengine.model.rounds import Result
from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING

MOST_PLAYERS, MOST_TEAMS = 60, 24
RATES = (ALL_PLAY, Rates(), Rates(), Rates(0.05, 0.08, 0.1, 0.15, 0.1, 0.02))
THREE_POINTS = Scoring(Decimal(3), Decimal(1), Decimal(0))
OTHER_SCORING = (THREE_POINTS, MATCH_SCORING, Scoring(allocated_bye=Decimal("0.5")))
TEAM_TYPES, TEAM_SCORES = ("_TYPEA", "_TYPEB", ""), ("_MP_GP", "_MP_GP", "_GP_MP", "_MP", "_GP")


def dutch_event(seed: int) -> Invented:
    random = Random(f"dutch {seed}")
    players = random.randint(5, random.choice((20, MOST_PLAYERS)))
    rounds, unusual = _rounds(random, players, 11), random.random()
    apart = Prohibition(1, rounds, tuple(sorted(random.sample(range(1, players + 1), 3))))
    recipe = Recipe(
        entrants=players,
        rounds=rounds,
        step=random.choice((2, 10, 20)),
        draws=random.choice((5, 25, 60)),
        rates=random.choice(RATES),
        missed=random.choice((Result.ZERO_BYE, Result.ABSENT)),
        baku=unusual < 0.15,
        scoring=random.choice(OTHER_SCORING) if unusual > 0.85 else Scoring(),
        prohibitions=(apart,) * (random.random() < 0.1 and players > 10),
    )
    return _invented(recipe, seed)


def team_swiss(seed: int) -> Invented:
    random = Random(f"team {seed}")
    teams, scores = random.randint(5, MOST_TEAMS), random.choice(TEAM_SCORES)
    baku = random.random() < 0.2 and scores.startswith("_MP")
    recipe = Recipe(
        system="team",
        code=f"FIDE_TEAM{random.choice(TEAM_TYPES)}{scores}",
        entrants=teams,
        rounds=_rounds(random, teams, 9),
        boards=random.randint(2, 6),
        draws=random.choice((5, 25, 60)),
        rates=random.choice(RATES),
        baku=baku,
        match_scoring=THREE_POINTS if random.random() < 0.2 and not baku else MATCH_SCORING,
    )
    return _invented(recipe, seed)


def generated_file(seed: int) -> Invented:
    """What `tournamentgenerator` writes under this number: 40 players, every fifth with Baku."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        flags = ["-g", str(seed), "1", "-n", "9", "-o", str(path), *["-a"] * (seed % 5 == 0)]
        tournamentgenerator.main(flags)
        return Invented(path.read_bytes().decode(), swiss=True, round=9)


def _rounds(random: Random, entrants: int, most: int) -> int:
    """Up to two thirds of the field, where few legal pairings are left."""
    return random.randint(3, min(most, entrants * 2 // 3))


def _invented(recipe: Recipe, seed: int) -> Invented:
    text = write_trf(random_event(recipe, seed), Regime.SWISS, Report()).decode()
    return Invented(text, swiss=True, round=recipe.length, teams=bool(recipe.boards))
