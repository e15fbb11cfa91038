"""The check of a recorded round, what the check assumes, and who blocks a pairing."""

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from explainers.pairings.cards import Card, Cards, Meeting
from explainers.pairings.question import Question
from tbengine.model.event import Event
from tbengine.narrate.language import Sentence, joined
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.pairing.checks import (
    check_reason,
    check_sentence,
    confidence_sentence,
    verdict_label,
)
from tbengine.narrate.pairing.directing import reason_given
from tbengine.narrate.pairing.objections import deciding_rule, no_pairing_sentence, rule_title
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.narrate.pairing.voice import citation, names
from tbengine.pairing.check import Check
from tbengine.pairing.clubs.records import direction_of
from tbengine.pairing.entrants import Field
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Blockage
from tbengine.pairing.system import System, Verdict

MOST_DIFFERENCES = 12
MOST_BLOCKED = 16


class Basis(Struct, frozen=True):
    """The system, and how far it can be relied on."""

    key: str
    code: str
    regulation: str
    is_swiss: bool
    has_colours: bool
    notes: list[str]
    confidence: Sentence
    decisions: list[str]


class CheckSheet(Struct, frozen=True):
    round: int
    verdict: Verdict
    label: str
    sentence: Sentence
    reason: Sentence  # that sentence without the verdict
    rule: str = ""  # the first at fault
    article: str = ""
    bracket: int = 0  # in which the two pairings part, from 1
    theirs: list[Meeting] = []  # the first few that only the file has
    ours: list[Meeting] = []
    unlisted: int = 0
    overridden: bool = False  # our pairing is a proposal that the director set aside
    reason_given: Sentence = Sentence()  # by the director


class Blocked(Struct, frozen=True):
    sentence: Sentence
    groups: list[list[tuple[Card, Sentence]]]  # each player with the opponents so far
    outlets: list[Card]
    bye: bool


def basis(pairer: Pairer, round_: int | None = None) -> Basis:
    system = pairer.system
    return Basis(
        system.key,
        system.code,
        system.regulation,
        system.is_swiss,
        system.has_colours,
        [*map(note_sentence, pairer.notes(round_))],
        confidence_sentence(system),
        [*map(_, vocabulary(system).decisions)],
    )


def judged(pairer: Pairer, question: Question) -> Check:
    check = pairer.check(question.round)
    unfair = question.doubtful and check.verdict is Verdict.WRONG
    return replace(check, verdict=Verdict.DIFFERS) if unfair else check


def check_sheet(check: Check) -> CheckSheet:
    label, event = verdict_label(check.verdict), check.field.event
    overrides = [each for each in direction_of(event).overrides if each.round == check.round]
    own = check.paired and {*map(frozenset, check.paired.pairing.pairs)}
    sheet = CheckSheet(
        check.round,
        check.verdict,
        label,
        check_sentence(check),
        check_reason(check),
        overridden=any({*map(frozenset, each.proposed)} == own for each in overrides),
        reason_given=joined([*map(reason_given, overrides)]),
    )
    if not (paired := check.paired) or not (objection := check.objection):
        return sheet
    rule, cards = deciding_rule(paired, objection), Cards(paired.system, paired.field)
    named = {n for mark in (*objection.theirs, *objection.ours) for n in (mark.who, mark.other)}
    theirs, ours = (
        sorted(pairs, key=lambda pair: not (named - {0}).intersection(pair))
        for pairs in check.differences
    )
    return replace(
        sheet,
        rule=rule_title(paired.system, objection.rule),
        article=citation(paired.system, rule),
        bracket=0 if objection.bracket is None else objection.bracket + 1,
        theirs=cards.meetings(theirs[:MOST_DIFFERENCES]),
        ours=cards.meetings(ours[:MOST_DIFFERENCES]),
        unlisted=len(theirs[MOST_DIFFERENCES:]),
    )


def blocked(system: System, field: Field, blockage: Blockage) -> Blocked:
    cards = Cards(system, field)

    def with_opponents(number: int) -> tuple[Card, Sentence]:
        return cards[number], names(field, filter(None, field.pasts[number].opponents), 12)

    return Blocked(
        no_pairing_sentence(field, blockage),
        [[*map(with_opponents, group[:MOST_BLOCKED])] for group in blockage.groups[:MOST_BLOCKED]],
        cards.of(blockage.outlets[:MOST_BLOCKED]),
        blockage.bye,
    )


def basis_of(event: Event, question: Question) -> Basis:
    """For `heavy.run`."""
    return basis(Pairer(event, question.system or None))
