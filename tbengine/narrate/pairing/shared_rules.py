"""The rules that the systems share: what each asks for, and how a pairing falls short of it."""

from enum import StrEnum

from tbengine.model.rounds import Result
from tbengine.narrate.language import Sentence, gettext, joined, ngettext, ngettext_noop, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.voice import (
    Fault,
    RuleWords,
    bearers,
    colour_name,
    meetings,
    sizes,
    who,
)
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Mark, Objection, Rule


def _first(paired: Paired, objection: Objection) -> dict[str, object]:
    mark = objection.theirs[0]
    other = who(paired.field, mark.other) if mark.other else ""
    return {"one": who(paired.field, mark.who), "other": other}


def _and_others(sentence: Sentence, paired: Paired, objection: Objection) -> Sentence:
    if len(objection.theirs) == 1:
        return sentence
    more = meetings(paired.field, objection.theirs[1:])
    return joined([sentence, say(gettext("The same goes for {pairs}."), pairs=more)])


def _rematch(paired: Paired, objection: Objection) -> Sentence:
    first, *others = objection.theirs
    text = gettext("{one} and {other} already played each other in round {round}.")
    sentence = say(text, round=first.size, **_first(paired, objection))
    if not others:
        return sentence
    text = ngettext("{pairs} is a rematch too.", "{pairs} are rematches too.", len(others))
    return joined([sentence, say(text, pairs=meetings(paired.field, others))])


def _forbidden(paired: Paired, objection: Objection) -> Sentence:
    text = gettext("The organiser keeps {one} and {other} apart.")
    return _and_others(say(text, **_first(paired, objection)), paired, objection)


def _same_absolute(paired: Paired, objection: Objection) -> Sentence:
    entrant = paired.field.by_number[objection.theirs[0].who]
    colour = colour_name(paired.system.preference(paired.field, entrant).colour)
    text = gettext("{one} and {other} must both have {colour}, so cannot meet.")
    sentence = say(text, colour=colour, **_first(paired, objection))
    if not (others := objection.theirs[1:]):
        return sentence
    text = gettext("There is such a clash in {pairs} too.")
    return joined([sentence, say(text, pairs=meetings(paired.field, others))])


def _one_bye(paired: Paired, objection: Objection) -> Sentence:
    text = gettext("That pairing gives the bye to {names}, and a round has only one.")
    return say(text, names=bearers(paired.field, objection.theirs))


def _second_bye(paired: Paired, objection: Objection) -> Sentence:
    past = paired.field.by_number[objection.theirs[0].who].past
    texts = {
        Result.ALLOCATED_BYE: gettext(
            "{one} had the bye in round {round}, so cannot have it again."
        ),
        Result.FORFEIT_WIN: gettext(
            "{one} won by forfeit in round {round}, so cannot have the bye."
        ),
        Result.FULL_BYE: gettext(
            "{one} had a full-point bye in round {round}, so cannot have this one."
        ),
    }
    for result, text in texts.items():
        if result in past.results:
            return say(text, round=past.results.index(result) + 1, **_first(paired, objection))
    text = gettext("{one} has had a win’s points without playing, so cannot have the bye.")
    return say(text, **_first(paired, objection))


def _completion(paired: Paired, objection: Objection) -> Sentence:
    if not objection.theirs:
        return say(gettext("That pairing leaves no legal way to pair those lower down."))
    text = gettext("That pairing leaves {names} over, and then the round cannot be completed.")
    return say(text, names=bearers(paired.field, objection.theirs))


def _bye_score(paired: Paired, objection: Objection) -> Sentence:
    text = gettext(
        "That pairing gives the bye to somebody with a score of {theirs}, "
        "when it can go to {name}, who has {ours}."
    )
    ours = objection.ours[0]
    name = who(paired.field, ours.who)
    return say(text, theirs=score(objection.theirs[0].size), name=name, ours=score(ours.size))


def _bye_unplayed(paired: Paired, objection: Objection) -> Sentence:
    theirs, ours = objection.theirs[0], objection.ours[0]
    text = ngettext(
        "That pairing gives the bye to {one}, who has had {count} round without a game. "
        "It can go to {name}, who has had {fewer}.",
        "That pairing gives the bye to {one}, who has had {count} rounds without a game. "
        "It can go to {name}, who has had {fewer}.",
        int(theirs.size),
    )
    fewer, name = ours.size or gettext("none"), who(paired.field, ours.who)
    return say(text, count=theirs.size, name=name, fewer=fewer, **_first(paired, objection))


