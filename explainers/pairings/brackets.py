"""A round's brackets in outline, and one of them at one step of its pairing."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from explainers.pairings.cards import Card, Cards
from explainers.pairings.criteria import Criterion, criteria
from explainers.pairings.question import Question
from tbengine.narrate.language import Sentence
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.moves import move_sentence, outcome_sentence
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Bracket, Candidate, Objection

MOST_PAIRS = 12  # drawn at once; in a longer bracket, those that the step is about
MOST_NAMED = 12


class Group(Struct, frozen=True):
    number: int  # from 1
    score: str
    size: int  # of its residents
    residents: list[Card]  # the first few
    moved: list[Card]
    upwards: bool  # whether those came from below
    pairs: int
    moves: int  # from the natural pairing to the accepted one

    @property
    def unnamed(self) -> int:
        return self.size - len(self.residents)


class Seat(Struct, frozen=True):
    card: Card
    arrival: str = ""  # down or up, for one who has come from another score
    changed: bool = False  # since the step before
    fails: bool = False


class Line(Struct, frozen=True):
    seats: tuple[Seat, ...] = ()  # none stands for `folded` pairs
    fails: bool = False
    folded: int = 0


class BracketSheet(Struct, frozen=True):
    group: Group
    about: Sentence
    step: int
    steps: int
    move: Sentence
    outcome: Sentence
    lines: list[Line]
    floaters: list[Seat]
    next_score: str  # of the bracket that they go to; empty if none follows
    criteria: list[Criterion]

    @property
    def accepted(self) -> bool:
        return self.step == self.steps

    @property
    def arrivals_are_second(self) -> bool:
        """Whether all who came from another score, and have an opponent, sit in that column."""
        columns = {at for line in self.lines for at, seat in enumerate(line.seats) if seat.arrival}
        return columns == {1}


def candidates(paired: Paired, index: int) -> list[Candidate]:
    return paired.system.candidates(paired.field, paired.pairing, index)


def fault_of(paired: Paired, index: int, candidate: Candidate) -> Objection | None:
    return paired.system.fault(paired.field, paired.pairing, index, candidate)


def home_of(paired: Paired, number: int) -> int | None:
    """The bracket of a participant's own score or, failing that, the one that took them in.

    Somebody alone on a score has nothing to see there.
    """
    brackets = [*enumerate(paired.pairing.brackets)]
    homes = [index for index, bracket in brackets if number in bracket.residents]
    homes += [index for index, bracket in brackets if number in bracket.moved]
    shared = [index for index in homes if len(paired.pairing.brackets[index].members) > 1]
    return next(iter(shared or homes), None)


def groups(paired: Paired, cards: Cards) -> list[Group]:
    return [
        Group(
            index + 1,
            score(bracket.score),
            len(bracket.residents),
            cards.of(bracket.residents[:MOST_NAMED]),
            cards.of(bracket.moved),
            any(paired.field.by_number[n].score < bracket.score for n in bracket.moved),
            len(bracket.pairs),
            len(candidates(paired, index)) - 1,
        )
        for index, bracket in enumerate(paired.pairing.brackets)
    ]


def chosen(paired: Paired, outline: Sequence[Group], question: Question, parted: int | None) -> int:
    """`parted` is where the file goes its own way. An edit can take a bracket away."""
    if question.bracket:
        return min(question.bracket, len(outline)) - 1
    if (home := home_of(paired, question.resident)) is not None:
        return home
    if parted is not None:
        return parted
    return next((index for index, group in enumerate(outline) if group.moves), 0)


def bracket_sheet(paired: Paired, cards: Cards, group: Group, question: Question) -> BracketSheet:
    index = group.number - 1
    path, brackets = candidates(paired, index), paired.pairing.brackets
    step = min(question.step, len(path))
    candidate, accepted = path[step - 1], step == len(path)
    fault = None if accepted else fault_of(paired, index, candidate)
    marked = {n for mark in fault.theirs for n in (mark.who, mark.other)} if fault else set()
    changed = _changed(path[max(step - 2, 0)], candidate)

    def seat(number: int) -> Seat:
        arrival = _arrival(paired, brackets[index], number)
        return Seat(cards[number], arrival, number in changed, number in marked)

    lines = [Line((seat(a), seat(b)), bool(marked & {a, b})) for a, b in candidate.pairs]
    watched = {*candidate.first, *candidate.second, question.player}
    return BracketSheet(
        group,
        vocabulary(paired.system).bracket(paired, index),
        step,
        len(path),
        move_sentence(paired, candidate),
        outcome_sentence(paired, fault, accepted),
        lines if question.every_pair else [*_folded(lines, watched)],
        [*map(seat, candidate.floaters)],
        score(brackets[index + 1].score) if index + 1 < len(brackets) else "",
        criteria(paired, index, candidate, fault) if "criteria" in question.parts else [],
    )


def _arrival(paired: Paired, bracket: Bracket, number: int) -> str:
    own = paired.field.by_number[number].score
    if number in bracket.residents:
        return ""
    return "up" if own < bracket.score else "down"


def _changed(before: Candidate, after: Candidate) -> set[int]:
    """Who has gone to the other column, to another opponent in the first, or out of the bracket."""
    tops, old = {top for top, _bottom in before.pairs}, set(before.pairs)
    return {
        *(top for top, _bottom in after.pairs if top not in tops),
        *(bottom for top, bottom in after.pairs if (top, bottom) not in old),
        *set(after.floaters).difference(before.floaters),
    }


def _folded(lines: Sequence[Line], watched: Collection[int]) -> Iterator[Line]:
    def urgency(at: int) -> tuple[bool, bool]:
        named = any(seat.card.number in watched or seat.arrival for seat in lines[at].seats)
        return not named, not lines[at].fails

    kept = sorted(sorted(range(len(lines)), key=urgency)[:MOST_PAIRS])
    for before, at in zip([-1, *kept], [*kept, len(lines)], strict=True):
        hidden = lines[before + 1 : at]
        yield from [Line(folded=len(hidden))] if len(hidden) > 1 else hidden
        yield from lines[at : at + 1]
