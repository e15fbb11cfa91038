"""What the Berger tables give, and how a round robin that departs from them may still be right."""

from enum import StrEnum
from typing import cast

from tbengine.narrate.language import Sentence, gettext, joined, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import RuleWords, meeting, names, who
from tbengine.pairing.berger import Berger, BergerRule
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, Objection, Rule


def _system(paired: Paired) -> Berger:
    return cast(Berger, paired.system)


def _lot(paired: Paired, number: int) -> int:
    return paired.field.by_number[number].tpn


def _table(paired: Paired) -> dict[str, int]:
    system = _system(paired)
    return {"round": system.table_round(paired.field.round), "seats": system.cycle + 1}


def _swap(paired: Paired) -> Sentence:
    system, round_ = _system(paired), paired.field.round
    if round_ > system.cycle or system.table_round(round_) == round_:
        return Sentence()
    text = gettext(
        "Rounds {before} and {last} change places, so that nobody has one colour three times "
        "running as the second cycle begins."
    )
    return say(text, before=system.cycle - 1, last=system.cycle)


def _opponent(paired: Paired, number: int) -> Sentence:
    other = next(a + b - number for a, b in paired.pairing.pairs if number in (a, b))
    text = gettext(
        "{name} meets {opponent}. They are numbers {own} and {theirs}, "
        "who meet in round {round} of the Berger table for {seats}."
    )
    sentence = say(
        text,
        name=who(paired.field, number),
        opponent=who(paired.field, other),
        own=_lot(paired, number),
        theirs=_lot(paired, other),
        **_table(paired),
    )
    return joined([sentence, _swap(paired)])


def _free_round(paired: Paired) -> Sentence:
    text = gettext(
        "{name} has a free round, which scores nothing. In round {round} of the Berger table "
        "for {seats}, number {own} meets number {seats}, and nobody has that number."
    )
    number = paired.pairing.bye
    facts = {"name": who(paired.field, number), "own": _lot(paired, number)}
    return joined([say(text, **facts, **_table(paired)), _swap(paired)])


def _colour(paired: Paired, board: Board) -> Sentence:
    system = _system(paired)
    lower, higher = sorted(_lot(paired, number) for number in (board.white, board.black))
    if higher == system.cycle + 1:
        text = gettext(
            "In the table, the last number has Black against the upper half of the numbers "
            "and White against the lower half."
        )
    elif (lower + higher) % 2:
        text = gettext("In the table, when an odd number meets an even one, the smaller has White.")
    else:
        text = gettext(
            "In the table, when both numbers are odd or both even, the larger has White."
        )
    if not system.is_reversed(paired.field.round):
        return say(text)
    return joined([text, gettext("This cycle reverses the table’s colours.")])


def _caveat() -> str:
    return gettext(
        "That need not be a fault: we take the start numbers for the drawing of lots, "
        "and the organiser may have drawn others or used another schedule."
    )


def _misplaced(paired: Paired, objection: Objection) -> Sentence:
    field, mark = paired.field, objection.theirs[0]
    if mark.other:
        text = gettext("The Berger table has {pair} in round {round}.")
    else:
        text = gettext("The Berger table gives {name} a free round in round {round}.")
    pair, name = meeting(field, mark.who, mark.other), who(field, mark.who)
    sentence = say(text, pair=pair, name=name, round=mark.size)
    return sentence if objection.illegal else joined([sentence, _caveat()])


def _other_lots(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "The start numbers do not seem to be the drawing of lots. Every round follows "
        "the Berger table if the lots were drawn in this order: {names}."
    )
    return say(text, names=names(paired.field, (mark.who for mark in objection.theirs), 24))


def _other_round(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "These are the pairs that the Berger table has for round {round}, so the rounds seem "
        "to have been played in another order. Nobody’s opponents change by that."
    )
    return say(text, round=objection.theirs[0].size)


def _other_colours(paired: Paired, objection: Objection) -> Sentence:
    field, mark = paired.field, objection.theirs[0]
    text = gettext("The opponents are right, but the table gives {other} White against {one}.")
    return say(text, one=who(field, mark.who), other=who(field, mark.other))


def _results_play_no_part(_paired: Paired, _number: int) -> Sentence:
    return say(gettext("A round robin has no brackets and no floats: results play no part."))


_RULES: dict[StrEnum, RuleWords] = {
    BergerRule.TABLE: RuleWords(_("The Berger table"), _misplaced),
    BergerRule.OTHER_LOTS: RuleWords(_("The drawing of lots"), _other_lots),
    BergerRule.OTHER_ROUND: RuleWords(_("The order of the rounds"), _other_round),
    Rule.COLOUR: RuleWords(_("The table’s colours"), _other_colours),
}

VOCABULARY = Vocabulary(
    _opponent,
    _results_play_no_part,
    _free_round,
    _results_play_no_part,
    _RULES,
    {BergerRule.COLOUR: _colour},
    decisions=(
        _("The start numbers are taken for the drawing of lots, which no file records."),
        _(
            "The last two rounds of the first cycle change places if the file’s type is FIDE’s "
            "double round robin, or if it names no double round robin and its rounds show the swap."
        ),
        _("A game that the file lacks, as after a withdrawal, is not held against its pairing."),
    ),
)
