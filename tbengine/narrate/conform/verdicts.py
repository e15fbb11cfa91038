"""A group's heading and diagnosis. It says what gives the answers, never what the program did."""

from collections.abc import Iterator
from itertools import islice

from tbengine.conform.causes import RANKS, Guess, cause_of, guesses
from tbengine.conform.examples import lapse_of
from tbengine.conform.groups import Group, Spot, Trouble
from tbengine.conform.judging import Dispute, follows
from tbengine.conform.lapses import OTHER_EDITION
from tbengine.conform.rounds import deciding
from tbengine.model.event import Regime
from tbengine.model.notes import Note
from tbengine.narrate import causes
from tbengine.narrate.conform.rounds import difference, numbered
from tbengine.narrate.labels import cited, setting_name, tiebreak_name
from tbengine.narrate.language import (
    Sentence,
    Verbatim,
    gettext_noop,
    joined,
    listed,
    ngettext,
    say,
)
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.pairing.objections import objection_sentence, rule_title
from tbengine.narrate.pairing.vocabulary import system_name
from tbengine.narrate.pairing.voice import article
from tbengine.pairing.steps import Rule
from tbengine.tiebreaks.descriptor import Edition

_FAULTS = {
    "program-hangs": gettext_noop("The program hangs"),
    "output-floods": gettext_noop("The program floods its output"),
    "program-reports-error": gettext_noop("The program refuses the case"),
    "program-cannot-start": gettext_noop("The program does not start"),
    "program": gettext_noop("The program crashes"),
    "output-is-empty": gettext_noop("The output is empty"),
    "output-not-written": gettext_noop("No output is written"),
    "output-is-broken-json": gettext_noop("The output is not valid JSON"),
    "output-needs-number": gettext_noop("The output has text for a number"),
    "output-row-width": gettext_noop("The output has the wrong number of values"),
    "output-repeats": gettext_noop("The output has somebody twice"),
    "output-has-stranger": gettext_noop("The output has somebody too many"),
    "output-leaves-out": gettext_noop("The output leaves somebody out"),
    "output": gettext_noop("The output cannot be used"),
    "json": gettext_noop("The output’s JSON lacks the answer"),
}
_UNREAD = ("output-is-empty", "output-is-no-table", "output-is-no-pairing", "output-row-width")
_WANTED_PAIRS = gettext_noop(
    "We expect a line for each pair, with two start numbers: White, then Black. "
    "The bye is a pair with 0."
)
_WANTED_ROWS = gettext_noop(
    "We expect a line for each participant: the start number, the rank, "
    "and then a value for each entry of the list, points first."
)
_MISTAKES = {
    "raw-scores": gettext_noop("Opponents’ scores are not adjusted"),
    "worthless-dummy": gettext_noop("Unplayed rounds add nothing"),
    "both-caps": gettext_noop("A forfeit gets both caps"),
    "adjusted-dummy": gettext_noop("The dummy starts from the adjusted score"),
    "final-forfeits-as-draws": gettext_noop("Final forfeit losses count as draws"),
    "forfeits-as-games": gettext_noop("Forfeits count as games"),
    "plain-cuts": gettext_noop("Cuts ignore absences"),
    "self-draws": gettext_noop("Unplayed rounds count as draws against oneself"),
    "smallest-product": gettext_noop("The cut takes the smallest product"),
    "rated-forfeits": gettext_noop("Forfeits enter the average rating"),
    "whole-score": gettext_noop("Performance uses the whole score"),
    "win-for-won": gettext_noop("WIN and WON are mixed up"),
    "no-forfeit-wins": gettext_noop("Forfeit wins are not counted as wins"),
    "ranks-despite-gaps": gettext_noop("Direct Encounter ignores the missing games"),
    "from-the-bottom": gettext_noop("Direct Encounter also places from the bottom"),
    "one-place-a-table": gettext_noop("Direct Encounter makes a new table after each place"),
    "one-table": gettext_noop("Direct Encounter is applied only once"),
    "first-game": gettext_noop("Direct Encounter counts only the first game"),
}
_CHANGES = {
    "round": gettext_noop("The last round is left out"),
    "primary": gettext_noop("The wrong primary score"),
    "unrated": gettext_noop("Another rating for the unrated"),
    "rounding": gettext_noop("Another way of rounding"),
    "readings": gettext_noop("The literal reading"),
}
_DISPUTES = {
    Dispute.READING: gettext_noop(
        "FIDE’s reference program and the letter of the regulations part here. We follow the "
        "first, and this program the second. That is another reading, not a mistake."
    ),
    Dispute.RESTART: gettext_noop(
        "Once the secondary score has divided a group, we finish Direct Encounter on that score, "
        "as FIDE’s reference program does. This program returns to the primary score at once. "
        "Article 13.3.3 can be read either way."
    ),
    Dispute.FORFEITS: gettext_noop(
        "In an earlier match no game was played, but each team won a board by forfeit. We take "
        "that match as unplayed. The program’s pairing is right if it counts as played, and the "
        "rules do not say which it is."
    ),
    Dispute.PRECISION: gettext_noop(
        "The program rounds in its own way, or ranks by the values as it prints them. We compare "
        "exact values, and put an undefined one last. The regulations name no precision."
    ),
    Dispute.SYSTEM: gettext_noop(
        "The pairing is legal, and this is no failure: either no second program confirms our "
        "reading of the system, or the system lets a director adjust it."
    ),
    Dispute.NUMBERING: gettext_noop(
        "The program’s colours are right if somebody who has missed every round so far keeps a "
        "pairing number. We take that player for a late entry, who has none yet. A TRF cannot "
        "tell the two apart, so this is no failure."
    ),
    Dispute.UNFINISHED: gettext_noop(
        "The event is not over, and the regulations speak only of final standings. We cap a bye’s "
        "dummy by the rounds so far, and draw no round for Fore Buchholz until the last. The "
        "program counts the rounds to come, or draws the latest one."
    ),
    Dispute.ASSUMED: gettext_noop(
        "The file does not state its system, its scoring or its number of rounds, so we had to "
        "assume. A pairing that differs from ours may be right."
    ),
}


