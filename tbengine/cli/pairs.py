"""`tbengine pair` and `tbengine check`."""

import sys
from argparse import Namespace
from collections.abc import Callable

from msgspec import Struct

from tbengine.analysis.pairing_questions import SETTINGS, Question, question
from tbengine.cli.streams import sentence_lines, write, write_bytes
from tbengine.cli.terminal import page_for, write_notes
from tbengine.formats.files import write_path
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.narrate.answers import building, pairings
from tbengine.narrate.answers.pairing_shapes import CheckedRounds, PairedRound
from tbengine.narrate.plain.page import Page
from tbengine.narrate.plain.pairings import write_checks, write_round
from tbengine.narrate.understood import understood_in_brief
from tbengine.pairing.steps import NoPairing
from tbengine.tbs.next_round import with_next_round

NOT_AS_THE_RULES_SAY = 3  # a round differs, or has no legal pairing


def answer(event: Event, options: Namespace) -> int:
    typed = {name: text for name in SETTINGS if (text := getattr(options, name))}
    typed["edits"] = ",".join(options.edits)
    if options.command == "check":
        return _check(question(event, typed), options)
    asked = question(
        event,
        typed,
        absent=options.absent,
        player=options.player,
        why_not=options.why_not,
        steps=options.steps,
    )
    return _pair(asked, options)


def _check(asked: Question, options: Namespace) -> int:
    checked, pairer = pairings.checked_rounds(asked), asked.pairer
    _show(
        checked,
        pairer.event,
        options,
        lambda page: write_checks(page, pairer.event, pairer.system, checked),
    )
    return 0 if checked.agrees else NOT_AS_THE_RULES_SAY


def _pair(asked: Question, options: Namespace) -> int:
    pairer = asked.pairer
    try:
        paired, check = asked.paired()
    except NoPairing as failure:
        problem = pairings.no_legal_pairing(asked, failure.blockage)
        write(sys.stderr, sentence_lines([problem.detail], sys.stderr))
        if options.json:
            _write_json(problem)
        return NOT_AS_THE_RULES_SAY
    made = pairings.paired_round(asked, paired, check)
    if options.output:
        if made.round != pairer.next_round:
            raise refusal("only-the-next-round-is-added", next=pairer.next_round)
        content, lost = with_next_round(pairer, paired.pairing)
        write_path(options.output, content, read_from=options.file)
        made.notes += building.notes_of(lost)
    _show(
        made,
        pairer.event,
        options,
        lambda page: write_round(page, pairer.event, paired.system, made),
    )
    return 0


def _show(
    answer: PairedRound | CheckedRounds,
    event: Event,
    options: Namespace,
    lay_out: Callable[[Page], None],
) -> None:
    if options.json:
        _write_json(answer)
        return
    page = page_for(sys.stdout)
    lay_out(page)
    write(sys.stdout, f"{page}\n")
    write_notes([*understood_in_brief(event), *(note.text for note in answer.notes)])


def _write_json(answer: Struct) -> None:
    write_bytes(sys.stdout, building.encoded(answer))
