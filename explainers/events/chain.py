"""The database's side: a stored event is an append-only chain of revisions."""

from datetime import timedelta
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, cached
from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from explainers.events import documents
from explainers.events.anonymous import without_names
from explainers.events.keys import new_key
from explainers.models import Revision, StoredEvent
from tbengine.model.event import Event

LIFETIME = timedelta(days=1)
# Counted in characters of JSON; the decoded objects take several times as many bytes.
CACHE_SIZE = 32 * 1024 * 1024
_LEAST_SIZE = 64 * 1024  # what a small revision counts as, which bounds their number too


class StaleRevision(Exception):
    """The event has been saved again since the revision that a change was based on."""


def missing() -> Http404:
    return Http404(
        _(
            "There is no tournament at this address. It may have expired, as an upload does after "
            "a day unless it is kept, or its owner may have deleted it."
        )
    )


def head(key: str) -> StoredEvent:
    """The one query that every request for a stored event makes."""
    stored = StoredEvent.objects.filter(key=key).first()
    if stored is None:
        raise missing()
    if stored.expires_at is not None and stored.expires_at <= timezone.now():
        delete_expired()
        raise missing()
    return stored


def revision(key: str, number: int) -> documents.Document:
    """Call `head` first: a revision stays cached after its event is deleted."""
    return _load(key, number).document


class _Loaded(NamedTuple):
    document: documents.Document
    size: int


@cached(LRUCache(CACHE_SIZE, getsizeof=lambda loaded: loaded.size), condition=Condition())
def _load(key: str, number: int) -> _Loaded:
    row = Revision.objects.filter(event_id=key, number=number).first()
    if row is None:
        raise missing()
    return _Loaded(documents.decode(row.document), max(len(row.document), _LEAST_SIZE))


def create(event: Event, settings: dict[str, str], owner_hash: str) -> str:
    """Store a new event, and return its key."""
    document = documents.encode(event, settings)
    delete_expired()
    with transaction.atomic():
        stored = StoredEvent.objects.create(
            key=new_key(), owner_hash=owner_hash, latest_rev=1, expires_at=timezone.now() + LIFETIME
        )
        stored.revisions.create(number=1, document=document)
    return stored.key


def append(key: str, base: int, event: Event, settings: dict[str, str]) -> None:
    document = documents.encode(event, settings)
    with transaction.atomic():
        # One statement tests and moves the head, so only one of two racing saves can win.
        live = StoredEvent.objects.live().filter(key=key)
        if not live.filter(latest_rev=base).update(latest_rev=base + 1):
            raise StaleRevision if live.exists() else missing()
        Revision.objects.create(event_id=key, number=base + 1, document=document)


def keep(key: str) -> None:
    if not StoredEvent.objects.live().filter(key=key).update(expires_at=None):
        raise missing()


@transaction.atomic
def keep_without_names(key: str, owner_hash: str) -> str:
    """Move the event to a new key, which is returned, with the names replaced throughout.

    Rewriting in place would leave the names in other processes' caches, and at the old address.
    """
    old = StoredEvent.objects.live().select_for_update().filter(key=key).first()
    if old is None:
        raise missing()
    new = StoredEvent.objects.create(
        key=new_key(), owner_hash=owner_hash, latest_rev=old.latest_rev, expires_at=None
    )
    for number in range(1, old.latest_rev + 1):
        named = documents.decode(old.revisions.get(number=number).document)
        document = documents.encode(without_names(named.event), named.settings)
        new.revisions.create(number=number, document=document)
    old.delete()
    return new.key


def delete(key: str) -> None:
    StoredEvent.objects.filter(key=key).delete()


@transaction.atomic
def delete_expired() -> None:
    StoredEvent.objects.expired().delete()
