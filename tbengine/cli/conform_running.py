"""Putting cases to a program on all cores, with progress, until they end or Ctrl-C does."""

import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Event, current_thread, main_thread
from typing import Any

from msgspec.structs import replace

from tbengine.cli.conform_process import Runner, Stopped
from tbengine.cli.streams import sentence_lines, write
from tbengine.conform.answers import Answer
from tbengine.conform.cases import Case
from tbengine.conform.judging import judge
from tbengine.conform.report import Origin, Report, Run, Status, Tally
from tbengine.conform.suite import suite
from tbengine.narrate.language import gettext as _

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
LOG_EVERY, REDRAW_EVERY = 15.0, 0.1  # seconds


@contextmanager
def stopping() -> Iterator[Event]:
    """A signal only sets this, so it cannot fall between starting a process and owning it."""
    stop = Event()
    handled = [s for s in _SIGNALS if signal.getsignal(s) is not signal.SIG_IGN]
    handled = handled if current_thread() is main_thread() else []
    before = {each: signal.signal(each, lambda *_args: stop.set()) for each in handled}
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


class Progress:
    """One line that is redrawn on a terminal. A log gets a new one now and then."""

    def __init__(self) -> None:
        self._live = bool(sys.stderr and sys.stderr.isatty())
        self._shown, self._width = time.monotonic(), 0

    def show(self, text: str) -> None:
        if time.monotonic() - self._shown >= (REDRAW_EVERY if self._live else LOG_EVERY):
            self._shown, line = time.monotonic(), sentence_lines([text], sys.stderr)
            write(sys.stderr, f"\r{line.rstrip():{self._width}}" if self._live else line)
            self._width = len(line) * self._live

    def counted(self, done: int, total: int, tally: Tally) -> None:
        text = _("{done} of {total} done; cases that fail: {failed}")
        self.show(text.format(done=done, total=total, failed=tally.counts[Status.FAILED]))

    def clear(self) -> None:
        if self._width:
            write(sys.stderr, f"\r{'':{self._width}}\r")


def tested(
    run: Run, batches: Iterable[list[Case]], total: int, runner: Runner, jobs: int, stop: Event
) -> Report:
    """Progress counts the batches. They are made only as they are needed."""
    tally, progress = Tally(), Progress()
    asked: dict[Future[Answer], tuple[int, Case]] = {}
    begun = 0

    def collect(waiting: int) -> None:
        while len(asked) > waiting:
            for future in wait(asked, REDRAW_EVERY, FIRST_COMPLETED).done:
                with suppress(Stopped):
                    tally.add(judge(asked.pop(future)[1], future.result()))
            progress.counted(begun - len({batch for batch, _case in asked.values()}), total, tally)

    def again(case: Case) -> Answer:
        progress.show(_("Shrinking the failures; calls so far: {calls}").format(calls=runner.calls))
        return runner(case)

    def each(work: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
        # Only this thread handles a signal, and one that another thread received does not wake it.
        futures = [pool.submit(work, item) for item in items]
        while wait(futures, REDRAW_EVERY).not_done:
            pass
        return [future.result() for future in futures]

    with ThreadPoolExecutor(jobs) as pool:
        try:
            for begun, batch in enumerate(batches, 1):
                asked |= {pool.submit(runner, case): (begun, case) for case in batch}
                collect(2 * jobs)
                if stop.is_set():
                    break
            collect(0)
            with suppress(Stopped):
                if not stop.is_set():
                    return tally.report(run, again, each)
        finally:
            stop.set()  # whatever went wrong, no program is left running
            progress.clear()
    if run.origin is Origin.SUITE:
        tally.unanswered({case.name for case in suite(run.scope)} - dict(tally.rows).keys())
    return tally.report(replace(run, interrupted=True), shrinking=False)
