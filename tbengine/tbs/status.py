"""The Tie Break Server's status codes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from tbengine.model.notes import InputError, Note, causes


class Status(IntEnum):
    OK = 0
    CHECK_DIFFERS = 1
    MALFORMED = 401
    NOT_IMPLEMENTED = 410
    BAD_REQUEST = 500
    NO_SUCH_TOURNAMENT = 501
    UNREADABLE = 502
    OUTPUT_FAILED = 503
    NO_SUCH_ROUND = 504
    NO_PAIRING = 505
    BAD_SPECIFIER = 510  # also whatever else stops the calculation


class Failure(Exception):
    def __init__(self, status: Status, notes: Iterable[Note]) -> None:
        self.status, self.notes = status, tuple(notes)
        super().__init__(status, self.notes)


_OWN_STATUS = {
    "no-such-group": Status.NO_SUCH_TOURNAMENT,
    "no-such-round": Status.NO_SUCH_ROUND,
    "no-round-order": Status.NO_SUCH_ROUND,
    "round-cannot-be-paired": Status.NO_SUCH_ROUND,
    "all-rounds-are-paired": Status.NO_SUCH_ROUND,
    "round-is-not-paired": Status.NO_SUCH_ROUND,
    "nothing-is-paired": Status.NO_SUCH_ROUND,
}


@contextmanager
def failing_as(status: Status) -> Iterator[None]:
    """The status depends on the stage at which the input was refused."""
    try:
        yield
    except InputError as error:
        raise Failure(_OWN_STATUS.get(causes(error)[0].kind, status), causes(error)) from None
