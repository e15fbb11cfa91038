"""Both systems by trying every round. It reads the results itself and uses none of the engine."""

from fractions import Fraction

HALF = Fraction(1, 2)
WORTH = {"1": 1, "+": 1, "F": 1, "=": HALF, "H": HALF, "?": HALF}
PLAYED = "1=0?"


def matchings(numbers, allowed):
    if not numbers:
        yield []
        return
    first, *rest = numbers
    for other in rest:
        if allowed(first, other):
            for pairs in matchings([n for n in rest if n != other], allowed):
                yield [(first, other), *pairs]


def exists(numbers, allowed):
    return next(matchings(numbers, allowed), None) is not None


def without(numbers, one):
    return [n for n in numbers if n != one]


class Record:
    """Of an event whose next round is to be paired."""

    def __init__(self, event, bye_worth, meetings):
        self.round = event.last_paired_round + 1
        self.games = {p.number: p.rounds[: self.round - 1] for p in event.players}
        self.present = [
            p.number
            for p in event.players
            if not p.withdrawn and all(g.result == "A" for g in p.rounds[self.round - 1 :][:1])
        ]
        self.worth = WORTH | {"U": bye_worth}
        self.points, self.met, self.byes = {}, {}, {}
        for n, games in self.games.items():
            self.points[n] = sum(self.worth.get(g.result, 0) for g in games)
            self.met[n] = [g.opponent for g in games if g.result in meetings]
            self.byes[n] = sum(g.result == "U" for g in games)

    def is_new(self, a, b):
        return b not in self.met[a]

    def bye_candidates(self, order):
        """Those with the fewest byes, of all who leave a round without a rematch; lowest first."""
        if len(order) < 2:
            return []
        able = [n for n in order[::-1] if exists(without(order, n), self.is_new)]
        able = able if len(order) % 2 else [0] * exists(order, self.is_new)
        return [
            n for n in able if self.byes.get(n) == min(self.byes.get(m, 0) for m in able) or not n
        ]


def closeness(pairs, listed, pattern):
    got, wanted = ({**dict(ps), **{b: a for a, b in ps}} for ps in (pairs, pattern))
    at = listed.index
    nearness = [(abs(at(got[n]) - at(wanted[n])), -at(got[n])) for n in listed]
    return sum(got[a] != b for a, b in pattern), nearness


def halves(group):
    return list(zip(group, group[len(group) // 2 :], strict=False))


def neighbours(group):
    return [(group[i], group[i + 1]) for i in range(0, len(group), 2)]


def kickertool(event, style):
    """The pairs and the bye, or None."""
    record = Record(event, int(event.direction.options.bye_rating), PLAYED + "+-")
    points = record.points
    bh1 = {n: sum(points[o] for o in met) for n, met in record.met.items()}
    bh2 = {n: sum(bh1[o] for o in met) for n, met in record.met.items()}
    order = sorted(record.present, key=lambda n: (-points[n], -bh1[n], -bh2[n], n))
    candidates = record.bye_candidates(order)
    if not candidates:
        return None

    def gaps(pairs):
        return sorted((abs(points[a] - points[b]) for a, b in pairs), reverse=True)

    rounds = {n: list(matchings(without(order, n), record.is_new)) for n in candidates}
    needs = {n: min(gaps(pairs)[0] for pairs in rounds[n]) for n in candidates}
    limit = max(1, Fraction(2, 5) * (record.round - 1), min(needs.values()))
    bye = next(n for n in candidates if needs[n] <= limit)
    listed, pattern = without(order, bye), []
    left = listed
    while left:
        size = sum(points[n] == points[left[0]] for n in left)
        group, left = left[: size + size % 2], left[size + size % 2 :]
        pattern += halves(group) if style == "dutch" or record.round == 1 else neighbours(group)
    best = min(rounds[bye], key=lambda pairs: (gaps(pairs), closeness(pairs, listed, pattern)))
    return set(map(frozenset, best)), bye


def must_have(games):
    colours = "".join(g.colour for g in games if g.result in PLAYED)
    lead = colours.count("w") - colours.count("b")
    if abs(lead) > 1:
        return "b" if lead > 0 else "w"
    return {"ww": "b", "bb": "w"}.get(colours[-2:])


def league_order(record, score):
    def tiebreaks(n):
        tied, games = [m for m in score if score[m] == score[n]], record.games[n]
        all_met = all(a == b or b in record.met[a] for a in tied for b in tied)
        among = [g for g in games if g.opponent in tied and g.result in PLAYED]
        terms = [record.points[g.opponent] if g.result in PLAYED else 0 for g in games]
        direct = sum(record.worth.get(g.result, 0) for g in among) * all_met
        wins = sum(g.result in "1+" for g in games)
        return [-direct, min(terms) - sum(terms), -sum(terms), -wins]

    return sorted(record.present, key=lambda n: (-score[n], record.round > 3 and tiebreaks(n), n))


def league_groups(order, score, round_):
    groups, left = {}, list(order)
    for whole in range(round_ + 1, -1, -1):
        group = [n for n in left if score[n] >= whole]
        half = [n for n in left if score[n] == whole - HALF]
        group += half[: len(half) // 2]
        if len(group) % 2:
            group = group + half[len(half) // 2 :][:1] if half else group[:-1]
        left = [n for n in left if n not in group]
        groups[whole] = sorted(group) if round_ <= 3 else group
    return groups


def shanghai(event):
    """For an event whose every zero-point bye is a plain one."""
    record = Record(event, 1, PLAYED)
    plain = {n: sum(g.result == "Z" for g in games) for n, games in record.games.items()}
    score = {n: record.points[n] + HALF * plain[n] for n in plain}
    order, needs = league_order(record, score), {n: must_have(record.games[n]) for n in score}

    def fits(a, b):
        return record.is_new(a, b) and not (needs[a] and needs[a] == needs[b])

    ways = [
        (allowed, bye)
        for allowed in (fits, record.is_new)
        for bye in record.bye_candidates(order)
        if exists(without(order, bye), allowed)
    ]
    if not ways:
        return None
    allowed, bye = ways[0]
    order = without(order, bye)
    groups = league_groups(order, score, record.round) if record.round < 6 else {0: order}
    level = {n: whole for whole, group in groups.items() for n in group}
    pattern = []
    for group in groups.values():
        folded = list(zip(group[: len(group) // 2], group[::-1], strict=False))
        pattern += (
            halves(group) if record.round < 4 else folded if record.round < 6 else neighbours(group)
        )

    def cost(pairs):
        distance = sum((level[a] - level[b]) ** 2 for a, b in pairs)
        return distance, closeness(pairs, list(level), pattern)

    return set(map(frozenset, min(matchings(order, allowed), key=cost))), bye
