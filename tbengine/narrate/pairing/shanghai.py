"""Why the Shanghai Chess League's Swiss proposes this opponent, this group or the bye."""

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing import clubs
from tbengine.narrate.pairing.club_decisions import SHANGHAI
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import RuleWords, bearers, meetings, names, who
from tbengine.pairing.clubs.fields import club
from tbengine.pairing.clubs.patterns import Group, Pattern
from tbengine.pairing.paired import Paired
from tbengine.pairing.shanghai.system import LeagueRule
from tbengine.pairing.steps import Objection


def _group(group: Group) -> Sentence:
    if group.pattern is Pattern.NEIGHBOURS:
        text = gettext(
            "From round 6 there are no groups: one list of {count}, by score and tie-breaks, "
            "is paired as neighbours."
        )
    elif len(group.members) == 2:
        text = gettext("The group on {score} has only two players.")
    elif group.pattern is Pattern.HALVES:
        text = gettext(
            "The group on {score} has {count} players, in order of initial ranking, "
            "and is paired top against middle."
        )
    else:
        text = gettext(
            "The group on {score} has {count} players, in order of score and tie-breaks, "
            "and is paired top against bottom."
        )
    return say(text, score=score(group.score), count=len(group.members))


def _half_points(paired: Paired, number: int) -> Sentence:
    entrant = paired.field.by_number[number]
    if not entrant.virtual:
        return Sentence()
    if entrant.virtual == entrant.score:
        text = gettext("{name} has no points, but is given {half} for the pairing only.")
    else:
        text = gettext("{name} is paired on {score}, of which {half} counts only for the pairing.")
    name = who(paired.field, number)
    return say(text, name=name, score=score(entrant.score), half=score(entrant.virtual))


def _opponent(paired: Paired, number: int) -> Sentence:
    if fixture := club(paired.field).settled.get(number):
        return joined([clubs.meets(paired, number), clubs.settled_sentence(paired, fixture)])
    group = clubs.layout_of(paired).group_of[number]
    return joined([clubs.by_pattern(paired, number, _group(group)), _half_points(paired, number)])


def _moved(paired: Paired, number: int, group: Group) -> Sentence:
    field = paired.field
    own = field.by_number[number].score
    if own == group.score:
        return Sentence()
    if own < group.score:
        text = gettext(
            "{name}, on {own}, joins the group on {score}. The upper half of those on a half point "
            "go up, and one more if that makes the group even."
        )
    elif own < group.score + field.win:
        text = gettext(
            "{name}, on {own}, joins the group on {score}, as those on a half point do "
            "who are not taken into the group above."
        )
    else:
        text = gettext("{name}, on {own}, was last in an odd group, and is sent down to {score}.")
    return say(text, name=who(field, number), own=score(own), score=score(group.score))


def _floating(paired: Paired, number: int) -> Sentence:
    other, groups = clubs.opponent_of(paired, number), clubs.layout_of(paired).group_of
    if number not in groups:
        return say(gettext("The scores differ, which does not matter for an agreed pair."))
    if groups[number].pattern is Pattern.NEIGHBOURS:
        return say(gettext("The scores differ, since the whole list is paired without groups."))
    parts = [_moved(paired, each, groups[each]) for each in (number, other)]
    if groups[number] is not groups[other]:
        text = gettext(
            "The two are in the groups on {own} and on {theirs}, "
            "since the groups could not all be paired within themselves."
        )
        parts.append(say(text, own=score(groups[number].score), theirs=score(groups[other].score)))
    return joined(parts)


def _bye(paired: Paired) -> Sentence:
    text = gettext(
        "{name} has the forced bye, which is worth a win. It goes to the lowest in the order "
        "who has not had it and who leaves the others a legal round."
    )
    return clubs.bye_sentence(paired, text)


def _bracket(paired: Paired, index: int) -> Sentence:
    field, parts = paired.field, []
    for group in clubs.groups_of(paired, index):
        parts.append(_group(group))
        if group.pattern is Pattern.NEIGHBOURS:
            continue
        above = [n for n in group.members if field.by_number[n].score > group.score]
        below = [n for n in group.members if field.by_number[n].score < group.score]
        if above:
            text = ngettext("{names} comes down into it.", "{names} come down into it.", len(above))
            parts.append(say(text, names=names(field, above)))
        if below:
            text = ngettext("{names} goes up into it.", "{names} go up into it.", len(below))
            parts.append(say(text, names=names(field, below)))
    return joined([*parts, clubs.repair_sentence(paired, index)])


def _distance(paired: Paired, objection: Objection) -> Sentence:
    theirs, ours = (sum(mark.size for mark in each) for each in (objection.theirs, objection.ours))
    opening = gettext("That pairing reaches across the groups with {pairs}.")
    if ours:
        text = gettext("The squares of the distances add up to {theirs}, and {ours} is possible.")
    else:
        text = gettext("Every group can be paired within itself.")
    pairs = meetings(paired.field, objection.theirs)
    return joined([say(opening, pairs=pairs), say(text, theirs=theirs, ours=ours)])


def _bye_limit(paired: Paired, objection: Objection) -> Sentence:
    text = ngettext(
        "{names} has had two byes of this kind already, and the league allows no more.",
        "{names} have had two byes of this kind already, and the league allows no more.",
        len(objection.theirs),
    )
    return say(text, names=bearers(paired.field, objection.theirs))


VOCABULARY = Vocabulary(
    _opponent,
    _floating,
    _bye,
    _bracket,
    {
        **clubs.RULES,
        LeagueRule.DISTANCE: RuleWords(_("Opponents from the nearest groups"), _distance),
        LeagueRule.BYE_LIMIT: RuleWords(_("Two byes of a kind at most"), _bye_limit),
    },
    decisions=SHANGHAI,
)
