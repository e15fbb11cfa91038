"""The way in: pair a round of an event, or check one that it records."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import Note, refusal
from tbengine.model.rounds import Colour
from tbengine.model.source import Missing
from tbengine.pairing import assumptions, ranking
from tbengine.pairing.check import Check
from tbengine.pairing.clubs.records import as_it_stood, direction_of, next_round, partly_drawn
from tbengine.pairing.entrants import Field
from tbengine.pairing.history import MEETINGS, History
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import NoPairing, Proposal
from tbengine.pairing.system import System, Verdict
from tbengine.pairing.systems import choose
from tbengine.tiebreaks.sources import Source


class Pairer:
    """`system` is a key of `systems.MODULES`, a variant, or None to go by the file."""

    def __init__(self, event: Event, system: str | System | None = None) -> None:
        self.event = event
        if isinstance(system, System):
            self.system, self.source, self._notes = system, Source.CHOSEN, list[Note]()
        else:
            self.system, self.source, self._notes = choose(event, system)
        if Missing.ROUND_ORDER in event.missing:
            raise refusal("pairing-needs-rounds")
        if not ranking.is_stated(event) and not any(player.rating for player in event.players):
            raise refusal("pairing-needs-ranking")
        self.history = History(event)

    @property
    def last_paired_round(self) -> int:
        """A round that is only partly pre-drawn does not count."""
        return next_round(self.event) - 1

    @property
    def next_round(self) -> int:
        return self.last_paired_round + 1

    def notes(self, round_: int | None = None) -> list[Note]:
        """What was assumed: for checking the event, or for one round."""
        history, system = self.history, self.system
        notes = [
            *self._notes,
            *assumptions.assumed(history, system, round_ or self.last_paired_round),
        ]
        length_unknown = system.is_swiss and history.rounds is None
        if round_ is None or round_ < self.next_round:
            # With a guessed system no round is called wrong, and its note says enough.
            if self.source is not Source.GUESSED:
                notes += assumptions.doubts(history, system)
                if length_unknown and self._possible_lengths(round_ or self.last_paired_round):
                    notes.append(Note("last-round-in-doubt"))
        elif length_unknown and round_ == self.next_round > 1:
            notes.append(Note("final-round-unknown", {"round": round_}))
        return notes + system.notes(self.event)

    def history_at(self, round_: int) -> History:
        """Without what the director is known to have entered after that round was paired."""
        stood = as_it_stood(self.event, round_)
        return self.history if stood is self.event else History(stood)

    def field(self, round_: int, left_out: Sequence[int] = ()) -> Field:
        if not 1 <= round_ <= self.next_round and self.system.is_swiss:
            raise refusal("round-cannot-be-paired", round=round_, next=self.next_round)
        if not 1 <= round_ <= limits.ROUNDS:
            raise refusal("too-many-rounds", limit=limits.ROUNDS)
        if self.system.is_swiss and round_ > (self.history.rounds or round_):
            raise refusal("all-rounds-are-paired", count=self.history.rounds or 0)
        if self.system.is_swiss and self.history.follows_baku_formula and not self.history.rounds:
            raise refusal("system-needs-round-count", system="Baku")
        field = self.system.field(self.history_at(round_), round_, left_out)
        if self.system.has_colours and self.system.is_swiss:
            self._check_colours(field)
        if len(field.entrants) < 2:
            raise refusal("too-few-to-pair", round=round_)
        return field

    def _check_colours(self, field: Field) -> None:
        for entrant in field.entrants:
            if len(entrant.past.colours) + entrant.past.unplayed < field.round - 1:
                for round_ in range(1, field.round):
                    result, _opponent, colour, *_ = self.history.entry(entrant.number, round_)
                    if result in MEETINGS and colour is Colour.UNKNOWN:
                        name = self.event.by_number[entrant.number].name or str(entrant.number)
                        raise refusal("pairing-needs-colours", name=name, round=round_)

    def pair(self, round_: int | None = None, left_out: Sequence[int] = ()) -> Paired:
        """The next round, unless another is named. Raises NoPairing if there is no legal one."""
        return self._paired(self.field(self.next_round if round_ is None else round_, left_out))

    def _paired(self, field: Field) -> Paired:
        system = self.system.in_round(field)
        return Paired(system, field, system.pair(field))

    def check(self, round_: int, instead: Proposal | None = None) -> Check:
        """`instead` pairs the same participants, and is judged in place of the file's round."""
        if 0 < round_ == partly_drawn(self.event):
            raise refusal("round-is-not-whole-yet", round=round_)
        if not 1 <= round_ <= self.last_paired_round or not self.history.is_paired(round_):
            raise refusal("round-is-not-paired", round=round_)
        field, recorded = self.field(round_), instead or self.history_at(round_).recorded(round_)
        checked = self._checked(field, recorded)
        lengths = self._possible_lengths(round_)
        if checked.verdict is Verdict.AGREES or field.rounds or not lengths:
            return checked
        # The file does not say how many rounds there are, so its last may be the final one.
        closing = (self._checked(replace(field, rounds=length), recorded) for length in lengths)
        return next((c for c in closing if c.verdict is Verdict.AGREES), _in_doubt(checked))

    def _possible_lengths(self, round_: int) -> range:
        """The numbers of rounds under which that one would have the closing rounds' rules."""
        return range(self.last_paired_round, round_ + self.system.closing_rounds)

    def _checked(self, field: Field, recorded: Proposal) -> Check:
        try:
            paired = self._paired(field)
        except NoPairing as failure:
            return Check(Verdict.NO_PAIRING, field, recorded, None, blockage=failure.blockage)
        objection = paired.system.finding(field, paired.pairing, recorded)
        if objection is None:
            return Check(Verdict.AGREES, field, recorded, paired)
        checked = Check(self.system.verdict(objection), field, recorded, paired, objection)
        overridden = any(each.round == field.round for each in direction_of(self.event).overrides)
        if overridden and not (self.system.regulation or objection.illegal):
            return replace(checked, verdict=Verdict.ADJUSTED)
        if self._notes or not assumptions.is_sure(self.history, self.system, field.round):
            return _in_doubt(checked)
        return checked

    @property
    def rounds_to_check(self) -> list[int]:
        rounds = [r for r in range(1, self.last_paired_round + 1) if self.history.is_paired(r)]
        if not rounds:
            raise refusal("nothing-is-paired")
        return rounds

    def checks(self) -> Iterator[Check]:
        return map(self.check, self.rounds_to_check)


def _in_doubt(checked: Check) -> Check:
    return (
        replace(checked, verdict=Verdict.DIFFERS) if checked.verdict is Verdict.WRONG else checked
    )
