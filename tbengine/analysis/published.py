"""The file's own ranks beside ours."""

from msgspec import Struct

from tbengine.analysis.why import Comparison
from tbengine.tiebreaks.ranking import Ranking, Tie


class RankCheck(Struct, frozen=True):
    compared: int
    differing: tuple[int, ...]  # start numbers, in our order


def agrees(tie: Tie, published: int) -> bool:
    """Where we leave a tie standing, the event may have drawn lots: any of its places agrees."""
    return tie.place <= published <= tie.last_place


def check_ranks(ranking: Ranking) -> RankCheck:
    participants = ranking.event.by_number
    verdicts = [
        (number, agrees(tie, published))
        for tie in ranking.places
        for number in tie.members
        if (published := participants[number].published_rank)
    ]
    return RankCheck(len(verdicts), tuple(number for number, same in verdicts if not same))


def contradiction(ranking: Ranking, comparison: Comparison) -> tuple[int, int] | None:
    """The file's ranks for the two, if it does not order them as we do."""
    participants = ranking.event.by_number
    upper = participants[comparison.upper].published_rank
    lower = participants[comparison.lower].published_rank
    if not upper or not lower:
        return None
    same = upper == lower if comparison.level is None else upper < lower
    return None if same else (upper, lower)
