"""A verdict, with all that is said beside it."""

from dataclasses import dataclass

from explainers.live.scene import Scene
from tbengine.analysis.why import Comparison, compare
from tbengine.narrate.language import Sentence
from tbengine.narrate.verdicts import caveats, level_before, verdict


@dataclass(frozen=True)
class Verdict:
    comparison: Comparison
    sentence: Sentence
    before: Sentence
    caveats: list[Sentence]


def verdict_on(scene: Scene, first: int, second: int) -> Verdict:
    ranking = scene.after
    comparison = compare(ranking, first, second)
    return Verdict(
        comparison,
        verdict(ranking, comparison),
        level_before(ranking, comparison),
        list(caveats(ranking, comparison, as_published=scene.as_published)),
    )
