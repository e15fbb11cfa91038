"""The small words that every sentence about a round needs."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from tbengine.model.rounds import Colour
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, Verbatim, gettext, gettext_noop, listed, say
from tbengine.narrate.numbers import score
from tbengine.pairing.colours import Preference, Strength
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, Mark, Objection
from tbengine.pairing.system import System

_ = gettext_noop
_PREFERENCES = {
    (Colour.WHITE, Strength.MILD): _("mild preference for White"),
    (Colour.WHITE, Strength.STRONG): _("strong preference for White"),
    (Colour.WHITE, Strength.ABSOLUTE): _("absolute preference for White"),
    (Colour.BLACK, Strength.MILD): _("mild preference for Black"),
    (Colour.BLACK, Strength.STRONG): _("strong preference for Black"),
    (Colour.BLACK, Strength.ABSOLUTE): _("absolute preference for Black"),
}
_STRENGTHS = {
    Strength.MILD: _("mild"),
    Strength.STRONG: _("strong"),
    Strength.ABSOLUTE: _("absolute"),
}


Fault = Callable[[Paired, Objection], Sentence]  # may call it “that pairing”


class RuleWords(NamedTuple):
    title: str  # what the rule asks for, marked for gettext
    fault: Fault


# Why a board has its colours.
ColourWords = Callable[[Paired, Board], Sentence]


def who(field: Field, number: int) -> Verbatim:
    return name(field.event, number)


def names(field: Field, numbers: Iterable[int], most: int = 5) -> Sentence:
    return listed([who(field, number) for number in numbers], most)


def bearers(field: Field, marks: Iterable[Mark]) -> Sentence:
    return names(field, (mark.who for mark in marks))


def meeting(field: Field, one: int, other: int) -> Sentence:
    if not other:
        return say(gettext("the bye for {name}"), name=who(field, one))
    return say(gettext("{one} against {other}"), one=who(field, one), other=who(field, other))


def meetings(field: Field, marks: Iterable[Mark]) -> Sentence:
    return listed([meeting(field, mark.who, mark.other) for mark in marks], 4)


def sizes(marks: Iterable[Mark]) -> Sentence:
    return listed([score(size) for size in sorted((mark.size for mark in marks), reverse=True)])


def colour_name(colour: Colour) -> str:
    return gettext("White") if colour is Colour.WHITE else gettext("Black")


def colour_of(board: Board, number: int) -> Colour:
    return Colour.WHITE if board.white == number else Colour.BLACK


def preference_name(preference: Preference) -> str:
    return gettext(_PREFERENCES.get(preference, _("no preference")))


def strength_name(strength: Strength) -> str:
    return gettext(_STRENGTHS[strength]) if strength else ""


def article(system: System, rule: StrEnum | None) -> str:
    """Such as C12 or 5.2.4; empty where the rule has no number."""
    return system.articles.get(rule, "") if rule else ""


def citation(system: System, rule: StrEnum | None) -> str:
    """Such as “Criterion C12”; empty where the rule has no number."""
    number = article(system, rule)
    if not number:
        return ""
    if not system.regulation:
        text = gettext("Rule {number}")
    elif number.startswith("C") and not number.startswith("C.0"):
        text = gettext("Criterion {number}")
    else:
        text = gettext("Article {number}")
    return text.format(number=number)


def citing(system: System, rule: StrEnum | None, sentence: Sentence) -> Sentence:
    if not (cited := citation(system, rule)):
        return sentence
    return say(gettext("{sentence} [{citation}]"), sentence=sentence, citation=cited)
