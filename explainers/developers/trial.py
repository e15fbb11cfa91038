"""Making the chosen call for real, on the very bytes that its snippets would send."""

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from itertools import pairwise

from msgspec import Struct

from explainers import heavy
from explainers.api import pairings
from explainers.api.calls import CALLS, ranking_from
from explainers.api.parameters import event_from
from explainers.developers.snippets import Written, api_call, pairings_call, tbs_call
from tbengine.analysis.finding import find
from tbengine.model.notes import InputError, causes
from tbengine.narrate.answers import building
from tbengine.narrate.answers.pairing_shapes import PairedRound
from tbengine.narrate.answers.shapes import Problem
from tbengine.tbs import protocol
from tbengine.tbs.status import Status
from tbengine.tiebreaks.parsing import split_list
from tbengine.tiebreaks.ranking import Ranking

TBS = "tbs"


@dataclass(frozen=True)
class Trial:
    status: HTTPStatus
    response: str
    written: Written | None  # None if it was refused, since nobody should copy it then


def attempt(call: str, data: bytes, file: str, origin: str, typed: Mapping[str, str]) -> Trial:
    words = split_list(typed.get("tiebreaks", ""))
    if call == TBS:
        command = {"tiebreak": words, "check": True, "base64": b64encode(data).decode()}
        response = protocol.answer(json.dumps({"command": command}).encode()).decode()
        refused = json.loads(response)["status"]["code"] > Status.CHECK_DIFFERS
        return Trial(HTTPStatus.OK, response, None if refused else tbs_call(origin, file, words))
    tiebreaks = " ".join(words)
    try:
        if call in tuple(pairings.Task):
            answer, query = heavy.run(_pairings, call, data, dict(typed))
            return _answered(answer, pairings_call(origin, file, query))
        ranking = ranking_from(data, {"tiebreaks": tiebreaks})
        who = _participants(ranking, [each.name for each in CALLS[call].own], typed)
        answer = CALLS[call].answer(ranking, {name: str(n) for name, n in who.items()})
    except InputError as error:
        return _answered(building.problem(HTTPStatus.UNPROCESSABLE_ENTITY, causes(error)))
    return _answered(answer, api_call(origin, file, call, tiebreaks, who))


def _answered(answer: Struct, written: Written | None = None) -> Trial:
    response = building.encoded(answer).decode()
    if isinstance(answer, Problem):
        return Trial(HTTPStatus(answer.status), response, None)
    return Trial(HTTPStatus.OK, response, written)


def _pairings(task: str, data: bytes, typed: Mapping[str, str]) -> tuple[Struct, dict[str, str]]:
    """With the query that asks for it. A finished event has its last round paired again."""
    event, checking = event_from(data, {}), task == pairings.Task.CHECK
    names = ("system", "round", *(() if checking else ("player", "a", "b", "steps")))
    query = {name: text for name in names if (text := typed.get(name, "").strip())}
    if checking:
        query = {"task": task, **query}
    elif event.last_paired_round == event.scheduled_rounds:
        query.setdefault("round", str(event.last_paired_round))
    answer = pairings.answer(event, query)
    # Start numbers in place of names, which a command could take for flags.
    if isinstance(answer, PairedRound) and answer.story:
        query["player"] = str(answer.story.number)
    if isinstance(answer, PairedRound) and answer.why_not:
        query |= {"a": str(answer.why_not.a), "b": str(answer.why_not.b or "bye")}
    return answer, query


def _participants(ranking: Ranking, names: list[str], typed: Mapping[str, str]) -> dict[str, int]:
    """Whoever is not named comes from the first tie that a tie-break parts."""
    given = {
        name: find(ranking.event, typed[name]) for name in names if typed.get(name, "").strip()
    }
    if len(given) == len(names):
        return given
    pairs = [*pairwise(ranking.order)]
    level = [pair for pair in pairs if len({ranking.values[0][n] for n in pair}) == 1]
    parted = [pair for pair in level if ranking.ranks[pair[0]] != ranking.ranks[pair[1]]]
    usual = next(iter(parted + level + pairs), (*ranking.event.by_number,) * 2)
    spare = [number for number in usual if number not in given.values()] + [*usual]
    return {name: given.get(name) or spare.pop(0) for name in names}
