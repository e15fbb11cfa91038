"""More server processes on the same socket, since one renders pages on only one core."""

import logging
import multiprocessing
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import django

_log = logging.getLogger(__name__)


@contextmanager
def others(count: int, listener: socket.socket, name: str) -> Iterator[None]:
    stopping = Event()
    keepers = [Thread(target=_keep_one, args=(listener, name, stopping)) for _ in range(count)]
    for keeper in keepers:
        keeper.start()
    try:
        yield
    finally:
        stopping.set()
        for keeper in keepers:
            keeper.join()


def _keep_one(listener: socket.socket, name: str, stopping: Event) -> None:
    """Start a process, and another if it is lost."""
    process = None
    while not stopping.wait(1 if process else 0):
        if process and process.is_alive():
            continue
        if process:
            _log.error("A server process ended with %s, and is replaced", process.exitcode)
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(listener, name))
        process.start()
    if process:
        process.terminate()
        process.join()


def _serve(listener: socket.socket, name: str) -> None:
    # Ctrl+C reaches every process, and the first would replace one that ended of its own accord.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    django.setup()
    # Their imports need the settings.
    from explainers.heavy import end_with_parent
    from tbsite.server import answer_on

    end_with_parent()
    answer_on(listener, name)
