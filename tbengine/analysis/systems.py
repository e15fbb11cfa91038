"""One field played through several pairing systems, many times over."""

import time
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tbengine.analysis.systems_measures import Record, count_in
from tbengine.generate.chance import Chance
from tbengine.generate.contests import Contests
from tbengine.generate.recipes import ALL_PLAY, Recipe
from tbengine.model.event import Event, Player, Regime
from tbengine.model.rounds import Colour
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing
from tbengine.pairing.systems import system_for
from tbengine.tiebreaks.named import NAMED_LISTS

ACCELERATED, ROUND_ROBIN = "dutch-baku", "berger"
# A Double-Swiss round is two games and a team's several, so neither compares with these.
SYSTEMS = (
    "dutch",
    ACCELERATED,
    "dutch-2017",
    "burstein",
    "dubov",
    "shanghai",
    "kickertool-monrad",
    "kickertool-dutch",
    ROUND_ROBIN,
)
COMMON_LIST = NAMED_LISTS["swiss"].tiebreaks


class Contest(Struct, frozen=True):
    ratings: tuple[int, ...]  # from the highest down, which is also the initial ranking
    systems: tuple[str, ...]
    rounds: int
    error: int = 100  # how far a strength may lie from its rating, either way
    draws: int = 20  # percent of the games between equals
    events: int = 200
    seed: int = 1

    def rounds_of(self, key: str) -> int:
        size = len(self.ratings)
        return size - 1 + size % 2 if key == ROUND_ROBIN else self.rounds


class Tally(Struct, array_like=True):
    played: int  # events times systems, so that a piece can end between two systems
    records: list[Record]

    @classmethod
    def empty(cls, contest: Contest) -> "Tally":
        return cls(0, [Record.empty(contest.rounds_of(key)) for key in contest.systems])

    @property
    def events(self) -> int:
        return self.played // len(self.records)


def advanced(contest: Contest, tally: Tally, seconds: float) -> Tally:
    """Go on for about that long. Each event has its own seed, so the pieces make no difference."""
    deadline = time.monotonic() + seconds
    for _event in _run(contest, tally):
        if time.monotonic() >= deadline:
            break
    return tally


def _run(contest: Contest, tally: Tally) -> Iterator[None]:
    while tally.events < contest.events:
        index, column = divmod(tally.played, len(contest.systems))
        key, record = contest.systems[column], tally.records[column]
        strengths = strengths_in(contest, index)
        try:
            event = played_out(contest, key, index)
        except NoPairing:
            record.stuck += 1
        else:
            count_in(record, event, strengths, COMMON_LIST)
        tally.played += 1
        yield


def strengths_in(contest: Contest, index: int) -> dict[int, int]:
    """How well each really plays in one event. Every system meets the same strengths."""
    below, error = Chance(f"strengths {contest.seed} {index}").below, contest.error
    return {n: rating - error + below(2 * error + 1) for n, rating in enumerate(contest.ratings, 1)}


def played_out(contest: Contest, key: str, index: int) -> Event:
    """Raises NoPairing if the system runs out of legal rounds."""
    event, strengths = _unplayed(contest, key, index), strengths_in(contest, index)
    recipe = Recipe(draws=contest.draws, rates=ALL_PLAY)
    chance = Chance(f"games {contest.seed} {index}")
    for round_ in range(1, contest.rounds_of(key) + 1):
        paired = Pairer(event).pair(round_)
        games = Contests(recipe, strengths, chance, paired.system.has_colours)
        event = games.played(event, paired.pairing, {})
    return event


def _unplayed(contest: Contest, key: str, index: int) -> Event:
    event = Event(
        "",
        tuple(Player(n, "", rating=rating) for n, rating in enumerate(contest.ratings, 1)),
        scheduled_rounds=contest.rounds_of(key),
        regime=Regime.ROUND_ROBIN if key == ROUND_ROBIN else Regime.SWISS,
        first_colour=Colour.BLACK if index % 2 else Colour.WHITE,
    )
    code = system_for(key.removesuffix("-baku"), event).code
    return replace(event, pairing_system=code + "_BAKU" * (key == ACCELERATED))
