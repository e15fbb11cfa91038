"""The two editions, and how they judge a pairing that is not theirs."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum

from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.pairing.colours import DUTCH_ALLOCATION, allocate, dutch_meeting
from tbengine.pairing.dutch.brackets import measure, pair_bracket
from tbengine.pairing.dutch.criteria import CRITERIA_2017, CRITERIA_2026
from tbengine.pairing.dutch.rounds import Round, same_absolute
from tbengine.pairing.dutch.sequence import ORDER, later_in_order, path
from tbengine.pairing.dutch.stage import Criterion, Edition
from tbengine.pairing.entrants import Drift, Entrant, Field
from tbengine.pairing.steps import (
    Candidate,
    ColourRule,
    Mark,
    Measure,
    Objection,
    Pair,
    Pairing,
    Phase,
    Proposal,
    Rule,
)
from tbengine.pairing.system import System, first_worse, in_board_order

_KEY_2017 = "dutch-2017"


class Dutch(System):
    regulation = "C.04.3"
    confirmed = True

    def __init__(
        self, key: str, code: str, edition: Edition, articles: Mapping[StrEnum, str]
    ) -> None:
        self.key, self.code, self.edition, self.articles = key, code, edition, articles
        self.downfloats = edition.downfloats
        if key == _KEY_2017:
            self.since = date(2017, 7, 1)

    def __reduce__(self) -> str:
        """By name, because the criteria are closures. So a variant cannot be pickled."""
        return "DUTCH_2017" if self.key == _KEY_2017 else "DUTCH"

    def may_have_bye(self, entrant: Entrant) -> bool:
        return self.edition.may_have_bye(entrant)

    def apart(self, field: Field) -> list[list[int]]:
        return same_absolute(field)

    def pair(self, field: Field) -> Pairing:
        brackets, entrants = tuple(Round(field, self.edition).brackets()), field.by_number
        boards = [
            allocate(
                dutch_meeting(entrants[a], entrants[b], field.first_colour), self.edition.allocation
            )
            for bracket in brackets
            for a, b in bracket.pairs
        ]
        bye = brackets[-1].floaters[0] if len(entrants) % 2 else 0
        return Pairing(in_board_order(field, boards), bye, brackets)

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        entrants, opponents = field.by_number, theirs.opponents
        if self.edition.lowest_bye and theirs.byes:
            their, our = (Mark(n, 0, entrants[n].score) for n in (*theirs.byes, pairing.bye))
            if their.size != our.size:
                return Objection(Rule.BYE_SCORE, (their,), (our,))
        for index, bracket in enumerate(pairing.brackets):
            rank = {number: place for place, number in enumerate(bracket.members)}
            pairs = [(a, opponents[a]) for a in rank if rank.get(opponents[a], -1) > rank[a]]
            if set(pairs) != set(bracket.pairs):
                their_values, our_values = (
                    self._measured(field, pairing, index, each) for each in (pairs, bracket.pairs)
                )
                return first_worse(their_values, our_values, index) or later_in_order(
                    bracket, pairs, index
                )
        raise ValueError("The pairings do not differ")

    def further(
        self, field: Field, pairing: Pairing, theirs: Pairing, first: Objection
    ) -> Objection | None:
        if first.bracket is None or first.rule not in ORDER:
            return None
        round_ = Round(field, self.edition)
        both = list(enumerate(zip(theirs.brackets, pairing.brackets, strict=False)))
        for index, (bracket, own) in both[first.bracket + 1 :]:
            if {bracket.phase, own.phase} != {Phase.ORDINARY}:
                break
            stage = round_.stage_of(bracket)
            best = pair_bracket(stage)
            values = self._measured(field, theirs, index, bracket.pairs), measure(stage, best)
            if stage.can_complete(stage.floaters(best)) and (found := first_worse(*values, index)):
                return found
        return None

    def candidates(self, field: Field, pairing: Pairing, index: int) -> list[Candidate]:
        return path(pairing.brackets[index])

    def measures(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> list[Measure]:
        return self._measured(field, pairing, index, candidate.pairs)

    def _measured(
        self, field: Field, pairing: Pairing, index: int, pairs: Iterable[Pair]
    ) -> list[Measure]:
        stage = Round(field, self.edition).stage_of(pairing.brackets[index])
        place = stage.graph.place
        return measure(
            stage, [(min(place[a], place[b]), max(place[a], place[b])) for a, b in pairs]
        )

    def fault(
        self, field: Field, pairing: Pairing, index: int, candidate: Candidate
    ) -> Objection | None:
        if not self.illegal(field, candidate.pairs) and (
            stuck := self._incomplete(field, pairing, index, candidate.floaters)
        ):
            return stuck
        return super().fault(field, pairing, index, candidate)

    def _incomplete(
        self, field: Field, pairing: Pairing, index: int, floaters: Sequence[int]
    ) -> Objection | None:
        """C4, and C5 or C2 where it is only the bye that the downfloaters make impossible."""
        round_ = Round(field, self.edition)
        stage = round_.stage_of(pairing.brackets[index])
        graph, left = stage.graph, stage.graph.mask(floaters)
        if not stage.completes or stage.can_complete(left):
            return None
        entrants = field.by_number
        for group in reversed(round_.scoregroups):
            takers = group & round_.eligible & (left | stage.lower)
            if takers and graph.can_pair(left | stage.lower, takers):
                their, our = graph.numbers(takers)[-1], pairing.bye
                marks = [(Mark(n, 0, entrants[n].score),) for n in (their, our)]
                return Objection(Rule.BYE_SCORE, marks[0], marks[1], index)
        rule = Rule.SECOND_BYE if len(floaters) == 1 and not stage.lower else Rule.COMPLETION
        return Objection(rule, tuple(map(Mark, floaters)), bracket=index, illegal=True)


def _numbered(criteria: Sequence[Criterion], prefix: str, first: int) -> dict[StrEnum, str]:
    """The two criteria on the next bracket are one article."""
    articles: dict[StrEnum, str] = {}
    number = first - 1
    for criterion in criteria:
        number += criterion.rule is not Rule.NEXT_SCORES
        articles[criterion.rule] = f"{prefix}{number}"
    return articles


# The last figure of the article, 5.2.1 to 5.2.5.
COLOUR_RULES: dict[StrEnum, int] = {
    ColourRule.BOTH: 1,
    ColourRule.ONLY: 1,
    ColourRule.STRONGER: 2,
    ColourRule.WIDER: 2,
    ColourRule.ALTERNATE: 3,
    ColourRule.HIGHER: 4,
    ColourRule.INITIAL: 5,
}


def _colour_articles(prefix: str) -> dict[StrEnum, str]:
    return {Rule.COLOUR: prefix, **{rule: f"{prefix}.{n}" for rule, n in COLOUR_RULES.items()}}


EDITION_2026 = Edition(
    CRITERIA_2026,
    DUTCH_ALLOCATION,
    downfloats=(Drift.DOWN, Drift.GIVEN),
    may_have_bye=lambda entrant: not entrant.past.free_win,
    lowest_bye=True,
    always_completes=True,
)
EDITION_2017 = Edition(
    CRITERIA_2017,
    DUTCH_ALLOCATION,
    downfloats=(Drift.DOWN, Drift.GIVEN, Drift.IDLE),
    may_have_bye=lambda entrant: {Result.ALLOCATED_BYE, Result.FORFEIT_WIN}.isdisjoint(
        entrant.past.results
    ),
    lowest_bye=False,
    always_completes=False,
)
DUTCH = Dutch(
    "dutch",
    "FIDE_DUTCH",
    EDITION_2026,
    {
        Rule.REMATCH: "C1",
        Rule.SECOND_BYE: "C2",
        Rule.SAME_ABSOLUTE: "C3",
        Rule.COMPLETION: "C4",
        Rule.BYE_SCORE: "C5",
        Rule.ONE_BYE: "1.9",
        Rule.TRANSPOSITION: "4.2",
        Rule.EXCHANGE: "4.3",
        Rule.LIMBO: "4.4",
        **_numbered(CRITERIA_2026, "C", 6),
        **_colour_articles("5.2"),
    },
)
DUTCH_2017 = Dutch(
    _KEY_2017,
    "FIDE_DUTCH_2017",
    EDITION_2017,
    {
        Rule.REMATCH: "C.1",
        Rule.SECOND_BYE: "C.2",
        Rule.SAME_ABSOLUTE: "C.3",
        Rule.COMPLETION: "C.4",
        Rule.ONE_BYE: "A.9",
        Rule.TRANSPOSITION: "D.1",
        Rule.EXCHANGE: "D.2",
        Rule.LIMBO: "D.3",
        **_numbered(CRITERIA_2017, "C.", 5),
        **_colour_articles("E"),
    },
)


def system(key: str, _event: Event) -> Dutch:
    return DUTCH_2017 if key == DUTCH_2017.key else DUTCH
