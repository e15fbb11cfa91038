"""Whether an event could have taken place, so that no program has cause to refuse it."""

from tbengine.model.event import Event, Regime
from tbengine.model.matches import board_games
from tbengine.model.rounds import OVER_THE_BOARD, Result
from tbengine.tiebreaks.settings import everyone_meets

_FREE_WINS = frozenset({Result.FORFEIT_WIN, Result.FULL_BYE})


def is_legal(event: Event, rounds: int) -> bool:
    """Its first `rounds` rounds each have a game, and keep the basic rules (C.04.1)."""
    if len(event.participants) < 2:
        return False
    for index in range(rounds):
        if not any(player.rounds[index].result in OVER_THE_BOARD for player in event.players):
            return False
    if event.regime is Regime.ROUND_ROBIN:
        return everyone_meets(event)
    byes = [
        (index, each.number)
        for each in event.participants
        for index in range(rounds)
        if _has_the_bye(event, each.number, index)
    ]
    if any(len({*side}) < len(byes) for side in zip(*byes, strict=True)):
        return False
    if any(_won_unplayed(event, number, earlier) for i, number in byes for earlier in range(i)):
        return False
    return not any(_meets_twice(event, each.number) for each in event.participants)


def keeps_colours(event: Event) -> bool:
    """Nobody has had a colour three times running, or three times more than the other."""
    for player in event.players:
        had = "".join(game.colour for game in player.rounds if game.result in OVER_THE_BOARD)
        leads = (2 * had[:end].count("w") - end for end in range(len(had) + 1))
        if "www" in had or "bbb" in had or any(abs(lead) > 2 for lead in leads):
            return False
    return True


def _has_the_bye(event: Event, number: int, index: int) -> bool:
    if event.teams:
        return event.teams_by_number[number].matches[index].declared is Result.ALLOCATED_BYE
    return event.players_by_number[number].rounds[index].result is Result.ALLOCATED_BYE


def _won_unplayed(event: Event, number: int, index: int) -> bool:
    if not event.teams:
        return event.players_by_number[number].rounds[index].result in _FREE_WINS
    match = event.teams_by_number[number].matches[index]
    boards = {game.result for game in board_games(event, match, index + 1)}
    return match.declared in _FREE_WINS or boards == {Result.FORFEIT_WIN}


def _meets_twice(event: Event, number: int) -> bool:
    """Two players whose game was forfeited may be paired again."""
    if event.teams:
        met = [*filter(None, event.opponents(number))]
    else:
        games = event.players_by_number[number].rounds
        met = [game.opponent for game in games if game.result in OVER_THE_BOARD]
    return len({*met}) < len(met)
