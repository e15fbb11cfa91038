"""Why Kickertool's Swiss gives an entry this opponent or the bye."""

from decimal import Decimal
from typing import cast

from tbengine.model.direction import Fixture, Reason
from tbengine.model.rounds import Result
from tbengine.narrate.language import Sentence, gettext, joined, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing import clubs
from tbengine.narrate.pairing.club_decisions import KICKERTOOL
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import RuleWords, meeting, meetings, sizes, who
from tbengine.pairing.clubs.fields import club
from tbengine.pairing.clubs.patterns import Group, Pattern
from tbengine.pairing.kickertool.limit import first_limit
from tbengine.pairing.kickertool.system import KickerRule, Kickertool
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Objection


def _group(paired: Paired, group: Group) -> Sentence:
    field, last = paired.field, group.members[-1]
    if field.round == 1:
        text = gettext("Round 1 pairs the first half of the entry list with the second.")
    elif len(group.members) == 2:
        text = gettext("The group on {score} has only two entries.")
    elif group.pattern is Pattern.NEIGHBOURS:
        text = gettext(
            "The group on {score} has {count} entries, in the table’s order, "
            "and the Monrad style pairs neighbours."
        )
    else:
        text = gettext(
            "The group on {score} has {count} entries, in the table’s order, "
            "and the Dutch style pairs its top half against its bottom half."
        )
    sentence = say(text, score=score(group.score), count=len(group.members))
    if field.by_number[last].score == group.score:
        return sentence
    text = gettext("Its last is {name}, the best of the next group, taken in to make it even.")
    return joined([sentence, say(text, name=who(field, last))])


def _settled(paired: Paired, fixture: Fixture) -> Sentence:
    if fixture.reason is not Reason.PRE_DRAWN or not fixture.free:
        return clubs.settled_sentence(paired, fixture)
    field = paired.field
    text = gettext(
        "The match was pre-drawn during round {round}, when {count} entries were free. "
        "Of those with a legal match, {one} was placed best, "
        "and {other} was the nearest legal opponent."
    )
    one, other = who(field, fixture.one), who(field, fixture.other)
    return say(text, round=field.round - 1, count=fixture.free, one=one, other=other)


def _opponent(paired: Paired, number: int) -> Sentence:
    if fixture := club(paired.field).settled.get(number):
        return joined([clubs.meets(paired, number), _settled(paired, fixture)])
    group = clubs.layout_of(paired).group_of[number]
    return clubs.by_pattern(paired, number, _group(paired, group))


def limit_sentence(paired: Paired) -> Sentence:
    first, limit = first_limit(paired.field), cast(Kickertool, paired.system).limit(paired.field)
    if limit == first:
        text = gettext("The limit for this round is a difference of {first}.")
    else:
        text = gettext(
            "No round fits this round’s limit of {first}, so the limit was widened to {limit}."
        )
    return say(text, first=_figure(first), limit=_figure(limit))


def _figure(limit: Decimal) -> str:
    return f"{limit.normalize():f}"


def _floating(paired: Paired, number: int) -> Sentence:
    field, other = club(paired.field), clubs.opponent_of(paired, number)
    own, theirs = field.by_number[number].score, field.by_number[other].score
    opening = say(
        gettext("{name} has {own} and {opponent} has {theirs}."),
        name=who(field, number),
        own=score(own),
        opponent=who(field, other),
        theirs=score(theirs),
    )
    if number in field.settled:
        text = gettext(
            "When the match was drawn, no legal opponent on the same points was free for {name}. "
            "Pre-draw then takes the nearest within the limit, which is {limit}."
        )
        name, limit = who(field, field.settled[number].one), _figure(first_limit(field))
        return joined([opening, say(text, name=name, limit=limit)])
    text = gettext("No legal round has smaller differences, comparing the largest first.")
    return joined([opening, text, limit_sentence(paired)])


def _bye(paired: Paired) -> Sentence:
    field = paired.field
    if field.round == 1:
        text = gettext("{name} has the bye, as the last on the entry list.")
    else:
        text = gettext(
            "{name} has the bye. It goes to the lowest in the table who has not had one "
            "and who lets the others be paired within the limit."
        )
    points = field.event.scoring.by_result()[Result.ALLOCATED_BYE]
    worth = gettext("The bye counts as a win.") if points == field.win else ""
    return joined(
        [clubs.bye_sentence(paired, text), worth if points else gettext("The bye scores nothing.")]
    )


def _bracket(paired: Paired, index: int) -> Sentence:
    groups = [_group(paired, group) for group in clubs.groups_of(paired, index)]
    return joined([*groups, clubs.repair_sentence(paired, index)])


def _limit(paired: Paired, objection: Objection) -> Sentence:
    mark = objection.theirs[0]
    text = gettext("That pairing has {pair}, whose points differ by {gap}.")
    pair = meeting(paired.field, mark.who, mark.other)
    return joined([say(text, pair=pair, gap=score(mark.size)), limit_sentence(paired)])


def _differences(paired: Paired, objection: Objection) -> Sentence:
    opening = gettext("That pairing has opponents whose points differ by {theirs}: {pairs}.")
    if objection.ours:
        text = gettext("A round exists in which they differ only by {ours}.")
    else:
        text = gettext("Everybody can meet an opponent on the same points.")
    pairs = meetings(paired.field, objection.theirs)
    theirs, ours = sizes(objection.theirs), sizes(objection.ours)
    return joined([say(opening, theirs=theirs, pairs=pairs), say(text, ours=ours)])


VOCABULARY = Vocabulary(
    _opponent,
    _floating,
    _bye,
    _bracket,
    {
        **clubs.RULES,
        KickerRule.LIMIT: RuleWords(_("Within the limit on point differences"), _limit),
        KickerRule.DIFFERENCES: RuleWords(_("Smallest point differences"), _differences),
    },
    decisions=KICKERTOOL,
)
