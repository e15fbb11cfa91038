"""Direct Encounter as if some of the missing games had been played."""

from collections.abc import Mapping

from tbengine.model.edits import FACING
from tbengine.model.rounds import ABSENT, Result, Round
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import Encounter, MiniTable, Placing

# By pair, the lower start number first, with that player's result.
Supposed = Mapping[tuple[int, int], Result]


def suppose(ranking: Ranking, level: int, number: int, games: Supposed) -> Encounter | None:
    """The tied group stays as it is: each game goes into an extra round that no score counts.

    None if no supposed game is missing from the participant's group.
    """
    step, rule = ranking.working(level, number), ranking.entries[level].group_rule
    tables = step.group.tables if isinstance(step, Placing) else ()
    # A team's missing match has no one result to suppose, since it has two scores.
    if not (rule and tables and isinstance(tables[0], MiniTable)) or ranking.event.teams:
        return None
    rows = {row.number: row for row in tables[0].rows}
    extra = [
        {first: Round(result, second), second: Round(FACING[result][0], first)}
        for (first, second), result in games.items()
        if first in rows and second in rows and second not in rows[first].against
    ]
    if not extra:
        return None
    real = ranking.fields[level]

    def record(member: int) -> tuple[Round, ...]:
        return (*real.scores.rounds[member], *(sides.get(member, ABSENT) for sides in extra))

    scores = Scores(rows, record, real.scores.scoring, real.scores.last_round + len(extra))
    field = Field(ranking.event, scores, real.rules, real.unrated)
    return rule(field, ranking.tiebreaks[level], tuple(rows))
