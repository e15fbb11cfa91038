"""The team Swiss and the Double-Swiss as they are written, by trying everything.

It shares nothing with the engine. A side is a dict, read straight from row notation.
"""

import random
import re
from itertools import combinations

WORTH = {"1": 2, "=": 1, "0": 0}  # doubled, like every score here


def scrambled_rows(seed, boards):
    """Rounds paired at random. With one board, the rows are a crosstable's."""
    dice = random.Random(seed)
    size = dice.randint(4, 8)
    rows = {number: [] for number in range(1, size + 1)}
    for _round in range(dice.randint(0, min(5, size - 2))):
        waiting = dice.sample(list(rows), size)
        while len(waiting) > 1:
            white, black = waiting.pop(), waiting.pop()
            games = dice.choices(["10", "==", "01"], k=boards)
            games = ["+-"] if dice.random() < 0.05 else games
            first, second = map("".join, zip(*games, strict=True))
            rows[white].append(f"{black}w{first}")
            rows[black].append(f"{white}b{second}")
        for number in waiting:
            rows[number].append("U")
    return [[*row, "A"] for row in rows.values()]


def sides_of(rows, boards, bye):
    sides = {
        number: {"n": number, "score": 0, "games": 0, "colours": "", "met": set(), "barred": False}
        | {"floated": False}
        for number in range(1, len(rows) + 1)
    }
    for index in range(len(rows[0]) - 1):
        scores = {number: side["score"] for number, side in sides.items()}
        for number, side in sides.items():
            text, side["floated"] = rows[number - 1][index], False
            if played := re.fullmatch(r"(\d+)([wb])([10=]+)", text):
                games = sum(WORTH[result] for result in played[3])
                side["score"] += (games >= boards) + (games > boards)
                side["games"] += games
                side["colours"] += played[2]
                side["met"].add(int(played[1]))
                side["floated"] = scores[int(played[1])] != scores[number]
            elif text[-1] != "-":
                earned = bye if text == "U" else 2
                side["score"] += earned
                side["games"] += earned * boards
                side["barred"] = True
    return list(sides.values())


def other(colour):
    return "b" if colour == "w" else "w"


def difference(side):
    return side["colours"].count("w") - side["colours"].count("b")


def pairings(sides):
    """Every way to pair them all off without a rematch, each pair by number."""
    if not sides:
        yield []
        return
    first, *rest = sorted(sides, key=lambda side: side["n"])
    for second in rest:
        if second["n"] not in first["met"]:
            for more in pairings(without(rest, [second])):
                yield [(first, second), *more]


def pairable(sides):
    return next(pairings(sides), None) is not None


def without(sides, gone):
    return [side for side in sides if side not in gone]


class TeamEnumeration:
    """`kind` is "A", "B", "none", or "double" for the Double-Swiss."""

    def __init__(self, rows, boards, kind, rounds):
        self.kind, self.left = kind, rounds - len(rows[0])
        self.sides = sides_of(rows, boards, bye=2 if kind == "double" else 1)
        self.floats = self.left >= (1 if kind == "double" else 2)

    def wants(self, side):
        """The colour, and 2 for strong or 1 for mild."""
        colours, lead = side["colours"], difference(side)
        if self.kind in ("none", "double"):
            return None, 0
        if lead < -1 or (lead in (0, -1) and colours[-2:] == "bb"):
            return "w", 2
        if lead > 1 or (lead in (0, 1) and colours[-2:] == "ww"):
            return "b", 2
        if self.kind == "B" and lead:
            return "w" if lead < 0 else "b", 1
        if self.kind == "B" and colours and self.left:
            return other(colours[-1]), 1
        return None, 0

    def pairs(self):
        waiting, made = sorted(self.sides, key=lambda s: (-s["score"], s["n"])), []
        if len(waiting) % 2:
            able = [s for s in waiting if not s["barred"] and pairable(without(waiting, [s]))]
            if not able:
                return None
            bye = min(able, key=lambda s: (s["score"], -len(s["colours"]), -s["n"]))
            waiting, made = without(waiting, [bye]), [(bye["n"], 0)]
        if not pairable(waiting):
            return None
        while waiting:
            residents = [side for side in waiting if side["score"] == waiting[0]["score"]]
            moved = self.upfloaters(residents, without(waiting, residents))
            best = min(pairings([*residents, *moved]), key=lambda p: self.quality(p, moved))
            made += [self.white_and_black(*pair) for pair in best]
            waiting = without(waiting, [*residents, *moved])
        return sorted(made)

    def upfloaters(self, residents, lower):
        below = [s["score"] for s in self.sides if s["score"] < residents[0]["score"]]

        def starves(moved):
            rest = without(lower, moved)
            left = [side for side in rest if side["score"] == max(below)]
            extras = combinations(without(rest, left), len(left) % 2)
            return not any(
                pairable([*left, *extra]) and pairable(without(rest, [*left, *extra]))
                for extra in extras
            )

        def value(moved):
            floated = sum(side["floated"] for side in moved) * self.floats
            return sorted((-s["score"] for s in moved), reverse=True), starves(moved), floated

        for size in range(len(lower) + 1):
            sets = combinations(lower, size)
            if legal := [
                m for m in sets if pairable([*residents, *m]) and pairable(without(lower, m))
            ]:
                return list(min(legal, key=value))
        raise AssertionError("a round that can be completed has upfloaters")

    def quality(self, pairs, moved):
        wishes = [(self.wants(a), self.wants(b)) for a, b in pairs]
        clashes = [min(a[1], b[1]) for a, b in wishes if a[0] and a[0] == b[0]]
        hosts = [b if a in moved else a for a, b in pairs if a in moved or b in moved]
        return (
            len(clashes),
            clashes.count(2) if self.kind == "B" else 0,
            sum(host["floated"] for host in hosts) * self.floats,
            [a["n"] for a, _ in pairs] + [b["n"] for _, b in pairs],
        )

    def white_and_black(self, one, two):
        second, first = sorted((one, two), key=lambda s: (s["score"], s["games"], -s["n"]))
        colour = self.first_colour(first, second)
        return (first["n"], second["n"]) if colour == "w" else (second["n"], first["n"])

    def first_colour(self, first, second):
        (own, own_strength), (their, their_strength) = self.wants(first), self.wants(second)
        if not first["colours"] and not second["colours"]:
            return "w" if first["n"] % 2 else "b"
        if own != their:
            return own or other(their)
        if own_strength != their_strength:
            return own if own_strength > their_strength else other(own)
        lead = difference(first) - difference(second)
        if self.kind == "double":
            lead = first["colours"].count("w") - second["colours"].count("w")
        if lead:
            return "b" if lead > 0 else "w"
        for a, b in zip(first["colours"][::-1], second["colours"][::-1], strict=False):
            if a != b:
                return other(a)
        return own or (other(first["colours"][-1]) if first["colours"] else second["colours"][-1])
