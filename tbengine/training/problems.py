"""A problem, and the few words that name it for ever."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tbengine.model.notes import refusal
from tbengine.pairing.paired import Paired
from tbengine.tiebreaks.choosing import parse_option, parse_whole
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Value
from tbengine.training.lists import Offered
from tbengine.training.recipes import LEVELS, Kind, Topic
from tbengine.training.topics import TOPICS

VERSION = 1
LAST_SEED = 999_999_999


@dataclass(frozen=True)
class Spec:
    """All that an address says. Make one with `spec_of`, which checks it."""

    topic: str
    level: int
    edition: Edition
    seed: int
    kind: Kind
    version: int = VERSION


def spec_of(
    topic: str,
    level: int | str = 1,
    edition: str = "",
    seed: int | str = 1,
    kind: str = "",
    version: int | str = VERSION,
) -> Spec:
    """No edition or kind means the topic's usual one. Raises InputError."""
    if str(version) != str(VERSION):
        raise refusal("no-such-generator", typed=str(version)[:40], latest=VERSION)
    if topic not in TOPICS:
        raise refusal("no-such-topic", typed=topic[:40])
    own = TOPICS[topic]
    rules = parse_option("edition", edition, Edition) if edition else own.editions[0]
    if rules not in own.editions:
        raise refusal("topic-not-in-edition", typed=rules.value, choices=", ".join(own.editions))
    asked = parse_option("kind", kind, Kind) if kind else own.kinds[0]
    if asked not in own.kinds:
        raise refusal("topic-not-of-kind", typed=asked.value, choices=", ".join(own.kinds))
    difficulty = parse_whole("level", str(level), LEVELS[0], LEVELS[-1])
    return Spec(topic, difficulty, rules, parse_whole("seed", str(seed), 0, LAST_SEED), asked)


@dataclass(frozen=True, eq=False)
class Problem:
    kind: Kind
    ranking: Ranking
    levels: tuple[int, ...]  # the positions in the list that it asks about
    subjects: tuple[int, ...]  # and the participants
    spec: Spec | None = None  # None if it comes from a real event
    trap: str = ""  # the key of the slip that it was built around
    given: str = ""  # the descriptor of a column that is printed to save work
    published: Mapping[int, Value] = field(default_factory=dict)  # the table with an error
    offered: tuple[Offered, ...] = ()  # the lists to be judged
    paired: Paired | None = None  # the next round, if it is that which is asked about
    bracket: int = 0  # an index into that round's

    @property
    def round(self) -> Paired:
        assert self.paired
        return self.paired

    @property
    def topic(self) -> Topic | None:
        return TOPICS[self.spec.topic] if self.spec else None

    @property
    def level(self) -> int:
        return self.levels[-1]

    @property
    def of_a_group(self) -> bool:
        """Whether the tie-break takes the whole tie at once, as Direct Encounter does."""
        return self.ranking.entries[self.level].group_rule is not None


def place_within(ranking: Ranking, first: int, last: int, number: int) -> int:
    """A participant's place, from 1, once the tie at `first` has been through `last`."""
    return ranking.tie(number, last + 1).place - ranking.tie(number, first).place + 1


def shown_value(ranking: Ranking, level: int, number: int, *, placed: bool) -> Value:
    return place_within(ranking, level, level, number) if placed else ranking.values[level][number]
