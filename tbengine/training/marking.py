"""Marks, cell by cell. A slip costs one mark however far it is carried, and is named if known."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from tbengine.analysis.diagnosis import variants
from tbengine.analysis.diagnosis.variants import Variant
from tbengine.model.limits import check_time
from tbengine.training.blank import Answer, Blank, Role
from tbengine.training.blanks import blanks
from tbengine.training.entries import read_number
from tbengine.training.pairing.slips import METHODS, changes
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind
from tbengine.training.slips import mistaken, slips


class Status(StrEnum):
    RIGHT = "right"
    CARRIED = "carried"  # not the key's value, but it follows from the learner's earlier cells
    WRONG = "wrong"
    UNREADABLE = "unreadable"
    EMPTY = "empty"


@dataclass(frozen=True)
class Mark:
    blank: Blank
    status: Status
    typed: str
    given: Answer = None
    slips: tuple[Variant, ...] = ()  # that would give this wrong answer, the likeliest first

    @property
    def earned(self) -> bool:
        return self.status in (Status.RIGHT, Status.CARRIED)


@dataclass(frozen=True)
class Marking:
    cells: dict[str, Mark]  # by key

    @property
    def marks(self) -> int:
        return sum(mark.earned for mark in self.cells.values())

    @property
    def out_of(self) -> int:
        return len(self.cells)

    @property
    def complete(self) -> bool:
        """Whether every cell has an answer that could be read."""
        return not (self.count(Status.EMPTY) or self.count(Status.UNREADABLE))

    def count(self, status: Status) -> int:
        return sum(mark.status is status for mark in self.cells.values())


def mark(problem: Problem, typed: Mapping[str, str]) -> Marking:
    """`typed` is by key. Rounds that are ticked as cut are separated by spaces."""
    own: dict[str, Answer] = {}
    cells = {}
    for blank in blanks(problem):
        check_time()
        cells[blank.key] = made = _marked(blank, typed, own)
        # A right cut may be another than ours, and what follows must rest on that one.
        taken = made.status in (Status.CARRIED, Status.WRONG) or isinstance(made.given, frozenset)
        own[blank.key] = made.given if taken else blank.answer
    if any(each.status is Status.WRONG for each in cells.values()):
        cells |= _named(problem, cells, own)
    if problem.kind is Kind.ERROR and cells[Role.WHO].status is Status.WRONG:
        # A new value for a row that was right is wrong, even if it would suit another row.
        made = cells[Role.CORRECTION]
        if made.status in (Status.RIGHT, Status.WRONG):
            cells[Role.CORRECTION] = replace(made, status=Status.WRONG, slips=())
    return Marking(cells)


def _marked(blank: Blank, typed: Mapping[str, str], own: Mapping[str, Answer]) -> Mark:
    text = typed.get(blank.key, "").strip()
    closed = blank.closed_by and all(typed.get(key, "").strip() for key in blank.closed_by)
    if not text and not closed:
        return Mark(blank, Status.EMPTY, text)
    try:
        given = _read(blank, text)
    except ValueError:
        return Mark(blank, Status.UNREADABLE, text)
    status = Status.WRONG
    if blank.same(given, blank.answer, own):
        status = Status.RIGHT
    elif blank.follow and given is not None and blank.same(given, blank.follow(own), own):
        status = Status.CARRIED
    return Mark(blank, status, text, given)


def _read(blank: Blank, text: str) -> Answer:
    if blank.options:
        offered = {str(option): option for option in blank.options}
        if not set(text.split()) <= set(offered):
            raise ValueError(text)
        if blank.role is Role.CUT:
            return frozenset(offered[word] for word in text.split())
        return Fraction(text)
    if not text:
        return None
    value = read_number(text, large=isinstance(blank.answer, Fraction) and blank.answer >= 1000)
    if value is None and blank.role is Role.TERM and blank.answer == 0:
        return blank.answer  # a dash for a round that adds nothing
    # Programs print 0 for everyone in a tie that nothing parts.
    return Fraction(1) if blank.role is Role.PLACE and value == 0 else value


@lru_cache(maxsize=32)  # a learner checks one problem again and again
def mistaken_answers(problem: Problem) -> dict[Variant, dict[str, Answer]]:
    """For each known slip, the cells that it changes. The problem's own trap comes first."""
    if problem.kind is Kind.CHOOSE:
        return {}
    if problem.paired:
        return _mispaired(problem)
    key = {blank.key: blank for blank in blanks(problem)}
    right = {name: blank.answer for name, blank in key.items()}
    known = slips(problem.ranking, problem.levels)
    found = {}
    for slip in sorted(known.values(), key=lambda each: each.key != problem.trap):
        check_time()
        theirs: dict[str, Answer] = {n: frozenset() for n, b in key.items() if b.role is Role.CUT}
        theirs |= {b.key: b.answer for b in blanks(problem, mistaken(problem.ranking, slip))}
        changed = {
            name: theirs[name]
            for name, blank in key.items()
            if name in theirs and not blank.same(theirs[name], blank.answer, right)
        }
        if changed:
            found[slip] = changed
    return found


def _mispaired(problem: Problem) -> dict[Variant, dict[str, Answer]]:
    found: dict[Variant, dict[str, Answer]] = {}
    for name in sorted(METHODS[problem.kind], key=lambda each: each != problem.trap):
        if changed := changes(problem, name):
            slip = Variant(name, variants.Kind.MISTAKE, name)
            found[slip] = {key: Fraction(value) for key, value in changed.items()}
    return found


def _named(problem: Problem, cells: dict[str, Mark], own: Mapping[str, Answer]) -> dict[str, Mark]:
    """One cell can fit a slip by chance, so most of what the slip changes must fit as well."""
    answered = {k: m for k, m in cells.items() if m.status not in (Status.EMPTY, Status.UNREADABLE)}
    astray = {key for key, made in answered.items() if made.status is not Status.RIGHT}
    fitting: list[tuple[int, Variant, set[str]]] = []  # with the cells that each fails to explain
    for slip, changed in mistaken_answers(problem).items():
        tried = [key for key in changed if key in answered]
        fits = {
            key for key in tried if answered[key].blank.same(answered[key].given, changed[key], own)
        }
        if 2 * len(fits) >= len(tried):
            touched = [answered[key] for key in tried]
            shown = {key for key in fits if not _belied(answered[key].blank, touched)}
            fitting.append((len({*tried, *astray} - fits), slip, shown))
    named = {}
    for key, made in answered.items():
        candidates = [(misses, slip) for misses, slip, fits in fitting if key in fits]
        if made.status is Status.WRONG and candidates:
            best = min(misses for misses, _slip in candidates)
            named[key] = replace(made, slips=tuple(s for misses, s in candidates if misses == best))
    return named


def _belied(blank: Blank, changes: list[Mark]) -> bool:
    """Whether the figures that lead to a cell are all right, where the slip would change them."""
    earlier = takewhile(lambda made: made.blank is not blank, changes)
    figures = [
        made.status is Status.RIGHT
        for made in earlier
        if made.blank.role not in (Role.CUT, Role.PLACE, Role.COLOUR_RULE)
        and (blank.role is Role.PLACE or made.blank.number == blank.number)
    ]
    return bool(blank.follow and figures) and all(figures)
