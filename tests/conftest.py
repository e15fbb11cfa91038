"""Points Django at a temporary data folder before its settings are first read."""

import os
import tempfile

import django
import pytest
from django.conf import settings

_data = tempfile.TemporaryDirectory(prefix="tbsite-tests-", ignore_cleanup_errors=True)
for _name in ("DATABASE_URL", "TBSITE_HOSTS", "TBSITE_SECRET_KEY", "TBSITE_DEBUG"):
    os.environ.pop(_name, None)
os.environ["TBSITE_DATA"] = _data.name
os.environ["DJANGO_SETTINGS_MODULE"] = "tbsite.settings"
# Playwright keeps an event loop running, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
django.setup()
settings.HEAVY_WORKERS = 0  # heavy work runs inline, unless a test sets this

pytest_plugins = ["tests.served"]


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Use a file, not memory, so that threads meet SQLite's real locking."""
    settings.DATABASES["default"].setdefault("TEST", {})["NAME"] = f"{_data.name}/test.sqlite3"


def pytest_unconfigure():
    _data.cleanup()
