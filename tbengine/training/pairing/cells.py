"""The cells of a pairing problem. Their answers are the engine's."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial

from tbengine.model.rounds import Colour
from tbengine.pairing.colours import NO_PREFERENCE, Meeting, Preference, Strength, allocate
from tbengine.pairing.colours import preference as preference_after
from tbengine.pairing.dutch.system import COLOUR_RULES
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.steps import Board, ColourRule, Pair
from tbengine.training.blank import Blank, Own, Role, key_of
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

# A choice is sent as its place here. Addresses hold those, so add and never reorder.
PREFERENCES = (
    NO_PREFERENCE,
    *(
        Preference(colour, strength)
        for colour in (Colour.WHITE, Colour.BLACK)
        for strength in (Strength.MILD, Strength.STRONG, Strength.ABSOLUTE)
    ),
)


def cells(problem: Problem) -> list[Blank]:
    """In the order in which they are worked out."""
    making = {Kind.PREFERENCE: _dues, Kind.COLOUR: _boards, Kind.BYE: _bye, Kind.BRACKET: _bracket}
    return [*making[problem.kind](problem)]


def asked_players(problem: Problem) -> list[Entrant]:
    return [problem.round.field.by_number[number] for number in problem.subjects]


def asked_pairs(problem: Problem) -> list[tuple[Entrant, Entrant]]:
    """The subjects of a problem on colours come in twos, the higher-ranked first."""
    players = asked_players(problem)
    return list(zip(players[::2], players[1::2], strict=True))


def opponents(members: Iterable[int], pairs: Iterable[Pair]) -> dict[int, int]:
    """Everybody's, with 0 for a downfloater."""
    found = dict.fromkeys(members, 0)
    for one, other in pairs:
        found[one], found[other] = other, one
    return found


def rule_number(board: Board) -> int:
    assert isinstance(board.rule, ColourRule)
    return COLOUR_RULES[board.rule]


def _coded(colours: str) -> Fraction:
    return Fraction(PREFERENCES.index(preference_after(colours)))


def _preference(entrant: Entrant, *, after_difference: bool = False) -> Blank:
    def follow(own: Own) -> Fraction | None:
        difference = own[key_of(Role.COLOUR_DIFFERENCE, entrant.number)]
        if difference not in range(-9, 10):
            return None
        # Earlier games that would give the learner's difference leave the last two as they are.
        more = int(difference) - entrant.past.colour_difference
        return _coded("w" * more + "b" * -more + entrant.past.colours)

    return Blank(
        Role.PREFERENCE,
        entrant.number,
        0,
        _coded(entrant.past.colours),
        follow if after_difference else None,
        options=tuple(range(len(PREFERENCES))),
    )


def _dues(problem: Problem) -> Iterator[Blank]:
    for entrant in asked_players(problem):
        yield Blank(
            Role.COLOUR_DIFFERENCE, entrant.number, 0, Fraction(entrant.past.colour_difference)
        )
        yield _preference(entrant, after_difference=True)


def _allocated(field: Field, pair: tuple[Entrant, Entrant], role: Role, own: Own) -> Fraction:
    first, second = (PREFERENCES[int(own[key_of(Role.PREFERENCE, e.number)])] for e in pair)
    board = allocate(Meeting(*pair, first, second, field.first_colour))
    return Fraction(board.white if role is Role.WHITE else rule_number(board))


def _boards(problem: Problem) -> Iterator[Blank]:
    paired = problem.round
    yield from map(_preference, asked_players(problem))
    for higher, lower in asked_pairs(problem):
        board = paired.pairing.board_of(higher.number)
        assert board
        numbers = higher.number, lower.number
        for role, answer, options in (
            (Role.COLOUR_RULE, rule_number(board), (1, 2, 3, 4, 5)),
            (Role.WHITE, board.white, numbers),
        ):
            follow = partial(_allocated, paired.field, (higher, lower), role)
            yield Blank(role, *numbers, Fraction(answer), follow, options=options)


def first_for_the_bye(allowed: Iterable[tuple[Entrant, Fraction | int]]) -> int:
    """Of players with their unplayed rounds: by C5, then C9, and then the last in rank."""
    ordered = sorted(allowed, key=lambda each: (each[0].score, each[1], -each[0].tpn))
    return ordered[0][0].number if ordered else 0


def _bye(problem: Problem) -> Iterator[Blank]:
    paired, players = problem.round, asked_players(problem)
    for entrant in players:
        allowed = Fraction(paired.system.may_have_bye(entrant))
        yield Blank(Role.MAY_HAVE_BYE, entrant.number, 0, allowed, options=(1, 0))
        yield Blank(Role.UNPLAYED, entrant.number, 0, Fraction(entrant.past.unplayed))

    def follow(own: Own) -> Fraction:
        allowed = [e for e in players if own[key_of(Role.MAY_HAVE_BYE, e.number)]]
        counted = [(e, own[key_of(Role.UNPLAYED, e.number)] or 0) for e in allowed]
        return Fraction(first_for_the_bye(counted))

    yield Blank(Role.BYE, 0, 0, Fraction(paired.pairing.bye), follow, options=problem.subjects)


def _other_side(number: int, above: tuple[int, ...], own: Own) -> Fraction | None:
    """A wrong pair costs one mark, and not one on each side."""
    named = [other for other in above if own[key_of(Role.OPPONENT, other)] == number]
    return Fraction(named[0]) if len(named) == 1 else None


def _bracket(problem: Problem) -> Iterator[Blank]:
    members = problem.subjects
    yield from map(_preference, asked_players(problem))
    met = opponents(members, problem.round.pairing.brackets[problem.bracket].pairs)
    for place, number in enumerate(members):
        options = (*(other for other in members if other != number), 0)
        follow = partial(_other_side, number, members[:place])
        yield Blank(Role.OPPONENT, number, 0, Fraction(met[number]), follow, options=options)
