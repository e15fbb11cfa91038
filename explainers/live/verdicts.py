"""A verdict, with all that is said beside it."""

from dataclasses import dataclass

from explainers.live.place_form import CODES, entry_link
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
    settle_links: dict[str, str]  # to the forms for a play-off and for lots, if the two stay tied


def verdict_on(scene: Scene, first: int, second: int) -> Verdict:
    ranking = scene.after
    comparison = compare(ranking, first, second)
    return Verdict(
        comparison,
        verdict(ranking, comparison),
        level_before(ranking, comparison),
        list(caveats(ranking, comparison, as_published=scene.as_published)),
        {kind: entry_link(scene, code, first) for kind, code in CODES.items()}
        if comparison.level is None and ranking.settings.round >= ranking.event.last_played_round
        else {},
    )
