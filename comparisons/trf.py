"""The TRF lines of an invented event. They owe nothing to the engine, whose reader is on trial."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from comparisons.plans import Plan


class Cell(NamedTuple):
    result: str
    opponent: int = 0
    colour: str = "-"

    def __str__(self) -> str:
        if self.result == " ":
            return " " * 8
        return f"{self.opponent or '0000':>4} {self.colour} {self.result}"


@dataclass(frozen=True)
class Points:
    win: Decimal
    draw: Decimal
    loss: Decimal
    allocated_bye: Decimal

    @classmethod
    def of(cls, values: str) -> "Points":
        return cls(*map(Decimal, values.split()))

    def worth(self, result: str) -> Decimal:
        kinds = {"1W+F": self.win, "=DH": self.draw, "0L": self.loss, "U": self.allocated_bye}
        return next((points for letters, points in kinds.items() if result in letters), Decimal(0))


CLASSICAL = Points.of("1 0.5 0 1")


def header(plan: Plan, name: str, points: Points) -> list[str]:
    lines = [f"012 {name}", f"042 {plan.start_date}", f"142 {plan.rounds}"]
    if points != CLASSICAL:
        values = (points.win, points.draw, points.loss, 0, points.allocated_bye)
        fields = (f"{letter}{value:4.1f}" for letter, value in zip("WDLAP", values, strict=True))
        lines.append("162  " + "    ".join(fields))
    return lines


def player_line(number: int, rating: int | None, cells: Sequence[Cell], points: Points) -> str:
    total = sum(points.worth(cell.result) for cell in cells)
    start = f"001 {number:4}      {f'Player {number}':33} {rating or '':4}"
    return f"{start:80}{total:4.1f} {number:4}  " + "  ".join(map(str, cells))
