"""Why the Burstein system gives a player this opponent, this float or the bye."""

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.opposition import (
    FULL_POINT_BYE,
    bracket_of,
    bye_fault,
    bye_reason,
    passed_over,
    residents,
)
from tbengine.narrate.pairing.shared_colours import COLOURS
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import RuleWords, citing, names, who
from tbengine.pairing.burstein.index import by_index, index_of, numbered
from tbengine.pairing.burstein.system import BursteinRule
from tbengine.pairing.bye_first import ByeRule
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule, Objection


def _below(field: Field, lower: int, higher: int) -> Sentence:
    low, high = index_of(field, lower), index_of(field, higher)
    if low.buchholz != high.buchholz:
        text = gettext("{lower} has a Buchholz of {buchholz}, and {higher} has {more}.")
    elif low != high:
        text = gettext(
            "Both {lower} and {higher} have a Buchholz of {buchholz}, "
            "and their Sonneborn-Berger is {berger} against {better}."
        )
    else:
        text = gettext(
            "{lower} and {higher} are level on Buchholz ({buchholz}) and Sonneborn-Berger "
            "({berger}), so the initial ranking decides."
        )
    return say(
        text,
        lower=who(field, lower),
        higher=who(field, higher),
        buchholz=score(low.buchholz),
        more=score(high.buchholz),
        berger=score(low.sonneborn_berger),
        better=score(high.sonneborn_berger),
    )


def _placed(field: Field, order: list[int], number: int) -> Sentence:
    """Sonneborn-Berger is shown only where Buchholz is shared."""
    own = index_of(field, number)
    if any(index_of(field, other).buchholz == own.buchholz for other in order if other != number):
        text = gettext("{name} (no. {place}: Buchholz {buchholz}, Sonneborn-Berger {berger})")
    else:
        text = gettext("{name} (no. {place}: Buchholz {buchholz})")
    return say(
        text,
        name=who(field, number),
        place=order.index(number) + 1,
        buchholz=score(own.buchholz),
        berger=score(own.sonneborn_berger),
    )


def _opponent(paired: Paired, number: int) -> Sentence:
    field = paired.field
    index, top, bottom = bracket_of(paired, number)
    bracket, other = paired.pairing.brackets[index], top + bottom - number
    order = numbered(field, bracket)
    opening = say(
        gettext("{name} meets {opponent} in the bracket on {score}."),
        name=_placed(field, order, number),
        opponent=_placed(field, order, other),
        score=score(bracket.score),
    )
    if len(order) == 2:
        return joined([opening, gettext("They are the only two in it.")])
    taken = {b for _a, b in bracket.pairs[: bracket.pairs.index((top, bottom))]}
    last = next(n for n in reversed(order) if n not in taken)
    if last == bottom:
        text = gettext("From the top down, each of its {count} players meets the last one free.")
        return joined(
            [opening, citing(paired.system, BursteinRule.ORDER, say(text, count=len(order)))]
        )
    text = gettext("{top} would meet the last one free, {last}.")
    natural = say(text, top=who(field, top), last=_placed(field, order, last))
    return joined([opening, natural, passed_over(paired, index, top, last)])


def _floating(paired: Paired, number: int) -> Sentence:
    field = paired.field
    _index, *pair = bracket_of(paired, number)
    higher, lower = sorted((field.by_number[n] for n in pair), key=lambda each: each.rank)
    facts = {
        "top": who(field, higher.number),
        "bottom": who(field, lower.number),
        "higher": score(higher.score),
        "lower": score(lower.score),
    }
    if number == lower.number:
        text = gettext("{bottom}, on {lower}, meets {top}, who has floated down from {higher}.")
        return say(text, **facts)
    text = gettext("{top} floats down, from {higher}, to meet a player on {lower}.")
    return joined([say(text, **facts), _leaving(paired, number)])


