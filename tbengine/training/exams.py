"""Mock exams: which problems make up a paper, and what its marks come to.

Released addresses rest on the pools and their order: add a paper, and never change one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tbengine.model.notes import refusal
from tbengine.tiebreaks.choosing import parse_option, parse_whole
from tbengine.tiebreaks.descriptor import Edition
from tbengine.training.dice import Dice
from tbengine.training.marking import Marking
from tbengine.training.problems import LAST_SEED, VERSION, Spec, spec_of
from tbengine.training.recipes import LEVELS, Kind
from tbengine.training.topics import TOPICS

PASS_PERCENT = 80
EDITIONS = (Edition.OF_2026, Edition.OF_2023)  # most topics did not exist before


class Paper(StrEnum):
    SHORT = "short"
    FULL = "full"
    TEAMS = "teams"


Pool = tuple[tuple[str, Kind], ...]


def _pool(topics: str, kind: Kind = Kind.WORKING) -> Pool:
    return tuple((topic, kind) for topic in topics.split())


_OWN_RECORD = _pool("wins games-won black-games black-wins progressive-scores rounds-elected")
_ROUND_ROBIN = _pool("sonneborn-berger round-robin-forfeit koya")
_GAPS = _pool(
    "allocated-bye half-point-bye zero-point-bye late-entry forfeit-win forfeit-loss withdrawal "
    "last-round-forfeit bye-cap forfeit-cap"
)
_CUTS = _pool("bye-cut-first medians sonneborn-berger-cut fore-buchholz")
_ENCOUNTER = _pool(
    "direct-encounter encounter-again encounter-stops encounter-uncatchable encounter-forfeit"
)
_RATINGS = _pool("average-rating unrated performance")
_PUBLISHED = _pool("buchholz cuts full-point-bye", Kind.ERROR)
_LISTS = _pool("whole-list", Kind.ORDER) + _pool("choosing-a-list", Kind.CHOOSE)

# A question is drawn from each. No topic is in two pools of one paper.
_POOLS = {
    Paper.SHORT: (_ROUND_ROBIN, _GAPS, _ENCOUNTER, _pool("whole-list", Kind.ORDER)),
    Paper.FULL: (_OWN_RECORD, _ROUND_ROBIN, _GAPS, _CUTS, _ENCOUNTER, _RATINGS, _PUBLISHED, _LISTS),
    Paper.TEAMS: (
        _pool("match-points secondary-score"),
        _pool("team-buchholz sssc"),
        _pool("emmsb emgsb egmsb eggsb"),
        _pool("board-count top-boards bottom-boards"),
        _pool("extended-encounter encounter-boards encounter-chains"),
    ),
}
_MINUTES = {Paper.SHORT: (15, 20, 30), Paper.FULL: (30, 45, 60), Paper.TEAMS: (20, 30, 40)}


@dataclass(frozen=True)
class Exam:
    """All that a paper's address says. Make one with `exam_of`, which checks it."""

    paper: Paper
    level: int
    edition: Edition
    seed: int
    version: int = VERSION

    @property
    def minutes(self) -> int:
        return _MINUTES[self.paper][self.level - 1]

    @property
    def questions(self) -> list[Spec]:
        dice = Dice("exam", self.version, self.paper, self.level, self.edition.value, self.seed)
        specs = []
        for pool in _POOLS[self.paper]:
            topic, kind = dice.pick([q for q in pool if self.edition in TOPICS[q[0]].editions])
            seed = dice.below(1_000_000)
            specs.append(spec_of(topic, self.level, self.edition, seed, kind, self.version))
        return specs


def exam_of(
    paper: str, level: int | str, edition: str, seed: int | str, version: int | str = VERSION
) -> Exam:
    """Raises InputError."""
    if str(version) != str(VERSION):
        raise refusal("no-such-generator", typed=str(version)[:40], latest=VERSION)
    if edition not in EDITIONS:
        choices = ", ".join(EDITIONS)
        raise refusal("bad-setting", setting="edition", typed=edition[:40], choices=choices)
    return Exam(
        parse_option("paper", paper, Paper),
        parse_whole("level", str(level), LEVELS[0], LEVELS[-1]),
        Edition(edition),
        parse_whole("seed", str(seed), 0, LAST_SEED),
    )


@dataclass(frozen=True)
class Grade:
    marks: int
    out_of: int

    @property
    def percent(self) -> int:
        """Rounded down, so that a fail never reads as the pass mark."""
        return 100 * self.marks // self.out_of

    @property
    def needed(self) -> int:
        return -(-PASS_PERCENT * self.out_of // 100)

    @property
    def passed(self) -> bool:
        return self.marks >= self.needed


def grade(markings: Sequence[Marking]) -> Grade:
    return Grade(sum(each.marks for each in markings), sum(each.out_of for each in markings))
