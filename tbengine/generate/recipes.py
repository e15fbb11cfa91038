"""What kind of random event to play on the pairing engine."""

from msgspec import Struct

from tbengine.model import limits
from tbengine.model.notes import refusal
from tbengine.model.restrictions import Prohibition
from tbengine.model.rounds import Colour, Result
from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING, Score

USUAL_ROUNDS = 9


class Rates(Struct, frozen=True):
    """Each is a probability. A round robin has forfeits in place of byes and absences."""

    zero_byes: float = 0.01  # of a participant in a round
    half_byes: float = 0.05  # likewise, but never in the last round
    forfeits: float = 0.02  # of a game; one in ten is a double forfeit
    withdrawals: float = 0.03  # of a participant in the event
    late_entries: float = 0.02  # likewise; they arrive for round 2 or 3
    full_byes: float = 0.0  # as for half-point byes


ALL_PLAY = Rates(0, 0, 0, 0, 0)


class Recipe(Struct, frozen=True, kw_only=True):
    system: str = "dutch"  # a key of `pairing.systems.MODULES`
    code: str = ""  # of TRF record 192, for a variant such as FIDE_TEAM_TYPEB_GP_MP
    entrants: int = 40  # players, or teams
    rounds: int | None = None  # a round robin's one cycle; in a Swiss, 9 or half the entrants
    boards: int = 0  # none in an individual event
    top: int = 2200  # the strength of the strongest
    step: float | None = None  # down to the next; 10, or less in a large field
    strengths: tuple[int, ...] = ()  # one for each entrant, in place of `top` and `step`
    sigma: float = 50  # of the error in a rating
    unrated: int = 0  # how many players; they are those whom a rating would put last
    draws: int = 25  # percent of the games between equals
    rates: Rates = Rates()
    missed: Result = Result.ZERO_BYE  # before a late entry and after a withdrawal; or ABSENT
    unpaired: tuple[int, ...] = ()  # who enter, and never come
    baku: bool = False
    first_colour: Colour = Colour.UNKNOWN  # drawn by lot, unless given
    scoring: Scoring = Scoring()  # of a game
    match_scoring: Scoring = MATCH_SCORING
    prohibitions: tuple[Prohibition, ...] = ()

    @property
    def is_swiss(self) -> bool:
        return self.system != "berger"

    @property
    def cycle(self) -> int:
        """The rounds in which everybody could meet everybody."""
        return self.entrants - 1 + self.entrants % 2

    @property
    def length(self) -> int:
        if self.rounds is not None:
            return self.rounds
        return min(USUAL_ROUNDS, (self.entrants + 1) // 2) if self.is_swiss else self.cycle

    @property
    def primary(self) -> Score:
        named = (Score(part) for part in self.code.split("_") if part in tuple(Score))
        return next(named, Score.MATCH)


def check(recipe: Recipe) -> None:
    """Raises InputError for an event that could never be played."""
    most = limits.TEAMS if recipe.boards else limits.PARTICIPANTS
    _within("entrants", recipe.entrants, 2, most)
    _within("boards", recipe.boards, 0, limits.BOARDS)
    _within("rounds", recipe.length, 0, limits.ROUNDS)
    _within("top", recipe.top, 1, limits.RATING)
    _within("step", recipe.step or 0, 0, limits.RATING)
    _within("sigma", recipe.sigma, 0, limits.RATING)
    _within("unrated", recipe.unrated, 0, recipe.entrants * (recipe.boards or 1))
    _within("draws", recipe.draws, 0, 100)
    for name in recipe.rates.__struct_fields__:
        _within("rate", getattr(recipe.rates, name), 0, 1)
    limits.check_size(recipe.entrants * (recipe.boards or 1), recipe.length)
    for number in recipe.unpaired:
        _within("unpaired", number, 1, recipe.entrants)
    if recipe.entrants - len(set(recipe.unpaired)) < 2:
        raise refusal("too-few-to-pair", round=1)
    if recipe.strengths:
        _within("strengths", len(recipe.strengths), recipe.entrants, recipe.entrants)
    if recipe.is_swiss and recipe.length > recipe.cycle:
        raise refusal("recipe-too-many-rounds", entrants=recipe.entrants, most=recipe.cycle)
    if recipe.baku and not recipe.is_swiss:
        raise refusal("recipe-baku-needs-swiss")
    if recipe.baku and recipe.primary is Score.GAME:
        raise refusal("recipe-baku-needs-match-points")


def _within(name: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise refusal(f"recipe-bad-{name}", typed=str(value)[:20], least=least, most=most)
