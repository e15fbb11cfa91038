"""Directing a team event. Each function does for teams what its namesake in `directing` does."""

from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.direction import Override
from tbengine.model.editing import apply_edits, with_rounds
from tbengine.model.edits import FACING, RoundEdit
from tbengine.model.event import Event, Player
from tbengine.model.notes import refusal
from tbengine.model.rounds import PAIRED, Result
from tbengine.model.teams import Match, Team
from tbengine.pairing.berger import cycle_length
from tbengine.pairing.clubs.records import cell, direction_of
from tbengine.pairing.directing.overriding import recordable
from tbengine.pairing.directing.state import Game
from tbengine.pairing.directing.team_lists import with_teams
from tbengine.pairing.entrants import Field
from tbengine.pairing.history import History
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.recording import with_pairing
from tbengine.pairing.shanghai.byes import Bye
from tbengine.pairing.steps import Board, NoPairing, Pair, Pairing
from tbengine.pairing.system import in_board_order
from tbengine.pairing.systems import choose

BYES = {Bye.HALF: Result.HALF_BYE, Bye.ABSENCE: Result.ZERO_BYE}


def _team(event: Event, number: int) -> Team:
    if number not in event.teams_by_number:
        raise refusal("unknown-start-number", number=str(number))
    return event.teams_by_number[number]


def _name(event: Event, number: int) -> str:
    return _team(event, number).name or str(number)


def _is_swiss(event: Event) -> bool:
    return choose(event, None)[0].is_swiss


def next_round(event: Event) -> int:
    return event.last_paired_round + 1


def games(event: Event, round_: int) -> list[Game]:
    history = History(event)
    if not history.is_paired(round_):
        return []
    recorded, field = history.recorded(round_), history.field(round_)
    boards = in_board_order(field, [Board(*pair) for pair in recorded.pairs])
    pairs = [*((b.white, b.black) for b in boards), *((n, 0) for n in recorded.byes)]
    return [Game(round_, *pair) for pair in pairs]


def open_games(event: Event) -> list[Game]:
    history = History(event)
    return [
        game
        for round_ in filter(event.is_open, range(1, next_round(event)))
        for game in games(event, round_)
        if history.entry(game.white, round_)[0] is Result.PENDING
    ]


def awaited(event: Event) -> list[Game]:
    return open_games(event) if _is_swiss(event) else []


def next_field(event: Event) -> Field:
    if waiting := awaited(event):
        raise refusal("lab-matches-awaited", round=waiting[0].round)
    return Pairer(event).field(next_round(event))


def propose(event: Event) -> Paired:
    round_ = next_field(event).round
    try:
        return Pairer(event).pair(round_)
    except NoPairing as failure:
        raise refusal("no-legal-round", round=round_) from failure


def accept(event: Event) -> Event:
    return with_pairing(event, next_round(event), propose(event).pairing)


def override(event: Event, pairs: Sequence[Pair], reason: str = "") -> Event:
    field, bye = next_field(event), [one for one, other in pairs if not other]
    if not _is_swiss(event):
        raise refusal("round-robin-is-fixed")
    if sorted(n for pair in pairs for n in pair if n) != sorted(field.by_number) or len(bye) > 1:
        raise refusal("lab-form-unreadable")
    reason = recordable(reason)
    try:
        proposed = Pairer(event).pair(field.round).pairing.pairs
    except NoPairing:
        proposed = []
    for one, other in pairs:
        past, called = field.pasts[one], _name(event, one)
        if other and other in past.opponents:
            round_, theirs = past.opponents.index(other) + 1, _name(event, other)
            raise refusal("would-be-a-rematch", round=round_, name=called, other=theirs)
        if proposed and not other and past.free_win:
            raise refusal("override-gives-second-bye", name=called, other="")
    pairing = Pairing(tuple(Board(*pair) for pair in pairs if pair[1]), max(bye, default=0))
    paired, direction = with_pairing(event, field.round, pairing), direction_of(event)
    if set(pairs) == set(proposed):
        return paired
    record = Override(field.round, tuple(proposed), reason)
    return replace(paired, direction=replace(direction, overrides=(*direction.overrides, record)))


def without_latest_round(event: Event) -> Event:
    round_ = event.last_paired_round
    if not round_:
        raise refusal("no-round-to-remove")
    if event.last_played_round >= round_:
        raise refusal("round-has-a-result", round=round_)
    direction = direction_of(event)
    kept = tuple(each for each in direction.overrides if each.round != round_)
    emptied = with_pairing(event, round_, Pairing(()))
    return replace(emptied, direction=replace(direction, overrides=kept))


