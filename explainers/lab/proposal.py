"""The next round as its system proposes it, with the reasons and the director's exchanges."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from explainers.lab.boards import Seat, points_before
from explainers.lab.director import director_of
from explainers.problems import Fault, faults_of
from tbengine.model.event import Event
from tbengine.model.notes import InputError, refusal
from tbengine.model.rounds import Colour
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.objections import blockage_sentence, objection_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.pairing.directing import swapped
from tbengine.pairing.entrants import Field
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Pair, Proposal

# A reason may pair the round again, so a larger round has each one made when it is asked for.
ALL_REASONS_UP_TO = 64


@dataclass(frozen=True)
class Proposed:
    board: int
    first: Seat
    second: Seat | None  # None for the bye
    changed: bool = False
    reasons: list[Sentence] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    pairs: list[Pair] = field(default_factory=list)
    boards: list[Proposed] = field(default_factory=list)
    obstacles: list[Fault] = field(default_factory=list)  # to the system's pairing the round
    refusals: list[Fault] = field(default_factory=list)  # of the director's changes
    departure: Sentence | None = None  # why the system prefers its own to those changes
    by_hand: bool = False

    @property
    def games(self) -> int:
        return sum(bool(other) for _one, other in self.pairs)

    @property
    def has_extra(self) -> bool:
        return any(seat and seat.extra for b in self.boards for seat in (b.first, b.second))


def draft(event: Event, swaps: Sequence[Pair], why: int) -> Draft:
    """Heavy. `why` is a participant whose reasons are wanted, however large the round."""
    director, paired, obstacles = director_of(event), None, []
    try:
        field_ = director.next_field(event)
    except InputError as error:
        return Draft(obstacles=faults_of(error))
    try:
        paired = director.propose(event)
    except InputError as error:
        obstacles = faults_of(error)
        if not isinstance(error.__cause__, NoPairing):
            return Draft(obstacles=obstacles)
        obstacles.append(Fault(blockage_sentence(field_, error.__cause__.blockage)))
        if not Pairer(event).system.regulation:  # a club has no rule left to set aside
            return Draft(obstacles=obstacles)
    proposed = paired.pairing.pairs if paired else _neighbours(field_)
    pairs, refusals, departure = list(proposed), [], None
    try:
        for one, other in swaps:
            if not {one, other} <= field_.by_number.keys():
                raise refusal("lab-form-unreadable")
            pairs = swapped(pairs, one, other)
        if pairs != proposed or not paired:
            director.override(event, pairs)
            departure = _departure(paired, pairs) if paired else None
    except InputError as error:
        refusals = faults_of(error)
    boards = _boards(field_, paired, pairs, proposed, why)
    return Draft(pairs, boards, obstacles, refusals, departure, pairs != proposed or not paired)


def _neighbours(field_: Field) -> list[Pair]:
    """Somewhere for the arbiter to start from, when no pairing is legal."""
    numbers = [entrant.number for entrant in field_.entrants]
    return list(zip(numbers[::2], [*numbers[1::2], 0], strict=False))


def _departure(paired: Paired, pairs: Sequence[Pair]) -> Sentence | None:
    theirs = Proposal(tuple(p for p in pairs if p[1]), tuple(p[0] for p in pairs if not p[1]))
    objection = paired.system.objection(paired.field, paired.pairing, theirs)
    return objection_sentence(paired, objection, placed=False) if objection else None


def _boards(
    field_: Field, paired: Paired | None, pairs: Sequence[Pair], proposed: Sequence[Pair], why: int
) -> list[Proposed]:
    event, before = field_.event, points_before(field_.event, field_.round)
    coloured = Pairer(event).system.has_colours

    def seat(number: int, colour: Colour) -> Seat:
        extra = field_.by_number[number].score - before[number]
        return Seat(
            number,
            str(name(event, number)),
            score(before[number]),
            score(extra) if extra > 0 else "",
            None if event.teams else event.players_by_number[number].rating,
            colour if coloured else Colour.UNKNOWN,
        )

    boards = []
    for board, (pair, was) in enumerate(zip(pairs, proposed, strict=True), 1):
        first = seat(pair[0], Colour.WHITE if pair[1] else Colour.UNKNOWN)
        second = seat(pair[1], Colour.BLACK) if pair[1] else None
        wanted = len(field_.entrants) <= ALL_REASONS_UP_TO or why == pair[0]
        reasons = _reasons(paired, pair) if paired and pair == was and wanted else []
        boards.append(Proposed(board, first, second, pair != was, reasons))
    return boards


def _reasons(paired: Paired, pair: Pair) -> list[Sentence]:
    if not pair[1]:
        return [story(paired, pair[0]).bye]
    order = [entrant.number for entrant in paired.field.entrants]
    higher, lower = (paired.field.by_number[n] for n in sorted(pair, key=order.index))
    told = story(paired, higher.number)
    floating = told.floating if higher.score != lower.score else Sentence()
    return [text for text in (told.opponent, floating, told.colour) if text]
