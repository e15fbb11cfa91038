"""An address gives the same problem for ever. Never change a digest: add a version instead."""

import json
from hashlib import sha256
from itertools import product
from pathlib import Path

import pytest

from tbengine.training.problems import LAST_SEED, spec_of
from tbengine.training.recipes import LEVELS
from tbengine.training.situations import generate
from tbengine.training.topics import TOPICS
from tests.training.judging import records
from tests.training.keys import answer_key

RELEASED = json.loads(Path(__file__).with_name("version-1.json").read_text())


def digest(slug):
    topic, facts = TOPICS[slug], []
    for level, seed in zip(LEVELS, (LAST_SEED, 4711, 0), strict=True):
        for kind, edition in product(topic.kinds, topic.editions):
            problem = generate(spec_of(slug, level, edition, seed, kind, version=1))
            event, scoring = problem.ranking.event, problem.ranking.settings.scoring
            facts += [
                [(each.name, getattr(each, "rating", 0)) for each in event.participants],
                records(event),
                [str(each) for each in problem.ranking.tiebreaks],
                [event.regime, str(scoring.win), str(scoring.draw), problem.given],
                problem.subjects,
                [str(value) for value in problem.published.values()],
                [each.codes for each in problem.offered],
                answer_key(problem),
            ]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


@pytest.mark.parametrize("slug", sorted({*RELEASED, *TOPICS}))
def test_version_1_is_unchanged(slug):
    assert digest(slug) == RELEASED[slug]
