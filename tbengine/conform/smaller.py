"""The smallest legal case that can be cut from another while something still holds of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import permutations, product
from typing import TypeVar

from msgspec.structs import replace

from tbengine.conform.cases import START_DATES, Case, anonymous, played_instead
from tbengine.conform.legality import is_legal, keeps_colours
from tbengine.generate.shrinking import shrunk
from tbengine.model.berger import berger_rounds
from tbengine.model.event import Event, Player, Regime
from tbengine.model.notes import InputError
from tbengine.model.rounds import ABSENT, OVER_THE_BOARD, Colour, Result, Round
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Match
from tbengine.pairing.steps import NoPairing
from tbengine.tiebreaks.descriptor import Descriptor

Holds = Callable[[Case], bool]
Item = TypeVar("Item")
Sources = Mapping[int, Sequence[int | None]]  # for each participant, the old index of each round
_JOINED = {
    (Result.FULL_BYE, Result.ZERO_BYE): (Result.WIN, Result.LOSS),
    (Result.ZERO_BYE, Result.FULL_BYE): (Result.LOSS, Result.WIN),
    (Result.HALF_BYE, Result.HALF_BYE): (Result.DRAW, Result.DRAW),
}


def with_shortest_list(case: Case, kept: Descriptor | None, holds: Holds) -> Case:
    """The points stay, and `kept`. All the others go at once if they can, and else by halves."""

    def listing(others: Sequence[Descriptor]) -> Case:
        own = (each for each in case.tiebreaks[1:] if each == kept or each in others)
        return replace(case, tiebreaks=(case.tiebreaks[0], *own))

    others = [each for each in case.tiebreaks[1:] if each != kept]
    chunk = len(others)
    while chunk:
        start = 0
        while start < len(others):
            if holds(listing(fewer := [*others[:start], *others[start + chunk :]])):
                others = fewer
            else:
                start += chunk
        chunk = 0 if chunk == 1 else (min(chunk, len(others)) + 1) // 2
    case = listing(others)
    for other in others[:2]:  # a neighbour's modifiers are seldom to the point
        plain = Descriptor(other.code, other.score, fore=other.fore)
        listed = tuple(plain if each == other else each for each in case.tiebreaks)
        if plain not in case.tiebreaks and holds(plainer := replace(case, tiebreaks=listed)):
            case = plainer
    return case


def with_smallest_event(case: Case, holds: Holds) -> Case:
    """No participant, round, cycle or forfeit can be taken from the result."""
    best = case

    def still(event: Event) -> bool:
        nonlocal best
        if (trial := _legal_case(case, event)) and holds(trial):
            best = trial
            return True
        return False

    while True:
        shrunk(best.event, still)
        cut = best
        while any(map(still, _plainer(best))):
            pass
        if best is cut:
            return best


def _plainer(case: Case) -> Iterator[Event]:
    """Events with one thing less that a reader might suspect."""
    event = case.event
    if event.scoring != Scoring() and not event.teams:
        yield replace(event, scoring=Scoring())
    if event.regime is Regime.ROUND_ROBIN and not case.system:
        cycle, count = len(berger_rounds(len(event.participants))), event.recorded_rounds
        for dropped in range(cycle, count, cycle):
            for start in range(0, count - dropped + 1, cycle):
                kept = [*range(start), *range(start + dropped, count)]
                yield _rearranged(event, dict.fromkeys(event.by_number, kept))
    for player in () if event.teams else event.players:
        for index, game in enumerate(player.rounds):
            if game.result is Result.FORFEIT_WIN:
                yield played_instead(event, index, (player.number, game.opponent))
    if case.system and not event.teams:
        yield from _byes_joined(event)


def _byes_joined(event: Event) -> Iterator[Event]:
    """Each player who goes leaves byes behind, and two that add up to a game can be one."""
    for index, (white, black) in product(
        range(event.recorded_rounds - 1), permutations(event.players, 2)
    ):
        if results := _JOINED.get((white.rounds[index].result, black.rounds[index].result)):
            games = {
                white.number: Round(results[0], black.number, Colour.WHITE),
                black.number: Round(results[1], white.number, Colour.BLACK),
            }
            players = (
                replace(p, rounds=(*p.rounds[:index], games[p.number], *p.rounds[index + 1 :]))
                if p.number in games
                else p
                for p in event.players
            )
            yield replace(event, players=tuple(players))


def _with_full_teams(event: Event) -> Event:
    """Shrinking keeps only those who sat at a board, and a team may not have played yet."""
    players, teams = [*event.players], []
    for team in event.teams:
        first = max((player.number for player in players), default=0) + 1
        new = range(first, first + event.team_play.boards - len(team.roster))
        players += (Player(number, "", (ABSENT,) * len(team.matches)) for number in new)
        teams.append(replace(team, roster=(*team.roster, *new)))
    return replace(event, players=tuple(players), teams=tuple(teams))


def _legal_case(like: Case, bare: Event) -> Case | None:
    """Shrinking keeps nothing but the results, so the rest is put back."""
    bare = _with_full_teams(bare)
    if like.system:
        return _to_pair(like, bare)
    settings = like.ranking.settings
    event = _in_berger_order(bare) if settings.regime is Regime.ROUND_ROBIN else _busy(bare, 0)
    event = replace(
        anonymous(event, like.name),
        regime=settings.regime,
        start_dates=(START_DATES[settings.edition],),
        scheduled_rounds=event.recorded_rounds,
    )
    legal = event.recorded_rounds and is_legal(event, event.recorded_rounds)
    return replace(like, event=event) if legal else None


def _to_pair(like: Case, bare: Event) -> Case | None:
    whole, event = like.event, _busy(bare, 1)
    to_come = whole.scheduled_rounds and whole.scheduled_rounds - like.round
    event = replace(
        anonymous(event, like.name),
        regime=whole.regime,
        start_dates=whole.start_dates,
        scheduled_rounds=None if to_come is None else event.recorded_rounds + to_come,
        pairing_system=whole.pairing_system.removesuffix("_BAKU"),
        first_colour=like.paired.field.first_colour,
    )
    played = event.recorded_rounds - 1
    colours = bool(event.teams) or keeps_colours(event)  # no colour forbids a match
    if event.last_paired_round == played and is_legal(event, played) and colours:
        with suppress(NoPairing, InputError):
            case = replace(like, event=event)
            return case if case.paired else None
    return None


def _busy(event: Event, spared: int) -> Event:
    """Without the rounds in which no game is left. The last `spared` are still to be played."""
    count = event.recorded_rounds
    kept = [
        index
        for index in range(count)
        if index >= count - spared
        or any(p.rounds[index].result in OVER_THE_BOARD for p in event.players)
    ]
    return _rearranged(event, dict.fromkeys(event.by_number, kept))


def _in_berger_order(event: Event) -> Event:
    """A round robin among those who are left. With no rounds, if they have not all met equally."""
    numbers = [*event.by_number]
    meetings: dict[tuple[int, int], list[int]] = {}
    for number in numbers:
        for index, other in enumerate(event.opponents(number)):
            if other > number:
                meetings.setdefault((number, other), []).append(index)
    cycles = {len(each) for each in meetings.values()}
    whole = len(cycles) == 1 and 2 * len(meetings) == len(numbers) * (len(numbers) - 1)
    sources: dict[int, list[int | None]] = {number: [] for number in numbers}
    for pairs in berger_rounds(len(numbers), min(cycles)) if whole else ():
        found: dict[int, int] = {}
        for places in pairs:
            one, other = sorted(numbers[place - 1] for place in places)
            found[one] = found[other] = meetings[one, other].pop(0)
        for number in numbers:
            sources[number].append(found.get(number))
    return _rearranged(event, sources)


def _rearranged(event: Event, sources: Sources) -> Event:
    def taken(old: Sequence[Item], number: int, blank: Item) -> tuple[Item, ...]:
        return tuple(blank if index is None else old[index] for index in sources[number])

    side = {player: team.number for team in event.teams for player in team.roster}
    players = (
        replace(p, rounds=taken(p.rounds, side.get(p.number, p.number), ABSENT))
        for p in event.players
        if p.number in side or not event.teams
    )
    teams = (replace(t, matches=taken(t.matches, t.number, Match())) for t in event.teams)
    return replace(event, players=tuple(players), teams=tuple(teams))
