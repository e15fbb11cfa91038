"""Invented events, the same on every run."""

import random

OUTCOMES = (("1", "0"), ("=", "="), ("0", "1"), ("+", "-"))
HALVES = {"1": 2, "+": 2, "U": 2, "=": 1, "H": 1, "0": 0, "-": 0}


def swiss_trf(players: int, rounds: int, seed: int = 1) -> bytes:
    """Neighbours in the standings meet, with a few forfeits and byes. It is no legal pairing."""
    chance = random.Random(seed)
    games: dict[int, list[tuple[int, str, str]]] = {n: [] for n in range(1, players + 1)}

    def halves(number: int) -> int:
        return sum(HALVES[result] for _opponent, _colour, result in games[number])

    for _round in range(rounds):
        waiting = sorted(games, key=lambda number: (halves(number), chance.random()))
        while waiting:
            white = waiting.pop()
            met = {opponent for opponent, _colour, _result in games[white]}
            black = next((number for number in reversed(waiting) if number not in met), 0)
            if not black or chance.random() < 0.02:
                games[white].append((0, "-", "H" if black else "U"))
                continue
            waiting.remove(black)
            own, opposing = chance.choices(OUTCOMES, weights=(38, 28, 32, 2))[0]
            games[white].append((black, "w", own))
            games[black].append((white, "b", opposing))
    lines = ["012 Invented Open", "042 2026/03/02", "092 Individual: Swiss-System"]
    for number, own_games in games.items():
        name, rating = f"Player {number:04}", 2600 - 1200 * number // players
        cells = "".join(f"  {n or '0000':>4} {colour} {result}" for n, colour, result in own_games)
        lines.append(f"001 {number:4}{name:>17}{rating:27}{halves(number) / 2:32.1f}{'':5}{cells}")
    return "\n".join([*lines, ""]).encode()
