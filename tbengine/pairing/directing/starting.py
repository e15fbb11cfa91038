"""A new event in any individual system, with the scoring and the table that go with it."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tbengine.formats.privacy import public
from tbengine.model import limits
from tbengine.model.direction import (
    LARGEST_SEED,
    MOST_CYCLES,
    MOST_GOALS,
    Direction,
    Options,
    Tally,
)
from tbengine.model.event import Event, Player, Regime
from tbengine.model.notes import refusal
from tbengine.model.rounds import ABSENT, Colour
from tbengine.model.scoring import Scoring
from tbengine.model.source import Format, Source
from tbengine.pairing.clubs.records import direction_of, next_round, partly_drawn
from tbengine.pairing.directing.newcomers import entered
from tbengine.pairing.directing.pre_drawing import drawn_on
from tbengine.pairing.directing.state import (
    BERGER,
    DOUBLE_SWISS,
    KICKERTOOL,
    LEAGUE,
    noting,
    system_key,
)
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.ranking import by_strength
from tbengine.pairing.systems import code_for, system_for
from tbengine.tiebreaks.named import NAMED_LISTS

SYSTEMS = ("dutch", "dutch-2017", "burstein", "dubov", DOUBLE_SWISS, BERGER, LEAGUE, *KICKERTOOL)
LEAGUE_ROUNDS = 7
# A match of two games. The allocated bye is worth a win and a draw.
_MATCHES = Scoring(Decimal("2.0"), Decimal("1.0"), allocated_bye=Decimal("1.5"))
_NO_OPTIONS = Options()


class Recommended(NamedTuple):
    least: int  # for a single winner
    usual: int
    most: int


def recommended_rounds(system: str, entries: int, cycles: int = 1) -> Recommended:
    """Kickertool's advice, ⌈log₂ n⌉ plus one or two, which suits any Swiss."""
    cycle = max(entries - 1 + entries % 2, 1)
    if system == BERGER:
        return Recommended(*[cycles * cycle] * 3)
    least = max((entries - 1).bit_length(), 1)
    usual = LEAGUE_ROUNDS if system == LEAGUE else least + 1
    return Recommended(*(min(n, cycle) for n in (least, max(least, usual), max(least + 2, usual))))


def start(
    name: str,
    entries: Sequence[str | Player],
    system: str,
    *,
    rounds: int | None = None,
    options: Options = _NO_OPTIONS,
    seed: int = 0,
    first_colour: Colour = Colour.WHITE,
    as_listed: bool = False,
) -> Event:
    """The start numbers are the initial ranking, or the entry list as it is after the shuffle."""
    _check_system(system)
    options = _fitting(options, system)
    if not 0 <= seed <= LARGEST_SEED:
        raise refusal("seed-out-of-range", limit=LARGEST_SEED)
    players = entered(entries, options.entries)
    if len(players) < 2:
        raise refusal("too-few-participants")
    shuffled = system in KICKERTOOL and options.shuffle
    if shuffled:
        Random(seed).shuffle(players)
    elif not (as_listed or system in (BERGER, LEAGUE, *KICKERTOOL)) and any(
        p.rating for p in players
    ):
        players = [
            players[n] for n in by_strength(replace(p, number=n) for n, p in enumerate(players))
        ]
    if rounds is None or system == BERGER:
        rounds = recommended_rounds(system, len(players), options.cycles).usual
    _check_rounds(len(players), rounds)
    event = Event(
        public(name),
        tuple(replace(player, number=number) for number, player in enumerate(players, 1)),
        rounds,
        regime=Regime.ROUND_ROBIN if system == BERGER else Regime.SWISS,
        first_colour=Colour.UNKNOWN if system in KICKERTOOL else first_colour,
        scoring=_scoring(system, options),
        tiebreaks=_tiebreaks(system, options),
        source=Source(Format.TYPED),
        direction=Direction(options, seed if shuffled else None),
    )
    event = replace(event, pairing_system=_code(event, system))
    Pairer(event).field(1)  # so that what the system needs, such as ratings, is asked for now
    return event


def adopt(event: Event, system: str) -> Event:
    """An event from a file keeps its scoring, and its tie-break list if it has one."""
    _check_system(system)
    if event.teams:
        raise refusal("directing-is-for-players")
    if system not in KICKERTOOL and (round_ := partly_drawn(event)):
        raise refusal("round-is-partly-drawn", round=round_)
    direction = direction_of(event)
    return replace(
        event,
        pairing_system=code_for(event, system_for(system, event)),
        regime=Regime.ROUND_ROBIN if system == BERGER else Regime.SWISS,
        tiebreaks=event.tiebreaks or _tiebreaks(system, direction.options),
        direction=replace(direction, options=_fitting(direction.options, system)),
    )


def with_planned_rounds(event: Event, rounds: int) -> Event:
    """FIDE's systems fix the number before the start (C.04.1, 1)."""
    system = system_key(event)
    if rounds == event.scheduled_rounds:
        return event
    if system == BERGER:
        raise refusal("round-robin-has-its-rounds")
    if system not in (LEAGUE, *KICKERTOOL) and event.scheduled_rounds and next_round(event) > 1:
        raise refusal("rounds-are-fixed")
    _check_rounds(len(event.players), rounds)
    used = [n for p in event.players for n, own in enumerate(p.rounds, 1) if own != ABSENT]
    last = max([*used, *(each.round for each in direction_of(event).fixtures)], default=0)
    if rounds < last:
        raise refusal("round-is-in-use", round=last)
    players = tuple(replace(player, rounds=player.rounds[:rounds]) for player in event.players)
    return drawn_on(noting(replace(event, players=players, scheduled_rounds=rounds)))


def _check_system(system: str) -> None:
    if system not in SYSTEMS:
        raise refusal("unknown-pairing-system", typed=system[:40], systems=", ".join(SYSTEMS))


def _check_rounds(entries: int, rounds: int) -> None:
    if rounds < 1:
        raise refusal("too-few-rounds-planned")
    limits.check_size(entries, rounds)


def _fitting(options: Options, system: str) -> Options:
    """Without the options of other systems."""
    if system in KICKERTOOL:
        options = replace(options, cycles=1)
    else:
        options = Options(cycles=options.cycles if system == BERGER else 1)
    if options.tally is Tally.NONE and (options.difference or options.to_win):
        raise refusal("options-need-a-tally")
    try:
        return msgspec.convert(msgspec.to_builtins(options), Options)
    except msgspec.ValidationError:
        raise refusal("options-out-of-range", goals=MOST_GOALS, cycles=MOST_CYCLES) from None


def _code(event: Event, system: str) -> str:
    """Two cycles are FIDE's double round robin, with its exchange of two rounds."""
    if system == BERGER and direction_of(event).options.cycles == 2:
        return "FIDE_DOUBLEROUNDROBIN"
    return system_for(system, event).code


def _scoring(system: str, options: Options) -> Scoring:
    if system in KICKERTOOL and not options.bye_rating:
        return Scoring(allocated_bye=Decimal("0.0"))
    return _MATCHES if system == DOUBLE_SWISS else Scoring()


def _tiebreaks(system: str, options: Options) -> tuple[str, ...]:
    if system in KICKERTOOL:
        *first, last = NAMED_LISTS["kickertool"].tiebreaks.split()
        return (*first, *[options.tally.upper()] * options.difference, last)
    key = {LEAGUE: "shanghai", BERGER: "round-robin"}.get(system, "swiss")
    return tuple(NAMED_LISTS[key].tiebreaks.split())
