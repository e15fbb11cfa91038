"""Burstein and Dubov by trying everything in the order of their texts, with no engine code."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from math import floor

OTHER = {"w": "b", "b": "w"}
POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": Fraction(1, 2), "H": Fraction(1, 2)}


def matchings(players, allowed, spare=0):
    """Lists of pairs that leave `spare` over. The first meets the last first, and floats last."""
    if not players:
        if not spare:
            yield []
        return
    first, *rest = players
    for other in reversed(rest):
        if allowed(first, other):
            for pairs in matchings([p for p in rest if p != other], allowed, spare):
                yield [(first, other), *pairs]
    if spare:
        yield from matchings(rest, allowed, spare - 1)


def without(players, pairs):
    return [player for player in players if all(player not in pair for pair in pairs)]


class Enumeration:
    newcomer = (None, 0)

    def __init__(self, event, round_):
        self.event, self.round = event, round_
        self.rows = {p.number: p.rounds[: round_ - 1] for p in event.players}
        self.now = {p.number: p.rounds[round_ - 1].result for p in event.players}
        self.present = [p.number for p in event.players if self.now[p.number] == "A"]
        self.present = [n for n in self.present if not event.by_number[n].withdrawn]
        for name in ("score", "games", "wish", "allowed", "rank", "completes"):
            setattr(self, name, cache(getattr(self, name)))

    def score(self, player, rounds=None):
        return sum(POINTS.get(game.result, 0) for game in self.rows[player][:rounds])

    def games(self, player):
        return [game for game in self.rows[player] if game.result in "1=0"]

    def wish(self, player):
        had = [game.colour for game in self.games(player)]
        if not had:
            return self.newcomer
        lead = had.count("w") - had.count("b")
        if abs(lead) > 1:
            return "b" if lead > 0 else "w", 3
        if len(had) > 1 and had[-1] == had[-2]:
            return OTHER[had[-1]], 3
        return ("b" if lead > 0 else "w", 2) if lead else (OTHER[had[-1]], 1)

    def allowed(self, one, other):
        met = any(game.opponent == other for game in self.games(one))
        return not met and not (self.wish(one) == self.wish(other) and self.wish(one)[1] == 3)

    def completes(self, *players):
        return next(matchings(players, self.allowed), None) is not None

    def denied(self, pairs):
        return sum(self.wish(a)[0] == self.wish(b)[0] is not None for a, b in pairs)

    def may_have_bye(self, player):
        return not any(game.result in "U+F" for game in self.rows[player])

    def legal_rounds(self):
        """Pairs and byes."""
        for pairs in matchings(self.present, self.allowed, len(self.present) % 2):
            if all(map(self.may_have_bye, byes := without(self.present, pairs))):
                yield pairs, byes

    def pairing(self):
        """White and Black, with the bye against 0. None if there is no legal round."""
        players, bye = sorted(self.present, key=self.rank), []
        if len(players) % 2:
            able = [
                player
                for player in players
                if self.may_have_bye(player) and self.completes(*without(players, [[player]]))
            ]
            if not able:
                return None
            taker = max(able, key=lambda p: (-self.score(p), len(self.games(p)), self.rank(p)))
            bye = [(taker, 0)]
        players = without(players, bye)
        if not self.completes(*players):
            return None
        return {*map(self.coloured, self.pairs(players)), *bye}

    def coloured(self, pair):
        higher, lower = sorted(pair, key=self.rank)
        return (higher, lower) if self.colour(higher, lower) == "w" else (lower, higher)

    def colour(self, higher, lower):
        if not self.games(higher) and not self.games(lower):
            arrived = [
                number
                for number, row in self.rows.items()
                if number in self.present or any(g.opponent or g.result == "U" for g in row)
            ]
            first = self.event.first_colour
            return OTHER[first] if arrived.index(higher) % 2 else first
        (own, strength), (theirs, their_strength) = self.wish(higher), self.wish(lower)
        if own != theirs:
            return own or OTHER[theirs]
        if strength != their_strength:
            return own if strength > their_strength else OTHER[own]
        for mine, yours in zip(self.games(higher)[::-1], self.games(lower)[::-1], strict=False):
            if mine.colour != yours.colour:
                return yours.colour
        return own

    def top_group(self, players):
        top = max(map(self.score, players), default=None)
        return [player for player in players if self.score(player) == top]


class Burstein(Enumeration):
    def seen_by_opponents(self, player):
        score = self.score(player)
        if player not in self.present and self.now[player] in "ZA":
            for game in reversed(self.rows[player]):
                if game.result not in "ZA":
                    break
                score += Fraction(1, 2)
        return score

    def rank(self, player):
        buchholz = berger = 0
        for game in self.rows[player]:
            played = game.result in "1=0"
            score = self.seen_by_opponents(game.opponent) if played else self.score(player)
            buchholz += score
            berger += score * POINTS.get(game.result, 0)
        return -buchholz, -berger, player

    def candidates(self, bracket, lower):
        """Those with the most pairs that let the round be completed, and their floaters."""
        for spare in range(len(bracket) + 1):
            options = matchings(sorted(bracket, key=self.rank), self.allowed, spare)
            found = [(pairs, without(bracket, pairs)) for pairs in options]
            if found := [each for each in found if self.completes(*each[1], *lower)]:
                return found
        raise AssertionError("The bracket above promised a complete round")

    def floating(self, floaters):
        return len(floaters), sorted(map(self.score, floaters), reverse=True)

    def pairs(self, players, floaters=()):
        if not players:
            return []
        residents = self.top_group(players)
        lower = without(players, [residents])
        following = self.top_group(lower)

        def quality(candidate):
            pairs, left = candidate
            ahead = self.candidates(left + following, without(lower, [following]))
            return self.floating(left), min(self.floating(f) for _, f in ahead), self.denied(pairs)

        pairs, left = min(self.candidates([*floaters, *residents], lower), key=quality)
        return pairs + self.pairs(lower, left)


class Dubov(Enumeration):
    newcomer = ("b", 1)

    def rank(self, player):
        return -self.score(player), player

    def by_aro(self, player):
        ratings = [self.event.by_number[game.opponent].rating for game in self.games(player)]
        return floor(Fraction(sum(ratings), len(ratings) or 1) + Fraction(1, 2)), player

    def upfloats(self, player):
        return [
            before + 1
            for before, game in enumerate(self.rows[player])
            if game.result in "1=0"
            and self.score(game.opponent, before) > self.score(player, before)
        ]

    def fewest_denied(self, bracket):
        return min(map(self.denied, matchings(bracket, self.allowed)))

    def upfloaters(self, residents, lower):
        def quality(chosen):
            values = [[-s for s in sorted(map(self.score, chosen))]]
            values.append(self.fewest_denied([*residents, *chosen]))
            if self.round < self.event.scheduled_rounds:
                limit = 2 + self.event.scheduled_rounds // 5
                counts = [n for p in chosen if (n := len(self.upfloats(p))) >= limit]
                again = sum(self.round - 1 in self.upfloats(p) for p in chosen)
                values += [len(counts), sum(counts), again]
            return values

        for count in range(len(lower) + 1):
            sets = [
                chosen
                for chosen in combinations(lower, count)
                if self.completes(*residents, *chosen) and self.completes(*without(lower, [chosen]))
            ]
            if sets:
                return min(sets, key=quality)
        raise AssertionError("The bracket above promised a complete round")

    def pairs(self, players):
        if not players:
            return []
        residents = self.top_group(players)
        bracket = sorted([*residents, *self.upfloaters(residents, without(players, [residents]))])
        return self.pair_bracket(bracket) + self.pairs(without(players, [bracket]))

    def pair_bracket(self, bracket):
        first = [player for player in bracket if self.wish(player)[0] == "w"]
        if not any(map(self.games, bracket)):
            first = bracket[: len(bracket) // 2]
        groups = sorted(first, key=self.by_aro), without(bracket, [first])
        smaller, larger = groups if len(groups[0]) <= len(groups[1]) else groups[::-1]
        unavoidable = min(
            sum(a in smaller and b in smaller for a, b in pairs)
            for pairs in matchings(bracket, self.allowed)
        )
        excess = unavoidable + (len(larger) - len(smaller)) // 2
        best = self.fewest_denied(bracket)
        for leaving in combinations(from_the_middle(smaller), unavoidable):
            for joining in combinations(from_the_middle(larger), excess):
                whites = sorted(set(first) ^ {*leaving, *joining}, key=self.by_aro)
                for blacks in permutations(without(bracket, [whites])):
                    pairs = list(zip(whites, blacks, strict=True))
                    if all(self.allowed(*pair) for pair in pairs) and self.denied(pairs) == best:
                        return pairs
        raise AssertionError("The upfloaters promised a legal pairing")


def from_the_middle(players):
    left = list(players)
    return [left.pop((len(left) - 1) // 2) for _ in players]
