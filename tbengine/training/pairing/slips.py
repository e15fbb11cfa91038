"""Wrong ways to pair, each as the answers that it gives. Released addresses rest on the traps."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from tbengine.model.rounds import FORFEITS, OVER_THE_BOARD, Colour, Result
from tbengine.pairing import colours
from tbengine.pairing.colours import Allocation, Meeting, Preference, Strength, preference
from tbengine.pairing.dutch.brackets import pair_bracket
from tbengine.pairing.dutch.criteria import COLOURS, CRITERIA_2026
from tbengine.pairing.dutch.rounds import Round
from tbengine.pairing.dutch.stage import Edition
from tbengine.pairing.dutch.system import EDITION_2026
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.steps import Board, Candidate, ColourRule, Pair, Rule
from tbengine.training.blank import Role, key_of
from tbengine.training.pairing import cells
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

Answers = dict[str, int]  # by key
Method = Callable[[Problem], Answers]
Prefer = Callable[[str], Preference]
_FLOATS = frozenset(each.rule for each in CRITERIA_2026[CRITERIA_2026.index(COLOURS[-1]) + 1 :])


def _forfeits_played(field: Field) -> Field:
    def changed(entrant: Entrant) -> Entrant:
        games = field.event.players_by_number[entrant.number].rounds[: field.round - 1]
        had = "".join(game.colour for game in games if game.result in OVER_THE_BOARD | FORFEITS)
        return replace(entrant, past=replace(entrant.past, colours=had))

    return replace(field, entrants=tuple(map(changed, field.entrants)))


def _by_difference(had: str) -> Preference:
    difference = 2 * had.count("w") - len(had)
    if not difference:
        return Preference(Colour(had[-1]).opposite, Strength.MILD) if had else preference(had)
    colour = Colour.BLACK if difference > 0 else Colour.WHITE
    return Preference(colour, Strength.ABSOLUTE if abs(difference) > 1 else Strength.STRONG)


def _by_last_game(had: str) -> Preference:
    right = preference(had)
    return Preference(Colour(had[-1]).opposite, right.strength) if had else right


def _first_difference(meeting: Meeting) -> Board | None:
    higher, lower = meeting.higher, meeting.lower
    had = colours.latest_difference(higher.past.colours[::-1], lower.past.colours[::-1])
    return colours.giving(had.opposite, higher, lower, ColourRule.ALTERNATE) if had else None


def _round_by_round(field: Field, meeting: Meeting) -> Board | None:
    higher, lower = meeting.higher, meeting.lower
    own, theirs = (field.event.players_by_number[e.number].rounds for e in (higher, lower))
    for one, other in reversed(list(zip(own, theirs, strict=True))):
        if {one.result, other.result} <= OVER_THE_BOARD and one.colour is not other.colour:
            return colours.giving(other.colour, higher, lower, ColourRule.ALTERNATE)
    return None


def _colours(
    problem: Problem,
    *,
    forfeits: bool = False,
    prefer: Prefer = preference,
    rules: Sequence[Allocation] = colours.DUTCH_ALLOCATION,
    by_number: bool = False,
) -> Answers:
    field = _forfeits_played(problem.round.field) if forfeits else problem.round.field
    players, answers = [field.by_number[number] for number in problem.subjects], {}
    for each in players:
        answers[key_of(Role.COLOUR_DIFFERENCE, each.number)] = each.past.colour_difference
        due = cells.PREFERENCES.index(prefer(each.past.colours))
        answers[key_of(Role.PREFERENCE, each.number)] = due
    for pair in zip(players[::2], players[1::2], strict=False):
        higher, lower = sorted(pair, key=lambda each: each.tpn) if by_number else pair
        wanted = prefer(higher.past.colours), prefer(lower.past.colours)
        board = colours.allocate(Meeting(higher, lower, *wanted, field.first_colour), rules)
        numbers = pair[0].number, pair[1].number
        answers[key_of(Role.WHITE, *numbers)] = board.white
        answers[key_of(Role.COLOUR_RULE, *numbers)] = cells.rule_number(board)
    return answers


def _instead(old: Allocation, *new: Allocation) -> tuple[Allocation, ...]:
    return tuple(
        each for rule in colours.DUTCH_ALLOCATION for each in (new if rule is old else (rule,))
    )


def _not_closed_up(problem: Problem) -> Answers:
    rule = partial(_round_by_round, problem.round.field)
    return _colours(problem, rules=_instead(colours.alternate, rule))


def _bye(
    problem: Problem,
    *,
    barring: str = Result.ALLOCATED_BYE + Result.FORFEIT_WIN + Result.FULL_BYE,
    weight: int = 1,
    losses: bool = True,
) -> Answers:
    """`weight` is -1 to favour the most unplayed rounds, and 0 to pass them over."""
    answers, allowed = {}, []
    for each in cells.asked_players(problem):
        unplayed = each.past.unplayed - (
            0 if losses else each.past.results.count(Result.FORFEIT_LOSS)
        )
        may = set(barring).isdisjoint(each.past.results)
        answers[key_of(Role.MAY_HAVE_BYE, each.number)] = int(may)
        answers[key_of(Role.UNPLAYED, each.number)] = unplayed
        allowed += [(each, weight * unplayed)] * may
    return answers | {Role.BYE: cells.first_for_the_bye(allowed)}


def _meeting(problem: Problem, pairs: Sequence[Pair]) -> Answers:
    met = cells.opponents(problem.subjects, pairs)
    return {key_of(Role.OPPONENT, number): other for number, other in met.items()}


def bracket_under(problem: Problem, edition: Edition) -> list[Pair]:
    """The same bracket, paired by other criteria."""
    paired = problem.round
    stage = Round(paired.field, edition).stage_of(paired.pairing.brackets[problem.bracket])
    entrants = stage.graph.entrants
    return [(entrants[a].number, entrants[b].number) for a, b in pair_bracket(stage)]


def without(rules: frozenset[Rule]) -> Edition:
    kept = tuple(each for each in CRITERIA_2026 if each.rule not in rules)
    return replace(EDITION_2026, criteria=kept, shortcuts=False)


def _ignoring(*rules: Rule) -> Method:
    return lambda problem: _meeting(problem, bracket_under(problem, without(frozenset(rules))))


def _natural(problem: Problem) -> Candidate:
    paired = problem.round
    return paired.system.candidates(paired.field, paired.pairing, problem.bracket)[0]


def _neighbours(problem: Problem) -> Answers:
    members = problem.subjects
    return _meeting(problem, list(zip(members[::2], members[1::2], strict=False)))


def _folded(problem: Problem) -> Answers:
    members = problem.subjects[: len(problem.subjects) // 2 * 2]
    return _meeting(problem, list(zip(members[: len(members) // 2], members[::-1], strict=False)))


def _transpositions(problem: Problem) -> Iterator[Candidate]:
    tops = [top for top, _other in _natural(problem).pairs]
    others = [number for number in problem.subjects if number not in tops]
    for order in permutations(others):
        yield Candidate(tuple(zip(tops, order, strict=False)), order[len(tops) :])


def _no_exchange(problem: Problem) -> Answers:
    system, field, pairing = problem.round.system, problem.round.field, problem.round.pairing
    bracket = pairing.brackets[problem.bracket]
    if bracket.moved or dict(bracket.pairs).keys() == dict(_natural(problem).pairs).keys():
        return {}

    def values(candidate: Candidate) -> list[object]:
        return [m.value for m in system.measures(field, pairing, problem.bracket, candidate)]

    legal = [each for each in _transpositions(problem) if not system.illegal(field, each.pairs)]
    return _meeting(problem, min(legal, key=values).pairs) if legal else {}


_ON_PREFERENCES: dict[str, Method] = {
    "last-colour-only": partial(_colours, prefer=_by_last_game),
    "two-in-a-row-missed": partial(_colours, prefer=_by_difference),
    "forfeit-has-colour": partial(_colours, forfeits=True),
}
METHODS: dict[Kind, dict[str, Method]] = {
    Kind.PREFERENCE: _ON_PREFERENCES,
    Kind.COLOUR: {
        "strength-ignored": partial(_colours, rules=(colours.grant_both, colours.grant_higher)),
        "history-ignored": partial(_colours, rules=_instead(colours.alternate)),
        "first-difference": partial(_colours, rules=_instead(colours.alternate, _first_difference)),
        "not-closed-up": _not_closed_up,
        "rank-by-number": partial(_colours, by_number=True),
        **_ON_PREFERENCES,
    },
    Kind.BYE: {
        "second-bye": partial(_bye, barring="", weight=0),
        "forfeit-win-no-bar": partial(_bye, barring=Result.ALLOCATED_BYE + Result.FULL_BYE),
        "full-bye-no-bar": partial(_bye, barring=Result.ALLOCATED_BYE + Result.FORFEIT_WIN),
        "any-bye-bars": partial(_bye, barring="U+FHZ"),
        "unplayed-ignored": partial(_bye, weight=0),
        "most-unplayed": partial(_bye, weight=-1),
        "forfeit-loss-played": partial(_bye, losses=False),
    },
    Kind.BRACKET: {
        "first-candidate": lambda problem: _meeting(problem, _natural(problem).pairs),
        "colours-ignored": _ignoring(Rule.PREFERENCES, Rule.STRONG_PREFERENCES, *_FLOATS),
        "floats-first": _ignoring(Rule.PREFERENCES, Rule.STRONG_PREFERENCES),
        "strong-ignored": _ignoring(Rule.STRONG_PREFERENCES),
        "floats-ignored": _ignoring(*_FLOATS),
        "no-exchange": _no_exchange,
        "neighbours": _neighbours,
        "top-against-bottom": _folded,
        **_ON_PREFERENCES,
    },
}


def changes(problem: Problem, slip: str) -> Answers:
    """The cells that a wrong method gets wrong, with what it puts there."""
    right = {blank.key: blank.answer for blank in cells.cells(problem)}
    theirs = METHODS[problem.kind][slip](problem)
    return {key: value for key, value in theirs.items() if right.get(key, value) != value}
