"""`POST /api/v1/pairings`."""

from enum import StrEnum

from msgspec import Struct

from explainers.api.parameters import SWITCH, Parameter, Query
from tbengine.analysis.pairing_questions import question
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.narrate.answers.pairings import checked_rounds, round_or_refusal
from tbengine.pairing.asking import DUTCH_EDITIONS
from tbengine.pairing.systems import MODULES
from tbengine.tiebreaks.choosing import parse_option


class Task(StrEnum):
    PAIR = "pair"
    CHECK = "check"


_FOR_PAIRING = (
    Parameter("absent", "Whom to leave out: start numbers, with commas between."),
    Parameter("player", "Whose round to explain: a start number, or a part of a name."),
    Parameter("a", "Why does this one not meet `b`? A start number, or a part of a name."),
    Parameter("b", "The same for the opponent, or `bye`."),
    Parameter("steps", "With `true`, how each bracket is paired.", SWITCH),
)
PARAMETERS = (
    Parameter("task", "Pair a round, which is the default, or check the file's.", tuple(Task)),
    Parameter("system", "Default: what the file says, or else a guess.", tuple(MODULES)),
    Parameter("edition", "Of the Dutch system. Default: the file's.", tuple(DUTCH_EDITIONS)),
    Parameter("round", "Default: the next is paired, and all are checked.", whole=True),
    Parameter("rounds", "How many the event has. Default: what the file says.", whole=True),
    Parameter("first_colour", "The one drawn for round 1, if none is known.", ("w", "b")),
    *_FOR_PAIRING,
)


def answer(event: Event, query: Query) -> Struct:
    """Raises InputError."""
    given = {name: text for name, typed in query.items() if (text := typed.strip())}
    if parse_option("task", given.get("task", Task.PAIR), Task) is Task.CHECK:
        for parameter in _FOR_PAIRING:
            if given.get(parameter.name, "false") != "false":
                raise refusal("parameter-is-for-pairing", name=parameter.name)
        return checked_rounds(question(event, given))
    for name, other in (("a", "b"), ("b", "a")):
        if name in given and other not in given:
            raise refusal("parameter-needs-other", name=name, other=other)
    asked = question(
        event,
        given,
        absent=given.get("absent", "").replace(",", " ").split(),
        player=given.get("player"),
        why_not=[given[name] for name in "ab" if name in given],
        steps=given.get("steps") == "true",
    )
    return round_or_refusal(asked)
