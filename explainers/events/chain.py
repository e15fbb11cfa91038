"""The database's side: a stored event is an append-only chain of revisions."""

from contextlib import suppress
from datetime import timedelta
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, cached
from django.db import OperationalError, transaction
from django.db.models import F
from django.utils import timezone

from explainers.events import documents, quotas
from explainers.events.anonymous import without_names
from explainers.events.gone import Cause, gone, remove, why_missing
from explainers.events.keys import new_key
from explainers.models import Revision, StoredEvent
from tbengine.model.event import Event

LIFETIME = timedelta(days=1)
_DRAFT_LIFETIME = timedelta(hours=1)  # of a copy that a killed server left unfinished
_REPEATABLE = timedelta(minutes=10)
# Counted in characters of JSON; the decoded objects take several times as many bytes.
CACHE_SIZE = 32 * 1024 * 1024


class StaleRevision(Exception):
    """The event has been saved again since the revision that a change was based on."""


def head(key: str) -> StoredEvent:
    """The one query that every request for a stored event makes."""
    stored = StoredEvent.objects.filter(key=key).first()
    if stored is None:
        raise why_missing(key)
    if stored.expires_at is not None and stored.expires_at <= timezone.now():
        with suppress(OperationalError):  # on a full disk, it has expired all the same
            delete_expired()
        raise gone(Cause.EXPIRED)
    return stored


def revision(key: str, number: int) -> documents.Document:
    """Call `head` first: a revision stays cached after its event is deleted."""
    return _load(key, number).document


class _Loaded(NamedTuple):
    document: documents.Document
    size: int


@cached(LRUCache(CACHE_SIZE, getsizeof=lambda loaded: loaded.size), condition=Condition())
def _load(key: str, number: int) -> _Loaded:
    text = _text(key, number)
    return _Loaded(documents.decode(text), quotas.size_of(text))


def _text(key: str, number: int) -> str:
    row = Revision.objects.filter(event_id=key, number=number).first()
    if row is None:
        raise why_missing(key)
    return row.document


def create(event: Event, settings: dict[str, str], owner_hash: str, client: str = "") -> str:
    """Store a new event, and return its key. Raises OverQuota."""
    document = documents.encode(event, settings)
    size = quotas.size_of(document)
    delete_expired()
    with transaction.atomic():
        quotas.charge(client, size)
        stored = StoredEvent.objects.create(
            key=new_key(),
            owner_hash=owner_hash,
            latest_rev=1,
            expires_at=timezone.now() + LIFETIME,
            size=size,
        )
        stored.revisions.create(number=1, document=document)
    return stored.key


def append(key: str, base: int, event: Event, settings: dict[str, str], client: str = "") -> None:
    document = documents.encode(event, settings)
    size = quotas.size_of(document)
    with transaction.atomic():
        quotas.charge(client, size)
        # One statement tests and moves the head, so only one of two racing saves can win.
        live = StoredEvent.objects.live().filter(key=key)
        if not live.filter(latest_rev=base).update(latest_rev=base + 1, size=F("size") + size):
            raise StaleRevision if live.exists() else why_missing(key)
        Revision.objects.create(event_id=key, number=base + 1, document=document)


def keep(key: str) -> None:
    if not StoredEvent.objects.live().filter(key=key).update(expires_at=None):
        raise why_missing(key)


def keep_without_names(key: str, owner_hash: str) -> str:
    """Move the whole chain to a new key, which is returned.

    Rewriting it in place would leave the names in other processes' caches. A directed event has
    a revision for each result, so the copying is in no transaction, which would hold up others.
    """
    old = head(key)
    draft = StoredEvent.objects.create(
        key=new_key(),
        owner_hash=owner_hash,
        latest_rev=0,
        expires_at=timezone.now() + _DRAFT_LIFETIME,
        size=old.size,
    )
    try:
        _copy_without_names(old, draft)
        with transaction.atomic():
            latest = StoredEvent.objects.live().select_for_update().filter(key=key).first()
            if latest is None:
                raise why_missing(key)
            _copy_without_names(latest, draft)  # what was saved meanwhile
            draft.expires_at, draft.size = None, latest.size
            draft.save(force_update=True)
            remove(StoredEvent.objects.filter(key=key), Cause.MOVED)
    except Exception:
        draft.delete()
        raise
    return draft.key


def _copy_without_names(old: StoredEvent, draft: StoredEvent) -> None:
    while draft.latest_rev < old.latest_rev:
        draft.latest_rev += 1
        named = documents.decode(_text(old.key, draft.latest_rev))
        document = documents.encode(without_names(named.event), named.settings)
        draft.revisions.create(number=draft.latest_rev, document=document)


def just_moved(owner_hash: str) -> str | None:
    """The key that `keep_without_names` has lately returned for this owner."""
    lately = StoredEvent.objects.filter(created_at__gt=timezone.now() - _REPEATABLE)
    moved = lately.filter(owner_hash=owner_hash, expires_at=None).first()
    return moved.key if moved else None


@transaction.atomic
def delete(key: str) -> None:
    remove(StoredEvent.objects.filter(key=key), Cause.DELETED)


def delete_expired() -> None:
    expired = StoredEvent.objects.expired()
    if expired.exists():  # seldom, and SQLite's transactions wait for one another
        with transaction.atomic():
            remove(expired, Cause.EXPIRED)
