"""The quality criteria: C6 to C21 of 2026, and C.5 to C.19 of 2017."""

from collections.abc import Sequence
from decimal import Decimal

from tbengine.pairing.colours import Strength, allocate, dutch_meeting, preference
from tbengine.pairing.dutch.stage import Criterion, Reads, Stage, is_topscorer
from tbengine.pairing.entrants import Drift, Entrant
from tbengine.pairing.steps import Mark, Rule

Marks = Sequence[Mark]


def _difference(stage: Stage, floater: Entrant) -> Decimal:
    """A downfloater is taken to meet somebody one point below the bracket (A.8 of 2017)."""
    return floater.score - stage.floor + 1


def _histories(stage: Stage, higher: Entrant, lower: Entrant) -> list[tuple[Mark, str]]:
    """The colours of a topscorer and the opponent, with this round's added."""
    if not is_topscorer(stage.field, higher):
        return []
    meeting = dutch_meeting(higher, lower, stage.field.first_colour)
    white = allocate(meeting, stage.edition.allocation).white
    return [
        (Mark(own.number, other.number), own.past.colours + ("w" if own.number == white else "b"))
        for own, other in ((higher, lower), (lower, higher))
    ]


def _past_two(stage: Stage, higher: Entrant, lower: Entrant) -> Marks:
    histories = _histories(stage, higher, lower)
    return [mark for mark, had in histories if abs(2 * had.count("w") - len(had)) > 2]


def _third_running(stage: Stage, higher: Entrant, lower: Entrant) -> Marks:
    return [mark for mark, had in _histories(stage, higher, lower) if had[-3:] in ("www", "bbb")]


def _denied(rule: Rule, least: Strength) -> Criterion:
    """The mark is the pair's: which of the two gives way is for the colour rules to say."""

    def of_pair(_stage: Stage, higher: Entrant, lower: Entrant) -> Marks:
        first, second = preference(higher.past.colours), preference(lower.past.colours)
        clash = first.colour is second.colour and min(first.strength, second.strength) >= least
        return [Mark(higher.number, lower.number)] * clash

    return Criterion(rule, Reads.COLOURS, of_pair)


def _went_down(stage: Stage, entrant: Entrant, ago: int) -> bool:
    return entrant.past.drift(ago) in stage.edition.downfloats


def _resident_down(rule: Rule, ago: int) -> Criterion:
    def of_floater(stage: Stage, floater: Entrant) -> Marks:
        again = _went_down(stage, floater, ago) and not stage.is_moved(floater)
        return [Mark(floater.number)] * again

    return Criterion(rule, Reads.SCORES, None, of_floater)


def _down(rule: Rule, ago: int, *, sized: bool, residents: bool) -> Criterion:
    """Whoever meets a lower score or leaves the bracket, having floated down `ago` rounds ago."""

    def of_pair(stage: Stage, higher: Entrant, lower: Entrant) -> Marks:
        gap = higher.score - lower.score
        if not gap or not _went_down(stage, higher, ago):
            return ()
        return [Mark(higher.number, lower.number, gap if sized else 1)]

    def of_floater(stage: Stage, floater: Entrant) -> Marks:
        if not _went_down(stage, floater, ago) or not (residents or stage.is_moved(floater)):
            return ()
        return [Mark(floater.number, 0, _difference(stage, floater) if sized else 1)]

    return Criterion(rule, Reads.SCORES, of_pair, of_floater)


def _up(rule: Rule, ago: int, *, sized: bool) -> Criterion:
    def of_pair(_stage: Stage, higher: Entrant, lower: Entrant) -> Marks:
        gap = higher.score - lower.score
        if not gap or lower.past.drift(ago) != Drift.UP:
            return ()
        return [Mark(lower.number, higher.number, gap if sized else 1)]

    return Criterion(rule, Reads.SCORES, of_pair)


DOWNFLOATERS = Criterion(Rule.DOWNFLOATERS, Reads.SCORES, None, lambda _, e: [Mark(e.number)])
DOWNFLOATER_SCORES = Criterion(
    Rule.DOWNFLOATER_SCORES, Reads.SCORES, None, lambda _, e: [Mark(e.number, 0, e.score)]
)
SCORE_DIFFERENCES = Criterion(
    Rule.SCORE_DIFFERENCES,
    Reads.SCORES,
    lambda _, a, b: [Mark(a.number, b.number, a.score - b.score)] * (a.score != b.score),
    lambda stage, e: [Mark(e.number, 0, _difference(stage, e))],
)
NEXT_BRACKET = (
    Criterion(Rule.NEXT_DOWNFLOATERS, Reads.NEXT_BRACKET),
    Criterion(Rule.NEXT_SCORES, Reads.NEXT_BRACKET),
)
BYE_UNPLAYED = Criterion(
    Rule.BYE_UNPLAYED, Reads.SCORES, None, lambda _, e: [Mark(e.number, 0, e.past.unplayed)]
)
COLOURS = (
    Criterion(Rule.TOPSCORER_DIFFERENCE, Reads.COLOURS, _past_two),
    Criterion(Rule.TOPSCORER_THIRD, Reads.COLOURS, _third_running),
    _denied(Rule.PREFERENCES, Strength.MILD),
    _denied(Rule.STRONG_PREFERENCES, Strength.STRONG),
)


def _float_differences(*, residents: bool) -> tuple[Criterion, ...]:
    return (
        _down(Rule.DOWN_AGAIN_GAP, 1, sized=True, residents=residents),
        _up(Rule.UP_AGAIN_GAP, 1, sized=True),
        _down(Rule.DOWN_TWO_AGO_GAP, 2, sized=True, residents=residents),
        _up(Rule.UP_TWO_AGO_GAP, 2, sized=True),
    )


CRITERIA_2026 = (
    DOWNFLOATERS,
    DOWNFLOATER_SCORES,
    *NEXT_BRACKET,
    BYE_UNPLAYED,
    *COLOURS,
    _resident_down(Rule.DOWN_AGAIN, 1),
    _up(Rule.UP_AGAIN, 1, sized=False),
    _resident_down(Rule.DOWN_TWO_AGO, 2),
    _up(Rule.UP_TWO_AGO, 2, sized=False),
    *_float_differences(residents=False),
)
CRITERIA_2017 = (
    DOWNFLOATERS,
    SCORE_DIFFERENCES,
    *NEXT_BRACKET,
    *COLOURS,
    _down(Rule.DOWN_AGAIN, 1, sized=False, residents=True),
    _up(Rule.UP_AGAIN, 1, sized=False),
    _down(Rule.DOWN_TWO_AGO, 2, sized=False, residents=True),
    _up(Rule.UP_TWO_AGO, 2, sized=False),
    *_float_differences(residents=True),
)
