"""The words that the club systems share: patterns, settled pairs, and departures from both."""

from enum import StrEnum
from typing import cast

from tbengine.model.direction import Fixture, Reason
from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import ordinal, score
from tbengine.narrate.pairing import shared_rules
from tbengine.narrate.pairing.objections import blockage_sentence, objection_sentence
from tbengine.narrate.pairing.voice import RuleWords, meeting, meetings, who
from tbengine.pairing.clubs.fields import club
from tbengine.pairing.clubs.patterns import Group, Layout
from tbengine.pairing.clubs.system import ClubRule, ClubSwiss, byes_had
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Objection, Proposal, Rule

_SETTLED = {
    Reason.AGREED: _(
        "{one} asked for a new date before the pairing and {other} agreed, "
        "so the two were paired first."
    ),
    Reason.PRE_DRAWN: _("{one} against {other} was pre-drawn, and such a match is final."),
    Reason.CHECK_IN: _("{other} checked in late, and took the place of the bye against {one}."),
}


def layout_of(paired: Paired) -> Layout:
    return cast(ClubSwiss, paired.system).layout(club(paired.field), paired.pairing.bye)


def opponent_of(paired: Paired, number: int) -> int:
    return Proposal.of(paired.pairing).opponents[number]


def groups_of(paired: Paired, index: int) -> list[Group]:
    members = paired.pairing.brackets[index].members
    return [group for group in layout_of(paired).groups if group.members[0] in members]


def settled_sentence(paired: Paired, fixture: Fixture) -> Sentence:
    one, other = who(paired.field, fixture.one), who(paired.field, fixture.other)
    return say(gettext(_SETTLED[fixture.reason]), one=one, other=other)


def meets(paired: Paired, number: int) -> Sentence:
    name, opponent = (who(paired.field, n) for n in (number, opponent_of(paired, number)))
    return say(gettext("{name} meets {opponent}."), name=name, opponent=opponent)


def by_pattern(paired: Paired, number: int, group_sentence: Sentence) -> Sentence:
    """The pattern's opponent and, if that is not the real one, why not."""
    field, layout = paired.field, layout_of(paired)
    group, natural = layout.group_of[number], layout.natural[number]
    facts = {
        "name": who(field, number),
        "natural": who(field, natural),
        "own": ordinal(group.members.index(number) + 1),
        "theirs": ordinal(group.members.index(natural) + 1),
    }
    parts = [meets(paired, number), group_sentence]
    if natural == opponent_of(paired, number):
        text = gettext("{name} is {own} in it, and the {own} meets the {theirs}.")
        return joined([*parts, say(text, **facts) if len(group.members) > 2 else ""])
    text = gettext("{name} is {own} in it, so the pattern’s opponent is the {theirs}, {natural}.")
    return joined([*parts, say(text, **facts), _passed_over(paired, number, natural)])


def _passed_over(paired: Paired, number: int, natural: int) -> Sentence:
    answer = paired.why_not(number, natural)
    if answer.blockage:
        text = gettext("With that pair, the rest of the round cannot be paired. {reason}")
        return say(text, reason=blockage_sentence(paired.field, answer.blockage))
    assert answer.objection is not None
    reason = objection_sentence(paired, answer.objection)
    if answer.objection.illegal:
        return say(gettext("It is not allowed. {reason}"), reason=reason)
    bracket = next(each for each in paired.pairing.brackets if number in each.members)
    pairs = [pair for pair in layout_of(paired).pairs if pair[0] in bracket.members]
    cause = paired.system.illegal(paired.field, pairs)
    assert cause is not None  # or the pattern would stand
    if cause.rule is Rule.REMATCH:
        text = gettext("Those two may meet, but the pattern’s {pair} would be a rematch.")
    elif cause.rule is Rule.SAME_ABSOLUTE:
        text = gettext("Those two may meet, but the pattern’s {pair} would clash on colour.")
    else:
        text = gettext("Those two may meet, but the organiser forbids the pattern’s {pair}.")
    repair = gettext(
        "So some pairs must change. We tried the best round in which these two still meet."
    )
    return joined([say(text, pair=meetings(paired.field, cause.theirs[:1])), repair, reason])


