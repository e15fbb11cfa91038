"""The Dutch rules as they are written: every candidate, in order. Shares nothing with the engine.

It is factorial, so for about ten players. Wins are worth 1, and the initial colour is White.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

WORTH = {"1": 1, "+": 1, "U": 1, "F": 1, "=": Fraction(1, 2), "H": Fraction(1, 2)}


@dataclass(eq=False)
class Player:
    number: int
    score: Fraction = Fraction(0)
    colours: str = ""
    met: set = field(default_factory=set)
    floats: list = field(default_factory=list)
    results: str = ""
    odd: bool = True

    def floated(self, ago):
        return self.floats[-ago] if len(self.floats) >= ago else None

    @property
    def difference(self):
        return self.colours.count("w") - self.colours.count("b")

    @property
    def wants(self):
        """The colour, and 3 for absolute, 2 for strong or 1 for mild."""
        if abs(self.difference) > 1:
            return "w" if self.difference < 0 else "b", 3
        if self.colours[-2:] in ("ww", "bb"):
            return other(self.colours[-1]), 3
        if self.difference:
            return "w" if self.difference < 0 else "b", 2
        return (other(self.colours[-1]), 1) if self.colours else (None, 0)


def other(colour):
    return "b" if colour == "w" else "w"


def rank(player):
    return -player.score, player.number


def players_before(event, round_, old):
    players = {each.number: Player(each.number) for each in event.players}
    for index in range(round_ - 1):
        scores = {number: player.score for number, player in players.items()}
        for each in event.players:
            game, player = each.rounds[index], players[each.number]
            result = game.result.value
            if result in "1=0":
                gap = scores[each.number] - scores[game.opponent]
                player.floats.append("down" if gap > 0 else "up" if gap < 0 else None)
                player.met.add(game.opponent)
                player.colours += game.colour.value
            else:
                player.floats.append("down" if old or result in WORTH else None)
            player.results += result
            player.score += WORTH.get(result, 0)
    coming = {p.number: p.rounds[round_ - 1].result.value for p in event.players}
    playing = [player for player in players.values() if coming[player.number] not in "HFZ"]
    arrived = [p for p in players.values() if p in playing or set(p.results) & set("1=0+-U")]
    for place, player in enumerate(arrived, 1):
        player.odd = place % 2 == 1
    return sorted(playing, key=rank)


def white_and_black(high, low):
    (first, first_strength), (second, second_strength) = high.wants, low.wants
    differences = [a for a, b in zip(high.colours[::-1], low.colours[::-1], strict=False) if a != b]
    if first != second:
        colour = first or other(second)
    elif first_strength != second_strength:
        colour = first if first_strength > second_strength else other(first)
    elif first_strength == 3 and abs(high.difference) != abs(low.difference):
        colour = first if abs(high.difference) > abs(low.difference) else other(first)
    elif differences:
        colour = other(differences[0])
    else:
        colour = first or ("w" if high.odd else "b")
    return (high, low) if colour == "w" else (low, high)


def homogeneous(players, count):
    s1, s2 = range(count), range(count, len(players))
    exchanges = [
        (leaving, entering)
        for size in range(count + 1)
        for leaving in combinations(s1, size)
        for entering in combinations(s2, size)
    ]
    exchanges.sort(key=lambda e: (len(e[0]), sum(e[1]) - sum(e[0]), [-n for n in e[0][::-1]], e[1]))
    for leaving, entering in exchanges:
        tops = sorted({*s1, *entering} - {*leaving})
        for bottoms in permutations(sorted({*s2, *leaving} - {*entering}), count):
            yield [
                (players[min(pair)], players[max(pair)]) for pair in zip(tops, bottoms, strict=True)
            ]


def candidates(moved, residents, count):
    for seated in range(min(len(moved), count), -1, -1):
        for tops in combinations(moved, seated):
            for bottoms in permutations(residents, seated):
                remainder = [player for player in residents if player not in bottoms]
                if 2 * (count - seated) <= len(remainder):
                    for rest in homogeneous(remainder, count - seated):
                        yield [*zip(tops, bottoms, strict=True), *rest]


def descending(values):
    return sorted(values, reverse=True)


class Enumeration:
    def __init__(self, event, round_, old=False):
        self.old = old
        self.players = players_before(event, round_, old)
        final = round_ == event.scheduled_rounds
        self.top = {p for p in self.players if final and p.score > Fraction(round_ - 1, 2)}
        barring = set("U+" if old else "U+F")
        self.eligible = {p for p in self.players if not barring & set(p.results)}
        self.completes = cache(self._completes)

    def legal(self, a, b):
        clash = a.wants == b.wants and a.wants[1] == 3 and not {a, b} & self.top
        return b.number not in a.met and not clash

    def _completes(self, players, takers):
        if len(players) % 2:
            return any(self.completes(players - {p}, takers) for p in players & takers)
        first = min(players, key=rank, default=None)
        return first is None or any(
            self.legal(first, p) and self.completes(players - {first, p}, takers)
            for p in players - {first}
        )

    def pairs(self):
        """White and Black, or None if the round cannot be completed."""
        everyone = frozenset(self.players)
        choices = [frozenset(self.eligible)]
        if not self.old:
            scores = sorted({player.score for player in self.players})
            choices = [frozenset(p for p in self.eligible if p.score == s) for s in scores]
        self.takers = next((c for c in choices if self.completes(everyone, c)), None)
        if self.takers is None:
            return None
        made, moved, lower, collapsed = [], [], self.players, False
        while lower:
            residents = lower if collapsed else [p for p in lower if p.score == lower[0].score]
            lower = lower[len(residents) :]
            pairs, left = self.best(moved, residents, lower, complete=not (self.old and lower))
            if not self.completes(frozenset(left + lower), self.takers):
                pairs, left = self.best(moved, residents, lower, complete=True)
                collapsed = True
            made, moved = made + pairs, left
        boards = [white_and_black(*pair) for pair in made]
        return sorted([(w.number, b.number) for w, b in boards] + [(p.number, 0) for p in moved])

    def allowed(self, moved, residents, lower, complete):
        """The legal candidates that have the most pairs."""
        for count in range((len(moved) + len(residents)) // 2, -1, -1):
            found = []
            for pairs in candidates(moved, residents, count):
                if all(self.legal(*pair) for pair in pairs):
                    left = [p for p in moved + residents if not any(p in pair for pair in pairs)]
                    if not complete or self.completes(frozenset(left + lower), self.takers):
                        found.append((pairs, left))
            if found:
                return found
        raise AssertionError("a round that can be completed has a candidate")

    def best(self, moved, residents, lower, complete):
        following = [p for p in lower if p.score == lower[0].score]

        @cache
        def ahead(left):
            if not following or (self.old and complete):
                return ()
            options = self.allowed(list(left), following, lower[len(following) :], complete)
            return min((len(out), self.scores(pairs, out, following)) for pairs, out in options)

        def value(candidate):
            pairs, left = candidate
            bye = not self.old and len(left) == 1 and self.takers and not self.takers & {*lower}
            gives_bye = bye and len(self.players) % 2
            return (
                self.scores(pairs, left, residents),
                ahead(tuple(left)),
                sum(r not in "1=0" for r in left[0].results) if gives_bye else 0,
                *self.colours(pairs),
                *self.floats(pairs, left, moved, residents),
            )

        return min(self.allowed(moved, residents, lower, complete), key=value)

    def scores(self, pairs, left, residents):
        if not self.old:
            return descending(p.score for p in left)
        gaps = [a.score - b.score for a, b in pairs]
        return descending(gaps + [p.score - residents[-1].score + 1 for p in left])

    def colours(self, pairs):
        leading = [white_and_black(*pair) for pair in pairs if self.top & {*pair}]
        after = [
            p.colours + colour for pair in leading for p, colour in zip(pair, "wb", strict=True)
        ]
        clashes = [min(a.wants[1], b.wants[1]) for a, b in pairs if a.wants[0] == b.wants[0]]
        return (
            sum(abs(had.count("w") - had.count("b")) > 2 for had in after),
            sum(had[-3:] in ("www", "bbb") for had in after),
            sum(strength >= 1 for strength in clashes),
            sum(strength >= 2 for strength in clashes),
        )

    def floats(self, pairs, left, moved, residents):
        down = {a: a.score - b.score for a, b in pairs if a.score > b.score}
        down |= {p: p.score - residents[-1].score + 1 for p in left}
        up = {b: a.score - b.score for a, b in pairs if a.score > b.score}
        counts, lists = [], []
        for ago in (1, 2):
            fell = [p for p in down if p.floated(ago) == "down"]
            rose = [p for p in up if p.floated(ago) == "up"]
            counts += [sum(self.old or p not in moved for p in fell), len(rose)]
            lists += [descending(down[p] for p in fell if self.old or p in moved)]
            lists += [descending(up[p] for p in rose)]
        return *counts, *lists
