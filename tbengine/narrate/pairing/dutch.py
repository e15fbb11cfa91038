"""Why the Dutch system gives a player this opponent, this float or the bye."""

from itertools import combinations

from tbengine.narrate.language import Sentence, gettext, joined, listed, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.objections import blockage_sentence, objection_sentence
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import citing, names, who
from tbengine.pairing.paired import Paired, WhyNot
from tbengine.pairing.steps import Bracket, Phase, Rule

_MOST_STRANDED = 3  # each two of them take a sentence


def reason_against(paired: Paired, answer: WhyNot) -> Sentence:
    """What follows “A would meet B”."""
    if answer.blockage:
        text = gettext("But then the rest of the round cannot be paired. {reason}")
        sentence = say(text, reason=blockage_sentence(paired.field, answer.blockage))
        return citing(paired.system, Rule.COMPLETION, sentence)
    if not answer.objection:
        return Sentence()
    reason = objection_sentence(paired, answer.objection, placed=False)
    if answer.objection.illegal:
        return reason
    text = gettext("No rule forbids that, so we tried it, and paired the rest as well as possible.")
    return joined([text, reason])


def _against_going_down(paired: Paired, number: int) -> Sentence:
    """Where others would have to go down too, what keeps them from meeting comes first."""
    answer, field = paired.why_not_down(number), paired.field
    if not (objection := answer.objection) or objection.rule is not Rule.DOWNFLOATERS:
        return reason_against(paired, answer)
    stranded = [mark.who for mark in objection.theirs if mark.who != number]
    in_own_bracket = len(stranded) < len(objection.theirs)
    if not (in_own_bracket and 2 <= len(stranded) <= _MOST_STRANDED):
        return reason_against(paired, answer)
    clashes = [paired.system.illegal(field, [pair]) for pair in combinations(stranded, 2)]
    if not all(clashes):
        return reason_against(paired, answer)
    text = gettext("But then {names} would have to go down as well.")
    opening = citing(paired.system, objection.rule, say(text, names=names(field, stranded)))
    return joined([opening, *(objection_sentence(paired, clash) for clash in clashes if clash)])


def _paired_in(paired: Paired, number: int) -> tuple[Bracket, int, int]:
    """The bracket, and the top and the bottom of the player's pair."""
    return next((b, *pair) for b in paired.pairing.brackets for pair in b.pairs if number in pair)


def _remainder(bracket: Bracket) -> tuple[list[int], int]:
    """The residents whom no moved-down player meets, and how many pairs they make."""
    taken = {bottom for top, bottom in bracket.pairs if top in bracket.moved}
    return [n for n in bracket.residents if n not in taken], len(bracket.pairs) - len(taken)


def _opponent(paired: Paired, number: int) -> Sentence:
    field = paired.field
    bracket, top, bottom = _paired_in(paired, number)
    facts: dict[str, object] = {
        "name": who(field, number),
        "opponent": who(field, top + bottom - number),
        "top": who(field, top),
        "bottom": who(field, bottom),
        "score": score(bracket.score),
    }
    opening = say(gettext("{name} meets {opponent}."), **facts)
    if top in bracket.moved:
        earlier = {b for t, b in bracket.pairs if t in bracket.moved[: bracket.moved.index(top)]}
        natural = next(n for n in bracket.residents if n not in earlier)
        if natural == bottom:
            text = gettext(
                "{top} has moved down to the bracket on {score}, "
                "where {bottom} is the highest-ranked player free."
            )
            return joined([opening, say(text, **facts)])
        text = gettext(
            "{top} has moved down to the bracket on {score}, "
            "and would meet {natural}, the highest-ranked player free there."
        )
        first = say(text, natural=who(field, natural), **facts)
        return joined([opening, first, *_passed_over(paired, top, natural, facts)])
    remainder, count = _remainder(bracket)
    place = remainder.index(number)
    if place >= 2 * count:
        text = gettext(
            "Upper half against lower half would leave {name} over in the bracket on {score}."
        )
        return joined([opening, say(text, **facts), _against_going_down(paired, number)])
    natural = remainder[(place + count) % (2 * count)]
    facts |= {"place": place % count + 1, "natural": who(field, natural), "count": len(remainder)}
    if len(remainder) == 2:
        text = gettext("They are the only two left to pair in the bracket on {score}.")
        return joined([opening, say(text, **facts)])
    if natural == top + bottom - number:
        text = gettext(
            "Of the {count} left to pair on a score of {score}, "
            "the upper half meets the lower half in order. "
            "{top} is no. {place} of the upper half, and {bottom} no. {place} of the lower."
        )
        return joined([opening, say(text, **facts)])
    text = gettext(
        "Of the {count} left to pair on a score of {score}, the upper half would meet "
        "the lower half in order, and {name} would meet {natural}."
    )
    return joined(
        [opening, say(text, **facts), reason_against(paired, paired.why_not(number, natural))]
    )


def _passed_over(
    paired: Paired, top: int, natural: int, facts: dict[str, object]
) -> list[Sentence]:
    text = gettext("Going down the list, {bottom} is the first who allows the best pairing.")
    return [reason_against(paired, paired.why_not(top, natural)), say(text, **facts)]


