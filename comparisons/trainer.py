"""The trainer's problems: does gacrux give the values that their keys rest on?"""

from itertools import product

from comparisons.gacrux import Peer
from comparisons.judging import judge
from comparisons.plans import DATES_2023, DATES_2026, Invented
from comparisons.tally import Tally, Unexplained
from tbengine.analysis.asking import ranking_for
from tbengine.formats.reading import read_event
from tbengine.model.event import Regime
from tbengine.narrate.exports import Kind, export
from tbengine.tiebreaks.descriptor import Edition
from tbengine.training.problems import Problem, spec_of
from tbengine.training.recipes import LEVELS
from tbengine.training.situations import problem_for
from tbengine.training.topics import TIEBREAK_TOPICS

# gacrux has no rules from before 2023, and chooses between the others by the date.
DATES = {Edition.OF_2023: DATES_2023[0], Edition.OF_2026: DATES_2026[0]}
ASKED = [*product([t for t in TIEBREAK_TOPICS.values() if t.editions[0] in DATES], LEVELS)]


def _problem(seed: int) -> Problem:
    lap, index = divmod(seed, len(ASKED))
    topic, level = ASKED[index]
    edition = topic.edition(Edition.OF_2023 if lap % 2 else None)
    return problem_for(
        spec_of(topic.slug, level, edition, seed, topic.kinds[lap % len(topic.kinds)])
    )


def trainer_event(seed: int) -> Invented:
    ranking = _problem(seed).ranking
    first, *others = export(ranking, Kind.TRF).data.decode().splitlines()
    lines = [first, f"042 {DATES[ranking.settings.edition]}", *others, ""]
    swiss = ranking.settings.regime is Regime.SWISS
    return Invented("\n".join(lines), swiss, ranking.settings.round, bool(ranking.event.teams))


def compare_keys(seed: int, invented: Invented, peer: Peer, tally: Tally) -> None:
    """The judge works from the file, so the file must first give the key's own values."""
    ours = _problem(seed).ranking
    tiebreaks = [str(each) for each in ours.tiebreaks]
    tally.events[f"{'team' if invented.teams else 'individual'} exercise"] += 1
    read = ranking_for(read_event(invented.text.encode()), {"tiebreaks": " ".join(tiebreaks)})
    for code, key, theirs in zip(tiebreaks, ours.values, read.values, strict=True):
        if any(key[number] != theirs[number] for number in ours.scores.numbers):
            tally.unexplained.append(Unexplained(seed, code, "the file gives another value"))
    judge(seed, invented, [tiebreaks], peer, tally)
