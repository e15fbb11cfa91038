"""Every article as a reader first asks for it, from a server that has served it before."""

import statistics
import time
from pathlib import Path

from benchmarks.in_process import site

REQUESTS = 15


def run(_folder: Path | None) -> None:
    with site() as client:
        from explainers.articles.shelf import shelf  # it needs the settings

        found = {}
        for page in shelf().pages.values():
            times = []
            for _request in range(REQUESTS + 1):
                started = time.perf_counter()
                response = client.get(page.link(), headers={"Accept-Encoding": "gzip"})
                times.append(1000 * (time.perf_counter() - started))
            found[page.slug] = times[0], statistics.median(times[1:]), len(response.content) / 1000
    print(f"{len(found)} articles{'median':>16}{'most':>8}")
    for index, label in enumerate(("ms, first", "ms, warm", "KB, gzipped")):
        worst = max(found, key=lambda slug: found[slug][index])
        middle = statistics.median(each[index] for each in found.values())
        print(f"{label:19}{middle:8.1f}{found[worst][index]:8.1f}  {worst}")
