"""Pieces of a page that most edits leave as they were, and that are slow to make again."""

from collections.abc import Callable, Hashable
from threading import Lock

from cachetools import LRUCache
from django.utils.translation import get_language

from explainers.live.scene import Scene

_CACHED_CHARACTERS = 8_000_000
_pieces: LRUCache[Hashable, str] = LRUCache(_CACHED_CHARACTERS, getsizeof=len)
_lock = Lock()


def unless_edited(scene: Scene, name: Hashable, make: Callable[[], str]) -> str:
    """`make` may depend on the revision and on the address, but not on the edits in it."""
    if not scene.brief:  # the links of a whole page carry the edits
        return make()
    opened = scene.opened
    key = (opened.key, opened.rev, scene.settings.round, scene.brief_link, get_language(), name)
    with _lock:
        piece = _pieces.get(key)
    if piece is None:
        piece = make()
        if len(piece) <= _CACHED_CHARACTERS:
            with _lock:
                _pieces[key] = piece
    return piece
