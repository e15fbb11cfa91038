"""What can be compared. A subject invents an event for a seed, and judges both programs on it."""

from collections.abc import Callable
from dataclasses import dataclass

from comparisons.descriptors import lists_for
from comparisons.gacrux import Peer
from comparisons.individual_events import individual_event
from comparisons.judging import judge
from comparisons.plans import Invented
from comparisons.tally import Tally
from comparisons.team_events import team_event


@dataclass(frozen=True)
class Subject:
    invent: Callable[[int], Invented]
    compare: Callable[[int, Invented, Peer, Tally], None]


def _either_event(seed: int) -> Invented:
    """A team event takes five times as long, so only every third is one."""
    return individual_event(seed) if seed % 3 else team_event(seed)


def _compare_tiebreaks(seed: int, event: Invented, peer: Peer, tally: Tally) -> None:
    system = "Swiss" if event.swiss else "round robin"
    tally.events[f"{'team' if event.teams else 'individual'} {system}"] += 1
    judge(seed, event, lists_for(event, seed), peer, tally)


SUBJECTS = {
    "tiebreaks": Subject(_either_event, _compare_tiebreaks),
    "individual": Subject(individual_event, _compare_tiebreaks),
    "team": Subject(team_event, _compare_tiebreaks),
}
