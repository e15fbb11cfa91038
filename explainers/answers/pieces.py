"""Long work in pieces, a request for each, which is what gives a page its progress bar."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.conf import settings
from django.http import HttpRequest

from explainers import heavy
from explainers.live.pages import wants_fragment
from tbengine.tiebreaks.choosing import parse_whole

Piece = TypeVar("Piece")
# Called in a worker process, so it must pickle. What it returns makes a piece from its number.
Maker = Callable[[], Callable[[int], Piece]]
SECONDS_A_REQUEST = 0.6
QUICK_RESULTS = 2_000  # in a larger event, even one piece can take over a second


@dataclass(frozen=True)
class Progress(Generic[Piece]):
    pieces: list[Piece]
    done: int
    total: int

    @property
    def finished(self) -> bool:
        return self.done >= self.total


def in_pieces(
    request: HttpRequest, total: int, maker: Maker[Piece], *, results: int
) -> Progress[Piece]:
    """As many as fit in one request, from the parameter `piece` on. Raises InputError.

    Without JavaScript, `whole` starts again and takes as long as a request may.
    """
    sent = request.POST if request.method == "POST" else request.GET
    continued = wants_fragment(request)
    done = parse_whole("piece", sent.get("piece") or "0", 0, total) if continued else 0
    seconds = SECONDS_A_REQUEST
    if sent.get("whole") and not continued:
        seconds = settings.COMPUTING_SECONDS * 0.7
    elif results > QUICK_RESULTS and not continued:
        return Progress([], 0, total)
    pieces = heavy.run(_made, maker, range(done, total), seconds) if done < total else []
    return Progress(pieces, done + len(pieces), total)


def _made(maker: Maker[Piece], numbers: range, seconds: float) -> list[Piece]:
    make, deadline = maker(), time.monotonic() + seconds
    pieces = []
    for number in numbers:
        pieces.append(make(number))
        if time.monotonic() >= deadline:
            break
    return pieces
