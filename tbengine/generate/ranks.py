"""The ranks that a generated file states."""

from bisect import bisect_right
from decimal import Decimal

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.pairing.history import History


def with_ranks(event: Event) -> Event:
    """By the primary score alone, and announced as such. Equal scores share a rank."""
    history, rounds = History(event), range(1, event.recorded_rounds + 1)
    scores = dict.fromkeys(history.ranking, Decimal(0))
    for number in scores:
        for round_ in rounds:
            *_, points, game_points = history.entry(number, round_)
            scores[number] += game_points if history.by_game_points else points
    rising = sorted(scores.values())
    ranks = {n: 1 + len(rising) - bisect_right(rising, score) for n, score in scores.items()}
    if event.teams:
        teams = tuple(replace(t, published_rank=ranks[t.number]) for t in event.teams)
        return replace(event, teams=teams, tiebreaks=("PTS",))
    players = tuple(replace(p, published_rank=ranks[p.number]) for p in event.players)
    return replace(event, players=players, tiebreaks=("PTS",))
