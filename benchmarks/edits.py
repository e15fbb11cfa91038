"""Server time for one edit in the workbench: the whole request, as HTMX sends it."""

import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from django.test import Client

from benchmarks.events import event_file
from benchmarks.figures import percentile_95
from benchmarks.in_process import site
from tbengine.formats.reading import read_event
from tbengine.model.edits import RoundEdit, spell_edits
from tbengine.model.event import Event
from tbengine.model.rounds import Result

TIEBREAKS = "PTS DE BH/C1 BH SB WIN ARO"
SIZES = ((100, 9, 30), (1000, 11, 150))  # players, rounds, and the target in milliseconds
REQUESTS = 60
HISTORY = 10  # an address holds every edit so far, so the requests carry from one to this many


def run(folder: Path | None) -> None:
    print(f"An edit with {TIEBREAKS}: milliseconds over {REQUESTS} requests")
    print(f"{'event':24}{'beside the table':18}{'median':>8}{'95th':>8}{'CPU':>8}{'target':>8}")
    with site() as client:
        for players, rounds, target in SIZES:
            name = f"swiss-{players}x{rounds}.trf"
            data = event_file(folder, name)
            root, event = upload(client, data), read_event(data)
            for panel, path in (("the overview", root), ("a working", f"{root}players/7/")):
                times = [timed(client, path, edits) for edits in histories(event, seed=panel)]
                wall, cpu = zip(*times, strict=True)
                slow = percentile_95(wall)
                figures = (statistics.median(wall), slow, statistics.median(cpu))
                print(f"{name:24}{panel:18}{''.join(f'{ms:8.1f}' for ms in figures)}{target:8}")


def upload(client: Client, data: bytes) -> str:
    """Stores the event and opens it, as a user has done before their first edit."""
    root = client.post("/events/new/", {"text": data.decode()})["Location"]
    timed(client, root, "")
    return root


def histories(event: Event, seed: str) -> Iterator[str]:
    """Values for `edits`. Each ends in a new edit, which changes the result of a game."""
    games = [
        (index, player.number, game)
        for player in event.players
        for index, game in enumerate(player.rounds, 1)
        if game.opponent and game.result in (Result.DRAW, Result.LOSS)
    ]
    edits = [
        RoundEdit(index, number, Result.WIN, game.opponent, game.colour, Result.LOSS)
        for index, number, game in random.Random(seed).sample(games, REQUESTS)
    ]
    for last in range(REQUESTS):
        yield spell_edits(edits[last - last % HISTORY : last + 1])


def timed(client: Client, path: str, edits: str) -> tuple[float, float]:
    """Milliseconds by the clock and of CPU. On a busy machine, trust the second."""
    wall, cpu = time.perf_counter(), time.process_time()
    # Without a stand-in rating, one unrated player would spare the server ARO.
    query = {"tiebreaks": TIEBREAKS, "unrated": "1400", "rev": "1", "edits": edits}
    response = client.get(path, query)
    times = 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
    if response.status_code != 200:
        raise RuntimeError(f"The workbench answered {response.status_code} to {query}.")
    return times