def title(group: Group) -> Sentence:
    spot = group.example
    case = spot.judged.case
    if group.trouble is Trouble.NO_ANSWER:
        kind = group.key[0]
        known = _FAULTS.get(kind) or _FAULTS.get(kind.partition("-")[0])
        asked = case.system or case.tiebreaks
        return say(_(known) if known and asked else _("The file cannot be checked"))
    if group.trouble is Trouble.EDITION:
        other = system_name(OTHER_EDITION[case.system].key)
        return say(_("Another edition: {system}"), system=other)
    if group.trouble is Trouble.RULE:
        return _rule_title(group)
    facts = {
        "code": Verbatim(str(spot.descriptor)),
        "name": tiebreak_name(spot.descriptor, teams=bool(case.event.teams)),
    }
    if group.dispute is Dispute.PRECISION:
        return say(_("The precision of an average"))
    if group.dispute is Dispute.UNFINISHED:
        return say(_("Standings before the final round"))
    if group.dispute is Dispute.RESTART:
        return say(_("When {code} returns to the primary score"), **facts)
    if group.dispute:
        return say(_("The literal reading of {code}: {name}"), **facts)
    if group.trouble is Trouble.KNOWN:
        return _known_title(group, Verbatim(str(spot.descriptor)))
    if group.trouble is Trouble.COMPANY and (others := _company(group)):
        return say(_("{code} changes when {others} is on the list"), others=others, **facts)
    if group.trouble is Trouble.COMPANY:
        return say(_("{code} changes with the rest of the list"), **facts)
    if group.trouble is Trouble.RANKS:
        return say(_("Wrong ranks by {code}: {name}"), **facts)
    return say(_("Wrong values of {code}: {name}"), **facts)


def _company(group: Group) -> Sentence:
    listed_ = group.example.judged.case.tiebreaks[1:]
    others = [Verbatim(str(each)) for each in listed_ if each != group.example.descriptor]
    return Sentence(others) if len(others) == 1 else Sentence()


def rule_number(group: Group) -> str:
    """Of the pairing rule that the example goes against, if any."""
    case, objection = group.example.judged.case, group.example.judged.objection
    return article(case.paired.system, deciding(case.paired, objection)) if objection else ""


def _rule_title(group: Group) -> Sentence:
    paired, objection = group.example.judged.case.paired, group.example.judged.objection
    assert objection
    number = rule_number(group)
    words = (
        _("Colours") if objection.rule is Rule.COLOUR else rule_title(paired.system, objection.rule)
    )
    if not number:
        return say(words)
    criterion = number.startswith("C") and not number.startswith("C.0")
    text = _("Criterion {number}: {rule}") if criterion else _("Article {number}: {rule}")
    return say(text, number=Verbatim(number), rule=words)


