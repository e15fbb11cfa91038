"""What the Dubov system knows of a player (articles 1.6 to 1.8)."""

from tbengine.model.rounds import Colour
from tbengine.pairing.colours import Preference, Strength, preference
from tbengine.pairing.entrants import Drift, Entrant, Field
from tbengine.tiebreaks.steps import half_up

_WITHOUT_GAMES = Preference(Colour.BLACK, Strength.MILD)


def wish(entrant: Entrant) -> Preference:
    return preference(entrant.past.colours) if entrant.past.colours else _WITHOUT_GAMES


def aro(field: Field, entrant: Entrant) -> int:
    """The average rating of the opponents played, or 0 before any game."""
    players = field.event.players_by_number
    ratings = [players[number].rating or 0 for number in entrant.past.opponents if number]
    return half_up(sum(ratings), len(ratings)) if ratings else 0


def upfloat_limit(field: Field) -> int:
    return 2 + (field.rounds or 0) // 5


def upfloat_costs(field: Field, entrant: Entrant) -> tuple[int, int, int]:
    """What floating up once more adds to C8, C9 and C10, which lapse in the final round."""
    if field.is_final:
        return 0, 0, 0
    count = entrant.past.drifts.count(Drift.UP)
    maximum = count >= upfloat_limit(field)
    return maximum, maximum * count, entrant.past.drift(1) == Drift.UP
