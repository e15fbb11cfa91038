"""A round robin by the Berger tables (C.05, Annex 1), with the initial ranking as its lots."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from math import ceil

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.berger import berger_rounds
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing.colours import NO_PREFERENCE, Preference
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.history import History
from tbengine.pairing.steps import Board, Mark, Objection, Pair, Pairing, Proposal, Rule
from tbengine.pairing.system import System, Verdict


class BergerRule(StrEnum):
    TABLE = "table"  # a mark's size is the round in which the table has that pair
    OTHER_LOTS = "other-lots"  # the marks are in the order of the lots that fit the event
    OTHER_ROUND = "other-round"  # the mark's size is the table's round that was played
    COLOUR = "table-colour"


class Berger(System):
    """`swapped` exchanges the last two rounds of the first cycle, as FIDE recommends for two."""

    key, regulation, since = "berger", "C.05", date(2022, 1, 1)
    articles = {}
    confirmed = True
    is_swiss = False
    downfloats = ()

    def __init__(self, event: Event, cycles: int = 1, swapped: bool = False) -> None:
        self._history = History(event)
        self.lots = self._history.ranking
        self.cycle = cycle_length(event)
        limits.check_size(len(self.lots), self.cycle)
        self.rounds = cycles * self.cycle
        self.swapped = swapped and cycles > 1 and self.cycle > 1
        self._table = berger_rounds(len(self.lots))
        kind = {1: "ROUNDROBIN", 2: "DOUBLEROUNDROBIN"}.get(cycles, f"ROUNDROBIN_G{cycles}")
        owner = "FIDE" if self.swapped or cycles == 1 else "BERGER"
        self.code = "_".join([owner, *["TEAM"] * bool(event.teams), kind])

    def table_round(self, round_: int) -> int:
        """Which round of the table for one cycle is played."""
        if self.swapped and round_ in (self.cycle - 1, self.cycle):
            return 2 * self.cycle - 1 - round_
        return (round_ - 1) % self.cycle + 1

    def is_reversed(self, round_: int) -> bool:
        return (round_ - 1) // self.cycle % 2 == 1

    def pairs(self, round_: int, lots: Sequence[int] = ()) -> list[Pair]:
        lots = lots or self.lots
        pairs = [(lots[w - 1], lots[b - 1]) for w, b in self._table[self.table_round(round_) - 1]]
        return [(b, w) for w, b in pairs] if self.is_reversed(round_) else pairs

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        """The table has a place for everybody, whoever has withdrawn."""
        if left_out:
            raise refusal("berger-leaves-nobody-out")
        if len(self.lots) > 1 and round_ > self.rounds:
            raise refusal("berger-has-no-such-round", round=round_, count=self.rounds)
        field = history.field(round_)
        entrants = tuple(
            Entrant(number, lot, lot % 2 == 1, score, Decimal(0), past)
            for lot, number in enumerate(self.lots, 1)
            for past in (field.pasts[number],)
            for score in (past.game_points if history.by_game_points else past.points,)
        )
        return replace(field, entrants=entrants, rounds=self.rounds)

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return NO_PREFERENCE

    def pair(self, field: Field) -> Pairing:
        pairs = self.pairs(field.round)
        free = set(self.lots).difference(*pairs)
        boards = tuple(Board(white, black, BergerRule.COLOUR, white) for white, black in pairs)
        return Pairing(boards, max(free, default=0), free_round=True)

    def illegal(
        self, field: Field, pairs: Sequence[Pair], byes: Sequence[int] = ()
    ) -> Objection | None:
        start = field.round - (field.round - 1) % self.cycle
        asked, marks = [*pairs, *((number, 0) for number in byes)], []
        for round_ in range(start, start + self.cycle):
            opponents = Proposal(tuple(self.pairs(round_))).opponents
            if round_ != field.round:
                marks += [Mark(a, b, round_) for a, b in asked if opponents.get(a, 0) == b]
        return Objection(BergerRule.TABLE, tuple(marks), illegal=True) if marks else None

    def objection(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection | None:
        """A game that the file lacks, as after a withdrawal, is no fault of its pairing."""
        if _fits(theirs, self.pairs(field.round)):
            return None
        if self._other_lots:
            return Objection(BergerRule.OTHER_LOTS, tuple(map(Mark, self._other_lots)))
        return self.worse(field, pairing, theirs)

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        misplaced = self.illegal(field, theirs.pairs)
        if misplaced is None:
            ours = set(self.pairs(field.round))
            turned = [p for p in theirs.pairs if p not in ours and p[0] not in theirs.colourless]
            return Objection(Rule.COLOUR, tuple(Mark(*pair) for pair in turned))
        marks = misplaced.theirs
        if len(marks) == len(theirs.pairs) > 1 and len({mark.size for mark in marks}) == 1:
            return Objection(BergerRule.OTHER_ROUND, marks[:1])
        return replace(misplaced, illegal=False)

    def verdict(self, objection: Objection) -> Verdict:
        """No file states its lots, and an organiser may play the rounds in any order."""
        return Verdict.DIFFERS

    @cached_property
    def _recorded(self) -> list[Proposal]:
        last = self._history.event.last_paired_round
        return [self._history.recorded(round_) for round_ in range(1, last + 1)]

    @cached_property
    def _other_lots(self) -> Sequence[int]:
        """A drawing of lots under which the table gives every round of the file, if any does."""
        rounds = list(enumerate(self._recorded, 1))
        for lots in self._possible_lots():
            if all(_fits(recorded, self.pairs(round_, lots)) for round_, recorded in rounds):
                return lots
        return ()

    def _possible_lots(self) -> Iterator[list[int]]:
        """The last seat meets every other in turn, so whoever has it gives away all the lots."""
        opponents = [recorded.opponents for recorded in self._recorded[: self.cycle]]
        seats, everyone = self.cycle + 1, set(self.lots)
        for last in [0] if len(self.lots) % 2 else self.lots:
            drawn = {seats: last}
            for round_, met in enumerate(opponents, 1):
                seat = (self.table_round(round_) - 1) * seats // 2 % self.cycle + 1
                drawn[seat] = (
                    met.get(last, 0)
                    if last
                    else min((n for n in everyone if not met.get(n)), default=0)
                )
            lots = [drawn.get(seat, 0) for seat in range(1, len(self.lots) + 1)]
            if set(lots) == everyone:
                yield lots


def _fits(recorded: Proposal, pairs: Sequence[Pair]) -> bool:
    table = set(pairs)
    return all(
        (a, b) in table or (a in recorded.colourless and (b, a) in table) for a, b in recorded.pairs
    )


def cycle_length(event: Event) -> int:
    size = len(event.participants)
    return max(size - 1 + size % 2, 1)


def system(_key: str, event: Event) -> Berger:
    """Where the code does not say whether two rounds are swapped, the file's rounds do."""
    code, cycle = event.pairing_system, cycle_length(event)
    double, stated = "DOUBLEROUNDROBIN" in code, re.search(r"ROUNDROBIN_G(\d{1,3})\b", code)
    coded = int(stated[1]) if stated else 1 + double
    cycles = max(coded, ceil(event.final_round / cycle), 1)
    if double or stated or cycles == 1 or cycle == 1:
        return Berger(event, cycles, double and code.startswith("FIDE"))
    swapped, recorded = Berger(event, cycles, True), History(event).recorded(cycle - 1)
    shown = recorded.pairs and _fits(recorded, swapped.pairs(cycle - 1))
    return swapped if shown else Berger(event, cycles)
