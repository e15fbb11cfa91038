"""Why a pairing is not the one that the rules give, or why they give none."""

from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, joined, listed, ngettext, say
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.vocabulary import colour_words, rule_words
from tbengine.narrate.pairing.voice import citing, meeting, names, who
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired, WhyNot
from tbengine.pairing.steps import Blockage, Board, Objection, Rule
from tbengine.pairing.system import System


def rule_title(system: System, rule: StrEnum) -> str:
    return gettext(rule_words(system, rule).title)


def colour_sentence(paired: Paired, board: Board) -> Sentence:
    if board.rule is None:
        return Sentence()
    return citing(paired.system, board.rule, colour_words(paired.system, board.rule)(paired, board))


def deciding_rule(paired: Paired, objection: Objection) -> StrEnum:
    """The objection's rule or, for wrong colours, the colour rule that decides the first board."""
    board = paired.pairing.board_of(objection.theirs[0].who) if objection.theirs else None
    return board.rule if objection.rule is Rule.COLOUR and board and board.rule else objection.rule


def objection_sentence(paired: Paired, objection: Objection, *, placed: bool = True) -> Sentence:
    """`placed` adds the bracket in which the two pairings part."""
    fault = rule_words(paired.system, objection.rule).fault(paired, objection)
    if objection.rule is Rule.COLOUR:
        board = paired.pairing.board_of(objection.theirs[0].who)
        reason = colour_sentence(paired, board) if board else ""
        return joined([fault, reason, _more_reversed(len(objection.theirs) - 1)])
    if placed and objection.bracket is not None and len(paired.pairing.brackets) > 1:
        # After the fault, whose “that pairing” points back to the sentence before it.
        text = gettext("{fault} The pairings first differ in the bracket on a score of {score}.")
        fault = say(
            text, score=score(paired.pairing.brackets[objection.bracket].score), fault=fault
        )
    return citing(paired.system, objection.rule, fault)


def _more_reversed(count: int) -> Sentence:
    text = ngettext(
        "One more board has its colours reversed.",
        "Another {count} boards have their colours reversed.",
        count,
    )
    return say(text, count=count) if count else Sentence()


def blockage_sentence(field: Field, blockage: Blockage) -> Sentence:
    """Who cannot all be given an opponent."""
    singles = [group[0] for group in blockage.groups if len(group) == 1]
    outlets = [who(field, number) for number in blockage.outlets]
    if len(singles) == len(blockage.groups):
        facts = {"names": names(field, singles, 8), "outlets": listed(outlets)}
        if not outlets and blockage.bye:
            text = gettext("{names} have no legal opponent left, and only one can have the bye.")
        elif not outlets:
            text = ngettext(
                "{names} has no legal opponent left.",
                "{names} have no legal opponent left.",
                len(singles),
            )
        elif blockage.bye:
            text = gettext(
                "{names} cannot meet one another. All that is open to them is {outlets}, "
                "or the bye, and that is too little to go round."
            )
        else:
            text = gettext(
                "{names} cannot meet one another. All that is open to them is {outlets}, "
                "and that is too little to go round."
            )
        return _without_bye(field, blockage, say(text, **facts))
    groups = joined(
        [Sentence(["(", names(field, group, 8), ")"]) for group in blockage.groups], ", "
    )
    text = ngettext(
        "This group is odd, so needs an opponent from outside: {groups}.",
        "Each of these groups is odd, so needs an opponent from outside: {groups}.",
        len(blockage.groups),
    )
    outlets_or_bye = [*outlets, *[gettext("the bye")] * blockage.bye]
    if outlets_or_bye:
        rest = say(
            gettext("All that is open to them is {outlets}."), outlets=listed(outlets_or_bye)
        )
    else:
        rest = say(gettext("But nobody outside is a legal opponent."))
    return _without_bye(field, blockage, joined([say(text, groups=groups), rest]))


def _without_bye(field: Field, blockage: Blockage, sentence: Sentence) -> Sentence:
    if blockage.bye or len(field.entrants) % 2 == 0:
        return sentence
    return joined([sentence, gettext("The bye cannot be used for this.")])


def no_pairing_sentence(field: Field, blockage: Blockage) -> Sentence:
    text = gettext(
        "Round {round} has no legal pairing. {reason} The arbiter must decide what to do."
    )
    return say(text, round=field.round, reason=blockage_sentence(field, blockage))


def why_not_sentence(paired: Paired, one: int, other: int, answer: WhyNot) -> Sentence:
    field = paired.field
    asked = meeting(field, one, other)
    if answer.blockage:
        text = gettext("With {asked}, the rest of the round cannot be paired. {reason}")
        sentence = say(text, asked=asked, reason=blockage_sentence(field, answer.blockage))
        return citing(paired.system, Rule.COMPLETION, sentence)
    if answer.objection is None:
        return say(gettext("The rules do give {asked}."), asked=asked)
    reason = objection_sentence(paired, answer.objection)
    if answer.objection.illegal:
        return say(gettext("It is not allowed. {reason}"), reason=reason)
    if (further := answer.further) and further.bracket is not None:
        text = gettext(
            "{reason} The one asked for also does worse further down, "
            "in the bracket on {score}. {fault}"
        )
        fault = objection_sentence(paired, further, placed=False)
        level = score(paired.pairing.brackets[further.bracket].score)
        reason = say(text, reason=reason, score=level, fault=fault)
    text = gettext("It is allowed, so we tried it, and paired the rest as well as possible.")
    return joined([text, reason])
