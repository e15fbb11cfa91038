"""Killing the server during uploads must lose none that it acknowledged."""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPException
from itertools import count
from pathlib import Path
from threading import Event

from benchmarks.events import swiss_trf
from benchmarks.serving import Server, Visitor, serving

KILLS, UPLOADERS = 20, 4


def run(_folder: Path | None) -> None:
    with tempfile.TemporaryDirectory() as data:
        acknowledged, lost = kill_during_uploads(Path(data), KILLS)
    print(f"SIGKILL {KILLS} times during uploads: {acknowledged} acknowledged, {lost} lost")


def kill_during_uploads(data: Path, kills: int, **settings: str) -> tuple[int, int]:
    """How many uploads were acknowledged, and how many of those the next server lacks."""
    chance, file = random.Random(1), swiss_trf(100, 9)
    stored: dict[str, bytes] = {}  # by address, the event's name

    def upload(server: Server, under_way: Event, name: str) -> None:
        with closing(Visitor(server)) as visitor, suppress(OSError, HTTPException):
            for number in count():
                title = f"Open {name}.{number}.".encode()
                answer = visitor.upload(file.replace(b"Invented Open", title))
                if answer.status != 302:
                    raise RuntimeError(f"An upload was answered with {answer.status}.")
                stored[answer.headers["Location"]] = title
                under_way.set()

    for kill in range(kills):
        with serving(data, None, **settings) as server, ThreadPoolExecutor(UPLOADERS) as threads:
            under_way, names = Event(), [f"{kill}.{n}" for n in range(UPLOADERS)]
            uploading = threads.map(partial(upload, server, under_way), names)
            under_way.wait(60)
            time.sleep(chance.uniform(0.05, 0.5))
            server.process.kill()
            list(uploading)  # raises what an uploader raised
    with serving(data, None, **settings) as server, closing(Visitor(server)) as visitor:
        found = [title in visitor.ask(f"{root}export/trf/").body for root, title in stored.items()]
    return len(found), found.count(False)
