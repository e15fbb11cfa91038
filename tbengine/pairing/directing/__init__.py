"""Running an event round by round. Each action returns a new event, or refuses with the reason."""

from tbengine.pairing.clubs.records import direction_of, next_round, options_of
from tbengine.pairing.directing.byes import (
    bye_kinds,
    byes_of,
    half_points,
    with_bye,
    without_bye,
    without_half_point,
)
from tbengine.pairing.directing.dates import (
    with_agreed_pair,
    with_game_never_played,
    with_make_up,
    with_new_date,
    without_agreed_pair,
)
from tbengine.pairing.directing.entries import with_entry, with_return, with_withdrawal
from tbengine.pairing.directing.overriding import override, swapped
from tbengine.pairing.directing.pre_drawing import pre_draw
from tbengine.pairing.directing.results import with_result, with_score
from tbengine.pairing.directing.rounds import accept, next_field, propose, without_latest_round
from tbengine.pairing.directing.starting import (
    SYSTEMS,
    Recommended,
    adopt,
    recommended_rounds,
    start,
    with_planned_rounds,
)
from tbengine.pairing.directing.state import Game, awaited, games, is_over, open_games, system_key
from tbengine.pairing.shanghai.byes import Bye, Taken

__all__ = [
    "SYSTEMS",
    "Bye",
    "Game",
    "Recommended",
    "Taken",
    "accept",
    "adopt",
    "awaited",
    "bye_kinds",
    "byes_of",
    "direction_of",
    "games",
    "half_points",
    "is_over",
    "next_field",
    "next_round",
    "open_games",
    "options_of",
    "override",
    "pre_draw",
    "propose",
    "recommended_rounds",
    "start",
    "swapped",
    "system_key",
    "with_agreed_pair",
    "with_bye",
    "with_entry",
    "with_game_never_played",
    "with_make_up",
    "with_new_date",
    "with_planned_rounds",
    "with_result",
    "with_return",
    "with_score",
    "with_withdrawal",
    "without_agreed_pair",
    "without_bye",
    "without_half_point",
    "without_latest_round",
]
