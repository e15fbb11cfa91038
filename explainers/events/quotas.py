"""How much one client may store in a day, and how much the site holds in all."""

import ipaddress
from datetime import datetime, timedelta
from math import ceil

from django.conf import settings
from django.db.models import Min, Sum
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from explainers.models import Allowance, StoredEvent

LEAST_SIZE = 64 * 1024  # what a small revision counts as, which bounds their number too
_PERIOD = timedelta(days=1)


class OverQuota(Exception):
    """Nothing was stored. The site answers 429."""

    def __init__(self, sentence: str, until: datetime) -> None:
        super().__init__()
        self.sentence = sentence
        self.seconds = max(ceil((until - timezone.now()).total_seconds()), 1)


def size_of(document: str) -> int:
    return max(len(document), LEAST_SIZE)


def client_of(request: HttpRequest) -> str:
    """Stands for the network address, which is not stored."""
    network = request.META.get("REMOTE_ADDR", "")
    if network.lower() == "::ffff":  # waitress cuts a proxy's ::ffff:192.0.2.1 at its last colon
        network = request.META.get("REMOTE_PORT", "")
    try:
        address = ipaddress.IPv6Address(network)
    except ValueError:
        pass
    else:
        # One subscriber has a whole /64.
        network = str(address.ipv4_mapped or address.packed[:8].hex())
    return salted_hmac("client", network, algorithm="sha256").hexdigest()


def charge(client: str, size: int) -> None:
    """Call it in the transaction that stores. Raises OverQuota."""
    now = timezone.now()
    fresh = {"used": 0, "renews_at": now + _PERIOD}
    allowance, _new = Allowance.objects.select_for_update().get_or_create(fresh, client=client)
    if allowance.renews_at <= now:
        allowance = Allowance(client=client, **fresh)
    allowance.used += size
    if allowance.used > settings.CLIENT_BYTES:
        hours = ceil((allowance.renews_at - now) / timedelta(hours=1))
        cause = ngettext(
            "Your network has stored as much here as it may in one day. Try again in an hour.",
            "Your network has stored as much here as it may in one day. "
            "Try again in {hours} hours.",
            hours,
        )
        raise OverQuota(cause.format(hours=hours), allowance.renews_at)
    held = StoredEvent.objects.aggregate(size=Sum("size", default=0), next=Min("expires_at"))
    if held["size"] + size > settings.STORED_BYTES:
        cause = _(
            "This site holds as many tournaments as it may. Try again later: room is made as "
            "uploads expire."
        )
        raise OverQuota(cause, held["next"] or now + _PERIOD)
    allowance.save()


def forget_clients() -> None:
    Allowance.objects.filter(renews_at__lte=timezone.now()).delete()