def bye_sentence(paired: Paired, opening: str) -> Sentence:
    """`opening` states the rule. Then come those lower down who were passed over."""
    field, bye = club(paired.field), paired.pairing.bye
    had = byes_had(field.by_number[bye])
    parts = [say(opening, name=who(field, bye))]
    if had:
        text = gettext(
            "It is not the first for {name}: nobody with fewer byes could take it "
            "and leave a round without a rematch."
        )
        parts.append(say(text, name=who(field, bye)))
    for entrant in field.entrants[field.places[bye] :][-3:]:
        if entrant.number in field.settled:
            text = gettext("{name} is lower, but was paired already.")
        elif byes_had(entrant) > had:
            text = gettext("{name} is lower, but has had the bye.")
        elif paired.why_not(entrant.number, 0).blockage:
            text = gettext("{name} is lower, but then the others could not all be paired.")
        else:
            text = gettext("{name} is lower, but then a match would be over the limit.")
        parts.append(say(text, name=who(field, entrant.number)))
    return joined(parts)


def repair_sentence(paired: Paired, index: int) -> Sentence:
    if len(groups_of(paired, index)) == 1:
        return Sentence()
    return say(gettext("A repair reaches across these groups, so they are shown together."))


def _settled(paired: Paired, objection: Objection) -> Sentence:
    fixture = club(paired.field).settled[objection.theirs[0].who]
    opening = gettext("That pairing parts a pair that is settled.")
    return joined([opening, settled_sentence(paired, fixture)])


def _bye_place(paired: Paired, objection: Objection) -> Sentence:
    field, theirs, ours = club(paired.field), objection.theirs[0], objection.ours[0]
    text = gettext(
        "That pairing gives the bye to {one}, who is {place} on {score}. "
        "It can go lower, to {name}, who is {lower} on {less}."
    )
    return say(
        text,
        one=who(field, theirs.who),
        place=ordinal(field.places[theirs.who]),
        score=score(theirs.size),
        name=who(field, ours.who),
        lower=ordinal(field.places[ours.who]),
        less=score(ours.size),
    )


def _pattern(paired: Paired, objection: Objection) -> Sentence:
    count, fewer = len(objection.theirs), len(objection.ours)
    text = ngettext(
        "That pairing breaks up one pair that the round’s pattern gives: {pairs}.",
        "That pairing breaks up {count} pairs that the round’s pattern gives: {pairs}.",
        count,
    )
    enough = gettext("Breaking up {fewer} is enough.") if fewer else gettext("All could be kept.")
    pairs = meetings(paired.field, objection.theirs)
    return joined([say(text, count=count, pairs=pairs), say(enough, fewer=fewer)])


def _nearest(paired: Paired, objection: Objection) -> Sentence:
    field, layout = paired.field, layout_of(paired)
    theirs, ours = objection.theirs[0], objection.ours[0]
    natural = layout.natural[ours.who]
    far, near = (abs(layout.place[mark.other] - layout.place[natural]) for mark in (theirs, ours))
    if not near:
        text = gettext("The pattern’s own opponent, {natural}, can be kept.")
    elif far == near:
        text = gettext("{near} is as near to the pattern’s {natural}, and is the lower of the two.")
    else:
        text = gettext("{near} is nearer in the list to the pattern’s {natural}.")
    opening = gettext(
        "That pairing breaks no more pairs of the pattern, but going down the list "
        "the first difference is {pair}."
    )
    return joined(
        [
            say(opening, pair=meeting(field, theirs.who, theirs.other)),
            say(text, near=who(field, ours.other), natural=who(field, natural)),
        ]
    )


RULES: dict[StrEnum, RuleWords] = {
    Rule.SECOND_BYE: RuleWords(_("No second bye"), shared_rules.WORDS[Rule.SECOND_BYE].fault),
    ClubRule.SETTLED: RuleWords(_("Settled pairs stand"), _settled),
    ClubRule.BYE_PLACE: RuleWords(_("The bye to the lowest"), _bye_place),
    ClubRule.PATTERN: RuleWords(_("Fewest pairs of the pattern broken"), _pattern),
    ClubRule.NEAREST: RuleWords(_("The opponent nearest to the pattern’s"), _nearest),
}
