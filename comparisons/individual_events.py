"""A random individual event for each seed."""

from decimal import Decimal
from random import Random

from comparisons.plans import Invented, draw_plan, forfeit, game_played, pairings
from comparisons.trf import CLASSICAL, Cell, Points, header, player_line

OTHER_SCORINGS = ("1 0.5 0 0.5", "1 0.5 0 0", "3 1 0 3", "3 1 0 1", "2 1 0 2", "3 2 1 3")
NOT_RATED = str.maketrans("1=0", "WDL")


def individual_event(seed: int) -> Invented:
    random = Random(f"individual {seed}")
    plan = draw_plan(random, largest=24)
    points = CLASSICAL if random.random() < 0.6 else Points.of(random.choice(OTHER_SCORINGS))
    scores = dict.fromkeys(range(1, plan.size + 1), Decimal(0))
    cells: dict[int, list[Cell]] = {number: [] for number in scores}
    for pairing in pairings(random, plan, scores):
        for number, bye in pairing.byes.items():
            cells[number].append(Cell(bye))
        for white, black in pairing.pairs:
            results = forfeit(random, plan, (white, black), pairing.gone)
            results = results or game_played(random, plan)
            if random.random() < plan.absence / 5:
                results = results.translate(NOT_RATED)
            cells[white].append(Cell(results[0], black, "w"))
            cells[black].append(Cell(results[1], white, "b"))
        for number in scores:
            scores[number] += points.worth(cells[number][-1].result)

    # A narrow band gives equal ratings, and a wide one reaches the ends of the rating tables.
    lowest, highest = random.choice(((1990, 2010), (1600, 2400), (1400, 2850)))
    ratings = sorted((random.randint(lowest, highest) for _ in scores), reverse=True)
    rated = plan.size if random.random() < 0.8 else random.randrange(plan.size)
    lines = header(plan, f"Individual event {seed}", points)
    for number, rating in zip(scores, ratings, strict=True):
        lines.append(
            player_line(number, rating if number <= rated else None, cells[number], points)
        )
    unrated = random.choice((None, 1400, 1400)) if rated < plan.size else None
    return Invented("\n".join(lines) + "\n", plan.swiss, plan.counted, unrated=unrated)
