"""Dates as people and programs write them. The start date picks the edition of the rules."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

# How each month begins in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    ("jan", "jän", "ene", "gen"),
    ("feb", "fév", "fev"),
    ("mar", "mär", "maa", "mrt"),
    ("apr", "avr", "abr"),
    ("may", "mai", "mag", "mei"),
    ("jun", "juin", "giu"),
    ("jul", "juil", "lug"),
    ("aug", "aoû", "aou", "ago"),
    ("sep", "set"),
    ("oct", "okt", "ott", "out"),
    ("nov",),
    ("dec", "dez", "déc", "dic"),
)
_YEARS = range(1800, 2200)
_USUAL_LENGTH = timedelta(days=14)


def readings(text: str) -> dict[str, date]:
    """Each valid reading by its order of year, month and day ("dmy"), likeliest first."""
    text = re.sub(r"[0-9]{1,2}:[0-9:.]+", " ", text[:80].lower())  # a time of day
    numbers: list[str] = re.findall(r"[0-9]+", text)
    if month := _named_month(text):
        return _with_month(month, numbers)
    if numbers and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if len(numbers) < 3:
        return {}
    if len(numbers[0]) == 4:
        return _valid(numbers, "ymd") or _valid(numbers, "ydm")
    if len(numbers[2]) == 4:
        return _valid(numbers, "dmy", "mdy")
    return _valid(numbers, "ymd", "dmy", "mdy")


def start_dates(start: str, end: str = "", rounds: Sequence[str] = ()) -> tuple[date, ...]:
    """The readings of `start` that the end date and the round dates leave open, likeliest first."""
    starts = readings(start)
    if len(set(starts.values())) > 1:
        starts = _before_the_end(starts, readings(end)) or starts
        first_round = _first_round(rounds)
        if first_round and first_round in starts.values():
            return (first_round,)
    return tuple(dict.fromkeys(starts.values()))


def _before_the_end(starts: dict[str, date], ends: dict[str, date]) -> dict[str, date]:
    if not ends:
        return {}
    # Two dates of one shape have one order. A date of another shape only sets a bound.
    if not ends.keys() & starts.keys():
        ends = dict.fromkeys(starts, max(ends.values()))
    possible = [order for order in starts if order in ends and starts[order] <= ends[order]]
    possible.sort(key=lambda order: ends[order] - starts[order] > _USUAL_LENGTH)
    return {order: starts[order] for order in possible}


def _first_round(rounds: Sequence[str]) -> date | None:
    """Round dates begin with the year, but some programs swap the rest: one order must fail."""
    dates = [numbers for text in rounds if len(numbers := re.findall(r"[0-9]+", text)) == 3]
    orders = [order for order in ("ymd", "ydm") if all(_valid(day, order) for day in dates)]
    return _valid(dates[0], *orders)[orders[0]] if len(orders) == 1 else None


def _named_month(text: str) -> int | None:
    # From the end, because a weekday comes first and "martes" is not March.
    for word in reversed(re.findall(r"[^\W\d_]+", text)):
        for month, beginnings in enumerate(_MONTHS, start=1):
            if word.startswith(beginnings):
                return month
    return None


def _with_month(month: int, numbers: list[str]) -> dict[str, date]:
    if len(numbers) < 2:
        return {}
    if len(numbers[0]) == 4:
        found = _valid([numbers[0], str(month), numbers[1]], "ymd")
    else:
        found = _valid([numbers[0], str(month), numbers[-1]], "dmy")
    return {"named": found.popitem()[1]} if found else {}


def _valid(numbers: list[str], *orders: str) -> dict[str, date]:
    found = {}
    for order in orders:
        year, month, day = (numbers[order.index(part)] for part in "ymd")
        if len(year) == 2:
            year = ("19" if year >= "70" else "20") + year
        try:
            if len(year) == 4 and int(year) in _YEARS:
                found[order] = date(int(year), int(month), int(day))
        except (ValueError, OverflowError):
            continue
    return found
