"""A real server under load: a crowd of visitors, readers beside pairing checks, many uploads."""

import random
import re
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPException
from itertools import chain, cycle
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.edits import TIEBREAKS, histories
from benchmarks.events import event_file, swiss_trf
from benchmarks.figures import percentile_95
from benchmarks.serving import Answer, Server, Visitor, serving
from tbengine.formats.reading import read_event

CLIENTS, SECONDS, PAUSE = 50, 60, 1
CHECKERS, EDITORS, READERS, BESIDE_SECONDS = 4, 12, 5, 30
UPLOADS = 2_000
TARGET = 300  # milliseconds, at the 95th percentile
# What each client does after its upload, over and over, in an order of its own.
VISIT = ["upload", "standings", "working", "why", *["edit"] * 3, *["article"] * 3]
BROWSER = {"Accept-Encoding": "gzip"}
CHECK = "/api/v1/pairings?task=check"


class Timings:
    def __init__(self) -> None:
        self._times: dict[str, list[float]] = defaultdict(list)
        self._errors: Counter[tuple[str, object]] = Counter()

    def of(self, kind: str, ask: Callable[[], Answer], expected: int = 200) -> Answer | None:
        started = time.perf_counter()
        try:
            answer = ask()
        except (OSError, HTTPException) as error:
            self._errors[kind, type(error).__name__] += 1
            return None
        self._times[kind].append(1000 * (time.perf_counter() - started))
        if answer.status != expected:
            self._errors[kind, answer.status] += 1
            return None
        return answer

    def show(self, *, together: bool) -> None:
        rows = dict(sorted(self._times.items()))
        if together:
            rows["all"] = [ms for times in self._times.values() for ms in times]
        print(f"{'milliseconds':16}{'requests':>9}{'median':>8}{'95th':>8}{'most':>8}")
        for kind, times in rows.items():
            figures = (statistics.median(times), percentile_95(times), max(times))
            print(f"{kind:16}{len(times):9}{''.join(f'{ms:8.0f}' for ms in figures)}")
        print(f"Errors: {dict(self._errors) or 'none'}. Target: none, and a 95th under {TARGET}.")


