"""What pairing assumes of an event, and which of that could make a right round look wrong."""

from collections.abc import Iterator

from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.model.rounds import Colour, Result
from tbengine.model.source import Format
from tbengine.pairing import ranking
from tbengine.pairing.history import History
from tbengine.pairing.system import System

# Of the event's own notes.
_EDITED = {"edited", "edited-for-pairing"}
_TOTALS_DIFFER = {"totals-differ", "match-points-differ", "game-points-differ"}
_RESULTS_ONLY = {Format.TEXT, Format.XLSX, Format.HTML, Format.PGN}


def assumed(history: History, system: System, round_: int) -> Iterator[Note]:
    """Whatever the pairing of that round rests on and the event does not settle."""
    event = history.event
    if not ranking.is_stated(event):
        yield Note("ranking-from-ratings")
    if system.is_swiss:
        colours = event.first_colour, history.shown_first_colour
        if system.has_colours and set(colours) == {Colour.UNKNOWN}:
            yield Note("first-colour-assumed")
        entries = (history.entry(n, each) for n in history.ranking for each in range(1, round_))
        if count := sum(entry[0] is Result.PENDING for entry in entries) // 2:
            yield Note("open-games-as-draws", {"count": count})
        if history.is_baku:
            yield from _about_baku(history)
    if _has_bonus(event):
        yield Note("bonus-not-for-pairing")


def _has_bonus(event: Event) -> bool:
    if event.teams:
        return any(team.match_bonus or team.game_bonus for team in event.teams)
    return any(player.bonus for player in event.players)


def _about_baku(history: History) -> Iterator[Note]:
    """Where the code asks for more than C.04.7 allows."""
    scoring, listed = history.scoring, history.event.restrictions.accelerations
    if history.by_game_points:
        yield Note("baku-listed-by-game-points" if listed else "baku-not-by-game-points")
    elif not listed and (scoring.loss or scoring.win != 2 * scoring.draw):
        yield Note("baku-against-scoring")


def doubts(history: History, system: System) -> Iterator[Note]:
    """Signs that the recorded rounds were paired by other rules, or from other facts."""
    event = history.event
    if not system.is_swiss:
        return
    if system.since and min(event.start_dates, default=system.since) < system.since:
        yield Note("began-before-the-rules", {"date": str(system.since)})
    if any(note.kind in _TOTALS_DIFFER for note in event.notes):
        yield Note("totals-differ-for-pairing")
    if event.source and event.source.format in _RESULTS_ONLY and not event.pairing_system:
        yield Note("pairing-records-unknown")
    if history.follows_baku_formula and not event.direction:
        firsts = (history.entry(number, 1)[0] for number in history.ranking)
        if Result.ZERO_BYE in firsts:
            yield Note("baku-group-in-doubt")


def is_sure(history: History, system: System, round_: int) -> bool:
    event = history.event
    kinds = {note.kind for note in (*assumed(history, system, round_), *doubts(history, system))}
    if event.direction:  # whose open games are known to have been open
        kinds.discard("open-games-as-draws")
    return not (kinds or event.scoring_guessed or any(n.kind in _EDITED for n in event.notes))
