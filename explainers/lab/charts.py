"""Line charts by round, with a band for the confidence interval. Positions are in percent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count

from tbengine.analysis.systems_measures import Estimate
from tbengine.narrate.systems import Format, contestant_name, rounded

_MOST_STEPS, _MOST_LABELS = 5, 10


@dataclass(frozen=True)
class Point:
    x: str
    y: str
    label: str
    interval: str


@dataclass(frozen=True)
class Line:
    style: int  # chooses the colour, the dashes and the marker
    name: str
    points: list[Point]
    band: str

    @property
    def path(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    about: str
    lines: list[Line]
    levels: list[tuple[str, str]]  # position and label
    rounds: list[tuple[str, int]]

    @property
    def rows(self) -> list[list[Point | None]]:
        """For the table: a row for each round."""
        length = max(len(line.points) for line in self.lines)
        padded = ([*line.points, *[None] * (length - len(line.points))] for line in self.lines)
        return [list(row) for row in zip(*padded, strict=True)]


def chart(
    id_: str,
    title: str,
    about: str,
    series: Mapping[str, Sequence[Estimate]],
    styles: Mapping[str, int],
    shown: Format,
    tick: Format | None = None,
) -> Chart:
    """The scale starts at 0, so that no difference looks larger than it is."""
    length = max(map(len, series.values()))
    highest = max(found.high for each in series.values() for found in each)
    step, steps = _scale(highest)

    def x(index: int) -> str:
        return rounded(Decimal(100 * (2 * index + 1)) / (2 * length), 2)

    def y(value: Decimal) -> str:
        return rounded(100 - 100 * value / (step * steps), 2)

    def line(key: str, found: Sequence[Estimate]) -> Line:
        points = [
            Point(x(i), y(e.value), shown(e.value), f"{shown(e.low)}–{shown(e.high)}")
            for i, e in enumerate(found)
        ]
        upper = [f"{x(i)},{y(e.high)}" for i, e in enumerate(found)]
        lower = [f"{x(i)},{y(e.low)}" for i, e in enumerate(found)]
        return Line(styles[key], contestant_name(key), points, " ".join(upper + lower[::-1]))

    label = tick or (lambda value: f"{value.normalize():f}")
    stride = 1 if length <= _MOST_LABELS else 2
    return Chart(
        id_,
        title,
        about,
        [line(key, found) for key, found in series.items() if found],
        [(y(step * n), label(step * n)) for n in range(steps + 1)],
        [(x(index), index + 1) for index in range(0, length, stride)],
    )


def _scale(highest: Decimal) -> tuple[Decimal, int]:
    """The smallest round step that reaches the highest value, and how many of them do."""
    sizes = (Decimal(digit).scaleb(power) for power in count(-1) for digit in (1, 2, 5))
    highest = round(highest, 6)  # a share of 100% can come out a hair above it
    step = next(size for size in sizes if size * _MOST_STEPS >= highest)
    return step, next(n for n in count(1) if step * n >= highest)
