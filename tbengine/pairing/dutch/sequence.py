"""Where a candidate stands in the order of transpositions and exchanges (articles 3 and 4)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tbengine.pairing.steps import Bracket, Candidate, Mark, Move, Objection, Pair, Rule

ORDER = Rule.LIMBO, Rule.TRANSPOSITION, Rule.EXCHANGE, Rule.TRANSPOSITION  # of `_Position`


class _Position(NamedTuple):
    """In bracket sequence numbers. Candidates come in the order of these tuples."""

    seated: list[int]  # the moved-down players in S1
    opponents: list[int]
    exchange: tuple[int, int, list[int], list[int]]
    transposition: list[int]


def _position(bracket: Bracket, pairs: Sequence[Pair]) -> _Position:
    bsn = {number: place for place, number in enumerate(bracket.members)}
    ordered = sorted((bsn[top], bsn[other]) for top, other in pairs)
    first = [pair for pair in ordered if pair[0] < len(bracket.moved)]
    rest, taken = ordered[len(first) :], {other for _top, other in first}
    remainder = [bsn[number] for number in bracket.residents if bsn[number] not in taken]
    renumbered = {old: new for new, old in enumerate(remainder)}
    tops = {renumbered[top] for top, _other in rest}
    leaving = sorted(set(range(len(rest))) - tops, reverse=True)
    entering = sorted(tops - set(range(len(rest))))
    exchange = len(leaving), sum(entering) - sum(leaving), [-n for n in leaving], entering
    return _Position([t for t, _ in first], [o for _, o in first], exchange, [o for _, o in rest])


def later_in_order(bracket: Bracket, theirs: Sequence[Pair], index: int) -> Objection:
    """For a candidate that is as good as the accepted one."""
    parts = zip(ORDER, _position(bracket, theirs), _position(bracket, bracket.pairs), strict=True)
    rule = next(rule for rule, their, our in parts if their != our)
    their, our = (dict([*p, *((b, a) for a, b in p)]) for p in (theirs, bracket.pairs))
    changed = [number for number in bracket.members if their.get(number) != our.get(number)]
    who = next(n for n in changed if rule is not Rule.LIMBO or (n in their) != (n in our))
    return Objection(rule, (Mark(who, their.get(who, 0)),), (Mark(who, our.get(who, 0)),), index)


def path(bracket: Bracket) -> list[Candidate]:
    """From the first candidate to the accepted one, each the first to get one more thing right."""
    return list(_Path(bracket).steps())


class _Path:
    def __init__(self, bracket: Bracket) -> None:
        self.bracket, self.wanted = bracket, dict(bracket.pairs)
        self.seated = [number for number in bracket.moved if number in self.wanted]
        self.count = len(bracket.pairs) - len(self.seated)  # of the remainder's pairs

    def steps(self) -> Iterator[Candidate]:
        bracket, seated = self.bracket, self.seated
        first, pool = list(bracket.moved[: len(seated)]), list(bracket.residents)
        yield self._candidate([], [*first, *self._tops(pool[len(first) :])], Move.NATURAL)
        if first != seated:
            tops = [*seated, *self._tops(pool[len(first) :])]
            yield self._swap([], first, seated, tops, Move.LIMBO)
        made: list[Pair] = []
        for place, top in enumerate(seated, 1):
            moved_on = pool[0] != self.wanted[top]
            pool.remove(self.wanted[top])
            made.append((top, self.wanted[top]))
            if moved_on:
                tops = [*seated[place:], *self._tops(pool[len(seated) - place :])]
                yield self._candidate(made, tops, Move.TRANSPOSITION, (top,), (self.wanted[top],))
        tops = [number for number in pool if number in self.wanted]
        if tops != self._tops(pool):
            yield self._swap(made, self._tops(pool), tops, tops, Move.EXCHANGE)
        pool = [number for number in pool if number not in self.wanted]
        for place, top in enumerate(tops, 1):
            moved_on = pool[0] != self.wanted[top]
            pool.remove(self.wanted[top])
            made.append((top, self.wanted[top]))
            if moved_on:
                yield self._candidate(
                    made, tops[place:], Move.TRANSPOSITION, (top,), (self.wanted[top],)
                )

    def _tops(self, remainder: Sequence[int]) -> list[int]:
        return list(remainder[: self.count])

    def _swap(
        self, made: list[Pair], old: list[int], new: list[int], tops: list[int], move: Move
    ) -> Candidate:
        leaving = tuple(number for number in old if number not in new)
        return self._candidate(made, tops, move, leaving, tuple(n for n in new if n not in old))

    def _candidate(
        self,
        made: list[Pair],
        tops: Sequence[int],
        move: Move,
        first: tuple[int, ...] = (),
        second: tuple[int, ...] = (),
    ) -> Candidate:
        """The pairs made so far, and then `tops` against the other residents in order."""
        used = {*tops, *(number for pair in made for number in pair)}
        others = [number for number in self.bracket.residents if number not in used]
        used.update(others[: len(tops)])
        floaters = tuple(number for number in self.bracket.members if number not in used)
        return Candidate((*made, *zip(tops, others, strict=False)), floaters, move, first, second)
