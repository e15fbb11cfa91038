"""Why the team procedure gives this opponent, this float or the bye. It pairs players too."""

from typing import cast

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.dutch import reason_against
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.opposition import bracket_of
from tbengine.narrate.pairing.voice import citing, names, who
from tbengine.pairing.bye_first import ByeRule, bye_order
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Rule
from tbengine.pairing.team.identifiers import by_tpn
from tbengine.pairing.team.procedure import TeamRule, UpfloatingSwiss


def opponent(paired: Paired, number: int) -> Sentence:
    field = paired.field
    index, top, bottom = bracket_of(paired, number)
    own, other = paired.pairing.brackets[index], top + bottom - number
    members = by_tpn(field, own.members)
    place, half = members.index(number), len(members) // 2
    natural = members[(place + half) % len(members)]
    facts = {
        "name": who(field, number),
        "opponent": who(field, other),
        "natural": who(field, natural),
        "top": who(field, top),
        "bottom": who(field, bottom),
        "score": score(own.score),
        "count": len(members),
        "place": place % half + 1,
    }
    opening = say(gettext("{name} meets {opponent}."), **facts)
    if half == 1:
        text = gettext("They are the only two in the bracket on {score}.")
        return joined([opening, say(text, **facts)])
    if natural == other:
        text = gettext(
            "The {count} in the bracket on {score} are listed by pairing number, and the upper "
            "half meets the lower half in order. "
            "{top} is no. {place} of the upper half, and {bottom} no. {place} of the lower."
        )
        return joined([opening, citing(paired.system, TeamRule.TOPS, say(text, **facts))])
    text = gettext(
        "Upper half against lower half, by pairing number among the {count} in the bracket "
        "on {score}, would have {name} meet {natural}."
    )
    reason = reason_against(paired, paired.why_not(number, natural))
    return joined([opening, say(text, **facts), reason])


def floating(paired: Paired, number: int) -> Sentence:
    field = paired.field
    index, *pair = bracket_of(paired, number)
    host, guest = sorted((field.by_number[each] for each in pair), key=lambda each: each.rank)
    if number == guest.number:
        text = gettext("{guest} floats up, from {lower}, to meet {host}, who has {higher}.")
    else:
        text = gettext("{host}, on {higher}, meets {guest}, who floats up from {lower}.")
    sentence = say(
        text,
        host=who(field, host.number),
        guest=who(field, guest.number),
        higher=score(host.score),
        lower=score(guest.score),
    )
    return joined([sentence, _need(paired, index), _choice(paired, index)])


def _need(paired: Paired, index: int) -> Sentence:
    """Why the bracket has so many upfloaters."""
    own = paired.pairing.brackets[index]
    size, count = len(own.residents), len(own.moved)
    if size == 1:
        text = gettext("Nobody else is left to pair on {score}.")
    elif count == 1:
        text = gettext("An odd number, {size}, are left to pair on {score}, so one must join them.")
    else:
        text = gettext(
            "The {size} left on {score} need {count} to join them. "
            "With fewer, not everybody in the round could have a legal opponent."
        )
    return say(text, size=size, count=count, score=score(own.score))


def _choice(paired: Paired, index: int) -> Sentence:
    """Why these float up, and not the first in line."""
    field, system = paired.field, cast(UpfloatingSwiss, paired.system)
    choice, moved = (
        system.choice(field, paired.pairing, index),
        paired.pairing.brackets[index].moved,
    )
    first = choice.graph.numbers(choice.lower)[: len(moved)]
    objection = system.against_upfloaters(field, paired.pairing, index, first)
    text = ngettext(
        "By score and then pairing number, the first in line is {names}.",
        "By score and then pairing number, the first in line are {names}.",
        len(first),
    )
    line = say(text, names=names(field, first))
    if objection is None:
        return citing(system, TeamRule.UPFLOATER_ORDER, line)
    if objection.rule is not Rule.COMPLETION:
        return joined([line, objection_sentence(paired, objection, placed=False)])
    if choice.graph.can_pair(choice.residents | choice.graph.mask(first)):
        text = gettext("But then those lower down could not all be paired.")
        return joined([line, citing(system, Rule.COMPLETION, say(text))])
    if field.prohibitions:
        text = gettext("But then the bracket would need a rematch or a forbidden pair.")
    else:
        text = gettext("But then the bracket could not be paired without a rematch.")
    return joined([line, citing(system, Rule.REMATCH, say(text))])


def bye(paired: Paired) -> Sentence:
    field, order = paired.field, bye_order(paired.field.entrants)
    own, first, second = field.by_number[paired.pairing.bye], order[0], order[1]
    facts = {"name": who(field, own.number), "count": len(order), "score": score(own.score)}
    opening = say(gettext("{name} has the bye, since {count} take part."), **facts)
    if first is not own:
        text = gettext(
            "By the lowest score, the most matches played and the highest pairing number, "
            "the first in line is {first}."
        )
        reason = reason_against(paired, paired.why_not(first.number, 0))
        last = say(gettext("{name}, on {score}, is the first in line who can have it."), **facts)
        return joined([opening, say(text, first=who(field, first.number)), reason, last])
    if second.score != own.score:
        text = gettext("{name} alone has the lowest score, {score}.")
    elif second.past.unplayed != own.past.unplayed:
        text = gettext("Of those on the lowest score, {score}, {name} has played the most matches.")
    else:
        text = gettext(
            "Of those on the lowest score, {score}, who have played the most matches, "
            "{name} has the highest pairing number."
        )
    return joined([opening, citing(paired.system, ByeRule.LAST, say(text, **facts))])


def bracket(paired: Paired, index: int) -> Sentence:
    own = paired.pairing.brackets[index]
    count = len(own.residents)
    text = ngettext(
        "One is left to pair on {score}.", "{count} are left to pair on {score}.", count
    )
    parts = [say(text, count=count, score=score(own.score))]
    if own.moved:
        text = ngettext(
            "{names} floats up to join in.", "{names} float up to join in.", len(own.moved)
        )
        parts.append(say(text, names=names(paired.field, own.moved)))
    if len(own.moved) > 1:
        parts.append(say(gettext("With fewer, the round could not be completed.")))
    if len(own.pairs) > 1:
        text = gettext(
            "By pairing number, whatever the scores, the upper half meets the lower half."
        )
        parts.append(say(text))
    return joined(parts)
