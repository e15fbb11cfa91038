"""Why an address no longer has its event. Only a hash of the key is remembered, for a while."""

from datetime import timedelta
from enum import StrEnum

from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from explainers.events.owners import hashed
from explainers.models import GoneEvent, StoredEvents

REMEMBERED = timedelta(days=90)


class Cause(StrEnum):
    EXPIRED = "expired"
    DELETED = "deleted"
    MOVED = "moved"


class Gone(Http404):
    """The site answers 410."""


def missing() -> Http404:
    return Http404(
        _(
            "There is no tournament at this address. It may have expired, as an upload does after "
            "a day unless it is kept, or its owner may have deleted it."
        )
    )


def gone(cause: str) -> Gone:
    sentences: dict[str, str] = {
        Cause.EXPIRED: _(
            "It has expired, as an upload does after a day unless its owner keeps it. "
            "Whoever has the file can upload it again."
        ),
        Cause.DELETED: _("Its owner has deleted it."),
        Cause.MOVED: _(
            "Its owner has replaced the players’ names, which gave it a new address. "
            "Ask them for the new link."
        ),
    }
    return Gone(sentences[cause])


def why_missing(key: str) -> Http404:
    found = GoneEvent.objects.filter(key_hash=hashed(key)).first()
    return gone(found.cause) if found else missing()


def remove(events: StoredEvents, cause: Cause) -> None:
    """Call it in a transaction."""
    # Locked, so that an event which is being saved or kept at this moment is not half deleted.
    keys = [*events.select_for_update().order_by("key").values_list("key", flat=True)]
    if keys:
        now = timezone.now()
        marks = [GoneEvent(key_hash=hashed(key), cause=cause, gone_at=now) for key in keys]
        GoneEvent.objects.bulk_create(marks, ignore_conflicts=True)
        events.delete()


def forget_old() -> None:
    GoneEvent.objects.filter(gone_at__lte=timezone.now() - REMEMBERED).delete()
