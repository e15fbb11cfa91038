"""What `pairingchecker` and the `pairing` service do: pair a round, show one, or check them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tbengine.model.notes import Note, refusal
from tbengine.pairing.check import Check
from tbengine.pairing.entrants import Field
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Blockage, Board, NoPairing, Pair, Pairing, Proposal
from tbengine.pairing.system import Verdict, in_board_order
from tbengine.tbs.options import PairingOptions
from tbengine.tbs.pairing_request import exchanged, left_out, requested_pairer
from tbengine.tbs.status import Status, failing_as


class OneRound(NamedTuple):
    pairer: Pairer
    field: Field
    pairs: list[Pair]
    made: Pairing | None = None  # None for the file's own round
    blockage: Blockage | None = None

    @property
    def status(self) -> Status:
        return Status.NO_PAIRING if self.blockage else Status.OK

    @property
    def notes(self) -> list[Note]:
        return [*self.pairer.event.notes, *self.pairer.notes(self.field.round)]


class Checked(NamedTuple):
    pairer: Pairer
    checks: list[Check]

    @property
    def status(self) -> Status:
        if any(check.objection for check in self.checks):
            return Status.CHECK_DIFFERS
        blocked = any(check.verdict is Verdict.NO_PAIRING for check in self.checks)
        return Status.NO_PAIRING if blocked else Status.OK

    @property
    def notes(self) -> list[Note]:
        return [*self.pairer.event.notes, *self.pairer.notes()]


Outcome = OneRound | Checked


def outcome_of(data: bytes, options: PairingOptions) -> Outcome:
    """Raises Failure. With neither `check` nor `analysis`, it pairs."""
    pairer = requested_pairer(data, options)
    round_ = options.current_round if options.current_round > 0 else None
    with failing_as(Status.NOT_IMPLEMENTED):
        instead = None
        if options.exchange:
            if not (options.check and round_):
                raise refusal("exchange-needs-round")
            instead = exchanged(pairer.history.recorded(round_), options.exchange)
    with failing_as(Status.BAD_SPECIFIER):
        absent = left_out(pairer.event, options.unpaired)
        if options.check:
            rounds = [round_] if round_ else pairer.rounds_to_check
            _check_absence(pairer, absent, rounds)
            return Checked(pairer, [pairer.check(each, instead) for each in rounds])
        if options.analysis and not options.pairing:
            return _recorded(pairer, round_ or pairer.rounds_to_check[-1])
        field = pairer.field(round_ or pairer.next_round, absent)
        try:
            made = pairer.pair(field.round, absent).pairing
        except NoPairing as failure:
            return OneRound(pairer, field, [], blockage=failure.blockage)
        return OneRound(pairer, field, made.pairs, made)


def _check_absence(pairer: Pairer, absent: Sequence[int], rounds: Sequence[int]) -> None:
    for round_ in rounds if absent else ():
        for number in sorted({*absent} & pairer.history.recorded(round_).opponents.keys()):
            name = pairer.event.by_number[number].name or str(number)
            raise refusal("left-out-but-paired", name=name, round=round_)


def _recorded(pairer: Pairer, round_: int) -> OneRound:
    if round_ not in pairer.rounds_to_check:
        raise refusal("round-is-not-paired", round=round_)
    field = pairer.field(round_)
    return OneRound(pairer, field, _by_board(field, pairer.history.recorded(round_)))


def _by_board(field: Field, recorded: Proposal) -> list[Pair]:
    """A file keeps no board numbers."""
    boards = in_board_order(field, (Board(white, black) for white, black in recorded.pairs))
    return [(board.white, board.black) for board in boards] + [(n, 0) for n in recorded.byes]


def both_pairings(check: Check) -> tuple[list[Pair], list[Pair]]:
    """Ours and the file's, each in board order."""
    ours = check.paired.pairing.pairs if check.paired else []
    if check.verdict is Verdict.AGREES and not check.recorded.colourless:
        return ours, ours
    return ours, _by_board(check.field, check.recorded)


def explanations(outcome: Outcome) -> Iterator[str]:
    """Narration is loaded only if there is something to say."""
    if outcome.status is Status.OK:
        return
    from tbengine.narrate.pairing.checks import check_sentence, confidence_sentence
    from tbengine.narrate.pairing.objections import no_pairing_sentence

    if isinstance(outcome, OneRound):
        if outcome.blockage:
            yield str(no_pairing_sentence(outcome.field, outcome.blockage))
        return
    yield from (str(check_sentence(c)) for c in outcome.checks if c.verdict is not Verdict.AGREES)
    if doubt := str(confidence_sentence(outcome.pairer.system)):
        yield doubt
