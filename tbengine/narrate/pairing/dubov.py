"""Why the Dubov system gives a player this opponent, this float or the bye."""

from tbengine.narrate.language import Sentence, gettext, joined, listed, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.dubov_rules import RULES, below, with_aro
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.opposition import (
    FULL_POINT_BYE,
    bracket_of,
    bye_reason,
    passed_over,
    residents,
)
from tbengine.narrate.pairing.shared_colours import COLOURS
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import citing, names, who
from tbengine.pairing.dubov.subgroups import Subgroups
from tbengine.pairing.dubov.system import Dubov, DubovRule
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule, Rule


def _opponent(paired: Paired, number: int) -> Sentence:
    field = paired.field
    index, one, other = bracket_of(paired, number)
    bracket = paired.pairing.brackets[index]
    subgroups, place = Subgroups(field, bracket.members), bracket.pairs.index((one, other))
    shifters = subgroups.shifters(bracket.pairs)
    taken = {second for _first, second in bracket.pairs[:place]}
    natural = next(n for n in subgroups.columns(shifters)[1] if n not in taken)
    facts = {
        "name": who(field, number),
        "opponent": who(field, one + other - number),
        "one": with_aro(field, one) if subgroups.has_played else who(field, one),
        "natural": who(field, natural),
        "place": place + 1,
        "count": len(bracket.pairs),
        "score": score(bracket.score),
    }
    parts = [say(gettext("{name} meets {opponent} in the bracket on {score}."), **facts)]
    if len(bracket.pairs) == 1:
        return joined([*parts, gettext("They are the only two in it.")])
    if subgroups.has_played:
        text = gettext(
            "{one} is no. {place} of {count} in White’s group, which starts from the lowest "
            "average rating of opponents. The first one free in Black’s group, "
            "by initial ranking, is {natural}."
        )
    else:
        text = gettext(
            "Nobody in it has played, so it is halved by initial ranking. {one} is no. {place} "
            "of the upper half, and the first one free in the lower half is {natural}."
        )
    parts.append(citing(paired.system, DubovRule.ARO_ORDER, say(text, **facts)))
    if natural != other:
        parts.append(passed_over(paired, index, one, natural))
    for shifter in {one, other}.intersection(shifters):
        text = gettext("{name} was moved across from the other group, so that all can be paired.")
        moved = say(text, name=who(field, shifter))
        parts.append(citing(paired.system, DubovRule.SHIFTER_ORDER, moved))
    return joined(parts)


def _floating(paired: Paired, number: int) -> Sentence:
    field = paired.field
    index, *pair = bracket_of(paired, number)
    bracket = paired.pairing.brackets[index]
    higher, lower = sorted((field.by_number[n] for n in pair), key=lambda each: each.rank)
    facts = {
        "top": who(field, higher.number),
        "bottom": who(field, lower.number),
        "higher": score(higher.score),
        "lower": score(lower.score),
        "count": len(bracket.residents),
    }
    if number == higher.number:
        text = gettext("{top} stays on {higher}, and {bottom} floats up from {lower}.")
    else:
        text = gettext("{bottom} floats up, from {lower}, to meet {top}, who has {higher}.")
    if len(bracket.residents) == 1:
        need = gettext("Nobody else is left to pair on {higher}.")
    elif len(bracket.moved) == 1:
        need = gettext("The {count} left to pair on {higher} need one more.")
    else:
        need = gettext(
            "With fewer upfloaters, the {count} left on {higher} and those below them "
            "cannot all be paired."
        )
    choice = _chosen(paired, index) if number == lower.number else ""
    return joined([say(text, **facts), say(need, **facts), choice])


def _chosen(paired: Paired, index: int) -> Sentence:
    """Why these float up, and not the next in rank."""
    field, pairing = paired.field, paired.pairing
    moved = pairing.brackets[index].moved
    lower = {*moved, *(n for bracket in pairing.brackets[index + 1 :] for n in bracket.members)}
    first = tuple(each.number for each in field.entrants if each.number in lower)[: len(moved)]
    text = ngettext(
        "The next in line, by score and initial ranking, is {names}.",
        "The next in line, by score and initial ranking, are {names}.",
        len(first),
    )
    line = say(text, names=names(field, first))
    objection = first != moved and Dubov().against_upfloaters(field, pairing, index, first)
    if not objection:
        return citing(paired.system, DubovRule.UPFLOATER_ORDER, line)
    if objection.rule is Rule.COMPLETION:
        reason = say(gettext("With that choice, not everybody can have a legal opponent."))
        return joined([line, citing(paired.system, Rule.COMPLETION, reason)])
    return joined([line, objection_sentence(paired, objection, placed=False)])


def _bracket(paired: Paired, index: int) -> Sentence:
    bracket, field = paired.pairing.brackets[index], paired.field
    subgroups = Subgroups(field, bracket.members)
    parts = [residents(bracket)]
    if bracket.moved:
        text = ngettext(
            "{moved} floats up to join in.", "{moved} float up to join in.", len(bracket.moved)
        )
        parts.append(say(text, moved=names(field, bracket.moved)))
    if len(bracket.pairs) == 1:
        return joined(parts)
    if not subgroups.has_played:
        return joined([*parts, gettext("Nobody has played, so the upper half meets the lower.")])
    text = gettext("Those due White form one group, and those due Black the other.")
    parts.append(say(text))
    if shifters := subgroups.shifters(bracket.pairs):
        text = ngettext(
            "{names} changes group, so that all can be paired.",
            "{names} change groups, so that all can be paired.",
            len(shifters),
        )
        parts.append(say(text, names=names(field, shifters)))
    text = gettext(
        "White’s group starts from the lowest average rating of opponents: {players}. "
        "It meets Black’s group in the order of the initial ranking."
    )
    players = listed([with_aro(field, one) for one, _other in bracket.pairs], 5)
    return joined([*parts, say(text, players=players)])


def _by_preference(paired: Paired, board: Board) -> Sentence:
    sentence = COLOURS[board.rule or ColourRule.BOTH](paired, board)
    for number in (board.white, board.black):
        if not paired.field.pasts[number].colours:
            text = gettext(
                "{name} has not played yet, which counts as a mild preference for Black."
            )
            return joined([say(text, name=who(paired.field, number)), sentence])
    return sentence


VOCABULARY = Vocabulary(
    _opponent,
    _floating,
    lambda paired: bye_reason(paired, below, paired.field.entrants),
    _bracket,
    rules=RULES,
    colours=dict.fromkeys(
        (ColourRule.BOTH, ColourRule.STRONGER, ColourRule.HIGHER), _by_preference
    ),
    decisions=(
        FULL_POINT_BYE,
        _("Only a game played against a higher score is an upfloat. A forfeit is none."),
        _("Criterion C9 adds up the earlier upfloats of a bracket’s maximum upfloaters."),
        _(
            "When players change groups in both directions, those who have just arrived "
            "are not counted in finding the middle of the larger group."
        ),
    ),
)
