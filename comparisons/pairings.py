"""Events that our engine paired, with every round paired again by gacrux."""

import json
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from comparisons.gacrux import Peer
from comparisons.plans import Invented
from comparisons.tally import Tally, Unexplained
from tbengine.formats.reading import read_event
from tbengine.model.event import Event
from tbengine.model.rounds import FORFEITS, WINS, Result
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Pair

SPLIT_FORFEITS = "Forfeits on both sides of a match"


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
