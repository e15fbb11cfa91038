"""A contest of pairing systems from what an organiser typed."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from tbengine.analysis.lists.describing import Misdescribed, most_rounds
from tbengine.analysis.systems import ROUND_ROBIN, SYSTEMS, Contest
from tbengine.model.notes import InputError, Note, causes, refusal

MOST_PLAYERS, MOST_IN_A_ROUND_ROBIN, MOST_SYSTEMS, MOST_ROUNDS = 128, 20, 5, 15
LOWEST_RATING, HIGHEST_RATING = 100, 3500
NUMBERS = {
    "entrants": (4, MOST_PLAYERS),
    "rounds": (2, MOST_ROUNDS),
    "error": (0, 400),
    "draws": (0, 100),
    "events": (10, 2_000),
    "seed": (0, 999_999_999),
}
DEFAULTS = {
    "systems": "dutch,shanghai,kickertool-monrad",
    "ratings": "1400-2200",
    "entrants": "16",
    "rounds": "7",
    "error": "100",
    "draws": "20",
    "events": "200",
    "seed": "1",
}
Parsed = TypeVar("Parsed")


def read_contest(typed: Mapping[str, str]) -> Contest:
    """Every name of DEFAULTS must be there. Raises Misdescribed."""
    faults: dict[str, tuple[Note, ...]] = {}

    def field(name: str, parse: Callable[[str], Parsed]) -> Parsed:
        try:
            return parse(typed[name].strip())
        except InputError as error:
            faults[name] = causes(error)
            return parse(DEFAULTS[name])

    def number(name: str) -> int:
        return field(name, lambda text: whole(text, *NUMBERS[name]))

    entrants = number("entrants")
    contest = Contest(
        field("ratings", lambda text: _ratings(text, entrants)),
        field("systems", _systems),
        *map(number, ("rounds", "error", "draws", "events", "seed")),
    )
    size = len(contest.ratings)
    if not faults and contest.rounds > (limit := most_rounds(size)):
        faults["rounds"] = (Note("plan-too-many-rounds", {"entrants": size, "limit": limit}),)
    if ROUND_ROBIN in contest.systems and size > MOST_IN_A_ROUND_ROBIN:
        faults["systems"] = (Note("contest-large-round-robin", {"limit": MOST_IN_A_ROUND_ROBIN}),)
    if faults:
        raise Misdescribed(faults)
    return contest


def whole(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise refusal("plan-bad-number", typed=text[:40], least=least, most=most)
    return int(text)


def evenly(lowest: int, highest: int, count: int) -> tuple[int, ...]:
    """From the highest down."""
    return tuple(highest - (highest - lowest) * step // (count - 1) for step in range(count))


def _ratings(text: str, entrants: int) -> tuple[int, ...]:
    """A range, or every player's rating."""
    span = re.fullmatch(r"([0-9]{3,4})\s*(?:[-–]|to)\s*([0-9]{3,4})", text)
    words = span.groups() if span else re.split(r"[\s,;]+", text.strip(",;"))
    for word in words:
        if not (re.fullmatch(r"[0-9]{3,4}", word) and LOWEST_RATING <= int(word) <= HIGHEST_RATING):
            raise refusal(
                "contest-bad-rating", typed=word[:40], least=LOWEST_RATING, most=HIGHEST_RATING
            )
    ratings = sorted(map(int, words), reverse=True)
    if span:
        return evenly(ratings[1], ratings[0], entrants)
    least, most = NUMBERS["entrants"]
    if not least <= len(ratings) <= most:
        raise refusal("contest-field-size", found=len(ratings), least=least, most=most)
    return tuple(ratings)


def _systems(text: str) -> tuple[str, ...]:
    keys = tuple(dict.fromkeys(filter(None, text.split(","))))
    for key in keys:
        if key not in SYSTEMS:
            raise refusal("unknown-pairing-system", typed=key[:40], systems=", ".join(SYSTEMS))
    if not 1 <= len(keys) <= MOST_SYSTEMS:
        raise refusal("contest-system-count", most=MOST_SYSTEMS)
    return keys