@contextmanager
def _server(**settings: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as data, serving(Path(data), None, **settings) as server:
        yield server
        server.process.terminate()
        server.process.wait()


def _articles(server: Server) -> list[str]:
    """Each is asked for beforehand, since a process compiles an article on its first request."""

    def read_all(number: int) -> None:
        time.sleep(number / 2)  # so that the connections reach different processes
        with closing(Visitor(server)) as visitor:
            for path in paths:
                visitor.ask(path)

    with closing(Visitor(server)) as visitor, ThreadPoolExecutor(8) as threads:
        paths = re.findall(r"(/learn/[^/<]+/)<", visitor.ask("/sitemap.xml").body.decode())
        list(threads.map(read_all, range(8)))
    return paths


def _different(file: bytes, number: object) -> bytes:
    return f"012 Invented Open {number}\n".encode() + re.sub(rb"(?m)^012.*\n", b"", file)


def run(_folder: Path | None) -> None:
    print(f"{CLIENTS} clients for {SECONDS} s, each pausing {PAUSE} s, on events of 100 × 9")
    timings = Timings()
    files = [swiss_trf(100, 9, seed) for seed in range(CLIENTS)]
    edits = [[*histories(read_event(file), "load")] for file in files]

    def client(number: int) -> None:
        chance, root, made = random.Random(number), "", cycle(edits[number])
        kinds = cycle(chance.sample(VISIT, len(VISIT)))
        time.sleep(PAUSE * number / CLIENTS)
        with closing(Visitor(server, BROWSER)) as visitor:
            while time.monotonic() < end:
                kind = next(kinds) if root else "upload"
                if kind == "upload":
                    file = _different(files[number], chance.random())
                    if answer := timings.of(kind, partial(visitor.upload, file), 302):
                        root = answer.headers["Location"]
                elif kind == "article":
                    timings.of(kind, partial(visitor.ask, chance.choice(articles)))
                else:
                    a, b = chance.sample(range(1, 101), 2)
                    under = {"working": f"players/{a}/", "why": f"why/{a}/{b}/"}.get(kind, "")
                    query = {"tiebreaks": TIEBREAKS}
                    query |= {"rev": "1", "edits": next(made)} if kind == "edit" else {}
                    htmx = {} if kind == "standings" else {"HX-Request": "true"}
                    path = f"{root}{under}?{urlencode(query)}"
                    timings.of(kind, partial(visitor.ask, path, headers=htmx))
                time.sleep(PAUSE)

    with _server() as server, ThreadPoolExecutor(CLIENTS) as threads:
        articles, end = _articles(server), time.monotonic() + SECONDS
        list(threads.map(client, range(CLIENTS)))
    timings.show(together=True)


def _read_beside(
    server: Server, timings: Timings, clients: int, work: Callable[[Visitor, int, int], None]
) -> None:
    """`work` makes one request, given the client's number and a count of its requests."""

    def toil(number: int) -> None:
        with closing(Visitor(server)) as visitor:
            step = 0
            while time.monotonic() < end:
                work(visitor, number, step)
                step += 1

    def read(number: int) -> None:
        chance = random.Random(number)
        with closing(Visitor(server, BROWSER)) as visitor:
            while time.monotonic() < end:
                timings.of("article", partial(visitor.ask, chance.choice(articles)))
                time.sleep(chance.uniform(0, 0.4))

    with ThreadPoolExecutor(clients + READERS) as threads:
        articles, end = _articles(server), time.monotonic() + BESIDE_SECONDS
        toiling = threads.map(toil, range(clients))
        list(chain(threads.map(read, range(READERS)), toiling))
    timings.show(together=False)


def run_beside_pairing(folder: Path | None) -> None:
    print(
        f"{READERS} readers of articles for {BESIDE_SECONDS} s, while {CHECKERS} clients have "
        "a round of 1,000 players checked without pause"
    )
    timings, file = Timings(), event_file(folder, "swiss-1000x11.trf")

    def check(visitor: Visitor, number: int, step: int) -> None:
        path = f"{CHECK}&round={(number + step) % 11 + 1}"
        timings.of("pairing check", partial(visitor.ask, path, file))

    with _server() as server:
        _read_beside(server, timings, CHECKERS, check)


def run_beside_ranking(folder: Path | None) -> None:
    print(
        f"{READERS} readers of articles for {BESIDE_SECONDS} s, while {EDITORS} clients edit "
        "an event of 9,999 players without pause"
    )
    timings, file = Timings(), event_file(folder, "swiss-9999x13.trf")
    edits = [*histories(read_event(file), "load")]

    def edit(visitor: Visitor, number: int, step: int) -> None:
        made = edits[(number + EDITORS * step) % len(edits)]
        query = urlencode({"tiebreaks": TIEBREAKS, "rev": "1", "edits": made})
        timings.of("edit", partial(visitor.ask, f"{root}?{query}"))

    with _server() as server:
        with closing(Visitor(server)) as owner:
            root = owner.upload(file).headers["Location"]
        _read_beside(server, timings, EDITORS, edit)


def run_memory(_folder: Path | None) -> None:
    print(
        f"A server process's resident memory over {UPLOADS:,} uploads of 100 × 9, each then opened"
    )
    if not Path("/proc/self/status").exists():
        print("Skipped: it is read from /proc.")
        return
    timings = Timings()
    with _server(TBSITE_PROCESSES="1") as server, closing(Visitor(server, BROWSER)) as visitor:
        for done in range(1, UPLOADS + 1):
            file = swiss_trf(100, 9, done)
            if answer := timings.of("upload", partial(visitor.upload, file), 302):
                path = f"{answer.headers['Location']}?{urlencode({'tiebreaks': TIEBREAKS})}"
                timings.of("standings", partial(visitor.ask, path))
            if done % (UPLOADS // 8) == 0:
                status = Path(f"/proc/{server.process.pid}/status").read_text()
                kilobytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0])
                print(f"{done:6} uploads {kilobytes / 1024:6.0f} MB", flush=True)
    timings.show(together=False)
