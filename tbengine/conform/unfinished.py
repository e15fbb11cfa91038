"""Standings before the final round, of which the regulations say nothing."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tbengine.analysis.diagnosis.mistakes import StandIn
from tbengine.analysis.diagnosis.variants import Kind, Trials, Variant
from tbengine.conform.cases import before_round
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.field import Field, Rules
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Dummy


def other_rankings(ours: Ranking, tiebreaks: Sequence[Descriptor]) -> Iterator[Ranking]:
    """A bye's cap may count the rounds still to come, and Fore Buchholz may draw the latest."""
    event, latest = ours.event, ours.settings.round
    if not 0 < latest < event.final_round:
        return
    cap = _capped_by(event.final_round)
    ended = replace(before_round(event, latest + 1, {*event.by_number}), scheduled_rounds=latest)
    drawn = Trials(Ranking(ended, ours.settings))
    yield Trials(ours).ranking(tiebreaks, (cap,))
    yield drawn.ranking(tiebreaks)
    yield drawn.ranking(tiebreaks, (cap,))


def _capped_by(rounds: int) -> Variant:
    def capped(rules: Rules) -> Rules:
        def stand_in(field: Field, number: int, round_number: int) -> StandIn:
            dummy = rules.stand_in(field, number, round_number)
            if isinstance(dummy, Dummy) and dummy.article == "16.4.2":
                return replace(dummy, cap=field.scores.scoring.draw * rounds)
            return dummy

        return replace(rules, stand_in=stand_in)

    return Variant("cap-of-all-rounds", Kind.READING, "cap", rules=capped)
