"""What individual and team events have in common: the format, and who turns up when."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from comparisons.schedules import Pair, all_play_all, by_score_groups

# The first and last days of an edition are among them, because the date selects the rules.
DATES_2023 = ("2024/09/14", "2025/06/01", "2026/02/28")
DATES_2026 = ("2026/03/01", "2026/07/04", "2026/11/21")


@dataclass(frozen=True)
class Invented:
    """An event, with what a command line must say about it."""

    text: str  # as a TRF
    swiss: bool
    round: int  # the standings are those after this round
    teams: bool = False
    unrated: int | None = None  # the rating that stands in for a missing one


@dataclass(frozen=True)
class Plan:
    size: int
    rounds: int
    cycles: int  # of a round robin; 0 in a Swiss
    played: int  # the rounds that the file holds
    counted: int  # the rounds that the standings take in
    start_date: str
    absence: float  # the chance of each kind of unplayed round
    draws: float  # the chance of a drawn game; many draws make many ties

    @property
    def swiss(self) -> bool:
        return not self.cycles


@dataclass(frozen=True)
class Pairing:
    pairs: list[Pair]
    byes: dict[int, str]  # the TRF's letter, or a blank
    gone: frozenset[int]  # have withdrawn from a round robin, and so forfeit


def draw_plan(random: Random, largest: int) -> Plan:
    if random.random() < 0.7:
        size, cycles = random.randint(4, largest), 0
        rounds = random.randint(2, min(size - 1, 11))
    else:
        cycles = random.choice((1, 1, 1, 2, 2, 3, 4))
        size = random.randint(3, {1: 10, 2: 6}.get(cycles, 4))
        rounds = cycles * (size - 1 + size % 2)
    counted = rounds if random.random() < 0.75 else random.randint(1, rounds)
    return Plan(
        size=size,
        rounds=rounds,
        cycles=cycles,
        played=random.choice((counted, rounds)),
        counted=counted,
        start_date=random.choice(DATES_2023 if random.random() < 0.35 else DATES_2026),
        absence=random.choice((0, 0.03, 0.08, 0.08, 0.15, 0.25)),
        draws=random.choice((0.1, 0.3, 0.3, 0.7)),
    )


def pairings(random: Random, plan: Plan, scores: Mapping[int, Decimal]) -> Iterator[Pairing]:
    """Each round in turn. The caller brings `scores` up to date before asking for the next."""
    last = {
        number: random.randint(1, plan.rounds) if random.random() < plan.absence else plan.rounds
        for number in scores
    }
    return _swiss(random, plan, scores, last) if plan.swiss else _round_robin(random, plan, last)


def _round_robin(random: Random, plan: Plan, last: Mapping[int, int]) -> Iterator[Pairing]:
    free_round = random.choice("ZZZ   UHF")
    schedule = all_play_all(random.sample(list(last), len(last)), plan.cycles)
    for round_number, pairs in enumerate(schedule[: plan.played], 1):
        paired = {number for pair in pairs for number in pair}
        byes = {number: free_round for number in last if number not in paired}
        yield Pairing(pairs, byes, frozenset(n for n in last if last[n] < round_number))


def _swiss(
    random: Random, plan: Plan, scores: Mapping[int, Decimal], last: Mapping[int, int]
) -> Iterator[Pairing]:
    first = {n: random.randint(2, 3) if random.random() < plan.absence else 1 for n in scores}
    met: set[frozenset[int]] = set()
    for round_number in range(1, plan.played + 1):
        byes = {}
        for number in scores:
            if round_number < first[number]:
                byes[number] = random.choice("ZH ")
            elif round_number > last[number]:
                byes[number] = random.choice("Z ")
            elif random.random() < plan.absence:
                byes[number] = random.choice("HHZZF")
        present = {number: scores[number] for number in scores if number not in byes}
        pairs, left_over = by_score_groups(random, present, met)
        if not pairs:  # a round needs a game, so everybody is called back
            byes = {}
            pairs, left_over = by_score_groups(random, scores, met)
        # A round has one allocated bye. Whoever else has no new opponent gets a full point.
        byes |= dict.fromkeys(left_over, "F") | dict.fromkeys(left_over[-1:], "U")
        met.update(map(frozenset, pairs))
        yield Pairing(pairs, byes, frozenset())


def game_played(random: Random, plan: Plan) -> str:
    """White's result and Black's. An arbiter may award less than a whole point between them."""
    if random.random() < plan.absence / 5:
        return random.choice(("00", "=0", "0="))
    return "==" if random.random() < plan.draws else random.choice(("10", "01"))


def forfeit(random: Random, plan: Plan, pair: Pair, gone: frozenset[int]) -> str | None:
    """The two results, if either side fails to appear."""
    if gone.intersection(pair):
        return "".join("-" if number in gone else "+" for number in pair)
    return random.choice(("+-", "+-", "-+", "-+", "--")) if random.random() < plan.absence else None
