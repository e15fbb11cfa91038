"""A round that the director pairs otherwise than proposed."""

from collections import Counter
from collections.abc import Sequence

from tbengine.formats.decoding import printable
from tbengine.formats.privacy import without_contacts
from tbengine.model.direction import LONGEST_REASON, Override, Reason
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing.clubs.records import direction_of
from tbengine.pairing.directing.rounds import next_field, with_round
from tbengine.pairing.directing.state import BERGER, check_new_pair, name_of, noting
from tbengine.pairing.entrants import Field
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Board, NoPairing, Pair, Pairing, Proposal, Rule
from tbengine.pairing.system import System

_ABSOLUTE = {
    Rule.SECOND_BYE: "override-gives-second-bye",
    Rule.SAME_ABSOLUTE: "override-clashes-on-colour",
    Rule.FORBIDDEN: "override-has-forbidden-pair",
}


def swapped(pairs: Sequence[Pair], one: int, other: int) -> list[Pair]:
    """These two exchange their seats."""
    seats = {one: other, other: one}
    return [(seats.get(white, white), seats.get(black, black)) for white, black in pairs]


def recordable(reason: str) -> str:
    """On one line and without addresses, since every reader is shown it."""
    reason = without_contacts(printable(" ".join(reason.split())))
    if len(reason) > LONGEST_REASON:
        raise refusal("reason-too-long", limit=LONGEST_REASON)
    return reason


def override(event: Event, pairs: Sequence[Pair], reason: str = "") -> Event:
    """`pairs` is the whole round, with the bye against 0. One that is as proposed is no override.

    A rematch is never allowed. FIDE's other absolute criteria hold while a legal round exists.
    """
    field, system = next_field(event), Pairer(event).system
    if system.key == BERGER:
        raise refusal("round-robin-is-fixed")
    reason = recordable(reason)
    theirs = Proposal(
        tuple(pair for pair in pairs if all(pair)),
        tuple(sum(pair) for pair in pairs if any(pair) and not all(pair)),
    )
    _check_seats(field, theirs)
    event = _with_fixtures_kept(event, field.round, theirs)
    system = system.in_round(field)
    try:
        proposed = system.pair(field)
    except NoPairing:
        proposed = None
    if proposed and system.regulation:
        _check_absolute(system, field, theirs)
    pairing = Pairing(tuple(Board(*pair) for pair in theirs.pairs), max(theirs.byes, default=0))
    seat = tuple if system.has_colours else frozenset
    if proposed is None or {*map(seat, proposed.pairs)} != {*map(seat, pairing.pairs)}:
        record = Override(field.round, tuple(proposed.pairs) if proposed else (), reason)
        event = noting(event, overrides=(*direction_of(event).overrides, record))
    return with_round(event, pairing)


def _check_seats(field: Field, theirs: Proposal) -> None:
    seats = Counter([*(number for pair in theirs.pairs for number in pair), *theirs.byes])
    for number in (*seats, *field.by_number):
        name = name_of(field.event, number)
        if number not in field.by_number:
            raise refusal("not-in-this-round", name=name, round=field.round)
        if seats[number] != 1:
            raise refusal("seated-twice" if seats[number] else "left-without-a-seat", name=name)
    if len(theirs.byes) > 1:
        raise refusal("override-gives-several-byes")


def _with_fixtures_kept(event: Event, round_: int, theirs: Proposal) -> Event:
    """A pre-drawn match is final. An agreed pair that the director parts is agreed no longer."""
    opponents, kept, drawn = theirs.opponents, [], set()
    for each in direction_of(event).fixtures:
        stands = each.round != round_ or opponents.get(each.one) == each.other
        if each.round == round_ and each.reason is Reason.PRE_DRAWN:
            if not stands:
                one, other = name_of(event, each.one), name_of(event, each.other)
                raise refusal("pre-drawn-is-final", name=one, other=other)
            drawn |= {each.one, each.other}
        kept += [each] * stands
    for white, black in theirs.pairs:
        if white not in drawn:
            check_new_pair(event, white, black)
    return noting(event, fixtures=tuple(kept))


def _check_absolute(system: System, field: Field, theirs: Proposal) -> None:
    for measure in system.broken(field, theirs.pairs, theirs.byes):
        for mark in measure.marks:
            for rule, kind in _ABSOLUTE.items():
                if measure.rule is rule:
                    other = name_of(field.event, mark.other) if mark.other else ""
                    raise refusal(kind, name=name_of(field.event, mark.who), other=other)
