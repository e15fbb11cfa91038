"""What a pairing problem asks, the rule that it needs, and its solution."""

from collections.abc import Iterator
from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.moves import move_sentence, outcome_sentence
from tbengine.narrate.pairing.objections import colour_sentence, objection_sentence
from tbengine.narrate.pairing.voice import citing, meeting, names, preference_name, who
from tbengine.narrate.sheets import Remark
from tbengine.pairing.colours import preference
from tbengine.pairing.steps import Candidate, Rule
from tbengine.training.blank import Blank, Role
from tbengine.training.pairing.cells import asked_pairs
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

_PREFERENCES = _(
    "Count only the games that were played. A difference beyond ±1, or the same colour in the last "
    "two games, gives an absolute preference for the other colour. Otherwise ±1 gives a strong "
    "preference for the colour had less often, and 0 a mild one to alternate. [Article 1.7]"
)
_RULES = {
    Kind.PREFERENCE: (_PREFERENCES,),
    Kind.COLOUR: (
        _PREFERENCES,
        _(
            "The first rule that decides: grant both preferences; grant the stronger; reverse the "
            "latest difference between the two lists of played colours; grant the preference of "
            "the higher-ranked player, by score and then by number. [Article 5.2]"
        ),
    ),
    Kind.BYE: (
        _(
            "Nobody gets the bye who has had it, or has had a full point without playing. "
            "[Criterion C2]"
        ),
        _(
            "Of the others it goes to the lowest score, and there to the fewest unplayed rounds, "
            "of whatever kind. [Criteria C5 and C9]"
        ),
    ),
    Kind.BRACKET: (
        _(
            "A moved-down player is paired first, and tries the others from the top. Of the rest, "
            "the upper half meets the lower half. Try every order of the lower half before you "
            "exchange players between the halves. [Articles 3 and 4]"
        ),
        _(
            "Nobody meets twice, and no two with the same absolute preference meet. Take the first "
            "pairing that denies the fewest preferences, then the fewest strong ones, and then "
            "repeats the fewest floats. [Criteria C1, C3 and C12 to C17]"
        ),
        _PREFERENCES,
    ),
}
_PASSED_OVER: dict[StrEnum, str] = {
    Rule.BYE_SCORE: _("{name} may have it, but has a higher score than {other}."),
    Rule.BYE_UNPLAYED: _("{name} may have it, but has more unplayed rounds than {other}."),
}
# On paper there is no list to choose from.
_NOTATION = _("A preference is a colour, and mild, strong or absolute.")
_DIRECTIONS = {
    Kind.PREFERENCE: (
        _("The colour difference is games with White less games with Black."),
        _NOTATION,
    ),
    Kind.COLOUR: (_NOTATION, _("The rules are those of Article 5.2, numbered 1 to 5.")),
    Kind.BYE: (_("Here the rest of the round makes no difference to who gets it."),),
    Kind.BRACKET: (
        _NOTATION,
        _("↓ and ↑ are the floats of the last two rounds, the later on the right. A dot is none."),
        _("The lower brackets make no difference here."),
    ),
}


def setting(problem: Problem) -> Sentence:
    field = problem.round.field
    text = ngettext(
        "A Swiss of {players} players and {rounds} rounds, after {count} round. "
        "It is paired by the Dutch system of 2026.",
        "A Swiss of {players} players and {rounds} rounds, after {count} rounds. "
        "It is paired by the Dutch system of 2026.",
        field.round - 1,
    )
    return say(text, players=len(field.entrants), rounds=field.rounds, count=field.round - 1)


def task(problem: Problem) -> Sentence:
    field, bracket = problem.round.field, problem.round.pairing.brackets[problem.bracket]
    if problem.kind is Kind.PREFERENCE:
        text = gettext("Which colour is each of these players due in round {round}?")
    elif problem.kind is Kind.COLOUR:
        text = gettext("These pairs meet in round {round}. Who has White, and by which rule?")
    elif problem.kind is Kind.BYE:
        text = gettext("Everyone takes part in round {round}. Who gets the bye?")
    elif bracket.moved:
        text = gettext(
            "Pair the bracket on {score} for round {round}. {moved} has moved down to it."
        )
    else:
        text = gettext(
            "Pair the bracket on {score} for round {round}. Nobody has moved down to it."
        )
    moved = names(field, bracket.moved)
    return say(text, round=field.round, score=score(bracket.score), moved=moved)


