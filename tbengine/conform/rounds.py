"""Rounds to pair, taken from random events, and the rules that each of them calls on."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from enum import StrEnum

from msgspec.structs import replace

from tbengine.conform.cases import START_DATES, Case, anonymous, before_round
from tbengine.conform.inventing import composed
from tbengine.conform.lapses import lapses, pairing_by, without
from tbengine.conform.legality import is_legal, keeps_colours
from tbengine.generate.playing import random_rounds
from tbengine.generate.recipes import Rates, Recipe
from tbengine.model.berger import berger_rounds
from tbengine.model.rounds import Colour
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Move, NoPairing, Objection, Proposal, Rule
from tbengine.pairing.systems import system_for
from tbengine.pairing.team.procedure import UpfloatingSwiss
from tbengine.tiebreaks.descriptor import Edition
from tbengine.training.dice import Dice

NEAR = 4
_DATES = {"dutch-2017": date(2019, 5, 18)}
_MOVES = {
    Move.LIMBO: Rule.LIMBO,
    Move.TRANSPOSITION: Rule.TRANSPOSITION,
    Move.EXCHANGE: Rule.EXCHANGE,
}
_TURNED = str.maketrans("wb+-", "bw-+")
_TEAM_CODES = ("FIDE_TEAM_TYPEA_MP_GP", "FIDE_TEAM_TYPEB_MP_GP", "FIDE_TEAM_TYPEA_GP_MP")


def small_recipe(system: str, seed: object) -> Recipe:
    """Few players and many rounds and absences, so that the later criteria come into play."""
    dice = Dice("small", seed)
    entrants = dice.between(6, 14)
    rate = dice.pick((0.0, 0.04, 0.08))
    recipe = Recipe(
        entrants=entrants,
        rounds=dice.between(4, min(entrants - 2, 8)),
        draws=dice.pick((10, 25, 50)),
        rates=Rates(rate, rate, rate, rate / 2, rate / 2),
    )
    return _in_system(recipe, system, dice)


def usual_recipe(system: str, seed: object) -> Recipe:
    dice = Dice("usual", seed)
    entrants = dice.between(8, 20 if system in ("team", "berger") else 40)
    rounds = dice.between(4, min(entrants // 2 + 1, 9))
    return _in_system(Recipe(entrants=entrants, rounds=rounds), system, dice)


def _in_system(recipe: Recipe, system: str, dice: Dice) -> Recipe:
    if system == "team":
        return replace(recipe, system=system, boards=2, code=dice.pick(_TEAM_CODES))
    return replace(recipe, system=system, rounds=None if system == "berger" else recipe.rounds)


def rounds_of(recipe: Recipe, seed: int | str) -> Iterator[Case]:
    """Each round of one event, for as long as there is a legal pairing. They have no names yet."""
    day = _day(recipe.system)
    with suppress(NoPairing):
        for paired, event in random_rounds(recipe, seed):
            field = paired.field
            earlier = before_round(event, field.round, {*field.by_number})
            dated = replace(earlier, start_dates=(day,), first_colour=field.first_colour)
            yield Case("", anonymous(dated, str(seed)), system=recipe.system)


def after_lots(system: str, seed: int) -> Case | None:
    """A final round whose earlier rounds were paired by lot, if it has a legal pairing.

    A system keeps colours and floats so even that its last criteria hardly ever decide.
    """
    games = _by_lot(Dice("lots", seed))
    event = composed(games, Edition.OF_2026)
    if not keeps_colours(event) or not is_legal(event, len(games)):
        return None
    event = replace(
        before_round(event, len(games) + 1, {*event.by_number}),
        scheduled_rounds=len(games) + 1,
        start_dates=(_day(system),),
        pairing_system=system_for(system, event).code,
        first_colour=Colour.WHITE,
    )
    with suppress(NoPairing):
        case = Case("", anonymous(event, str(seed)), system=system)
        return case if case.paired else None
    return None


def _by_lot(dice: Dice) -> list[str]:
    """In half of these events four players beat the other four, mostly with White."""
    camps, seats = dice.chance(50), dice.shuffled("12345678")
    if camps:
        rounds = [[(a, 4 + (a + turn) % 4) for a in range(4)] for turn in range(4)]
    else:
        rounds = [[(a - 1, b - 1) for a, b in pairs] for pairs in berger_rounds(8)]
        rounds = dice.shuffled(rounds)[: dice.between(3, 4)]
    had = dict.fromkeys(range(8), "")
    lines = []
    for pairs in rounds:
        games = []
        for one, other in pairs:
            result = dice.pick("www+" if camps else "wb=")
            tired = had[one][-2:] == "ww" or had[other][-2:] == "bb"
            fresh = had[one][-2:] == "bb" or had[other][-2:] == "ww"
            if tired or (not fresh and dice.chance(15 if camps else 50)):
                one, other, result = other, one, result.translate(_TURNED)
            if result in "wb=":
                had[one], had[other] = had[one] + "w", had[other] + "b"
            games.append(seats[one] + seats[other] + result)
        lines.append(" ".join(games))
    return lines


def _day(system: str) -> date:
    return _DATES.get(system, START_DATES[Edition.OF_2026])


def deciding(paired: Paired, objection: Objection) -> StrEnum:
    """The objection's rule or, for wrong colours, the rule that gives the first such board."""
    board = paired.pairing.board_of(objection.theirs[0].who) if objection.theirs else None
    return board.rule if objection.rule is Rule.COLOUR and board and board.rule else objection.rule


