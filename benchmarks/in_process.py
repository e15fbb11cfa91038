"""The site in this process, so that a request is timed without a server or a socket."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import connections
from django.test import Client

HEADERS = {"HX-Request": "true", "Accept-Encoding": "gzip", "Host": "localhost"}


@contextmanager
def site() -> Iterator[Client]:
    """The site with its real settings, on a database that is thrown away."""
    with tempfile.TemporaryDirectory() as data:
        for name in ("DATABASE_URL", "TBSITE_DEBUG"):
            os.environ.pop(name, None)
        os.environ.update(TBSITE_DATA=data, DJANGO_SETTINGS_MODULE="tbsite.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        try:
            yield Client(headers=HEADERS)
        finally:
            connections.close_all()
