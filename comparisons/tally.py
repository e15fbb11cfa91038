"""What a comparison has found so far."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Unexplained:
    seed: int
    what: str  # a descriptor, "rank" or a round
    detail: str
    arguments: tuple[str, ...] = ()


@dataclass
class Tally:
    events: Counter[str] = field(default_factory=Counter)  # by kind
    values: Counter[str] = field(default_factory=Counter)  # by descriptor
    ranks: int = 0
    rounds: int = 0  # paired by both programs
    pairs: int = 0
    accepted: int = 0  # events in which gacrux's own check found no fault
    explained_rounds: Counter[str] = field(default_factory=Counter)  # by explanation
    # By descriptor, the values that came from dividing a tied group.
    divided: Counter[str] = field(default_factory=Counter)
    explained_values: Counter[str] = field(default_factory=Counter)  # by explanation
    explained_ranks: Counter[str] = field(default_factory=Counter)
    outputs: Counter[str] = field(default_factory=Counter)  # by format
    identical: Counter[str] = field(default_factory=Counter)
    unexplained: list[Unexplained] = field(default_factory=list)

    def summary(self) -> Iterator[str]:
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in sorted(self.events.items()))
        yield f"{self.events.total():,} events: {kinds}"
        yield from self._of_pairings() if self.rounds else self._of_tiebreaks()

    def _of_pairings(self) -> Iterator[str]:
        yield f"{self.rounds:,} rounds and {self.pairs:,} pairs compared"
        yield f"gacrux's check accepts {self.accepted:,} of the events"
        yield ""
        yield f"{'Rounds':>9}  Differences"
        for name, count in sorted(self.explained_rounds.items()):
            yield f"{count:9,}  {name}"
        yield f"{len(self.unexplained):9,}  unexplained"

    def _of_tiebreaks(self) -> Iterator[str]:
        yield f"{self.values.total():,} values and {self.ranks:,} ranks compared"
        if self.divided:
            name, count = self.divided.most_common()[-1]
            yield f"{self.divided.total():,} values divided a tie; fewest for {name}: {count:,}"
        for kind, count in self.outputs.items():
            yield f"{count:,} outputs as {kind}, {self.identical[kind]:,} with no difference"
        yield ""
        yield f"{'Values':>9} {'Ranks':>7}  Differences"
        for name in sorted(self.explained_values | self.explained_ranks):
            yield f"{self.explained_values[name]:9,} {self.explained_ranks[name]:7,}  {name}"
        ranks = sum(each.what == "rank" for each in self.unexplained)
        yield f"{len(self.unexplained) - ranks:9,} {ranks:7,}  unexplained"
