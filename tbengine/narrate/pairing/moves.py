"""The steps from a bracket's natural pairing to the accepted one."""

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.voice import citing, names, who
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Candidate, Move, Objection, Rule


def move_sentence(paired: Paired, candidate: Candidate) -> Sentence:
    """How this candidate comes from the one before."""
    field, system = paired.field, paired.system
    if candidate.move is Move.NATURAL:
        if not candidate.pairs:
            return joined([gettext("No pair can be made here."), _kept_apart(paired, candidate)])
        return say(gettext("The natural pairing is tried first."))
    if candidate.move is Move.REPAIR:
        return say(gettext("This is the first pairing that does best by the rules."))
    if candidate.move is Move.TRANSPOSITION:
        text = gettext(
            "A transposition: {one} goes down the second column to {other}. "
            "With anybody earlier, no order of the rest would do."
        )
        one, other = who(field, candidate.first[0]), who(field, candidate.second[0])
        return citing(system, Rule.TRANSPOSITION, say(text, one=one, other=other))
    facts = {"leaving": names(field, candidate.first), "entering": names(field, candidate.second)}
    if candidate.move is Move.LIMBO:
        text = gettext(
            "Other moved-down players are tried: {entering} in place of {leaving}, "
            "who must float on."
        )
        return citing(system, Rule.LIMBO, say(text, **facts))
    text = ngettext(
        "No order of the second column will do, so there is an exchange: "
        "{leaving} leaves the first column, and {entering} joins it.",
        "No order of the second column will do, so there is an exchange: "
        "{leaving} leave the first column, and {entering} join it.",
        len(candidate.first),
    )
    return citing(system, Rule.EXCHANGE, say(text, **facts))


def _kept_apart(paired: Paired, candidate: Candidate) -> Sentence:
    """Why the only two of a bracket may not meet."""
    if len(candidate.floaters) != 2:
        return Sentence()
    one, other = candidate.floaters
    objection = paired.system.illegal(paired.field, [(one, other)])
    return objection_sentence(paired, objection, placed=False) if objection else Sentence()


def outcome_sentence(paired: Paired, fault: Objection | None, accepted: bool) -> Sentence:
    if accepted:
        return say(gettext("No legal pairing of this bracket is better, so it stands."))
    if fault is None:
        return say(gettext("It is not the pairing that the rules settle on."))
    opening = (
        gettext("This is not allowed.") if fault.illegal else gettext("This is not the best yet.")
    )
    return joined([opening, objection_sentence(paired, fault, placed=False)])
