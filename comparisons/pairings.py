"""Events that our engine paired, with every round paired again by gacrux."""

import json
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from comparisons.gacrux import Peer
from comparisons.plans import Invented
from comparisons.tally import Tally, Unexplained
from tbengine.cli import tournamentgenerator
from tbengine.formats.reading import read_event
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.generate.playing import random_event
from tbengine.generate.recipes import ALL_PLAY, Rates, Recipe
from tbengine.model.event import Event, Regime
from tbengine.model.restrictions import Prohibition
from tbengine.model.rounds import FORFEITS, WINS, Result
from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Pair

MOST_PLAYERS, MOST_TEAMS = 60, 24
SPLIT_FORFEITS = "Forfeits on both sides of a match"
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


def compare_pairings(seed: int, event: Invented, peer: Peer, tally: Tally) -> None:
    """Our pairs are made again from the file, so that its writer and reader are on trial too."""
    pairer = Pairer(read_event(event.text.encode()))
    accelerated = bool(pairer.event.restrictions.accelerations)
    tally.events[("team Swiss" if event.teams else "Dutch") + " with Baku" * accelerated] += 1
    printed = peer("pairingchecker", event.text, ["-c"])
    theirs = _pairs_by_round(printed)
    if not theirs:
        detail = " ".join(printed.split())[-300:]
        tally.unexplained.append(Unexplained(seed, "gacrux fails", detail, ("-c",)))
        return
    tally.accepted += json.loads(printed)["pairingResult"].get("check") is True
    for round_ in range(1, event.round + 1):
        ours = set(pairer.pair(round_).pairing.pairs)
        recorded = pairer.history.recorded(round_)
        its = theirs.get(round_, set())
        if its != ours and event.teams and its == _as_if_played(pairer.event, round_):
            tally.explained_rounds[SPLIT_FORFEITS] += 1
            its = ours
        others = {
            "gacrux": its,
            "the file": {*recorded.pairs, *((number, 0) for number in recorded.byes)},
        }
        tally.rounds += 1
        tally.pairs += len(ours)
        arguments = ("-c", "-a", "-n", str(round_), "-d", "T")
        for detail in _differences(ours, others):
            tally.unexplained.append(Unexplained(seed, f"round {round_}", detail, arguments))


def _as_if_played(event: Event, round_: int) -> set[Pair]:
    """Our pairs once a match without a game counts as played if both teams won a board."""
    games = {player.number: [*player.rounds] for player in event.players}
    for index in range(round_ - 1):
        for team in event.teams:
            match = team.matches[index]
            own = [games[number][index] for number in match.lineup]
            if not own or any(game.result not in FORFEITS for game in own):
                continue
            sides = match.lineup, [game.opponent for game in own]
            if all(any(games[n][index].result in WINS for n in side) for side in sides):
                for number in chain(*sides):
                    game = games[number][index]
                    result = Result.WIN if game.result in WINS else Result.LOSS
                    games[number][index] = replace(game, result=result)
    players = tuple(replace(p, rounds=tuple(games[p.number])) for p in event.players)
    try:
        return set(Pairer(replace(event, players=players)).pair(round_).pairing.pairs)
    except NoPairing:
        return set()


def _pairs_by_round(printed: str) -> dict[int, set[Pair]]:
    try:
        rounds = json.loads(printed)["pairingResult"]["roundpairing"]
        return {
            each["round"]: {(white, black) for white, black in each["pairs"]} for each in rounds
        }
    except (ValueError, KeyError, TypeError):
        return {}


def _differences(ours: set[Pair], others: dict[str, set[Pair]]) -> Iterator[str]:
    for name, pairs in others.items():
        if pairs != ours:
            yield f"we have {_spelt(ours - pairs)}, and {name} has {_spelt(pairs - ours)}"


def _spelt(pairs: set[Pair]) -> str:
    return " ".join(f"{white}-{black}" for white, black in sorted(pairs)) or "nothing"
