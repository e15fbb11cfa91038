"""The owner's secret: hashed in the database, and in the clear only in a cookie and their link."""

import hashlib
import secrets
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from explainers.events.keys import event_path

COOKIE = "owner"
_COOKIE_LIFE = timedelta(days=400)  # the longest that browsers allow


def new_secret() -> str:
    return secrets.token_hex(16)


def next_secret(secret: str) -> str:
    """For the event's next address. Only the site can work it out."""
    return salted_hmac("next-owner", secret, algorithm="sha256").hexdigest()[:32]


def hashed(secret: str) -> str:
    # 128 random bits cannot be searched, so a slow, salted hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def matches(secret: str, owner_hash: str) -> bool:
    return secrets.compare_digest(hashed(secret), owner_hash)


def held_secret(request: HttpRequest) -> str:
    return request.COOKIES.get(COOKIE, "")


def remember(request: HttpRequest, response: HttpResponse, key: str, secret: str) -> None:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=_COOKIE_LIFE,
        path=event_path(key),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",  # Strict would not know an owner who follows a link in their email
    )


def forget(response: HttpResponse, key: str) -> None:
    response.delete_cookie(COOKIE, path=event_path(key), samesite="Lax")
