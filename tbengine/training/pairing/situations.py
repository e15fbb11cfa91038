"""Play small events by the Dutch system until the next round shows what was asked for.

The regulations fix every pairing, so released addresses rest only on the dice and on these tests.
"""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from tbengine.model.event import Event, Player
from tbengine.model.rounds import Colour, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Score
from tbengine.pairing.dutch.system import DUTCH
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Pair, Rule
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, settle
from tbengine.training.blank import Role
from tbengine.training.casting import cast
from tbengine.training.dice import Dice
from tbengine.training.pairing import slips
from tbengine.training.pairing.cells import first_for_the_bye
from tbengine.training.playing import Play
from tbengine.training.problems import Problem, Spec
from tbengine.training.recipes import Kind
from tbengine.training.topics import TOPICS

ROUNDS = 7  # so that the round to pair is never the final one, which has topscorers
_ON_THE_BYE = frozenset({Rule.SECOND_BYE, Rule.BYE_SCORE, Rule.BYE_UNPLAYED})
# A learner sees one bracket, so what lies below it must make no difference.
_ALONE = structs.replace(
    slips.without(frozenset({Rule.NEXT_DOWNFLOATERS, Rule.NEXT_SCORES, Rule.BYE_UNPLAYED})),
    always_completes=False,
    lowest_bye=False,
)
# The cells of which the topic’s typical mistake must change one.
_CONCLUSIONS = {
    Kind.PREFERENCE: (Role.PREFERENCE,),
    Kind.COLOUR: (Role.WHITE,),
    Kind.BYE: (Role.MAY_HAVE_BYE, Role.BYE),
    Kind.BRACKET: (Role.OPPONENT,),
}


def _in_dutch(event: Event) -> Event:
    return structs.replace(
        event, scheduled_rounds=ROUNDS, pairing_system=DUTCH.code, first_colour=Colour.WHITE
    )


def _next_round(event: Event, left_out: tuple[int, ...] = ()) -> Paired | None:
    try:
        return Pairer(event, DUTCH).pair(left_out=left_out)
    except NoPairing:
        return None


class _DutchPlay(Play):
    def _swiss_round(self, byes: dict[int, Result]) -> list[Pair] | None:
        waiting = Round(Result.ABSENT)
        players = [Player(n, str(n), (*self.rounds[n], waiting)) for n in self.numbers]
        paired = _next_round(_in_dutch(Event("", tuple(players))), tuple(byes))
        if paired is None:
            return None
        if paired.pairing.bye:
            byes[paired.pairing.bye] = Result.ALLOCATED_BYE
        return [(board.white, board.black) for board in paired.pairing.boards]


class Search:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.recipe = spec, TOPICS[spec.topic].recipes[spec.level - 1]
        self.dice = Dice(spec.version, spec.topic, spec.level, spec.edition, spec.seed, spec.kind)

    def attempt(self) -> Problem | None:
        play, kind = _DutchPlay(self.dice, self.recipe.shape), self.spec.kind
        if not play.run():
            return None
        event = _in_dutch(cast(self.dice, play, Scoring(), Score.MATCH, unrated=False))
        if not (paired := _next_round(event)):
            return None
        ranking = Ranking(event, settle(event, Choices(parse_list(self.recipe.tiebreaks))))
        problem = Problem(kind, ranking, (0,), (), self.spec, self.recipe.trap, paired=paired)
        choosing = {
            Kind.PREFERENCE: self._players,
            Kind.COLOUR: self._boards,
            Kind.BYE: self._lowest,
            Kind.BRACKET: self._brackets,
        }
        return next(filter(self._springs_the_trap, choosing[kind](problem)), None)

    def _springs_the_trap(self, problem: Problem) -> bool:
        conclusion = _CONCLUSIONS[problem.kind]
        return any(key.startswith(conclusion) for key in slips.changes(problem, problem.trap))

    def _players(self, problem: Problem) -> Iterator[Problem]:
        """No two with the same colours."""
        unlike = {
            e.past.colours: e.number for e in self.dice.shuffled(problem.round.field.entrants)
        }
        count = self.spec.level + 3
        if len(unlike) >= count:
            yield replace(problem, subjects=tuple(sorted([*unlike.values()][:count])))

    def _boards(self, problem: Problem) -> Iterator[Problem]:
        """No two that one rule decides."""
        entrants, count = problem.round.field.by_number, min(self.spec.level + 1, 3)
        boards = problem.round.pairing.boards
        unlike = {board.rule: board for board in self.dice.shuffled(boards)}
        chosen = sorted([*unlike.values()][:count], key=boards.index)
        pairs = [sorted((b.white, b.black), key=lambda n: entrants[n].rank) for b in chosen]
        if len(pairs) == count:
            yield replace(problem, subjects=tuple(number for pair in pairs for number in pair))

    def _lowest(self, problem: Problem) -> Iterator[Problem]:
        """The foot of the field, where the criteria on the bye alone must rule out all but one."""
        paired, bye = problem.round, problem.round.pairing.bye
        entrants = paired.field.entrants
        highest = max(paired.field.by_number[bye].score, entrants[-4].score)
        lowest = [each for each in entrants if each.score <= highest]
        allowed = [(e, e.past.unplayed) for e in lowest if paired.system.may_have_bye(e)]
        problem = replace(problem, subjects=tuple(each.number for each in lowest))
        if len(lowest) > 6 or bye == entrants[-1].number or first_for_the_bye(allowed) != bye:
            return
        answers = (paired.why_not(number, 0) for number in problem.subjects if number != bye)
        if all(each.objection and each.objection.rule in _ON_THE_BYE for each in answers):
            yield problem

    def _brackets(self, problem: Problem) -> Iterator[Problem]:
        pairing = problem.round.pairing
        sizes = (4, 5) if self.spec.level == 1 else (4, 5, 6) if self.spec.level == 3 else (5, 6)
        for index, bracket in enumerate(pairing.brackets):
            if (
                len(bracket.members) in sizes
                and len(bracket.moved) == self.recipe.moved
                and len(bracket.floaters) < 2
                and not {*bracket.floaters} & {pairing.bye, *bracket.moved}
            ):
                found = replace(problem, subjects=bracket.members, bracket=index)
                if {*slips.bracket_under(found, _ALONE)} == {*bracket.pairs}:
                    yield found
