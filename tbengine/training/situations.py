"""The generator: play small events until one shows the situation that was asked for.

Whether one does is read off the engine's values, which the regulations fix. Released addresses
rest on the order in which the dice are thrown, so a change here needs a new version.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tbengine.analysis.diagnosis.variants import Variant
from tbengine.model.limits import check_time
from tbengine.model.rounds import OVER_THE_BOARD
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Score
from tbengine.tiebreaks.choosing import parse_scoring
from tbengine.tiebreaks.editions import Readings
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.ranking import Ranking, Tie
from tbengine.tiebreaks.settings import Choices, settle
from tbengine.training.casting import cast
from tbengine.training.dice import Dice
from tbengine.training.lists import offered_lists
from tbengine.training.pairing.situations import Search as PairingSearch
from tbengine.training.playing import Play, Shape
from tbengine.training.problems import Problem, Spec, place_within, shown_value
from tbengine.training.recipes import Kind
from tbengine.training.slips import mistaken, slips
from tbengine.training.topics import TOPICS

LARGEST_TIE = 5


@lru_cache(maxsize=256)
def problem_for(spec: Spec) -> Problem:
    return generate(spec)


def generate(spec: Spec) -> Problem:
    search = PairingSearch(spec) if TOPICS[spec.topic].on_pairing else _Search(spec)
    while True:
        check_time()
        if problem := search.attempt():
            return problem


class _Search:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.recipe = TOPICS[spec.topic].recipes[spec.level - 1]
        self.dice = Dice(spec.version, spec.topic, spec.level, spec.edition, spec.seed, spec.kind)
        self.tiebreaks = parse_list(self.recipe.tiebreaks)
        self.levels = tuple(range(1, len(self.tiebreaks))) or (0,)
        self.level = self.levels[-1]
        self.trap: Variant | None = None

    def attempt(self) -> Problem | None:
        dice, recipe, kind = self.dice, self.recipe, self.spec.kind
        play = Play(dice, self._shape())
        if not play.run() or play.largest_tie < recipe.tie:
            return None
        unrated = dice.chance(50) if kind is Kind.CHOOSE else "/U" in recipe.tiebreaks
        scoring = parse_scoring(recipe.scoring) if recipe.scoring else Scoring()
        primary = Score.GAME if self.tiebreaks[0].code == "GPTS" else Score.MATCH
        event = cast(dice, play, scoring, primary, unrated=unrated)
        choices = Choices(self.tiebreaks, edition=self.spec.edition, readings=Readings.REFERENCE)
        ranking = Ranking(event, settle(event, choices))
        problem = Problem(kind, ranking, self.levels, (), self.spec, recipe.trap, recipe.given)
        if kind is Kind.CHOOSE:
            swiss = not play.shape.cycles
            lists = offered_lists(dice, self.spec.level, swiss=swiss, unrated=unrated)
            return replace(problem, offered=lists)
        if recipe.trap and not self.trap:
            self.trap = slips(ranking, self.levels)[recipe.trap]
        wrong = mistaken(ranking, self.trap) if self.trap else None
        if kind is Kind.ORDER or problem.of_a_group:
            return next(self._ties(problem, wrong), None)
        return next(self._singles(problem, wrong), None)

    def _shape(self) -> Shape:
        shape = self.recipe.shape
        if self.spec.kind is Kind.CHOOSE and self.dice.chance(50):
            return Shape(8, cycles=1)
        letters = "X" if shape.cycles else "XU" if shape.teams else "XXHHZWWLE"
        extras = [self.dice.pick(letters) for _each in range(self.recipe.extras)]
        return replace(shape, incidents=shape.incidents + "".join(extras))

    def _fit(self, ranking: Ranking, number: int) -> bool:
        """Someone who hardly played, or has no value, makes a poor example."""
        rounds = ranking.scores.rounds[number]
        played = sum(game.result in OVER_THE_BOARD for game in rounds)
        return 2 * played > len(rounds) and ranking.values[self.level][number] is not None

    def _shows(self, problem: Problem, wrong: Ranking | None, number: int) -> bool:
        ranking, level, placed = problem.ranking, self.level, problem.of_a_group
        if not self._fit(ranking, number) or not self.recipe.sign(ranking.working(level, number)):
            return False
        if wrong is None:
            return True
        placed = placed or self.recipe.trap == "wrong-way"
        right, theirs = (shown_value(r, level, number, placed=placed) for r in (ranking, wrong))
        return theirs is not None and theirs != right

    def _singles(self, problem: Problem, wrong: Ranking | None) -> Iterator[Problem]:
        ranking, numbers = problem.ranking, self.dice.shuffled(problem.ranking.scores.numbers)
        score = ranking.scores.score
        for number in numbers:
            if not score[number] or not self._shows(problem, wrong, number):
                continue
            others = [n for n in numbers if n != number and self._fit(ranking, n)]
            others.sort(key=lambda n: abs(score[n] - score[number]))
            count = self.spec.level + 1 if problem.kind is Kind.ERROR else self.spec.level // 3
            subjects = tuple(sorted((number, *others[:count])))
            yield self._published(replace(problem, subjects=subjects), wrong, (number,))

    def _ties(self, problem: Problem, wrong: Ranking | None) -> Iterator[Problem]:
        ranking = problem.ranking
        for tie in ranking.split(ranking.everyone):
            members = tuple(sorted(tie.members))
            if (
                max(self.recipe.tie, 2) <= len(members) <= LARGEST_TIE
                and any(self._shows(problem, wrong, number) for number in members)
                and (problem.of_a_group or self._is_worked_through(ranking, tie))
            ):
                yield self._published(replace(problem, subjects=members), wrong, members)

    def _is_worked_through(self, ranking: Ranking, tie: Tie) -> bool:
        """A later entry of a list must be needed, and must part somebody."""
        if not all(self._fit(ranking, number) for number in tie.members):
            return False
        before = min(self.level - 1, 1)

        def parts(last: int) -> int:
            return len({place_within(ranking, 1, last, number) for number in tie.members})

        return parts(self.level) > parts(before) and (not before or parts(before) > 1)

    def _published(
        self, problem: Problem, wrong: Ranking | None, spoilt: tuple[int, ...]
    ) -> Problem:
        if problem.kind is not Kind.ERROR or wrong is None:
            return problem
        values = {
            number: shown_value(
                wrong if number in spoilt else problem.ranking,
                self.level,
                number,
                placed=problem.of_a_group,
            )
            for number in problem.subjects
        }
        return replace(problem, published=values)
