"""The calls of `/api/v1/` that take a file: their parameters and their answers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from explainers.api import pairings
from explainers.api.parameters import READING, SCORING, SWITCH, Parameter, Query, event_from
from tbengine.analysis.asking import ranking_for
from tbengine.analysis.diagnosis.whole import diagnosis_of
from tbengine.analysis.finding import find
from tbengine.analysis.why import compare
from tbengine.model.event import Regime
from tbengine.model.notes import InputError, Note, refusal
from tbengine.narrate.answers import building, diagnoses, pairing_shapes, shapes
from tbengine.narrate.exports import Kind
from tbengine.tiebreaks.choosing import NAMES, parse_option
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.editions import Readings
from tbengine.tiebreaks.ranking import Ranking

COMMON = (
    Parameter(
        "tiebreaks",
        "Such as `PTS DE BH/C1`, with blanks or commas between, or a named list. Points come "
        "first if it omits them. Default: the file's list, or else a guess.",
    ),
    Parameter("regime", "Default: what the file says, or else a guess.", tuple(Regime)),
    Parameter("edition", "Of FIDE's rules. Default: by the start date.", tuple(Edition)),
    Parameter("readings", "On disputed points. Default: `reference`.", tuple(Readings)),
    Parameter("round", "The last to count. Default: the last played.", whole=True),
    Parameter("unrated", "The rating that stands in for a missing one.", whole=True),
    *SCORING,
    *READING,
)


def ranking_from(data: bytes, query: Query) -> Ranking:
    """Raises InputError."""
    event = event_from(data, query)
    typed = {name: query[name] for name in NAMES if name in query}
    if re.search(r"(?i)[/!#]L [0-9]", typed.get("tiebreaks", "")):
        raise refusal("plus-in-a-query")
    return ranking_for(event, typed, query.get("edits", ""))


@dataclass(frozen=True)
class Call:
    name: str
    summary: str
    shape: Any  # a Struct, or a union of them
    answer: Callable[[Any, Query], Struct]  # from what `read` gives
    own: tuple[Parameter, ...] = ()
    long: str = ""  # a parameter that may come in a multipart body, being too long for a query
    read: Callable[[bytes, Query], object] = ranking_from
    common: tuple[Parameter, ...] = COMMON
    heavy: bool = False

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return (*self.own, *self.common)


def _who(name: str) -> Parameter:
    return Parameter(name, "A start number, or a part of a name.", required=True)


def _why(ranking: Ranking, query: Query) -> shapes.Why:
    first, second = (find(ranking.event, query[name]) for name in "ab")
    return building.why(ranking, compare(ranking, first, second))


def _explain(ranking: Ranking, query: Query) -> shapes.Explanation:
    return building.explanation(ranking, find(ranking.event, query["player"]))


def _diagnose(ranking: Ranking, query: Query) -> diagnoses.Diagnosis:
    return diagnoses.diagnosis(diagnosis_of(ranking, query.get("values") or None))


def _convert(ranking: Ranking, query: Query) -> shapes.Conversion:
    return building.conversion(ranking, parse_option("to", query["to"], Kind))


CALLS = {
    call.name: call
    for call in (
        Call(
            "standings",
            "Rank a tournament",
            shapes.Standings,
            lambda ranking, _query: building.standings(ranking),
        ),
        Call(
            "why", "Why one participant is above another", shapes.Why, _why, (_who("a"), _who("b"))
        ),
        Call(
            "explain",
            "A participant's place, and the working of each value",
            shapes.Explanation,
            _explain,
            (_who("player"),),
        ),
        Call(
            "diagnose",
            "Why another program's values or ranks differ from ours",
            diagnoses.Diagnosis,
            _diagnose,
            (
                Parameter(
                    "values",
                    "Their table as text, with a row for each name or start number. It can also "
                    "be a part of a multipart body, beside the file. Default: the file's own.",
                ),
            ),
            long="values",
            heavy=True,
        ),
        Call(
            "convert",
            "The event, or its standings, in another format",
            shapes.Conversion,
            _convert,
            (
                Parameter("to", "The format.", tuple(Kind), required=True),
                Parameter(
                    "wrap",
                    "With `true` the answer is JSON that holds the file and its notes.",
                    SWITCH,
                ),
            ),
        ),
        Call(
            "pairings",
            "Pair a round and say why, or check a tournament's rounds",
            pairing_shapes.PairedRound | pairing_shapes.CheckedRounds,
            pairings.answer,
            pairings.PARAMETERS,
            read=event_from,
            common=(*SCORING, *READING),
            heavy=True,
        ),
    )
}


def check_query(call: Call, query: Mapping[str, list[str]]) -> None:
    """A misspelt or repeated parameter must not give other standings in silence."""
    known = [parameter.name for parameter in call.parameters]
    faults = [
        Note("unknown-parameter", {"typed": name[:40], "choices": ", ".join(known)})
        for name in [name for name in query if name not in known][:10]
    ]
    for parameter in call.parameters:
        values = query.get(parameter.name, [])
        if len(values) > 1:
            faults.append(Note("parameter-repeated", {"name": parameter.name}))
        elif parameter.required and not "".join(values).strip():
            faults.append(Note("parameter-missing", {"name": parameter.name}))
        elif parameter.choices == SWITCH and values and values[0] not in SWITCH:
            faults.append(Note("field-not-a-switch", {"field": parameter.name}))
    if faults:
        raise InputError(faults)


def answered(name: str, data: bytes, query: Query) -> Struct:
    """Raises InputError."""
    return CALLS[name].answer(CALLS[name].read(data, query), query)
