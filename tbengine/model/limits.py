"""Past these sizes input is refused at once; below them, work grows in proportion."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tbengine.model.notes import InputError, Note, refusal

FILE_BYTES = 32 * 1024 * 1024
UNPACKED_BYTES = 200 * 1024 * 1024
NESTING = 64
GROUPS = 200
PARTICIPANTS = 20_000
TEAMS = 2_500
ROUNDS = 200
BOARDS = 1_000  # in a match
RESULTS = 500_000
DESCRIPTORS = 256
RATING = 9_999
START_NUMBER = 999_999
NAME = 200  # characters

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


def check_size(players: int, rounds: int, line: int = 0) -> None:
    if players > PARTICIPANTS:
        raise refusal("too-many-participants", limit=PARTICIPANTS)
    if rounds > ROUNDS:
        raise InputError([Note("too-many-rounds", {"limit": ROUNDS}, (line,) if line else ())])
    if players * rounds > RESULTS:
        raise refusal("too-many-results", limit=RESULTS)


def check_boards(teams: int, rounds: int, boards: int) -> None:
    if teams * rounds * boards > RESULTS:
        raise refusal("too-many-boards", limit=RESULTS)
    if boards > BOARDS:
        raise refusal("too-many-boards-in-match", limit=BOARDS)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Make `check_time` raise TimeoutError once `seconds` have passed."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    deadline = _deadline.get()
    return float("inf") if deadline is None else deadline - time.monotonic()


def check_time() -> None:
    deadline = _deadline.get()
    if deadline is not None and time.monotonic() > deadline:
        raise TimeoutError
