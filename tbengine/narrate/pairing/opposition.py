"""The words that Burstein and Dubov share."""

from collections.abc import Callable, Sequence

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.dutch import reason_against
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.voice import citing, who
from tbengine.pairing.bye_first import ByeRule, bye_order
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Bracket, Objection

FULL_POINT_BYE = _(
    "A full-point bye bars the pairing-allocated bye. Criterion C2 says so, "
    "though article 3.1.1 leaves it out."
)
# Why the first of two players is ranked below the second.
Below = Callable[[Field, int, int], Sentence]


def bracket_of(paired: Paired, number: int) -> tuple[int, int, int]:
    """The index of the bracket in which the player is paired, and the pair."""
    brackets = enumerate(paired.pairing.brackets)
    return next((at, *pair) for at, each in brackets for pair in each.pairs if number in pair)


def residents(bracket: Bracket) -> Sentence:
    count = len(bracket.residents)
    text = ngettext(
        "One player is to be paired on {score}.",
        "{count} players are to be paired on {score}.",
        count,
    )
    return say(text, count=count, score=score(bracket.score))


def passed_over(paired: Paired, index: int, one: int, other: int) -> Sentence:
    """Why these two of one bracket do not meet. The reason may lie in an earlier bracket."""
    answer = paired.why_not(one, other)
    if answer.objection and answer.objection.bracket != index:
        return objection_sentence(paired, answer.objection)
    return reason_against(paired, answer)


def bye_reason(paired: Paired, below: Below, ranked: Sequence[Entrant]) -> Sentence:
    field, number = paired.field, paired.pairing.bye
    own = field.by_number[number]
    order = bye_order(ranked)
    facts = {"name": who(field, number), "count": len(order), "score": score(own.score)}
    opening = say(gettext("{name} has the bye, since {count} take part."), **facts)
    first, second = order[:2]
    if first is not own:
        text = gettext("By score, games played and rank, the first in line is {first}.")
        reason = reason_against(paired, paired.why_not(first.number, 0))
        last = gettext("{name}, on {score}, is the first in line who can have it.")
        return joined(
            [opening, say(text, first=who(field, first.number)), reason, say(last, **facts)]
        )
    if second.score != own.score:
        reason = say(gettext("{name} alone has the lowest score, {score}."), **facts)
    elif second.past.unplayed != own.past.unplayed:
        text = gettext("Of those on the lowest score, {score}, {name} has played the most games.")
        reason = say(text, **facts)
    else:
        text = gettext(
            "Of those on the lowest score, {score}, who have played the most games, "
            "{name} is ranked last."
        )
        reason = joined([say(text, **facts), below(field, number, second.number)])
    return joined([opening, citing(paired.system, ByeRule.LAST, reason)])


def bye_fault(paired: Paired, objection: Objection, below: Below) -> Sentence:
    field, theirs, ours = paired.field, objection.theirs[0].who, objection.ours[0].who
    text = gettext(
        "That pairing gives the bye to {theirs}. With the same score and as many games played, "
        "it goes to the lower-ranked, {ours}."
    )
    sentence = say(text, theirs=who(field, theirs), ours=who(field, ours))
    return joined([sentence, below(field, ours, theirs)])
