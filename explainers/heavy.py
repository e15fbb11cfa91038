"""Heavy work, in a bounded pool of processes.

Threads will not do: they cannot be stopped at a deadline, and a matching holds the GIL.
"""

import faulthandler
import logging
import multiprocessing
import os
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock, Semaphore, Thread
from typing import TypeVar, TypeVarTuple, cast

import django
from django.conf import settings
from django.utils import translation
from pebble import ProcessExpired, ProcessPool

from tbengine.formats.detection import ZIP
from tbengine.model.limits import seconds_left, time_limit

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

RETRY_SECONDS = 5
_QUICK_BYTES = 100_000  # about 500 players, which are read and ranked in a tenth of a second
_GRACE_SECONDS = 1  # for work to notice its deadline, which spares the process
_JOBS_A_PROCESS = 500  # then a new one starts, so that what a huge event took is given back

_log = logging.getLogger(__name__)


class Busy(Exception):
    """The pool cannot take the work now. The site answers 503."""


def run(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Call a top-level function in another process, in the active language.

    It must not use the database. Raises what it raises, TimeoutError at the request's deadline,
    and Busy.
    """
    # Pickled even with no pool, so that what works in a test works on a server.
    job = pickle.dumps((function, arguments))
    if settings.HEAVY_WORKERS:
        if turn := _turn.get():
            turn.give_up()
        answer = _our_pool().answer(job)
    else:
        answer = _do(job)
    return cast(Result, pickle.loads(answer))


def run_if(large: bool, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Small work is done on the spot: it would wait for its turn longer than it takes."""
    return run(function, *arguments) if large else function(*arguments)


def take_turn() -> None:
    """For long work that stays in this process: one request at a time does it, to its end.

    Every thread that computes makes a reader wait longer for the GIL. Raises Busy.
    """
    if settings.HEAVY_WORKERS and (turn := _turn.get()):
        turn.take()


@contextmanager
def taking_turns() -> Iterator[None]:
    """Around a request, so that its turn ends with it."""
    turn = _Turn()
    token = _turn.set(turn)
    try:
        yield
    finally:
        turn.give_up()
        _turn.reset(token)


def stop() -> None:
    """A process that another one started would otherwise wait for its workers as it ends."""
    _our_pool().stop()


def slow_to_read(data: bytes) -> bool:
    """A small workbook may unpack to a great deal."""
    return len(data) > _QUICK_BYTES or data.startswith(ZIP)


class _Pool:
    def __init__(self, workers: int, places: int) -> None:
        self._workers = workers
        # Each caller holds one of the server's threads, so the places are fewer than those.
        self._places = Semaphore(places)
        self._turns = Semaphore(workers)
        self.turn_here = Semaphore()
        self._processes: ProcessPool | None = None

    @contextmanager
    def admitted(self, turns: Semaphore) -> Iterator[None]:
        # Work that starts with its time nearly gone would only be thrown away.
        with _held(self._places, 0), _held(turns, _seconds() / 2):
            yield

    def answer(self, job: bytes) -> bytes:
        with self.admitted(self._turns):
            seconds = _seconds()
            future = self._started().schedule(_work, (job, translation.get_language(), seconds))
            try:
                return future.result(max(seconds, 0) + _GRACE_SECONDS)
            except (ProcessExpired, BrokenProcessPool) as error:
                _log.error("A worker process was lost: %r", error)
                raise Busy from error
            finally:
                future.cancel()  # kills the process if it is still at work

    def _started(self) -> ProcessPool:
        with _starting:
            if self._processes is None or not self._processes.active:
                self.stop()  # pebble gives up on a pool whose idle process was killed
                spawn = multiprocessing.get_context("spawn")
                self._processes = ProcessPool(self._workers, _JOBS_A_PROCESS, _prepare, (), spawn)
            return self._processes

    def stop(self) -> None:
        if self._processes is not None:
            self._processes.stop()
            self._processes.join()


class _Turn:
    def __init__(self) -> None:
        self._taken = False
        self._holding = ExitStack()

    def take(self) -> None:
        if not self._taken:
            pool = _our_pool()
            self._holding.enter_context(pool.admitted(pool.turn_here))
            self._taken = True

    def give_up(self) -> None:
        self._holding.close()
        self._taken = False


_starting = Lock()
_pool = cache(_Pool)
_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)


def _our_pool() -> _Pool:
    with _starting:
        return _pool(settings.HEAVY_WORKERS, settings.HEAVY_PLACES)


@contextmanager
def _held(semaphore: Semaphore, seconds: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=max(seconds, 0)):
        raise Busy
    try:
        yield
    finally:
        semaphore.release()


def _seconds() -> float:
    return min(seconds_left(), float(settings.COMPUTING_SECONDS))


def _prepare() -> None:
    end_with_parent()
    django.setup()
    settings.HEAVY_WORKERS = 0  # heavy work within heavy work stays where it is
    if hasattr(os, "nice"):
        os.nice(5)  # readers come first


def end_with_parent() -> None:
    """A server that is killed cannot stop its processes, so they watch it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _work(job: bytes, language: str | None, seconds: float) -> bytes:
    # If the server is killed while a matching holds the GIL, only this timer can end the process.
    faulthandler.dump_traceback_later(max(seconds, 0) + 10 * _GRACE_SECONDS, exit=True)
    try:
        with translation.override(language), time_limit(seconds):
            return _do(job)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _do(job: bytes) -> bytes:
    function, arguments = pickle.loads(job)
    return pickle.dumps(function(*arguments))
