"""Events whose earlier rounds were paired at random, which makes for far harder histories."""

import random

from tbengine.model.rounds import Colour
from tests.crosstables import crosstable


def dutch(rows, **facts):
    usual = {"pairing_system": "FIDE_DUTCH", "first_colour": Colour.WHITE, "scheduled_rounds": 5}
    return crosstable(rows, **usual | facts)


# After round 1, which Alex, Beth, Gina and Dave won.
EIGHT = dutch("5w1; 6b1; 7w0; 8b1; 1b0; 2w0; 3b1; 4w0")


def scrambled(seed, sizes=(4, 10), most_rounds=6, **facts):
    """An event and its next round, for which some have asked for a bye."""
    dice = random.Random(seed)
    size = dice.randint(*sizes)
    played = dice.randint(0, min(most_rounds, size - 2))
    rows = {number: [] for number in range(1, size + 1)}
    for _round in range(played):
        waiting = dice.sample(list(rows), size)
        while waiting:
            white = waiting.pop()
            if not waiting or dice.random() < 0.06:
                rows[white].append(dice.choice("HZF") if waiting else "U")
                continue
            black = waiting.pop()
            first, second = dice.choices(["10", "==", "01", "+-", "--"], [9, 9, 9, 1, 0.3])[0]
            rows[white].append(f"{black}w{first}")
            rows[black].append(f"{white}b{second}")
    for number, row in rows.items():
        row.append("H" if number > 2 and dice.random() < 0.05 else "A")
    text = ";".join(" ".join(row) for row in rows.values())
    return dutch(text, scheduled_rounds=played + dice.randint(1, 2), **facts), played + 1
