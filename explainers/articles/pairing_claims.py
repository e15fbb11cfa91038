"""What a pairing figure says that it shows, in a form that the engine can confirm."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from explainers.pairings.brackets import candidates, fault_of, home_of
from explainers.pairings.question import Question
from explainers.pairings.verdicts import judged
from tbengine.analysis.finding import find
from tbengine.model.event import Event
from tbengine.narrate.pairing.objections import deciding_rule
from tbengine.narrate.pairing.voice import article, who
from tbengine.pairing.colours import Strength
from tbengine.pairing.directing.replaying import with_pre_draw
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Proposal, Rule

_STRENGTHS = {Strength.MILD: "mildly", Strength.STRONG: "strongly", Strength.ABSOLUTE: "absolutely"}
Finding = tuple[str, StrEnum | None]  # what is so instead, if anything; and the rule behind it


@dataclass(frozen=True)
class Situation:
    event: Event
    question: Question

    @cached_property
    def pairer(self) -> Pairer:
        finishing = self.question.finishing
        event = with_pre_draw(self.event, finishing) if finishing else self.event
        return Pairer(event, self.question.system or None)

    @cached_property
    def outcome(self) -> Paired | None:
        """As the figure pairs it; None if there is no legal way."""
        question = self.question
        if self.pairer.history.is_paired(question.round) and not question.left_out:
            return self.pairer.check(question.round).paired
        try:
            return self.pairer.pair(question.round, question.left_out)
        except NoPairing:
            return None

    @property
    def paired(self) -> Paired:
        if self.outcome is None:
            raise ValueError("The round has no legal pairing.")
        return self.outcome

    def number(self, word: str) -> int:
        """0 for the bye."""
        number = 0 if word == "bye" else find(self.event, word)
        if number and number not in self.paired.field.by_number:
            raise ValueError(f"{word} does not take part in the round.")
        return number

    def opponent(self, number: int) -> int:
        return Proposal.of(self.paired.pairing).opponents[number]

    def drift(self, number: int) -> int:
        """1 for one who floats up, and -1 for one who floats down or has the bye."""
        entrants, other = self.paired.field.by_number, self.opponent(number)
        gap = entrants[other].score - entrants[number].score if other else -1
        return (gap > 0) - (gap < 0)


def failure(claim: str, situation: Situation) -> str:
    """What is so instead, or nothing if the claim holds. Raises ValueError if it is no claim."""
    said, _by, cited = claim.partition(" by ")
    for pattern, test in _CLAIMS.items():
        if found := re.fullmatch(pattern, said):
            instead, rule = test(situation, *found.groups())
            if instead or not cited:
                return instead
            names = article(situation.paired.system, rule), str(rule or "")
            return "" if cited in names else f"the rule is {' '.join(names).strip() or 'none'}"
    raise ValueError(f"“{claim}” is not a claim. See docs/write-an-article.md.")


def _pairs(situation: Situation, listed: str) -> Finding:
    actual = situation.paired.pairing.pairs
    claimed = [tuple(map(situation.number, pair.split("-"))) for pair in listed.split()]
    spelt = " ".join(f"{white}-{black or 'bye'}" for white, black in actual)
    return "" if set(claimed) <= set(actual) else f"the pairs are {spelt}", None


def _meets(situation: Situation, one: str, other: str | None) -> Finding:
    actual = situation.opponent(situation.number(one))
    if actual == situation.number(other or "bye"):
        return "", None
    return f"{one} gets {who(situation.paired.field, actual) if actual else 'the bye'}", None


def _colour(situation: Situation, one: str, colour: str) -> Finding:
    number = situation.number(one)
    board = situation.paired.pairing.board_of(number)
    actual = "the bye" if board is None else "White" if board.white == number else "Black"
    return "" if actual == colour else f"{one} has {actual}", board.rule if board else None


def _floats(situation: Situation, one: str, said: str) -> Finding:
    actual = ("does not float", "floats up", "floats down")[situation.drift(situation.number(one))]
    return "" if actual == said else f"{one} {actual}", None


def _prefers(situation: Situation, one: str, said: str) -> Finding:
    field = situation.paired.field
    wish = situation.paired.system.preference(field, field.by_number[situation.number(one)])
    actual = (
        f"{wish.colour.name.title()} {_STRENGTHS[wish.strength]}" if wish.strength else "nothing"
    )
    return "" if said in (actual, actual.split()[0]) else f"{one} prefers {actual}", None


def _cannot(situation: Situation, one: str, other: str | None) -> Finding:
    found = situation.paired.why_not(situation.number(one), situation.number(other or "bye"))
    if found.objection:
        return "", found.objection.rule
    return ("", Rule.COMPLETION) if found.blockage else ("the rules give just that", None)


def _bracket(situation: Situation, resident: str, moves: str | None) -> Finding:
    paired = situation.paired
    index = home_of(paired, situation.number(resident))
    if index is None:
        return f"{resident} is in no bracket", None
    natural, *later = candidates(paired, index)
    actual = " ".join(candidate.move for candidate in later) or "nothing"
    fault = fault_of(paired, index, natural) if later else None
    holds = actual == moves if moves else bool(later)
    return "" if holds else f"it needs {actual}", fault.rule if fault else None


def _verdict(situation: Situation, said: str) -> Finding:
    check = judged(situation.pairer, situation.question)
    rule = (
        deciding_rule(check.paired, check.objection) if check.paired and check.objection else None
    )
    return "" if check.verdict == said else f"the verdict is {check.verdict}", rule


def _blocked(situation: Situation) -> Finding:
    return "there is one" if situation.outcome else "", None


_CLAIMS: dict[str, Callable[..., Finding]] = {
    r"pairs((?: [^ -]+-[^ -]+)+)": _pairs,
    r"(\S+) (?:meets (\S+)|has the bye)": _meets,
    r"(\S+) has (White|Black)": _colour,
    r"(\S+) (floats down|floats up|does not float)": _floats,
    r"(\S+) prefers (.+)": _prefers,
    r"(\S+) cannot (?:meet (\S+)|have the bye)": _cannot,
    r"bracket (\S+) (?:needs (.+)|fails)": _bracket,
    r"verdict (\S+)": _verdict,
    r"no legal pairing": _blocked,
}
