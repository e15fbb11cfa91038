"""The outcome of a run: what passed, what failed and why, and what is disputed."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tbengine.conform.coverage import Coverage, coverage
from tbengine.conform.descriptors import family
from tbengine.conform.examples import with_example
from tbengine.conform.grouping import Each, disputes, failures
from tbengine.conform.groups import Group, Trouble
from tbengine.conform.judging import Judged, Program
from tbengine.conform.scope import Scope
from tbengine.model.notes import Note

# A long run keeps only so many cases whole; of the others it keeps the name and the status.
KEPT = 400
MOST_SHRUNK = 25


class Status(StrEnum):
    PASSED = "passed"
    DISPUTED = "disputed"
    FAILED = "failed"
    UNANSWERED = "unanswered"


class Origin(StrEnum):
    SUITE = "suite"
    RANDOM = "random"
    FOLDER = "folder"


class Run(Struct, frozen=True):
    """What was tested, and on what."""

    origin: Origin
    scope: Scope
    subject: str = ""  # the command, or the folder
    seeds: tuple[int, int] | None = None  # the first and the last
    notes: tuple[Note, ...] = ()
    interrupted: bool = False
    old_files: bool = False  # the program reads TRF-16, so the examples must be that too
    made_earlier: bool = False  # the outputs were handed in, so may be of other cases


class Row(NamedTuple):
    name: str
    status: Status


class Report(Struct, frozen=True):
    run: Run
    rows: tuple[Row, ...]
    failures: tuple[Group, ...]  # the largest first
    disputes: tuple[Group, ...]
    coverage: Coverage

    def count(self, status: Status) -> int:
        return sum(row.status is status for row in self.rows)

    @property
    def ungrouped(self) -> int:
        """Failed cases that came too late in a long run to be looked into."""
        return self.count(Status.FAILED) - len({n for group in self.failures for n in group.names})

    @property
    def passes(self) -> bool:
        missing = self.count(Status.FAILED) + self.count(Status.UNANSWERED)
        return bool(self.rows) and not missing and not self.run.interrupted


class Tally:
    """Takes judged cases as they come."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.counts = dict.fromkeys(Status, 0)
        self._kept: list[Judged] = []

    def add(self, judged: Judged) -> None:
        status = Status.DISPUTED if judged.disputed else Status.PASSED
        status = Status.FAILED if judged.fails else status
        self.rows.append(Row(judged.case.name, status))
        self.counts[status] += 1
        if self.counts[status] <= KEPT * (5 if judged.fails else 1):
            self._kept.append(judged)

    def unanswered(self, names: Iterable[str]) -> None:
        self.rows += (Row(name, Status.UNANSWERED) for name in names)

    def report(
        self, run: Run, program: Program | None = None, each: Each = map, *, shrinking: bool = True
    ) -> Report:
        """With a program, it is asked again while the examples are shrunk."""
        # The order in which answers arrived must not show.
        judged = sorted(self._kept, key=lambda one: one.case.name)
        groups = sorted(failures(judged, program, each), key=_by_weight)
        known = [group.key for group in groups if group.trouble is Trouble.KNOWN]
        shrink = partial(with_example, program=program, known=known)
        disputed, most = disputes(judged), MOST_SHRUNK * shrinking
        groups[:most] = each(shrink, groups[:most])
        disputed[:most] = each(shrink, disputed[:most])
        return Report(
            run,
            tuple(sorted(self.rows)),
            tuple(sorted(_merged(groups), key=_by_weight)),
            tuple(disputed),
            coverage(one.case for one in judged if not isinstance(one.answer, Note)),
        )


def _by_weight(group: Group) -> tuple[object, ...]:
    return -len(group.names), group.trouble, group.key


def _merged(groups: Sequence[Group]) -> list[Group]:
    """Tie-breaks that the same neighbour spoils have one cause, which only shrinking shows."""
    merged: dict[object, Group] = {}
    for index, group in enumerate(groups):
        key: object = index
        if group.trouble is Trouble.COMPANY and group.small:
            listed = group.small.judged.case.tiebreaks[1:]
            key = frozenset(family(each) for each in listed if each != group.small.descriptor)
        if other := merged.get(key):
            best = min(other, group, key=lambda own: own.example.judged.case.size)
            group = replace(best, spots=other.spots + group.spots)
        merged[key] = group
    return [*merged.values()]
