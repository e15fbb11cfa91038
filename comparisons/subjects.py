"""What can be compared. A subject invents an event for a seed, and judges both programs on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from comparisons.descriptors import lists_for
from comparisons.drop_in import compare_output
from comparisons.gacrux import Peer
from comparisons.individual_events import individual_event
from comparisons.judging import judge
from comparisons.paired_events import dutch_event, generated_file, team_swiss
from comparisons.pairings import compare_pairings
from comparisons.plans import Invented
from comparisons.tally import Tally
from comparisons.team_events import team_event
from comparisons.trainer import compare_keys, trainer_event
from tbengine.analysis.asking import ranking_for
from tbengine.formats.reading import read_event
from tbengine.narrate.exports import Kind, export


@dataclass(frozen=True)
class Subject:
    invent: Callable[[int], Invented]
    compare: Callable[[int, Invented, Peer, Tally], None]
    command: str = "tiebreakchecker"


def _either_event(seed: int) -> Invented:
    """A team event takes five times as long, so only every third is one."""
    return individual_event(seed) if seed % 3 else team_event(seed)


def _compare_tiebreaks(seed: int, event: Invented, peer: Peer, tally: Tally) -> None:
    system = "Swiss" if event.swiss else "round robin"
    tally.events[f"{'team' if event.teams else 'individual'} {system}"] += 1
    judge(seed, event, lists_for(event, seed), peer, tally)


def _compare_exports(seed: int, event: Invented, peer: Peer, tally: Tally) -> None:
    """gacrux is given our TRF, and then our Chess-JSON, in place of the event's own file."""
    ranking = ranking_for(
        read_event(event.text.encode()), {"regime": "swiss" if event.swiss else "round-robin"}
    )
    for kind, flags in ((Kind.TRF, ()), (Kind.CHESS_JSON, ("-f", "JSON"))):
        exported = partial(_given, peer, export(ranking, kind).data.decode(), flags)
        tally.events[f"{'team' if event.teams else 'individual'} {kind.value}"] += 1
        judge(seed, event, lists_for(event, seed), exported, tally)


def _given(
    peer: Peer, text: str, flags: Sequence[str], command: str, _own: str, arguments: Sequence[str]
) -> str:
    return peer(command, text, [*flags, *arguments])


SUBJECTS = {
    "drop-in": Subject(_either_event, compare_output),
    "exports": Subject(_either_event, _compare_exports),
    "tiebreaks": Subject(_either_event, _compare_tiebreaks),
    "individual": Subject(individual_event, _compare_tiebreaks),
    "team": Subject(team_event, _compare_tiebreaks),
    "trainer": Subject(trainer_event, compare_keys),
    "pairings": Subject(dutch_event, compare_pairings, "pairingchecker"),
    "generator": Subject(generated_file, compare_pairings, "pairingchecker"),
    "team-pairings": Subject(team_swiss, compare_pairings, "pairingchecker"),
}