def _known_title(group: Group, code: Verbatim) -> Sentence:
    cause = cause_of(group.example.judged.case, group.example.level, group.key) or ()
    if len(cause) != 1:
        return say(_("Two departures together, in {code}"), code=code)
    if cause[0].slot == "edition":
        editions = Edition(cause[0].value), group.example.judged.case.ranking.settings.edition
        theirs, ours = map(setting_name, editions)
        return say(_("The {theirs} in place of the {ours}"), theirs=theirs, ours=ours)
    if cause[0].slot == "regime":
        if Regime(cause[0].value) is Regime.SWISS:
            return say(_("A round robin is ranked as a Swiss"))
        return say(_("A Swiss is ranked as a round robin"))
    if known := _MISTAKES.get(cause[0].key) or _CHANGES.get(cause[0].slot):
        return say(_(known))
    return say(
        _("{other} in place of {code}"),
        other=Verbatim(cause[0].value),
        code=Verbatim(cause[0].name),
    )


def verdict(group: Group) -> Iterator[Sentence]:
    spot = group.example
    judged = spot.judged
    if isinstance(judged.answer, Note):
        yield note_sentence(judged.answer)
        if judged.answer.kind in _UNREAD:
            yield say(_(_WANTED_PAIRS if judged.case.system else _WANTED_ROWS))
    elif judged.objection:
        yield from _of_a_pairing(group)
    elif group.trouble is Trouble.KNOWN and not group.dispute:
        text = _("The program’s answers are what you get {cause}.")
        yield _by_guess(text, spot, group.key)
    elif group.trouble is Trouble.COMPANY:
        text = _(
            "Asked for alone, {code} is right. In a longer list it is not, though no tie-break’s "
            "value may depend on what else is listed."
        )
        yield say(text, code=Verbatim(str(spot.descriptor)))
    elif not group.dispute:
        yield from _unexplained(group)
    if group.dispute:
        yield say(_(_DISPUTES[group.dispute]))


def _by_guess(text: str, spot: Spot, guess: Guess) -> Sentence:
    case = spot.judged.case
    cause = cause_of(case, spot.level, guess) or ()
    said = say(text, cause=causes.cause_phrase(cause, case.ranking))
    return cited(said, ", ".join(causes.articles(cause)))


def _of_a_pairing(group: Group) -> Iterator[Sentence]:
    judged = group.example.judged
    assert judged.objection
    if group.trouble is Trouble.EDITION:
        keys = judged.case.system, OTHER_EDITION[judged.case.system].key
        text = _(
            "The program’s pairings are those of “{theirs}”. To test it on that edition, "
            "choose the system {key}."
        )
        yield say(text, theirs=system_name(keys[1]), key=Verbatim(keys[1]))
    objection = objection_sentence(judged.case.paired, judged.objection)
    yield joined([difference(judged), numbered(objection)])
    if judged.case.system == "berger" and not (group.dispute or judged.objection.illegal):
        yield say(_("Here it is a failure, since the program was asked for that very table."))
    if group.trouble is Trouble.RULE and all(map(lapse_of, (group.example, *group.spots[:8]))):
        yield say(_("The program’s pairing is what you get if that rule is left out."))


def _unexplained(group: Group) -> Iterator[Sentence]:
    spot = group.example
    if spot.level == RANKS and spot.judged.standings.columns:
        text = _("The values are right, but the ranks do not follow from them.")
        yield cited(say(text), "4.2")
        return
    yield say(_("No edition, setting, modifier or known mistake gives the program’s answers."))
    fitting = (each for each in guesses(spot.judged.case, spot.level) if follows(*spot, each))
    for guess in islice(fitting, 1):
        text = _("It may be a clue that in this one example they are what you get {cause}.")
        yield _by_guess(text, spot, guess)


def extent(group: Group) -> Sentence:
    names = listed([*map(Verbatim, group.names)], 5)
    text = ngettext("In one case: {names}.", "In {count} cases: {names}.", len(group.names))
    parts = [say(text, count=len(group.names), names=names)]
    if len(codes := group.descriptors) > 1:
        parts.append(say(_("It touches {codes}."), codes=listed([Verbatim(str(c)) for c in codes])))
    return joined(parts)
