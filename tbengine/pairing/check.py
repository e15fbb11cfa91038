"""The outcome of checking one round."""

from msgspec import Struct

from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Blockage, Objection, Pair, Proposal
from tbengine.pairing.system import Verdict


class Check(Struct, frozen=True):
    """A recorded round beside the one that its system gives, from the recorded earlier rounds."""

    verdict: Verdict
    field: Field
    recorded: Proposal
    paired: Paired | None  # None if no legal pairing exists
    objection: Objection | None = None
    blockage: Blockage | None = None

    @property
    def round(self) -> int:
        return self.field.round

    @property
    def differences(self) -> tuple[list[Pair], list[Pair]]:
        """The pairs that only the file has, and those that only the system has."""
        if self.paired is None or self.objection is None:
            return [], []
        theirs = [*self.recorded.pairs, *((number, 0) for number in self.recorded.byes)]
        ours, colours = self.paired.pairing.pairs, self.paired.system.has_colours

        def key(pair: Pair) -> object:
            free = not colours or self.recorded.colourless.issuperset(pair)
            return frozenset(pair) if free else pair

        shared = set(map(key, theirs)) & set(map(key, ours))
        return [p for p in theirs if key(p) not in shared], [
            p for p in ours if key(p) not in shared
        ]
