"""Entering a pairing of teams: the matches, and a game on each of their boards."""

from collections.abc import Iterator

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.entries import with_room_for
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.model.teams import Match, Team
from tbengine.pairing.steps import Pairing


def with_matches(event: Event, round_: int, pairing: Pairing) -> Event:
    """The first players of each roster take the boards, and the colours alternate down them."""
    boards = event.team_play.boards or min(len(team.roster) for team in event.teams)
    limits.check_boards(len(event.teams), round_, boards)
    event = with_room_for(event, round_)
    matches = {} if pairing.free_round else {pairing.bye: Match(declared=Result.ALLOCATED_BYE)}
    games: dict[int, Round] = {}
    for board in pairing.boards:
        white, black = (
            _lineup(event, event.teams_by_number[number], boards)
            for number in (board.white, board.black)
        )
        # With nobody named on one side, it is not for us to award the match.
        white, black = (white, black) if any(white) and any(black) else ((), ())
        matches[board.white] = Match(board.black, Colour.WHITE, white)
        matches[board.black] = Match(board.white, Colour.BLACK, black)
        games.update(_games(white, black))
    teams = [_with_match(team, round_, matches.get(team.number)) for team in event.teams]
    unseated = {
        n for t in event.teams for old in t.matches[round_ - 1 : round_] for n in old.lineup
    }
    games = dict.fromkeys(unseated, ABSENT) | games
    players = [
        replace(p, rounds=(*p.rounds[: round_ - 1], games[p.number], *p.rounds[round_:]))
        if p.number in games
        else p
        for p in event.players
    ]
    play = replace(event.team_play, boards=boards)
    return replace(event, players=tuple(players), teams=tuple(teams), team_play=play)


def _lineup(event: Event, team: Team, boards: int) -> tuple[int, ...]:
    present = [n for n in team.roster if not event.players_by_number[n].withdrawn]
    return tuple((present + [0] * boards)[:boards])


def _games(white: tuple[int, ...], black: tuple[int, ...]) -> Iterator[tuple[int, Round]]:
    for index, (one, other) in enumerate(zip(white, black, strict=True)):
        colour = Colour.BLACK if index % 2 else Colour.WHITE
        if one and other:
            yield one, Round(Result.PENDING, other, colour)
            yield other, Round(Result.PENDING, one, colour.opposite)
        elif one or other:
            yield one or other, Round(Result.FULL_BYE)  # a win by default, against an empty board


def _with_match(team: Team, round_: int, match: Match | None) -> Team:
    """A team that is not paired keeps a bye that it asked for."""
    matches = [*team.matches, *[Match()] * (round_ - len(team.matches))]
    own = matches[round_ - 1]
    stale = own.opponent or own.declared is Result.ALLOCATED_BYE
    matches[round_ - 1] = match or (Match() if stale else own)
    return replace(team, matches=tuple(matches))
