"""What a tie-break needs besides the results. If anybody lacks it, nobody gets a value."""

from enum import Enum, auto

from tbengine.model.notes import Note
from tbengine.model.rounds import OVER_THE_BOARD, Colour
from tbengine.tiebreaks.field import Field


class Need(Enum):
    RATINGS = auto()
    COLOURS = auto()
    BOARD_ORDER = auto()
    GOALS = auto()
    SETS = auto()
    PLAYOFF = auto()
    LOTS = auto()  # never lacking, since a drawing can be made


def lacking(need: Need | None, field: Field, code: str) -> Note | None:
    if need in (None, Need.LOTS):
        return None
    if need is Need.BOARD_ORDER:
        known = field.event.team_play.board_order_known
        return None if known else Note("board-order-unknown", {"code": code})
    if need is Need.PLAYOFF:
        held = any(participant.playoff for participant in field.event.participants)
        if held and field.scores.last_round < field.event.last_played_round:
            return Note("playoff-comes-last", {"code": code})
        return None if held else Note("no-playoff-entered", {"code": code})
    if need is Need.RATINGS:
        # Article 10: one unrated player is enough, unless a rating was announced to stand in.
        kind = "unrated-players"
        count = sum(player.rating is None for player in field.event.players)
        count *= field.unrated is None
    else:
        sides = [game for number in field.scores.numbers for game in field.scores.rounds[number]]
        if need is Need.COLOURS:
            kind, games = "colours-unknown", field.rules.counted_games
            count = sum(g.result in games and g.colour is Colour.UNKNOWN for g in sides)
        else:
            goals = need is Need.GOALS
            kind = "goals-missing" if goals else "sets-missing"
            count = sum(
                g.result in OVER_THE_BOARD and not (g.goals if goals else g.sets) for g in sides
            )
        count = (count + 1) // 2
    return Note(kind, {"code": code, "count": count}) if count else None