def _leaving(paired: Paired, number: int) -> Sentence:
    """Why this player, and not the lowest-ranked, leaves the scoregroup."""
    field = paired.field
    home = next(bracket for bracket in paired.pairing.brackets if number in bracket.residents)
    facts = {"name": who(field, number), "score": score(home.score), "count": len(home.members)}
    if number not in home.floaters:
        return say(gettext("The lowest scoregroups had to be merged to complete the round."))
    if len(home.members) == 1:
        return say(gettext("Nobody else is on {score}."), **facts)
    if len(home.floaters) == len(home.members) == 2:
        other = sum(home.members) - number
        text = gettext("The only other player in the bracket on {score} is {other}.")
        reason = reason_against(paired, paired.why_not(number, other))
        if reason:  # or else they meet lower down
            return joined([say(text, other=who(field, other), **facts), reason])
    if len(home.floaters) > 1:
        text = gettext(
            "The bracket on {score} cannot be paired within itself: "
            "{count} of its players must go down."
        )
        return say(text, **facts | {"count": len(home.floaters)})
    last = home.residents[-1]
    if last == number:
        text = gettext(
            "The bracket on {score} has {count} players, and {name} is ranked last in it."
        )
        return say(text, **facts)
    text = gettext(
        "The bracket on {score} has {count} players, so one must leave it. "
        "The natural choice is to send down the lowest-ranked, {last}."
    )
    reason = _against_going_down(paired, last)
    return joined([say(text, last=who(field, last), **facts), reason])


def _floating(paired: Paired, number: int) -> Sentence:
    field = paired.field
    _bracket, top, bottom = _paired_in(paired, number)
    facts = {
        "top": who(field, top),
        "bottom": who(field, bottom),
        "higher": score(field.by_number[top].score),
        "lower": score(field.by_number[bottom].score),
    }
    if number == bottom:
        text = gettext("{bottom} floats up, from {lower}, to meet {top}, who has {higher}.")
        return say(text, **facts)
    text = gettext("{top} floats down, from {higher}, to meet a player on {lower}.")
    return joined([say(text, **facts), _leaving(paired, number), _passing(paired, number)])


def _passing(paired: Paired, number: int) -> Sentence:
    """The brackets that a moved-down player goes through without a game."""
    passed = [b for b in paired.pairing.brackets if number in b.moved and number in b.floaters]
    text = ngettext(
        "The best pairing of the bracket on {scores} leaves {name} over again.",
        "The best pairings of the brackets on {scores} leave {name} over again.",
        len(passed),
    )
    scores = listed([score(each.score) for each in passed])
    return say(text, scores=scores, name=who(paired.field, number)) if passed else Sentence()


def bye_reason(paired: Paired) -> Sentence:
    """For any Swiss whose bye would naturally go to the last in rank."""
    field, number = paired.field, paired.pairing.bye
    facts = {"name": who(field, number), "count": len(field.entrants)}
    upwards = field.entrants[::-1]
    if upwards[0].number == number:
        text = gettext("{name} has the bye: {count} take part, and {name} is ranked last.")
        return say(text, **facts)
    at = next(at for at, each in enumerate(upwards) if paired.system.may_have_bye(each))
    barred, lowest = [each.number for each in upwards[:at]], upwards[at].number
    parts = [say(gettext("{name} has the bye, since {count} take part."), **facts)]
    if barred:
        text = gettext("The natural choice is the last in rank, {last}.")
        parts.append(say(text, last=who(field, barred[0])))
        parts.append(reason_against(paired, paired.why_not(barred[0], 0)))
    if barred[1:]:
        parts.append(say(gettext("Nor can {names} have it."), names=names(field, barred[1:])))
    if barred:
        text = gettext("The lowest-ranked of those who may have it is {last}.")
    else:
        text = gettext("The natural choice is the last in rank, {last}.")
    parts.append(say(text, last=who(field, lowest)))
    if lowest != number:
        parts.append(reason_against(paired, paired.why_not(lowest, 0)))
        parts.append(say(gettext("The best pairing leaves {name} over instead."), **facts))
    return joined(parts)


def _bracket(paired: Paired, index: int) -> Sentence:
    bracket, field = paired.pairing.brackets[index], paired.field
    count = len(bracket.residents)
    facts = {"count": count, "score": score(bracket.score), "moved": names(field, bracket.moved)}
    if bracket.phase is Phase.COLLAPSED:
        text = gettext("All the lower scoregroups are merged, so that the round can be completed.")
    else:
        text = ngettext(
            "One player has a score of {score}.", "{count} players have a score of {score}.", count
        )
    parts = [say(text, **facts)]
    if bracket.moved:
        text = ngettext(
            "{moved} has moved down to join in, and is paired first.",
            "{moved} have moved down to join in, and are paired first.",
            len(bracket.moved),
        )
        parts.append(say(text, **facts))
    if _remainder(bracket)[1] > 1:
        parts.append(
            say(
                gettext("Of the rest, the upper half meets the lower half.")
                if bracket.moved
                else gettext("The upper half meets the lower half.")
            )
        )
    if bracket.phase is Phase.PENULTIMATE:
        parts.append(
            say(gettext("This bracket must send down whoever the rest of the round needs."))
        )
    return joined(parts)


VOCABULARY = Vocabulary(
    _opponent,
    _floating,
    bye_reason,
    _bracket,
    decisions=(
        _(
            "A moved-down player who floats again is given the score difference to the bracket, "
            "plus one point. The text of 2017 says so, and that of 2026 is silent."
        ),
    ),
)
