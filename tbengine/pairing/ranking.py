"""The initial ranking, which gives the pairing numbers (C.04.2, 2.2)."""

from collections.abc import Iterable

from tbengine.model.event import Event, Player
from tbengine.model.names import name_words
from tbengine.model.source import Missing

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
# As TRF files of 2006 write them.
_SHORT_TITLES = dict(zip(("G", "M", "WG", "F", "WM", "C", "WF", "WC"), TITLES, strict=True))


def by_strength(players: Iterable[Player]) -> list[int]:
    """By rating, then title, then name."""

    def key(player: Player) -> tuple[int, int, list[str], int]:
        title = _SHORT_TITLES.get(player.title.upper(), player.title.upper())
        grade = TITLES.index(title) if title in TITLES else len(TITLES)
        return -(player.rating or 0), grade, list(name_words(player.name)), player.number

    return [player.number for player in sorted(players, key=key)]


def is_stated(event: Event) -> bool:
    """Whether the file gives the initial ranking, if only by its start numbers."""
    return (
        Missing.START_NUMBERS not in event.missing
        or bool(event.restrictions.order and not event.teams)
        or (not event.teams and all(player.pairing_number for player in event.players))
    )


def initial_ranking(event: Event) -> list[int]:
    """Anybody whom a stated order leaves out, such as a late entry, comes after the others."""
    if event.teams:
        return [team.number for team in event.teams]
    if order := event.restrictions.order:
        listed = [number for number in order if number in event.players_by_number]
        return list(dict.fromkeys([*listed, *event.players_by_number]))
    if all(player.pairing_number for player in event.players):
        return [p.number for p in sorted(event.players, key=lambda p: p.pairing_number)]
    return list(event.players_by_number) if is_stated(event) else by_strength(event.players)
