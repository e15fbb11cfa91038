"""Invented results for the games that are waiting."""

from decimal import Decimal
from enum import StrEnum

from msgspec.structs import replace

from explainers.lab.director import director_of
from tbengine.analysis.systems_asking import evenly
from tbengine.generate.chance import WHITES_EDGE, Chance, game_result
from tbengine.model.direction import Tally
from tbengine.model.event import Event
from tbengine.model.limits import check_time
from tbengine.model.notes import InputError, Note, refusal
from tbengine.model.rounds import Colour, Result
from tbengine.model.scoring import Scoring
from tbengine.pairing import directing
from tbengine.pairing.clubs.records import cell
from tbengine.pairing.directing import Game
from tbengine.pairing.directing.state import DOUBLE_SWISS
from tbengine.pairing.ranking import initial_ranking

SIMULATED = Note("simulated-results")
DRAWS = 20  # percent of the games between equals
_WITHOUT_RATINGS = 1400, 2000
_USUAL_TO_WIN = {Tally.GOALS: 7, Tally.SETS: 2}


class Extent(StrEnum):
    GAME = "game"
    ROUND = "round"
    EVENT = "event"


def simulated(event: Event, round_: int, extent: Extent, seed: str) -> Event:
    """A round that is only proposed is started first.

    The event says from then on that it holds invented results.
    """
    chance, strengths, before = Chance(seed), _strengths(event), event
    if extent is Extent.EVENT:
        event = _to_the_end(event, strengths, chance)
    else:
        director = director_of(event)
        if round_ == director.next_round(event) and not director.awaited(event):
            event = director.accept(event)
        waiting = [game for game in _waiting(event) if game.round == round_]
        if waiting and extent is Extent.GAME:
            waiting = [waiting[chance.below(len(waiting))]]
        for game in waiting:
            event = _played(event, game, strengths, chance)
    if event is before:
        raise refusal("lab-nothing-to-simulate")
    return event if SIMULATED in event.notes else replace(event, notes=(*event.notes, SIMULATED))


def _to_the_end(event: Event, strengths: dict[int, int], chance: Chance) -> Event:
    """Or to a round that cannot be paired, whose page then says why."""
    while True:
        while waiting := _waiting(event):
            for game in waiting:
                event = _played(event, game, strengths, chance)
        if director_of(event).next_round(event) > event.final_round:
            return event
        try:
            event = director_of(event).accept(event)
        except InputError:
            return event


def _waiting(event: Event) -> list[Game]:
    """Between players, in a team event too."""
    return directing.open_games(event)


def _strengths(event: Event) -> dict[int, int]:
    """The unrated are as weak as the weakest. With no ratings at all, the list order serves."""
    if ratings := [player.rating for player in event.players if player.rating]:
        return {player.number: player.rating or min(ratings) for player in event.players}
    order = list(event.players_by_number) if event.teams else initial_ranking(event)
    return dict(zip(order, evenly(*_WITHOUT_RATINGS, len(order)), strict=True))


def _played(event: Event, game: Game, strengths: dict[int, int], chance: Chance) -> Event:
    check_time()
    round_, white, black = game
    options, lead = directing.options_of(event), strengths[white] - strengths[black]
    edge = WHITES_EDGE * (cell(event, round_, white).colour is Colour.WHITE)
    own, theirs = game_result(lead + edge, DRAWS * options.draws, chance.below)
    if not event.teams and directing.system_key(event) == DOUBLE_SWISS:
        second = game_result(lead - edge, DRAWS, chance.below)[0]
        worth = Scoring().by_result()
        points = (worth[own] + worth[second]) * event.scoring.win / Decimal(2)
        return directing.with_score(event, round_, white, points, event.scoring.win - points)
    if options.tally is Tally.NONE:
        return director_of(event).with_result(event, round_, white, own, theirs)
    to_win = options.to_win or _USUAL_TO_WIN[options.tally]
    fewer = chance.below(to_win)
    scores = {Result.WIN: (to_win, fewer), Result.LOSS: (fewer, to_win)}
    return directing.with_score(event, round_, white, *scores.get(own, (to_win - 1, to_win - 1)))
