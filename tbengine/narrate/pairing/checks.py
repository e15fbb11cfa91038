"""The verdict on a recorded round, and on a whole event."""

from collections.abc import Sequence

from tbengine.narrate.language import (
    Sentence,
    gettext,
    gettext_noop,
    joined,
    listed,
    ngettext,
    ngettext_noop,
    say,
)
from tbengine.narrate.pairing.objections import blockage_sentence, objection_sentence
from tbengine.pairing.check import Check
from tbengine.pairing.system import System, Verdict

_ = gettext_noop
_LABELS = {
    Verdict.AGREES: _("agrees"),
    Verdict.WRONG: _("wrong"),
    Verdict.DIFFERS: _("differs"),
    Verdict.ADJUSTED: _("director’s adjustment"),
    Verdict.NO_PAIRING: _("no legal pairing"),
}
_OPENINGS = {
    Verdict.AGREES: _("Round {round} is paired as the rules say."),
    Verdict.WRONG: _("The file pairs round {round} wrongly."),
    Verdict.DIFFERS: _("The file’s pairing of round {round} differs from ours."),
    Verdict.ADJUSTED: _("The director adjusted the pairing of round {round}."),
    Verdict.NO_PAIRING: _(
        "Round {round} had no legal pairing, so it was for the arbiter to decide."
    ),
}


def verdict_label(verdict: Verdict) -> str:
    return gettext(_LABELS[verdict])


def check_sentence(check: Check) -> Sentence:
    return joined([say(gettext(_OPENINGS[check.verdict]), round=check.round), check_reason(check)])


def check_reason(check: Check) -> Sentence:
    """Empty for a round that agrees."""
    if check.blockage:
        return blockage_sentence(check.field, check.blockage)
    if not check.paired or not check.objection:
        return Sentence()
    reason = objection_sentence(check.paired, check.objection)
    doubtful = check.verdict is Verdict.DIFFERS and not check.objection.illegal
    if doubtful and check.round == 1 and check.paired.system.is_swiss:
        text = gettext("Perhaps the list of entries changed after round 1 was paired.")
        return joined([reason, text])
    return reason


def summary_sentence(verdicts: Sequence[tuple[int, Verdict]]) -> Sentence:
    """Of rounds and their verdicts."""
    texts = {
        Verdict.WRONG: ngettext_noop(
            "Round {rounds} is paired wrongly.",
            "Rounds {rounds} are paired wrongly.",
        ),
        Verdict.DIFFERS: ngettext_noop(
            "Round {rounds} differs from our pairing.",
            "Rounds {rounds} differ from our pairing.",
        ),
        Verdict.ADJUSTED: ngettext_noop(
            "The director adjusted round {rounds}.",
            "The director adjusted rounds {rounds}.",
        ),
        Verdict.NO_PAIRING: ngettext_noop(
            "Round {rounds} had no legal pairing.",
            "Rounds {rounds} had no legal pairing.",
        ),
    }
    parts = []
    for verdict, message in texts.items():
        if rounds := [round_ for round_, found in verdicts if found is verdict]:
            parts.append(say(ngettext(*message, len(rounds)), rounds=listed(rounds, 20)))
    if parts:
        return joined(parts)
    if len(verdicts) == 1:
        return say(gettext(_OPENINGS[Verdict.AGREES]), round=verdicts[0][0])
    if len(verdicts) == 2:
        return say(gettext("Both rounds are paired as the rules say."))
    text = ngettext(
        "The one round is paired as the rules say.",
        "All {count} rounds are paired as the rules say.",
        len(verdicts),
    )
    return say(text, count=len(verdicts))


def confidence_sentence(system: System) -> Sentence:
    """Empty for a system that a second program confirms."""
    if system.confirmed:
        return Sentence()
    if not system.regulation:
        return say(
            gettext("This is not a FIDE system. Where its rules are silent, the choices are ours.")
        )
    return say(
        gettext(
            "Our reading of this system is not confirmed by a second program, "
            "so a round that differs from ours may still be right."
        )
    )