def _against(sentence: Sentence, ours: tuple[Mark, ...]) -> Sentence:
    """The count that the best pairing has, after the sentence that gives the other's."""
    if not ours:
        return joined([sentence, gettext("The best pairing avoids that.")])
    text = gettext("The best pairing brings that down to {count}.")
    return joined([sentence, say(text, count=len(ours))])


def counted(message: tuple[str, str], *, pairs: bool = False) -> Fault:
    def fault(paired: Paired, objection: Objection) -> Sentence:
        marks = objection.theirs
        listing = (meetings if pairs else bearers)(paired.field, marks)
        text = ngettext(*message, len(marks))
        return _against(say(text, count=len(marks), names=listing), objection.ours)

    return fault


def sized(message: str) -> Fault:
    def fault(paired: Paired, objection: Objection) -> Sentence:
        return say(
            gettext(message),
            names=bearers(paired.field, sorted(objection.theirs, key=lambda mark: -mark.size)),
            theirs=sizes(objection.theirs),
            ours=sizes(objection.ours) or "0",
        )

    return fault


def in_order(meets: str, floats: str) -> Fault:
    def fault(paired: Paired, objection: Objection) -> Sentence:
        field, ours = paired.field, objection.ours[0]
        if not ours.other:
            return say(gettext(floats), one=who(field, ours.who))
        return say(gettext(meets), one=who(field, ours.who), other=who(field, ours.other))

    return fault


def _colour(paired: Paired, objection: Objection) -> Sentence:
    text = gettext("The opponents are right, but the rules give {other} White against {one}.")
    return say(text, **_first(paired, objection))