def with_result(
    event: Event, round_: int, number: int, result: Result, opposing: Result | None = None
) -> Event:
    """Of one board: `number` is a player's."""
    game, opposing = cell(event, round_, number), opposing or FACING[result][0]
    if not game.opponent or result not in PAIRED or opposing not in FACING[result]:
        raise refusal("results-do-not-fit")
    edit = RoundEdit(round_, number, result, game.opponent, game.colour, opposing)
    return apply_edits(event, [edit])


def bye_kinds(event: Event) -> tuple[Bye, ...]:
    return tuple(BYES) if _is_swiss(event) else ()


def with_bye(event: Event, round_: int, number: int, kind: Bye, *, declined: bool = False) -> Event:
    if kind not in BYES:
        raise refusal("system-has-no-such-bye")
    return _declaring(event, number, range(round_, round_ + 1), BYES[kind])


def without_bye(event: Event, round_: int, number: int) -> Event:
    return _declaring(event, number, range(round_, round_ + 1), None)


def with_withdrawal(event: Event, number: int) -> Event:
    """All its players withdraw, and it has a zero-point bye in every round to come."""
    team = _team(event, number)
    _check_present(event, team)
    return _marked(_from_now_on(event, number, Result.ZERO_BYE), team.roster, withdrawn=True)


def with_return(event: Event, number: int) -> Event:
    if not has_withdrawn(event, team := _team(event, number)):
        raise refusal("player-has-not-withdrawn", name=_name(event, number))
    return _from_now_on(_marked(event, team.roster, withdrawn=False), number, None)


def has_withdrawn(event: Event, entry: Player | Team) -> bool:
    if isinstance(entry, Player):
        return entry.withdrawn
    return bool(entry.roster) and all(event.players_by_number[n].withdrawn for n in entry.roster)


def _check_present(event: Event, team: Team) -> None:
    if has_withdrawn(event, team):
        raise refusal("player-has-withdrawn", name=_name(event, team.number))


def with_planned_rounds(event: Event, rounds: int) -> Event:
    if not _is_swiss(event):
        raise refusal("round-robin-has-its-rounds")
    if event.last_paired_round and event.scheduled_rounds:
        raise refusal("rounds-are-fixed")
    if rounds < event.recorded_rounds:
        raise refusal("round-is-in-use", round=event.recorded_rounds)
    limits.check_boards(len(event.teams), rounds, event.team_play.boards)
    planned = replace(event, scheduled_rounds=rounds)
    for team in event.teams:
        if has_withdrawn(event, team):  # it stays away from the new rounds too
            planned = with_withdrawal(with_return(planned, team.number), team.number)
    return planned


def with_late_teams(event: Event, text: str) -> Event:
    if _is_swiss(event):
        return with_teams(event, text)
    if event.last_paired_round:
        raise refusal("round-robin-has-begun")
    grown = with_teams(event, text)
    return replace(grown, scheduled_rounds=direction_of(event).options.cycles * cycle_length(grown))


def with_player_resting(event: Event, number: int, resting: bool) -> Event:
    """The next on the roster moves up a board, in the rounds that are still to be paired."""
    changed = _marked(event, [number], withdrawn=resting)
    for team in (team for team in event.teams if number in team.roster):
        _check_present(event, team)
        if has_withdrawn(changed, team):
            raise refusal("lab-team-all-resting", name=_name(event, team.number))
    return changed


def _marked(event: Event, numbers: Sequence[int], *, withdrawn: bool) -> Event:
    players = (replace(p, withdrawn=withdrawn) if p.number in numbers else p for p in event.players)
    return replace(event, players=tuple(players))


def _from_now_on(event: Event, number: int, bye: Result | None) -> Event:
    to_come = range(next_round(event), event.final_round + 1)
    return _declaring(event, number, to_come, bye) if to_come else event


def _declaring(event: Event, number: int, rounds: range, bye: Result | None) -> Event:
    _check_present(event, _team(event, number))
    if not bye_kinds(event):
        raise refusal("berger-leaves-nobody-out")
    if not rounds or rounds[-1] > event.final_round:
        raise refusal("all-rounds-are-paired", count=event.final_round)
    if rounds.start < next_round(event):
        raise refusal("round-is-paired-already", name=_name(event, number), round=rounds.start)
    length = max(event.recorded_rounds, rounds[-1])
    padded = with_rounds(replace(event, teams=()), length)

    def declared(team: Team) -> Team:
        matches = [*team.matches, *[Match()] * (length - len(team.matches))]
        for round_ in rounds if team.number == number else ():
            matches[round_ - 1] = Match(declared=bye)
        return replace(team, matches=tuple(matches))

    return replace(padded, teams=tuple(map(declared, event.teams)))
