"""A round to pair laid out: what each participant is due, both pairings, and our working."""

from itertools import zip_longest

from tbengine.conform.cases import Case
from tbengine.conform.judging import Judged
from tbengine.model.rounds import Colour
from tbengine.narrate.conform.blocks import MOST_ROWS, Cell, Grid, Trace
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, Verbatim, joined, listed, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.stories import story
from tbengine.narrate.pairing.voice import colour_name, strength_name
from tbengine.pairing.steps import Pair, Proposal


def standing_headings(case: Case) -> list[str]:
    return [_("Score"), *[_("Due")] * _has_dues(case)]


def standing(case: Case, number: int) -> list[str]:
    """The score, and the colour due, with which a participant enters the round."""
    field = case.paired.field
    if not (entrant := field.by_number.get(number)):
        return [_("absent"), *[""] * _has_dues(case)]
    colour, strength = case.paired.system.preference(field, entrant)
    due = _("{colour}, {strength}").format(
        colour=colour_name(colour), strength=strength_name(strength)
    )
    return [score(entrant.score), *[due if strength else ""] * _has_dues(case)]


def _has_dues(case: Case) -> bool:
    system, field = case.paired.system, case.paired.field
    dues = (system.preference(field, entrant).strength for entrant in field.entrants)
    return system.is_swiss and system.has_colours and any(dues)


def conditions(case: Case) -> Sentence:
    """What the pairing rests on, besides the results."""
    system, field, said = case.paired.system, case.paired.field, []
    if system.is_swiss and system.has_colours and field.first_colour is not Colour.UNKNOWN:
        text = _("The colour drawn for round 1 is {colour}.")
        said.append(say(text, colour=colour_name(field.first_colour)))
    if any(entrant.virtual for entrant in field.entrants):
        said.append(say(_("The scores include the virtual points of acceleration.")))
    return joined(said)


def numbered(sentence: Sentence) -> Sentence:
    """A program's pairs are start numbers, so a name gets its number when it first comes up."""
    parts, seen = [*sentence.parts], {0}
    for index, part in enumerate(parts):
        if isinstance(part, Verbatim) and part.participant not in seen:
            seen.add(part.participant)
            parts[index] = Verbatim(f"{part} ({part.participant})", part.participant)
    return Sentence(parts)


def both_pairings(judged: Judged) -> tuple[list[Pair], list[Pair]]:
    """Ours and theirs, with the bye last and against 0."""
    theirs = judged.answer
    assert isinstance(theirs, Proposal)
    return judged.case.paired.pairing.pairs, [*theirs.pairs, *((n, 0) for n in theirs.byes)]


def pair_text(pair: Pair) -> str:
    return f"{pair[0]}–{pair[1]}" if pair[1] else _("{number} bye").format(number=pair[0])


def difference(judged: Judged) -> Sentence:
    """Theirs comes last, since an objection goes on with “That pairing”."""

    def only(pairs: list[Pair], others: list[Pair]) -> Sentence:
        bye = _("the bye for {number}")
        own = (pair for pair in pairs if pair not in others)
        return listed([pair_text(p) if p[1] else bye.format(number=p[0]) for p in own], 4)

    ours, theirs = both_pairings(judged)
    facts = {"ours": only(ours, theirs), "theirs": only(theirs, ours)}
    text = _("In the example below, where we have {ours}, the program has {theirs}.")
    return say(text, **facts) if all(facts.values()) else Sentence()


def pairings(judged: Judged, *, predicted: bool) -> Grid:
    ours, theirs = both_pairings(judged)
    if len(ours) > MOST_ROWS:
        ours, theirs = [p for p in ours if p not in theirs], [p for p in theirs if p not in ours]
    rows = [
        [
            Cell(pair_text(own) if own else ""),
            Cell(pair_text(other) if other else "", other not in ours),
        ]
        for own, other in zip_longest(ours, theirs)
    ]
    caption = _("Round {round}, White first").format(round=judged.case.round)
    headings = [_("Ours"), _("Predicted") if predicted else _("Program")]
    return Grid(caption, headings, rows[:MOST_ROWS])


def stories(judged: Judged) -> Trace:
    """Why our pairing is as it is, for the first two whom the program treats otherwise."""
    ours, theirs = both_pairings(judged)
    paired = judged.case.paired
    numbers = [pair[0] for pair in ours if pair not in theirs][:2]
    told = (story(paired, number) for number in numbers)
    names = listed([name(judged.case.event, number) for number in numbers])
    parts = (joined([s.opponent, s.colour, s.bye if not s.opponent else ""]) for s in told)
    return Trace(numbered(say(_("Our working for {names}"), names=names)), [*map(numbered, parts)])