def _leaving(paired: Paired, number: int) -> Sentence:
    field, system, brackets = paired.field, paired.system, paired.pairing.brackets
    index, home = next((at, b) for at, b in enumerate(brackets) if number in b.residents)
    order = numbered(field, home)
    facts = {"score": score(home.score), "count": len(order)}
    if len(order) == 1:
        return say(gettext("Nobody else is to be paired on {score}."), **facts)
    natural = system.natural(field, home)
    fault = system.fault(field, paired.pairing, index, natural) if natural else None
    if natural is None or fault is None:
        text = gettext(
            "The bracket on {score} has {count} players. "
            "First against last leaves over the middle one, {name}."
        )
        return say(text, name=_placed(field, order, number), **facts)
    if natural.floaters:
        text = gettext("First against last would leave over {middle} in the bracket on {score}.")
        facts["middle"] = _placed(field, order, natural.floaters[0])
    else:
        text = gettext("First against last would pair the whole bracket on {score}.")
    best = gettext("The first of the best pairings leaves over {floaters}.")
    return joined(
        [
            say(text, **facts),
            objection_sentence(paired, fault, placed=False),
            say(best, floaters=names(field, home.floaters)),
        ]
    )


def _bracket(paired: Paired, index: int) -> Sentence:
    bracket, field = paired.pairing.brackets[index], paired.field
    order = numbered(field, bracket)
    parts = [residents(bracket)]
    if bracket.moved:
        text = ngettext(
            "{moved} has floated down to join in.",
            "{moved} have floated down to join in.",
            len(bracket.moved),
        )
        parts.append(say(text, moved=names(field, bracket.moved)))
    if len(order) > 2:
        text = gettext(
            "They are ranked by Buchholz, Sonneborn-Berger and initial ranking, "
            "from {first} to {last}. "
            "The first meets the last, and so on inwards."
        )
        first, last = (_placed(field, order, order[at]) for at in (0, -1))
        parts.append(say(text, first=first, last=last))
    return joined(parts)


def _later(paired: Paired, objection: Objection) -> Sentence:
    field, theirs, ours = paired.field, objection.theirs[0], objection.ours[0]
    order = numbered(field, paired.pairing.brackets[objection.bracket or 0])
    facts = {"one": _placed(field, order, ours.who), "ours": who(field, ours.other)}
    if not theirs.other:
        text = gettext(
            "That pairing is as good by every criterion, but it floats {one} down, "
            "who can meet {ours}. The higher-ranked are paired first."
        )
        return say(text, **facts)
    text = gettext(
        "That pairing is as good by every criterion, but {one} takes the lowest-ranked opponent "
        "possible. That is {ours}, not {theirs}."
    )
    sentence = say(text, theirs=who(field, theirs.other), **facts)
    return joined([sentence, _below(field, ours.other, theirs.other)])


def _by_rank(paired: Paired, board: Board) -> Sentence:
    """Rank is not by score here, so it is spelt out."""
    rule = board.rule or ColourRule.HIGHER
    other = board.white + board.black - board.favoured
    return joined([COLOURS[rule](paired, board), _below(paired.field, other, board.favoured)])


VOCABULARY = Vocabulary(
    _opponent,
    _floating,
    lambda paired: bye_reason(paired, _below, by_index(paired.field)),
    _bracket,
    rules={
        BursteinRule.ORDER: RuleWords(_("First against last, by Buchholz"), _later),
        ByeRule.LAST: RuleWords(
            _("The bye to the last by Buchholz"),
            lambda paired, objection: bye_fault(paired, objection, _below),
        ),
    },
    colours={ColourRule.HIGHER: _by_rank, ColourRule.INITIAL: _by_rank},
    decisions=(
        FULL_POINT_BYE,
        _("Players who float into a bracket are ranked among its residents, not ahead of them."),
        _(
            "Zero-point byes count as draws in an opponent’s score only while that opponent is "
            "still away: the run must include the round being paired."
        ),
    ),
)
