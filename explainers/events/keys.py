"""An event's key: an example's slug, or a stored event's random key."""

import re
import secrets
import string

from django.urls import reverse
from django.utils.crypto import get_random_string

# A stored key starts with a capital and a slug has none, so the two can never collide.
_STORED = re.compile(r"[A-Z][A-Za-z0-9]{21}")
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def new_key() -> str:
    """About 129 random bits, with no punctuation for a messaging app to trim off."""
    return secrets.choice(string.ascii_uppercase) + get_random_string(21)


def is_stored_key(key: str) -> bool:
    return bool(_STORED.fullmatch(key))


def is_example_key(key: str) -> bool:
    return bool(_SLUG.fullmatch(key)) and key != "new"


def event_path(key: str) -> str:
    return reverse("workbench", kwargs={"key": key})
