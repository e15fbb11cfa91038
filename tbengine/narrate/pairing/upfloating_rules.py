"""The team procedure's own rules: what each asks for, and how a pairing falls short of it."""

from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, listed, ngettext, ngettext_noop, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.shared_rules import counted
from tbengine.narrate.pairing.voice import Fault, RuleWords, bearers, who
from tbengine.pairing.bye_first import ByeRule
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Mark, Objection, Rule
from tbengine.pairing.team.procedure import TeamRule


def _compared(message: str) -> Fault:
    def fault(paired: Paired, objection: Objection) -> Sentence:
        theirs, ours = (bearers(paired.field, m) for m in (objection.theirs, objection.ours))
        return say(gettext(message), theirs=theirs, ours=ours)

    return fault


def _in_order(message: str) -> Fault:
    def fault(paired: Paired, objection: Objection) -> Sentence:
        field, theirs, ours = paired.field, objection.theirs[0], objection.ours[0]
        return say(
            gettext(message),
            one=who(field, ours.who),
            ours=who(field, ours.other),
            theirs=who(field, theirs.other),
        )

    return fault


def _scores(paired: Paired, objection: Objection) -> Sentence:
    def scored(marks: tuple[Mark, ...]) -> Sentence:
        text, entrants = gettext("{name} (on {score})"), paired.field.by_number
        return listed(
            [
                say(text, name=who(paired.field, mark.who), score=score(entrants[mark.who].score))
                for mark in marks
            ]
        )

    text = gettext(
        "That pairing floats up {theirs}, when it need not reach so low: {ours} will do."
    )
    return say(text, theirs=scored(objection.theirs), ours=scored(objection.ours))


def _following(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "That pairing makes the next scoregroup, on {score}, need extra upfloaters of its own. "
        "That can be avoided."
    )
    return say(text, score=score(paired.field.by_number[objection.theirs[0].who].score))


def _bye_unplayed(paired: Paired, objection: Objection) -> Sentence:
    field, theirs, ours = paired.field, objection.theirs[0], objection.ours[0]
    played = field.round - 1 - int(ours.size)
    text = ngettext(
        "That pairing gives the bye to {theirs}. It goes to {ours}, who has the same score "
        "and has played more: {count} match against {fewer}.",
        "That pairing gives the bye to {theirs}. It goes to {ours}, who has the same score "
        "and has played more: {count} matches against {fewer}.",
        played,
    )
    return say(
        text,
        theirs=who(field, theirs.who),
        ours=who(field, ours.who),
        count=played,
        fewer=field.round - 1 - theirs.size or gettext("none"),
    )


RULES: dict[StrEnum, RuleWords] = {
    Rule.BYE_UNPLAYED: RuleWords(_("The bye to one who has played most"), _bye_unplayed),
    ByeRule.LAST: RuleWords(
        _("The bye to the highest pairing number"),
        _compared(
            _(
                "That pairing gives the bye to {theirs}. With the same score and as many matches "
                "played, it goes to the higher pairing number, which is that of {ours}."
            )
        ),
    ),
    TeamRule.UPFLOATERS: RuleWords(
        _("Fewest upfloaters"),
        counted(
            ngettext_noop(
                "That pairing floats {names} up into the bracket.",
                "That pairing floats {count} up into the bracket: {names}.",
            ),
        ),
    ),
    TeamRule.UPFLOATER_SCORES: RuleWords(_("Highest scores among the upfloaters"), _scores),
    TeamRule.FOLLOWING: RuleWords(_("No extra upfloaters for the next scoregroup"), _following),
    TeamRule.FLOATED: RuleWords(
        _("Fewest upfloaters who floated last round"),
        counted(
            ngettext_noop(
                "That pairing floats up {names}, who floated in the round before.",
                "That pairing floats up {count} who floated in the round before: {names}.",
            ),
        ),
    ),
    TeamRule.OPPONENTS_FLOATED: RuleWords(
        _("Fewest opponents of upfloaters who floated last round"),
        counted(
            ngettext_noop(
                "That pairing has an upfloater meet {names}, who floated in the round before.",
                "That pairing has upfloaters meet {count} who floated in the round before: "
                "{names}.",
            ),
        ),
    ),
    TeamRule.UPFLOATER_ORDER: RuleWords(
        _("The first upfloaters who will do"),
        _compared(
            _(
                "That pairing floats up {theirs}, which is no better by the criteria for "
                "upfloaters. They are tried by score and then pairing number, "
                "which gives {ours} first."
            )
        ),
    ),
    TeamRule.TOPS: RuleWords(
        _("The lowest numbers head the pairs"),
        _in_order(
            _(
                "That pairing is as good by every criterion, but it strays further from upper half "
                "against lower half. {one} can meet a higher pairing number, {ours}, "
                "so does not meet a lower one, {theirs}."
            )
        ),
    ),
    TeamRule.BOTTOMS: RuleWords(
        _("The first opponent who will do"),
        _in_order(
            _(
                "That pairing is as good by every criterion, but each in turn takes the lowest "
                "pairing number that will do. For {one} that is {ours}, not {theirs}."
            )
        ),
    ),
}