def called_on(paired: Paired) -> set[StrEnum]:
    """Read off the steps: what gave a colour, turned a candidate down, or led to the next one."""
    system, field, pairing = paired.system, paired.field, paired.pairing
    rules = {board.rule for board in pairing.boards if board.rule}
    for index in range(len(pairing.brackets)):
        candidates = system.candidates(field, pairing, index)
        rules.update(_MOVES[each.move] for each in candidates if each.move in _MOVES)
        faults = (system.fault(field, pairing, index, each) for each in candidates[:-1])
        rules.update(fault.rule for fault in faults if fault)
        if _would_strand(paired, index):
            rules.add(Rule.COMPLETION)
    return rules


def _would_strand(paired: Paired, index: int) -> bool:
    """Whether the bracket could do with its natural upfloaters, and only the rest could not."""
    if not isinstance(paired.system, UpfloatingSwiss):
        return False
    choice = paired.system.choice(paired.field, paired.pairing, index)
    graph = choice.graph
    moved = graph.mask(graph.numbers(choice.lower)[: choice.residents.bit_count() % 2])
    return graph.can_pair(choice.residents | moved) and not choice.completes(moved)


def upheld(paired: Paired) -> set[StrEnum]:
    """The rules that object when a bracket's first is given a near opponent, or another the bye.

    This serves for a system that has no sequence of candidates to read them from.
    """
    order = [entrant.number for entrant in paired.field.entrants]
    asked = [(number, 0) for number in order[-3:] if paired.pairing.bye]
    for first in (bracket.residents[0] for bracket in paired.pairing.brackets if bracket.residents):
        asked += ((first, other) for other in order[order.index(first) + 1 :][:NEAR])
    objections = (paired.why_not(*pair).objection for pair in asked)
    return called_on(paired) | {each.rule for each in objections if each}


def turns_on(paired: Paired, rule: StrEnum) -> bool:
    """Whether a program that leaves this rule out pairs otherwise, and is faulted for just that."""
    if (lapse := without(paired.system, rule)) is None:
        return rule in (called_on if lapses(paired.system.key) else upheld)(paired)
    theirs = pairing_by(lapse, paired.field)
    if theirs is None or theirs.pairs == paired.pairing.pairs:
        return False
    objection = paired.system.objection(paired.field, paired.pairing, Proposal.of(theirs))
    return objection is not None and deciding(paired, objection) is rule
