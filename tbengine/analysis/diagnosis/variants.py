"""What another program may have done differently, and the ranking that follows from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import reduce
from itertools import combinations
from typing import Any

from msgspec.structs import asdict, replace

from tbengine.analysis.diagnosis import mistakes, roundings
from tbengine.model.event import Regime
from tbengine.model.rounds import FORFEITS, Result
from tbengine.tiebreaks import cuts, encounter, unplayed
from tbengine.tiebreaks.catalogue import CATALOGUE, Unit
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.editions import GAMES_AND_FORFEITS, Readings
from tbengine.tiebreaks.field import Field, Rules
from tbengine.tiebreaks.ranking import Column, Ranking
from tbengine.tiebreaks.settings import Settings
from tbengine.tiebreaks.steps import Value

WEIGHTED = frozenset({"SB", "ESB", "EMMSB", "EMGSB", "EGMSB", "EGGSB"})
ON_OPPONENTS = WEIGHTED | {"BH", "FB", "AOB", "SSSC", "SOB"}
ENCOUNTERS = frozenset({"DE", "EDE", "EDEBT", "EDEBB", "EDET", "EDEB", "EDEC"})
ON_RATINGS = frozenset({"ARO", "TPR", "PTP", "APRO", "APPO"})
STAND_IN_RATINGS = (1000, 1400, 1500)
EARLIEST_ROUNDS_BACK = 12
_CONTRADICTORY = {"worthless-dummy", "adjusted-dummy"}


class Kind(StrEnum):
    SETTING = "setting"
    READING = "reading"
    MODIFIER = "modifier"
    ROUNDING = "rounding"
    MISTAKE = "mistake"


def _same(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Variant:
    name: str
    kind: Kind
    slot: str  # what it changes; two of the same slot cannot be combined
    value: str = ""
    codes: frozenset[str] | None = None  # the tie-breaks that it can touch, if not all
    settings: Callable[[Settings], Settings] = _same
    descriptor: Callable[[Descriptor], Descriptor] = _same
    rules: Callable[[Rules], Rules] = _same
    rounding: roundings.Rounding | None = None

    @property
    def key(self) -> str:
        return f"{self.name}={self.value}" if self.value else self.name

    def touches(self, descriptor: Descriptor) -> bool:
        return self.codes is None or descriptor.code in self.codes

    def is_for(self, descriptor: Descriptor) -> bool:
        """Another modifier is for the one descriptor that it is named after."""
        return self.kind is not Kind.MODIFIER or self.name == str(descriptor)


Cause = tuple[Variant, ...]  # one variant, or two together


def _set(**changes: Any) -> Callable[[Any], Any]:
    return lambda struct: replace(struct, **changes)


def _mistake(name: str, codes: Iterable[str], **change: Any) -> Variant:
    return Variant(
        name, Kind.MISTAKE, next(iter(change)), "", frozenset(codes), rules=_set(**change)
    )


def _swapped(one: str, other: str) -> Callable[[Descriptor], Descriptor]:
    return lambda own: replace(own, code={one: other, other: one}.get(own.code, own.code))


_IN_A_SWISS = (
    _mistake("raw-scores", ON_OPPONENTS, adjust=unplayed.real_score),
    _mistake("worthless-dummy", ON_OPPONENTS, stand_in=mistakes.worthless_dummy),
    Variant("both-caps", Kind.MISTAKE, "cap", "", ON_OPPONENTS, rules=mistakes.with_both_caps),
    Variant(
        "adjusted-dummy", Kind.MISTAKE, "own", "", ON_OPPONENTS, rules=mistakes.with_adjusted_dummy
    ),
    _mistake("final-forfeits-as-draws", ON_OPPONENTS, adjust=mistakes.final_forfeits_as_draws),
    _mistake("forfeits-as-games", ON_OPPONENTS | ENCOUNTERS, met=GAMES_AND_FORFEITS),
    _mistake("plain-cuts", ON_OPPONENTS, choose_cut=cuts.least_significant),
    _mistake("ranks-despite-gaps", ENCOUNTERS, divide=encounter.by_points),
    _mistake("from-the-bottom", ENCOUNTERS, divide=mistakes.also_from_the_bottom),
    _mistake("one-place-a-table", ENCOUNTERS, divide=mistakes.one_place_a_table),
    Variant(
        "self-draws",
        Kind.MODIFIER,
        "stand_in",
        codes=ON_OPPONENTS,
        rules=_set(stand_in=unplayed.draw_against_oneself),
    ),
)
_ANYWHERE = (
    _mistake("smallest-product", WEIGHTED, choose_cut=mistakes.smallest_product),
    _mistake("rated-forfeits", ON_RATINGS, rated_games=GAMES_AND_FORFEITS),
    _mistake("whole-score", {"TPR", "APRO"}, rated_score=mistakes.whole_score),
    _mistake("no-forfeit-wins", {"WIN"}, counted_rounds=frozenset(Result) - FORFEITS),
    _mistake("one-table", ENCOUNTERS, reapplied=False),
    _mistake("first-game", ENCOUNTERS, encounter_points=mistakes.first_game),
    Variant(
        "win-for-won",
        Kind.MISTAKE,
        "code",
        "",
        frozenset({"WIN", "WON"}),
        descriptor=_swapped("WIN", "WON"),
    ),
)


def variants(ranking: Ranking, tiebreaks: Sequence[Descriptor]) -> list[Variant]:
    """Those that can touch any of these tie-breaks: the innocent ones first."""
    swiss = ranking.settings.regime is Regime.SWISS
    found = [
        *_settings(ranking),
        *(variant for each in tiebreaks for variant in _modifiers(ranking, each)),
        *(_IN_A_SWISS if swiss else ()),
        *_ANYWHERE,
        *_roundings(),
    ]
    fitting = {each.key: each for each in found if any(map(each.touches, tiebreaks))}
    return [*fitting.values()]


def _settings(ranking: Ranking) -> Iterator[Variant]:
    settings, event = ranking.settings, ranking.event

    def setting(name: str, value: object, codes: frozenset[str] | None = None) -> Variant:
        kind = Kind.READING if name == "readings" else Kind.SETTING
        return Variant(name, kind, name, str(value), codes, settings=_set(**{name: value}))

    for name, choices in (
        ("edition", reversed(Edition)),
        ("regime", Regime),
        ("readings", Readings),
    ):
        yield from (setting(name, each) for each in choices if each is not getattr(settings, name))
    if settings.primary:
        yield setting("primary", settings.primary.other)
    if any(player.rating is None for player in event.players):
        others = (each for each in STAND_IN_RATINGS if each != settings.unrated)
        yield from (setting("unrated", each, ON_RATINGS | {"RTNG"}) for each in others)
    # Past the last round played, the rounds to come count as unplayed.
    rounds = {*range(max(settings.round - EARLIEST_ROUNDS_BACK, 1), settings.round + 2)}
    for number in sorted(rounds | {event.last_played_round, event.final_round}, reverse=True):
        if number != settings.round and 0 < number <= event.final_round:
            yield setting("round", number)


def _modifiers(ranking: Ranking, own: Descriptor) -> Iterator[Variant]:
    letters = CATALOGUE[own.code].modifiers
    others: list[tuple[str, Descriptor]] = []
    if "C" in letters:
        others += [("cut", replace(own, cut=count, median=False)) for count in (0, 1, 2)]
    if "M" in letters:
        others += [("cut", replace(own, cut=count, median=True)) for count in (1, 2)]
    if "L" in letters:
        others += [("limit", replace(own, limit_shift=Decimal(n) / 2)) for n in (0, 1, -1, 2, -2)]
    if own.code in ("BH", "FB"):
        others.append(("fore", replace(own, code="BH" if own.code == "FB" else "FB", fore=False)))
    elif "F" in letters:
        others.append(("fore", replace(own, fore=not own.fore)))
    if own.forfeits_played:
        others.append(("met", replace(own, forfeits_played=False)))
    if own.score and CATALOGUE[own.code].takes_score:
        others.append(("score", replace(own, score=own.score.other)))
    for slot, other in others:
        if other != own:
            fields = asdict(own)
            change = _set(**{f: value for f, value in asdict(other).items() if value != fields[f]})
            codes = frozenset({own.code})
            yield Variant(str(own), Kind.MODIFIER, slot, str(other), codes, descriptor=change)


def _roundings() -> Iterator[Variant]:
    def codes(*units: Unit) -> frozenset[str]:
        return frozenset(code for code, entry in CATALOGUE.items() if entry.unit in units)

    rated, fractional = ON_RATINGS - {"PTP"}, codes(Unit.AVERAGE, Unit.PRODUCT)
    for name, rounding, touched in (
        ("truncated", roundings.truncated, rated | fractional),
        ("half-even", roundings.half_even, rated | fractional),
        ("fewer-decimals", roundings.half_up, fractional),
        ("unrounded", roundings.unrounded, rated),
    ):
        yield Variant(name, Kind.ROUNDING, "rounding", "", touched, rounding=rounding)


def pairs(singles: Sequence[Variant]) -> Iterator[Cause]:
    return (
        (one, other)
        for one, other in combinations(singles, 2)
        if one.slot != other.slot and {one.name, other.name} != _CONTRADICTORY
    )


class _Rounded(Column):
    def __init__(self, column: Column, rounding: roundings.Rounding, places: int) -> None:
        super().__init__(lambda: column.working)
        self._rounding, self._places = rounding, places

    def __missing__(self, number: int) -> Value:
        value = self[number] = self._rounding(self.working(number), self._places)
        return value


class Trials:
    """Rankings of one event under causes. They share its scores, which most causes leave alone."""

    def __init__(self, base: Ranking) -> None:
        self.base = base
        self._scores = {base.settings.round: base.both_scores}

    def ranking(
        self, tiebreaks: Sequence[Descriptor], cause: Cause = (), places: int = 2
    ) -> Ranking:
        """`places` are the decimals that a rounding keeps."""
        listed = tuple(
            reduce(lambda made, v: v.descriptor(made) if v.is_for(own) else made, cause, own)
            for own in tiebreaks
        )
        settings = replace(self.base.settings, tiebreaks=listed)
        settings = reduce(lambda made, variant: variant.settings(made), cause, settings)
        ranking = Ranking(self.base.event, settings, scores=self._scores.get(settings.round))
        self._scores[settings.round] = ranking.both_scores
        for level, own in enumerate(tiebreaks):
            # Level by level, since a wrong cut of SB is no wrong cut of BH.
            for variant in (each for each in cause if each.touches(own)):
                field = ranking.fields[level]
                if (rules := variant.rules(field.rules)) is not field.rules:
                    ranking.fields[level] = Field(field.event, field.scores, rules, field.unrated)
                if variant.rounding:
                    ranking.values[level] = _Rounded(
                        ranking.values[level], variant.rounding, places
                    )
        return ranking
