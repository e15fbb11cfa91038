"""A paired round and a check, with their reasons, for the API and the terminal."""

from collections.abc import Iterator
from decimal import Decimal
from enum import StrEnum
from http import HTTPStatus

from msgspec.structs import astuple

from tbengine.analysis.pairing_questions import Question
from tbengine.model.notes import Note
from tbengine.narrate.answers import pairing_shapes as shapes
from tbengine.narrate.answers.building import notes_of, problem
from tbengine.narrate.labels import name
from tbengine.narrate.language import joined
from tbengine.narrate.pairing import objections
from tbengine.narrate.pairing.checks import check_sentence, confidence_sentence, summary_sentence
from tbengine.narrate.pairing.moves import move_sentence, outcome_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.narrate.pairing.vocabulary import system_name, vocabulary
from tbengine.pairing.check import Check
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Blockage, NoPairing, Objection, Pair, Rule
from tbengine.pairing.system import Verdict


def checked_rounds(question: Question) -> shapes.CheckedRounds:
    pairer, checks = question.pairer, question.checks()
    return shapes.CheckedRounds(
        pairer.event.name,
        _system(pairer),
        all(check.verdict is Verdict.AGREES for check in checks),
        str(summary_sentence([(check.round, check.verdict) for check in checks])),
        [*map(_check, checks)],
        notes_of([*pairer.event.notes, *pairer.notes()]),
    )


def round_or_refusal(question: Question) -> shapes.PairedRound | shapes.NoLegalPairing:
    try:
        return paired_round(question, *question.paired())
    except NoPairing as failure:
        return no_legal_pairing(question, failure.blockage)


def no_legal_pairing(question: Question, blockage: Blockage) -> shapes.NoLegalPairing:
    pairer = question.pairer
    field = pairer.field(question.round or pairer.next_round, question.absent)
    reason = str(objections.no_pairing_sentence(field, blockage))
    usual = problem(HTTPStatus.UNPROCESSABLE_ENTITY, [Note("no-legal-pairing", {"reason": reason})])
    return shapes.NoLegalPairing(*astuple(usual), blockage=_blockage(blockage))  # type: ignore[misc]


def paired_round(question: Question, paired: Paired, check: Check | None) -> shapes.PairedRound:
    pairer, field, pairing = question.pairer, paired.field, paired.pairing
    boards = [
        shapes.PairedBoard(
            place,
            _seat(field, board.white),
            _seat(field, board.black),
            _rule(paired, board.rule) if board.rule else None,
        )
        for place, board in enumerate(pairing.boards, 1)
    ]
    return shapes.PairedRound(
        event=pairer.event.name,
        system=_system(pairer),
        round=field.round,
        pairs=pairing.pairs,
        boards=boards,
        bye=_seat(field, pairing.bye) if pairing.bye else None,
        check=_check(check) if check else None,
        story=_story(paired, question.player) if question.player else None,
        why_not=_why_not(paired, question.why_not) if question.why_not else None,
        brackets=[*_brackets(paired)] if question.steps else None,
        notes=notes_of([*pairer.event.notes, *pairer.notes(field.round)]),
    )


def _system(pairer: Pairer) -> shapes.PairingSystem:
    system = pairer.system
    return shapes.PairingSystem(
        system.key,
        system_name(system.key),
        system.regulation or None,
        pairer.source.name.lower(),
        str(confidence_sentence(system)) or None,
    )


def _decimal(value: Decimal) -> str:
    return f"{value.normalize():f}"


def _seat(field: Field, number: int) -> shapes.Seat:
    entrant = field.by_number[number]
    real, virtual = _decimal(entrant.score - entrant.virtual), _decimal(entrant.virtual)
    return shapes.Seat(number, str(name(field.event, number)), real, virtual)


def _rule(paired: Paired, rule: StrEnum) -> shapes.PairingRule:
    return shapes.PairingRule(rule.value, paired.system.articles.get(rule) or None)


def _at_fault(paired: Paired | None, objection: Objection | None) -> shapes.PairingRule | None:
    if paired is None or objection is None:
        return None
    return _rule(paired, objections.deciding_rule(paired, objection))


def _blockage(blockage: Blockage) -> shapes.Blockage:
    return shapes.Blockage([*map(list, blockage.groups)], [*blockage.outlets], blockage.bye)


def _check(check: Check) -> shapes.RoundCheck:
    return shapes.RoundCheck(
        check.round,
        check.verdict.value,
        str(check_sentence(check)),
        _at_fault(check.paired, check.objection),
        bool(check.objection and check.objection.illegal),
        *check.differences,
        blockage=_blockage(check.blockage) if check.blockage else None,
    )


def _story(paired: Paired, number: int) -> shapes.Story:
    sentences = [str(sentence) or None for sentence in astuple(story(paired, number))]
    return shapes.Story(number, str(name(paired.field.event, number)), *sentences)


def _why_not(paired: Paired, pair: Pair) -> shapes.WhyNot:
    answer = paired.why_not(*pair)
    sentence = str(objections.why_not_sentence(paired, *pair, answer))
    if answer.blockage:
        rule = _rule(paired, Rule.COMPLETION)
        return shapes.WhyNot(*pair, "blocks", sentence, rule, None, _blockage(answer.blockage))
    if answer.objection is None:
        return shapes.WhyNot(*pair, "paired", sentence, None, paired.pairing.pairs, None)
    return shapes.WhyNot(
        *pair,
        "illegal" if answer.objection.illegal else "worse",
        sentence,
        _at_fault(paired, answer.objection),
        answer.best.pairs if answer.best else None,
        None,
    )


def _brackets(paired: Paired) -> Iterator[shapes.PairedBracket]:
    for index, bracket in enumerate(paired.pairing.brackets):
        yield shapes.PairedBracket(
            _decimal(bracket.score),
            [*bracket.moved],
            [*bracket.residents],
            str(vocabulary(paired.system).bracket(paired, index)),
            [*_steps(paired, index)],
        )


def _steps(paired: Paired, index: int) -> Iterator[shapes.BracketStep]:
    system, field, pairing = paired.system, paired.field, paired.pairing
    candidates = system.candidates(field, pairing, index)
    for place, candidate in enumerate(candidates, 1):
        accepted = place == len(candidates)
        fault = None if accepted else system.fault(field, pairing, index, candidate)
        said = [move_sentence(paired, candidate), outcome_sentence(paired, fault, accepted)]
        yield shapes.BracketStep(
            candidate.move.value,
            [*candidate.pairs],
            [*candidate.floaters],
            accepted,
            _rule(paired, fault.rule) if fault else None,
            str(joined(said)),
        )