WORDS: dict[StrEnum, RuleWords] = {
    Rule.REMATCH: RuleWords(_("No rematch"), _rematch),
    Rule.FORBIDDEN: RuleWords(_("No forbidden pair"), _forbidden),
    Rule.SAME_ABSOLUTE: RuleWords(_("No two who must have the same colour"), _same_absolute),
    Rule.ONE_BYE: RuleWords(_("One bye at most"), _one_bye),
    Rule.SECOND_BYE: RuleWords(_("No bye after a free point"), _second_bye),
    Rule.COMPLETION: RuleWords(_("The round can be completed"), _completion),
    Rule.BYE_SCORE: RuleWords(_("The bye on the lowest score"), _bye_score),
    Rule.BYE_UNPLAYED: RuleWords(_("The bye to one who has played most"), _bye_unplayed),
    Rule.DOWNFLOATERS: RuleWords(
        _("Fewest downfloaters"),
        counted(
            ngettext_noop(
                "That pairing sends {names} down from the bracket.",
                "That pairing sends {count} players down from the bracket: {names}.",
            ),
        ),
    ),
    Rule.DOWNFLOATER_SCORES: RuleWords(
        _("Lowest scores among the downfloaters"),
        sized(
            _(
                "That pairing sends down {names}, on {theirs}. "
                "The bracket can send down a lower score instead: {ours}."
            )
        ),
    ),
    Rule.SCORE_DIFFERENCES: RuleWords(
        _("Smallest score differences"),
        sized(_("That pairing has score differences of {theirs}, where {ours} can be had.")),
    ),
    Rule.NEXT_DOWNFLOATERS: RuleWords(
        _("Fewest downfloaters from the next bracket"),
        counted(
            ngettext_noop(
                "That pairing makes the next bracket send {count} player down.",
                "That pairing makes the next bracket send {count} players down.",
            ),
        ),
    ),
    Rule.NEXT_SCORES: RuleWords(
        _("Lowest scores floating from the next bracket"),
        sized(
            _(
                "That pairing makes the next bracket send down a score of {theirs}, "
                "where {ours} is possible."
            )
        ),
    ),
    Rule.TOPSCORER_DIFFERENCE: RuleWords(
        _("No leader three ahead in one colour"),
        counted(
            ngettext_noop(
                "That pairing leaves {names} with three more games in one colour "
                "than in the other.",
                "That pairing leaves {count} players with three more games in one colour "
                "than in the other: {names}.",
            ),
        ),
    ),
    Rule.TOPSCORER_THIRD: RuleWords(
        _("No leader with one colour three times running"),
        counted(
            ngettext_noop(
                "That pairing gives {names} the same colour a third time running.",
                "That pairing gives {count} players the same colour a third time running: {names}.",
            ),
        ),
    ),
    Rule.PREFERENCES: RuleWords(
        _("Fewest colour preferences denied"),
        counted(
            ngettext_noop(
                "That pairing has {names}, and both are due the same colour.",
                "That pairing has {count} pairs in which both are due the same colour: {names}.",
            ),
            pairs=True,
        ),
    ),
    Rule.STRONG_PREFERENCES: RuleWords(
        _("Fewest strong preferences denied"),
        counted(
            ngettext_noop(
                "That pairing has {names}, and both are strongly due the same colour.",
                "That pairing has {count} pairs in which both are strongly due "
                "the same colour: {names}.",
            ),
            pairs=True,
        ),
    ),
    Rule.DOWN_AGAIN: RuleWords(
        _("Fewest who float down two rounds running"),
        counted(
            ngettext_noop(
                "That pairing floats {names} down, as in the round before.",
                "That pairing floats {count} players down, as in the round before: {names}.",
            ),
        ),
    ),
    Rule.UP_AGAIN: RuleWords(
        _("Fewest who float up two rounds running"),
        counted(
            ngettext_noop(
                "That pairing floats {names} up, as in the round before.",
                "That pairing floats {count} players up, as in the round before: {names}.",
            ),
        ),
    ),
    Rule.DOWN_TWO_AGO: RuleWords(
        _("Fewest who float down as two rounds before"),
        counted(
            ngettext_noop(
                "That pairing floats {names} down, as two rounds before.",
                "That pairing floats {count} players down, as two rounds before: {names}.",
            ),
        ),
    ),
    Rule.UP_TWO_AGO: RuleWords(
        _("Fewest who float up as two rounds before"),
        counted(
            ngettext_noop(
                "That pairing floats {names} up, as two rounds before.",
                "That pairing floats {count} players up, as two rounds before: {names}.",
            ),
        ),
    ),
    Rule.DOWN_AGAIN_GAP: RuleWords(
        _("Smallest drops for those who floated down last round"),
        sized(
            _(
                "That pairing floats {names} down again after the round before, "
                "by a score difference of {theirs} where {ours} is possible."
            )
        ),
    ),
    Rule.UP_AGAIN_GAP: RuleWords(
        _("Smallest climbs for those who floated up last round"),
        sized(
            _(
                "That pairing floats {names} up again after the round before, "
                "by a score difference of {theirs} where {ours} is possible."
            )
        ),
    ),
    Rule.DOWN_TWO_AGO_GAP: RuleWords(
        _("Smallest drops for those who floated down two rounds before"),
        sized(
            _(
                "That pairing floats {names} down as two rounds before, "
                "by a score difference of {theirs} where {ours} is possible."
            )
        ),
    ),
    Rule.UP_TWO_AGO_GAP: RuleWords(
        _("Smallest climbs for those who floated up two rounds before"),
        sized(
            _(
                "That pairing floats {names} up as two rounds before, "
                "by a score difference of {theirs} where {ours} is possible."
            )
        ),
    ),
    Rule.LIMBO: RuleWords(
        _("The highest moved-down players are paired first"),
        in_order(
            _(
                "That pairing is as good by every criterion, but of those who moved down "
                "the higher-ranked are paired first. So {one} meets {other}."
            ),
            _(
                "That pairing is as good by every criterion, but of those who moved down "
                "the higher-ranked are paired first. So {one} floats on."
            ),
        ),
    ),
    Rule.TRANSPOSITION: RuleWords(
        _("The first transposition that will do"),
        in_order(
            _(
                "That pairing is as good by every criterion, but the rules try opponents in order "
                "of rank and stop at the first of the best, in which {one} meets {other}."
            ),
            _(
                "That pairing is as good by every criterion, but the rules try opponents in order "
                "of rank and stop at the first of the best, in which {one} is left over."
            ),
        ),
    ),
    Rule.EXCHANGE: RuleWords(
        _("The smallest exchange between the halves"),
        in_order(
            _(
                "That pairing is as good by every criterion, but it strays further from upper half "
                "against lower half, so the rules try it later. They stop at one in which "
                "{one} meets {other}."
            ),
            _(
                "That pairing is as good by every criterion, but it strays further from upper half "
                "against lower half, so the rules try it later. They stop at one in which "
                "{one} is left over."
            ),
        ),
    ),
    Rule.COLOUR: RuleWords(_("The allocation of colours"), _colour),
}
