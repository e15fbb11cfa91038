"""A round as its system pairs it, and what becomes of it when something else is asked for."""

from msgspec import Struct

from tbengine.model.notes import refusal
from tbengine.pairing.entrants import Field
from tbengine.pairing.steps import Blockage, NoPairing, Objection, Pair, Pairing, Proposal
from tbengine.pairing.system import System


class WhyNot(Struct, frozen=True):
    """With neither an objection nor a blockage, the round already has what was asked for."""

    objection: Objection | None = None
    best: Pairing | None = None  # of the rounds that have it
    blockage: Blockage | None = None  # no legal round has it
    further: Objection | None = None  # a criterion lower down, where the first is only of order


class Paired(Struct, frozen=True):
    system: System
    field: Field
    pairing: Pairing

    def why_not(self, one: int, other: int) -> WhyNot:
        """Why these two do not meet or, against 0, why `one` does not have the bye."""
        self._check_forcing((one, other))
        if Proposal.of(self.pairing).opponents[one] == other:
            return WhyNot()
        pairs, byes = ([(one, other)], []) if other else ([], [one])
        if objection := self.system.illegal(self.field, pairs, byes):
            return WhyNot(objection)
        return self._instead(self.field.forcing((one, other)))

    def why_not_down(self, number: int) -> WhyNot:
        """Why this one does not float down."""
        return self._instead(self.field.sending_down(number))

    def _check_forcing(self, pair: Pair) -> None:
        for number in pair if pair[1] else pair[:1]:
            if number not in self.field.event.by_number:
                raise refusal("unknown-start-number", number=str(number)[:20])
            if number not in self.field.by_number:
                name = self.field.event.by_number[number].name or str(number)
                raise refusal("not-in-this-round", name=name, round=self.field.round)
        if pair[0] == pair[1]:
            raise refusal("paired-with-oneself")
        if not pair[1] and len(self.field.entrants) % 2 == 0:
            raise refusal("no-bye-in-even-field", round=self.field.round)

    def _instead(self, field: Field) -> WhyNot:
        try:
            best = self.system.pair(field)
        except NoPairing as failure:
            return WhyNot(blockage=failure.blockage)
        first = self.system.objection(self.field, self.pairing, Proposal.of(best))
        further = first and self.system.further(self.field, self.pairing, best, first)
        return WhyNot(first, best, further=further)
