"""Points Django at a temporary data folder before its settings are first read."""

import os
import tempfile

import django
import pytest
from django.conf import settings
from django.db import connection

_data = tempfile.TemporaryDirectory(prefix="tbsite-tests-", ignore_cleanup_errors=True)
DATABASE_URL = os.environ.get("TBSITE_TEST_DATABASE_URL", "")  # set by .ci/postgresql
for _name in [*os.environ]:
    if _name.startswith("TBSITE_") and not _name.startswith(("TBSITE_TEST_", "TBSITE_CHROMIUM")):
        del os.environ[_name]
os.environ["DATABASE_URL"] = DATABASE_URL
os.environ["TBSITE_DATA"] = _data.name
os.environ["DJANGO_SETTINGS_MODULE"] = "tbsite.settings"
# Playwright keeps an event loop running, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
django.setup()
settings.HEAVY_WORKERS = 0  # heavy work runs inline, unless a test sets this
settings.ARTICLE_SCANS = 10**9  # an article that a test writes is seen at once

pytest_plugins = ["tests.served"]


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """Use a file, not memory, so that threads meet SQLite's real locking."""
    if not DATABASE_URL:
        settings.DATABASES["default"]["TEST"]["NAME"] = f"{_data.name}/test.sqlite3"


@pytest.fixture(scope="session", autouse=True)
def _own_database():
    """A server that a test starts has its own. Until now, xdist's workers needed the variable."""
    del os.environ["DATABASE_URL"]
    assert connection.vendor == ("postgresql" if DATABASE_URL else "sqlite")


def pytest_unconfigure():
    _data.cleanup()
