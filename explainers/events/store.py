"""Opening and saving events: all that the rest of the site needs of this package."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from explainers.events import chain, owners
from explainers.events.chain import StaleRevision, keep
from explainers.events.examples import Example, example_called, example_event
from explainers.events.gone import missing
from explainers.events.keys import event_path, is_stored_key
from explainers.events.quotas import client_of
from tbengine.model.event import Event

__all__ = [
    "OpenedEvent",
    "StaleRevision",
    "is_owner",
    "keep",
    "open_event",
    "save",
    "save_copy",
    "store",
]


@dataclass(frozen=True)
class OpenedEvent:
    key: str
    rev: int
    latest_rev: int
    event: Event = field(repr=False)
    settings: dict[str, str]
    example: Example | None = None
    expires_at: datetime | None = None  # None for a kept event or an example
    owner_hash: str = field(default="", repr=False)  # an example has no owner

    @property
    def identity(self) -> Hashable:
        """For caches. An article's own event changes when its file is saved."""
        written = self.example and self.example.written
        return self.key, self.rev, written and (written.table, written.records)


def open_event(key: str, rev: int | None = None) -> OpenedEvent:
    """The revision asked for, or the latest. Raises Http404 with the reason."""
    if not is_stored_key(key):
        return _open_example(key, rev)
    stored = chain.head(key)
    number = _revision_number(rev, stored.latest_rev)
    document = chain.revision(key, number)
    return OpenedEvent(
        key,
        number,
        stored.latest_rev,
        document.event,
        dict(document.settings),
        expires_at=stored.expires_at,
        owner_hash=stored.owner_hash,
    )


def _open_example(key: str, rev: int | None) -> OpenedEvent:
    example = example_called(key)
    if example is None:
        raise missing()
    number = _revision_number(rev, 1)
    return OpenedEvent(key, number, 1, example_event(example), dict(example.settings), example)


def _revision_number(asked: int | None, latest: int) -> int:
    if asked is None:
        return latest
    if not 1 <= asked <= latest:
        cause = _("This tournament has no revision {asked}. Its latest is revision {latest}.")
        raise Http404(cause.format(asked=asked, latest=latest))
    return asked


def is_owner(request: HttpRequest, opened: OpenedEvent) -> bool:
    return owners.matches(owners.held_secret(request), opened.owner_hash)


def store(request: HttpRequest, event: Event, settings: dict[str, str]) -> HttpResponse:
    """Store a new event, make this browser its owner, and redirect to it."""
    secret = owners.new_secret()
    key = chain.create(event, settings, owners.hashed(secret), client_of(request))
    response = HttpResponseRedirect(event_path(key))
    owners.remember(request, response, key, secret)
    return response


def save(
    request: HttpRequest, opened: OpenedEvent, event: Event, settings: dict[str, str]
) -> HttpResponse:
    """The owner appends a revision, or gets StaleRevision; anybody else gets a copy."""
    if not is_owner(request, opened):
        return save_copy(request, opened, event, settings)
    chain.append(opened.key, opened.rev, event, settings, client_of(request))
    return HttpResponseRedirect(event_path(opened.key))


def save_copy(
    request: HttpRequest, opened: OpenedEvent, event: Event, settings: dict[str, str]
) -> HttpResponse:
    """A copy starts a chain of its own, and holds nothing that leads back to `opened`."""
    return store(request, event, settings)
