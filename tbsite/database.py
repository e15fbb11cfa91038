"""Looking after the database while the site is served, so that it needs no scheduled job."""

import logging
import os
import time
from threading import Thread
from typing import Any

from django.core.management import call_command
from django.core.signals import request_started
from django.db import Error, OperationalError, connection
from django.db.backends.signals import connection_created

from explainers.events import chain, gone, quotas

SWEEP_SECONDS = 60
RETRY_SECONDS = 3

_log = logging.getLogger(__name__)


def look_after() -> None:
    """Articles and examples need no database, so the site starts even if that cannot be had."""
    Thread(target=_keep_tidy, args=[_tidy(migrated=False)], daemon=True).start()


def watch_the_file() -> None:
    if connection.vendor == "sqlite":
        connection_created.connect(_note_the_file)
        request_started.connect(_leave_a_removed_file)


def sweep() -> None:
    chain.delete_expired()
    gone.forget_old()
    quotas.forget_clients()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # Until it is emptied, the write-ahead log still holds what was deleted.
            cursor.execute("PRAGMA busy_timeout=200")  # writers wait while this does
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def log_fault(error: Error) -> None:
    # Other errors may quote a row or a query.
    said = str(error).partition("\n")[0] if isinstance(error, OperationalError) else ""
    _log.error("The database cannot be used: %s", said or type(error).__name__)


def _keep_tidy(migrated: bool) -> None:
    while True:
        time.sleep(SWEEP_SECONDS if migrated else RETRY_SECONDS)
        migrated = _tidy(migrated=migrated)


def _tidy(*, migrated: bool) -> bool:
    try:
        if not migrated:
            _migrate()
            migrated = True
        sweep()
    except Error as error:
        log_fault(error)
    finally:
        connection.close()
    return migrated


def _migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except Error:  # of two servers that start together one may fail, and then finds it done
        connection.close()
        time.sleep(1)
        call_command("migrate", interactive=False, verbosity=0)


def _file() -> int | None:
    try:
        return os.stat(connection.settings_dict["NAME"]).st_ino
    except OSError:
        return None


def _note_the_file(connection: Any, **_signal: object) -> None:
    connection.opened_file = _file()


def _leave_a_removed_file(**_signal: object) -> None:
    """SQLite would go on writing to it, and uploads would be acknowledged and lost."""
    if getattr(connection, "opened_file", None) != _file():
        connection.close()
