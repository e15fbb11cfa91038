"""The same value under another edition, or under the other reading of a disputed point."""

from collections.abc import Iterator

from msgspec import Struct

from tbengine.model.event import Regime
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.editions import Readings
from tbengine.tiebreaks.ranking import Ranking


class Alternative(Struct, frozen=True):
    setting: Edition | Readings
    ranking: Ranking


def other_reading(ranking: Ranking) -> Alternative | None:
    """None if nothing on the list is read in two ways in this kind of event."""
    # With a fixed schedule they differ on forfeits, which many tie-breaks see.
    swiss = ranking.settings.regime is Regime.SWISS
    if swiss and not any(entry.disputed for entry in ranking.entries):
        return None
    other = next(each for each in Readings if each is not ranking.settings.readings)
    return Alternative(other, ranking.under(other))


def other_editions(ranking: Ranking) -> Iterator[Alternative]:
    for edition in reversed(Edition):
        if edition is not ranking.settings.edition:
            yield Alternative(edition, ranking.under(edition))
