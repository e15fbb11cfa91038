"""A candidate beside the accepted pairing, criterion by criterion, to the first difference."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from tbengine.narrate.language import Sentence, listed
from tbengine.narrate.pairing.objections import rule_title
from tbengine.narrate.pairing.voice import article, meeting, sizes, who
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Candidate, Mark, Objection, Rule

NOTHING = "–"
_OF_THE_BYE = (Rule.ONE_BYE, Rule.SECOND_BYE)  # no pair can break these
_OF_THE_FINAL_ROUND = (Rule.TOPSCORER_DIFFERENCE, Rule.TOPSCORER_THIRD)

Compared = tuple[StrEnum, Sequence[Mark], Sequence[Mark]]


class Value(Struct, frozen=True):
    figure: str
    bearers: Sentence  # only where the criterion decides


class Criterion(Struct, frozen=True):
    article: str
    title: str
    theirs: Value
    ours: Value
    decides: bool


def criteria(
    paired: Paired, index: int, candidate: Candidate, fault: Objection | None
) -> list[Criterion]:
    system, field, rows = paired.system, paired.field, []
    for rule, theirs, ours in _compared(paired, index, candidate, fault):
        decides = fault is not None and rule is fault.rule
        one, other = (_value(field, rule, marks, named=decides) for marks in (theirs, ours))
        rows.append(Criterion(article(system, rule), rule_title(system, rule), one, other, decides))
        if decides:
            break
    return rows


def _compared(
    paired: Paired, index: int, candidate: Candidate, fault: Objection | None
) -> Iterator[Compared]:
    system, field, pairing = paired.system, paired.field, paired.pairing
    for measure in system.broken(field, candidate.pairs, ()):
        if measure.marks or (measure.rule in system.articles and measure.rule not in _OF_THE_BYE):
            yield measure.rule, measure.marks, ()
    bracket = pairing.brackets[index]
    ours = system.measures(field, pairing, index, Candidate(bracket.pairs, bracket.floaters))
    if fault and fault.rule not in {measure.rule for measure in ours}:
        yield fault.rule, fault.theirs, fault.ours
    theirs = system.measures(field, pairing, index, candidate)
    for their, our in zip(theirs, ours, strict=False):
        if field.is_final or their.rule not in _OF_THE_FINAL_ROUND:
            yield their.rule, their.marks, our.marks


def _value(field: Field, rule: StrEnum, marks: Sequence[Mark], *, named: bool) -> Value:
    """Scores are listed, and anything else is counted. A rematch's size is only its round."""
    sized = rule is not Rule.REMATCH and any(
        isinstance(mark.size, Decimal) or mark.size != 1 for mark in marks
    )
    bearers = [
        meeting(field, mark.who, mark.other) if mark.other else who(field, mark.who)
        for mark in (marks if named else ())
    ]
    return Value(str(sizes(marks) if sized else len(marks) or NOTHING), listed(bearers, 3))
