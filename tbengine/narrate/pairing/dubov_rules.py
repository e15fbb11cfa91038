"""The Dubov system's own rules: what each asks for, and how a pairing falls short of it."""

from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, listed, ngettext_noop, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.opposition import bye_fault
from tbengine.narrate.pairing.shared_rules import counted
from tbengine.narrate.pairing.voice import RuleWords, bearers, names, who
from tbengine.pairing.bye_first import ByeRule
from tbengine.pairing.dubov.players import aro
from tbengine.pairing.dubov.system import DubovRule
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Mark, Objection


def with_aro(field: Field, number: int) -> Sentence:
    value = aro(field, field.by_number[number])
    return say(gettext("{name} (ARO {aro})"), name=who(field, number), aro=value)


def below(field: Field, lower: int, higher: int) -> Sentence:
    text = gettext("{lower} comes after {higher} in the initial ranking.")
    return say(text, lower=who(field, lower), higher=who(field, higher))


def _scores(paired: Paired, objection: Objection) -> Sentence:
    def scored(marks: tuple[Mark, ...]) -> Sentence:
        field, text = paired.field, gettext("{name} (on {score})")
        return listed(
            [
                say(text, name=who(field, m.who), score=score(field.by_number[m.who].score))
                for m in marks
            ]
        )

    text = gettext(
        "That pairing floats up {theirs}, when it need not reach so low: {ours} will do."
    )
    return say(text, theirs=scored(objection.theirs), ours=scored(objection.ours))


def _upfloats(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "That pairing floats up {theirs}, with {more} earlier upfloats. "
        "It can be {ours}, with {fewer}."
    )
    theirs, ours = (
        names(paired.field, dict.fromkeys(mark.who for mark in marks))
        for marks in (objection.theirs, objection.ours)
    )
    return say(
        text, theirs=theirs, ours=ours, more=len(objection.theirs), fewer=len(objection.ours)
    )


def _both_sets(paired: Paired, objection: Objection) -> dict[str, Sentence]:
    field = paired.field
    return {"theirs": bearers(field, objection.theirs), "ours": bearers(field, objection.ours)}


def _upfloater_order(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "That pairing is as good by every criterion, but it floats up {theirs}. Upfloaters are "
        "tried by score and then initial ranking, which gives {ours} first."
    )
    return say(text, **_both_sets(paired, objection))


def _shifter_order(paired: Paired, objection: Objection) -> Sentence:
    if len(objection.theirs) > len(objection.ours):
        text = gettext(
            "That pairing is as good by every criterion, but it moves more players "
            "from one group to the other than it must."
        )
    else:
        text = gettext(
            "That pairing is as good by every criterion, but it moves {theirs} to the other group. "
            "Players are tried from the middle of their group outwards, which gives {ours} first."
        )
    return say(text, **_both_sets(paired, objection))


def _aro_order(paired: Paired, objection: Objection) -> Sentence:
    field, theirs, ours = paired.field, objection.theirs[0], objection.ours[0]
    text = gettext(
        "That pairing is as good by every criterion, but from the lowest ARO up, each player takes "
        "the first possible opponent in the initial ranking. "
        "For {one} that is {ours}, not {theirs}."
    )
    one = with_aro(field, ours.who)
    return say(text, one=one, ours=who(field, ours.other), theirs=who(field, theirs.other))


RULES: dict[StrEnum, RuleWords] = {
    ByeRule.LAST: RuleWords(
        _("The bye to the last in the initial ranking"),
        lambda paired, objection: bye_fault(paired, objection, below),
    ),
    DubovRule.UPFLOATERS: RuleWords(
        _("Fewest upfloaters"),
        counted(
            ngettext_noop(
                "That pairing floats {names} up into the bracket.",
                "That pairing floats {count} players up into the bracket: {names}.",
            ),
        ),
    ),
    DubovRule.UPFLOATER_SCORES: RuleWords(_("Highest scores among the upfloaters"), _scores),
    DubovRule.MAXIMUM_UPFLOATERS: RuleWords(
        _("Fewest upfloaters who have reached the limit"),
        counted(
            ngettext_noop(
                "That pairing floats up {names}, who has already reached the limit of upfloats.",
                "That pairing floats up {count} who have already reached "
                "the limit of upfloats: {names}.",
            ),
        ),
    ),
    DubovRule.MAXIMUM_UPFLOATS: RuleWords(_("Fewest upfloats among those at the limit"), _upfloats),
    DubovRule.UPFLOATER_ORDER: RuleWords(_("The first upfloaters who will do"), _upfloater_order),
    DubovRule.SHIFTER_ORDER: RuleWords(_("Change groups from the middle"), _shifter_order),
    DubovRule.ARO_ORDER: RuleWords(_("The lowest ARO meets the highest seed"), _aro_order),
}
