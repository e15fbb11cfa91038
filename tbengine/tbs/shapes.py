"""The Tie Break Server's JSON, in the shapes that it had in 2023, in 2024 and today."""

from decimal import Decimal
from enum import Enum, auto

from tbengine.model.limits import check_time
from tbengine.narrate.numbers import fixed
from tbengine.tbs import headings
from tbengine.tbs.calculation import Calculation
from tbengine.tbs.details import Detailer, Details
from tbengine.tbs.envelope import encoded, envelope, sentences
from tbengine.tbs.options import Options
from tbengine.tbs.status import Failure
from tbengine.tiebreaks.boards import event_points
from tbengine.tiebreaks.descriptor import Edition

RULES = {
    Edition.PRE_2023: "2022-01-01",
    Edition.OF_2023: "2024-08-01",
    Edition.OF_2026: "2026-03-01",
}


class Shape(Enum):
    OF_2023 = auto()
    OF_2024 = auto()
    TODAY = auto()


def as_json(outcome: Calculation | Failure, options: Options, shape: Shape = Shape.TODAY) -> bytes:
    failed = isinstance(outcome, Failure)
    said = sentences(outcome.notes)
    # Before 2026 the check was always made, and a difference was no status of its own.
    code = outcome.status if failed or shape is Shape.TODAY else 0
    status = {"code": code, "info": [] if failed else said, "error": said if failed else []}
    document: Details
    if shape is Shape.OF_2023:
        document = {**status, **({} if isinstance(outcome, Failure) else _of_2023(outcome))}
    else:
        document = envelope(options, older=shape is Shape.OF_2024) | {"status": status}
        if isinstance(outcome, Calculation):
            document["tiebreakResult"] = (_today if shape is Shape.TODAY else _of_2024)(outcome)
    return encoded(document, decimals="string" if shape is Shape.TODAY else "number")


def _detailers(calculation: Calculation) -> list[Detailer]:
    return [Detailer(calculation.ranking, n) for n in range(len(calculation.specifiers))]


def _heading(calculation: Calculation, level: int) -> Details:
    specifier = calculation.specifiers[level]
    return {
        "order": level + 1,
        "name": specifier.name,
        "pointtype": headings.point_type(calculation.ranking, level, specifier),
    }


def _today(calculation: Calculation) -> Details:
    ranking, columns = calculation.ranking, _detailers(calculation)
    listed = [*enumerate(calculation.specifiers)]
    names = [headings.description(ranking, level, each) for level, each in listed]
    competitors = []
    for number in calculation.numbers:
        competitor: Details = {
            "cid": number,
            "rank": calculation.rank(number),
            "tiebreakScore": [column.value(number) for column in columns],
        }
        if calculation.check is not None:
            competitor["tiebreakDetails"] = [
                {"desc": name, **column.details(number)}
                for name, column in zip(names, columns, strict=True)
            ]
            competitor |= _board_points(calculation, number)
        competitors.append(competitor)
    tiebreaks = [
        {
            **_heading(calculation, level),
            "desc": names[level],
            "modifiers": headings.modifiers(ranking, level, each),
            "precision": columns[level].places,
        }
        for level, each in listed
    ]
    result: Details = {
        "rules": RULES[ranking.settings.edition],
        "round": ranking.event.final_round,
        "tiebreaks": tiebreaks,
        "competitors": competitors,
    }
    return result if calculation.check is None else result | {"check": calculation.check}


def _board_points(calculation: Calculation, number: int) -> Details:
    check_time()
    ranking = calculation.ranking
    if not ranking.event.teams:
        return {}
    points = event_points(ranking.fields[0], number)
    return {"boardPoints": {str(n): Decimal(fixed(own, 1)) for n, own in enumerate(points, 1)}}


def _older_tiebreaks(calculation: Calculation, columns: list[Detailer]) -> list[Details]:
    return [
        {
            **_heading(calculation, level),
            "year": 24,
            "modifiers": headings.older_modifiers(calculation.ranking, level),
            "precision": column.places,
        }
        for level, column in enumerate(columns)
    ]


def _of_2024(calculation: Calculation) -> Details:
    columns = _detailers(calculation)
    competitors = [
        {
            "cid": number,
            "rank": calculation.rank(number),
            "tiebreakDetails": [column.details(number) for column in columns],
            "tiebreakScore": [column.value(number) for column in columns],
            **_board_points(calculation, number),
        }
        for number in calculation.numbers
    ]
    tiebreaks = _older_tiebreaks(calculation, columns)
    return {"check": calculation.check, "tiebreaks": tiebreaks, "competitors": competitors}


def _of_2023(calculation: Calculation) -> Details:
    columns = _detailers(calculation)
    competitors = [
        {
            "startno": number,
            "rank": calculation.rank(number),
            "calculations": [column.details(number) for column in columns],
            "tieBreak": [column.value(number) for column in columns],
        }
        for number in calculation.numbers
    ]
    tiebreaks = _older_tiebreaks(calculation, columns)
    return {"check": calculation.check, "competitors": competitors, "tiebreaks": tiebreaks}
