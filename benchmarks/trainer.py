"""How long the trainer takes to generate a problem."""

import time
from pathlib import Path
from statistics import median

from benchmarks.figures import percentile_95
from tbengine.training.problems import spec_of
from tbengine.training.recipes import LEVELS
from tbengine.training.situations import generate
from tbengine.training.topics import TOPICS

SEEDS = range(40)
SLOWEST = 5


def run(folder: Path | None) -> None:
    times: dict[str, list[float]] = {}
    for topic in TOPICS.values():
        for level in LEVELS:
            own = times[f"{topic.slug}, level {level}"] = []
            for seed in SEEDS:
                kind = topic.kinds[seed % len(topic.kinds)]
                started = time.process_time()
                generate(spec_of(topic.slug, level, seed=seed, kind=kind))
                own.append(1000 * (time.process_time() - started))
    every = [each for own in times.values() for each in own]
    slowest = sorted(times.items(), key=lambda pair: percentile_95(pair[1]), reverse=True)[:SLOWEST]
    print(f"{'Milliseconds of CPU for a problem':40}{'median':>8}{'95th':>8}")
    for name, own in [(f"all {len(every):,}", every), *slowest]:
        print(f"{name:40}{median(own):8.1f}{percentile_95(own):8.1f}")