def directions(problem: Problem) -> list[str]:
    return [*map(gettext, _DIRECTIONS[problem.kind])]


def rule(problem: Problem) -> list[Remark]:
    return [Remark(say(gettext(text))) for text in _RULES[problem.kind]]


def signed(difference: int) -> str:
    return "+" * (difference > 0) + score(difference)


def _history(problem: Problem, number: int) -> Sentence:
    field = problem.round.field
    past, name = field.by_number[number].past, who(field, number)
    if not past.colours:
        return say(gettext("{name} has not played yet, so has no preference."), name=name)
    text = gettext("{name} has played {colours}, a difference of {difference}: {preference}.")
    if past.colours[-2:] in ("ww", "bb"):
        text = gettext(
            "{name} has played {colours}, a difference of {difference}, "
            "and had the same colour in the last two games: {preference}."
        )
    return say(
        text,
        name=name,
        colours="\N{NO-BREAK SPACE}".join(past.colours.upper()),
        difference=signed(past.colour_difference),
        preference=preference_name(preference(past.colours)),
    )


def _colours(problem: Problem, number: int) -> Sentence:
    paired = problem.round
    board = paired.pairing.board_of(number)
    assert board
    opening = say(
        gettext("{white} has White against {black}."),
        white=who(paired.field, board.white),
        black=who(paired.field, board.black),
    )
    return joined([opening, colour_sentence(paired, board)])


def _for_the_bye(problem: Problem, number: int) -> Sentence:
    paired = problem.round
    entrant, name = paired.field.by_number[number], who(paired.field, number)
    if objection := paired.why_not(number, 0).objection:
        reason = objection_sentence(paired, objection, placed=False)
        if objection.illegal:
            return reason
        if text := _PASSED_OVER.get(objection.rule):
            said = say(gettext(text), name=name, other=who(paired.field, paired.pairing.bye))
            return citing(paired.system, objection.rule, said)
        return say(gettext("Suppose that {name} had it. {reason}"), name=name, reason=reason)
    if not entrant.past.unplayed:
        text = gettext("{name} gets the bye, with a score of {score} and no unplayed round.")
        return say(text, name=name, score=score(entrant.score))
    text = ngettext(
        "{name} gets the bye, with a score of {score} and {count} unplayed round.",
        "{name} gets the bye, with a score of {score} and {count} unplayed rounds.",
        entrant.past.unplayed,
    )
    return say(text, name=name, score=score(entrant.score), count=entrant.past.unplayed)


def _candidate(problem: Problem, candidate: Candidate) -> Sentence:
    field = problem.round.field
    pairs = joined([meeting(field, *pair) for pair in candidate.pairs], "; ")
    text = gettext("That gives {pairs}.")
    if candidate.floaters:
        text = gettext("That gives {pairs}, and {floater} floats down.")
    return say(text, pairs=pairs, floater=names(field, candidate.floaters))


def _steps(problem: Problem) -> Iterator[Sentence]:
    paired = problem.round
    place = paired.field, paired.pairing, problem.bracket
    steps = paired.system.candidates(*place)
    for step in steps:
        outcome = outcome_sentence(paired, paired.system.fault(*place, step), step is steps[-1])
        yield joined([move_sentence(paired, step), _candidate(problem, step), outcome])


def reasons(problem: Problem, blank: Blank) -> list[Remark]:
    """For the second hint: what lies behind one cell."""
    if blank.role in (Role.COLOUR_DIFFERENCE, Role.PREFERENCE):
        return [Remark(_history(problem, blank.number))]
    if blank.role in (Role.WHITE, Role.COLOUR_RULE):
        return [Remark(_colours(problem, blank.number))]
    if blank.role is Role.OPPONENT:
        return [Remark(next(_steps(problem)))]
    return []


def solution(problem: Problem) -> tuple[Remark, ...]:
    if problem.kind is Kind.BYE:
        bye = problem.round.pairing.bye
        order = [*(number for number in reversed(problem.subjects) if number != bye), bye]
        return tuple(Remark(_for_the_bye(problem, number)) for number in order)
    said = [_history(problem, number) for number in problem.subjects]
    if problem.kind is Kind.COLOUR:
        said += [_colours(problem, higher.number) for higher, _lower in asked_pairs(problem)]
    elif problem.kind is Kind.BRACKET:
        said = [joined(said), *_steps(problem)]
    return tuple(map(Remark, said))
