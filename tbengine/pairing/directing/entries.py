"""Late entries, Kickertool's late check-in, and withdrawals."""

from msgspec.structs import replace

from tbengine.model.direction import Fixture, Reason
from tbengine.model.entries import with_players
from tbengine.model.event import Event, Player, Regime
from tbengine.model.notes import Note, refusal
from tbengine.model.rounds import Result, Round
from tbengine.model.withdrawals import with_returns, with_withdrawals
from tbengine.pairing.clubs.records import cell, direction_of, next_round, options_of, with_cells
from tbengine.pairing.directing.newcomers import entered
from tbengine.pairing.directing.pre_drawing import drawn_on
from tbengine.pairing.directing.rounds import allocated_bye
from tbengine.pairing.directing.starting import recommended_rounds
from tbengine.pairing.directing.state import (
    BERGER,
    KICKERTOOL,
    LEAGUE,
    name_of,
    noting,
    player_of,
    system_key,
)
from tbengine.pairing.ranking import by_strength, initial_ranking


def entries_closed(event: Event) -> Note | None:
    """Why nobody can join any more."""
    system, begun = system_key(event), event.last_paired_round > 0
    if system in KICKERTOOL and begun and (not event.is_open(1) or next_round(event) > 2):
        return Note("check-in-is-closed")
    return Note("round-robin-has-begun") if system == BERGER and begun else None


def with_entry(event: Event, entry: str | Player, place: int | None = None) -> Event:
    """The newcomer takes the next start number, and scores nothing for the rounds missed."""
    system, options = system_key(event), options_of(event)
    begun = event.last_paired_round > 0
    if closed := entries_closed(event):
        raise refusal(closed.kind)
    [newcomer] = entered([entry], options.entries, event.players)
    if system == "dubov" and not newcomer.rating:
        raise refusal("dubov-needs-ratings", count=1, name=newcomer.name)
    grown = with_players(event, [newcomer], Regime.SWISS)
    if system == BERGER:
        rounds = recommended_rounds(system, len(grown.players), options.cycles).usual
        grown = replace(grown, scheduled_rounds=rounds)
    if system in KICKERTOOL:
        if place not in (None, len(grown.players)):
            raise refusal("check-in-joins-the-end")
        return _checked_in(grown) if begun else grown
    ranking = initial_ranking(event)
    if place is None:
        by_rating = newcomer.rating and system not in (LEAGUE, BERGER)
        place = _place_by_rating(grown, ranking) if by_rating else len(grown.players)
    if not 1 <= place <= len(grown.players):
        raise refusal("no-such-place", place=place, last=len(grown.players))
    ranking.insert(place - 1, grown.players[-1].number)
    return _ranked(grown, ranking)


def _place_by_rating(event: Event, ranking: list[int]) -> int:
    """Just below the last of those who are stronger (C.04.2, 2.4)."""
    strength = by_strength(event.players)
    stronger = set(strength[: strength.index(event.players[-1].number)])
    return max((place for place, n in enumerate(ranking, 1) if n in stronger), default=0) + 1


def _ranked(event: Event, ranking: list[int]) -> Event:
    """Start numbers never change, so pairing numbers carry the initial ranking to the table."""
    plain = ranking == list(event.players_by_number)
    places = {number: 0 if plain else place for place, number in enumerate(ranking, 1)}
    return replace(
        event,
        players=tuple(replace(p, pairing_number=places[p.number]) for p in event.players),
        restrictions=replace(event.restrictions, order=() if plain else tuple(ranking)),
    )


def _checked_in(event: Event) -> Event:
    """The newcomer meets whoever has round 1's bye, or else holds it."""
    late = event.players[-1].number
    holders = [p for p in event.players if cell(event, 1, p.number).result is Result.ALLOCATED_BYE]
    waiting = next((player.number for player in holders if not player.withdrawn), 0)
    if not waiting:
        lapsed = {(1, player.number): Round(Result.ABSENT) for player in holders}
        return drawn_on(with_cells(event, {**lapsed, (1, late): allocated_bye(options_of(event))}))
    cells = {(1, waiting): Round(Result.PENDING, late), (1, late): Round(Result.PENDING, waiting)}
    fixtures = (*direction_of(event).fixtures, Fixture(1, waiting, late, Reason.CHECK_IN))
    return noting(with_cells(event, cells), fixtures=fixtures)


def with_withdrawal(event: Event, number: int) -> Event:
    """Open games are forfeited. Byes and agreed pairs for the rounds to come lapse."""
    if player_of(event, number).withdrawn:
        raise refusal("player-has-withdrawn", name=name_of(event, number))
    direction, paired = direction_of(event), event.last_paired_round

    def stands(round_: int, *numbers: int) -> bool:
        return round_ <= paired or number not in numbers

    left = noting(
        with_withdrawals(event, [number]),
        fixtures=tuple(f for f in direction.fixtures if stands(f.round, f.one, f.other)),
        absences=tuple(each for each in direction.absences if stands(each.round, each.number)),
        declined=tuple(each for each in direction.declined if stands(each.round, each.number)),
    )
    return drawn_on(left)


def with_return(event: Event, number: int) -> Event:
    if not player_of(event, number).withdrawn:
        raise refusal("player-has-not-withdrawn", name=name_of(event, number))
    return with_returns(event, [number])
