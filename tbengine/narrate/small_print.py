"""What to bear in mind about one value: cautions, and what other rules would make of it."""

from collections.abc import Iterator

from tbengine.analysis.alternatives import Alternative, other_editions, other_reading
from tbengine.narrate.labels import name, setting_name
from tbengine.narrate.language import Sentence, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import column_format, ordinal
from tbengine.narrate.sheets import Remark
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.cautions import about_tiebreak
from tbengine.tiebreaks.ranking import Ranking


def small_print(ranking: Ranking, level: int, number: int) -> Iterator[Remark]:
    for note in about_tiebreak(ranking, level):
        if note != ranking.dropped(level):
            yield Remark(note_sentence(note))
    entry, value = ranking.entries[level], ranking.values[level][number]
    reading = other_reading(ranking)
    if reading and differs_under(reading, ranking, level, number):
        dispute = _("This rests on a disputed point.")
        yield Remark(
            say("{dispute} {other}", dispute=dispute, other=_under(reading, level, number))
        )
    # A place within a tie moves with every earlier tie-break, which is no news about this one.
    if entry.unit is not Unit.PLACE:
        for other in other_editions(ranking):
            if other.ranking.values[level][number] != value:
                yield Remark(_under(other, level, number))


def differs_under(other: Alternative, ranking: Ranking, level: int, number: int) -> bool:
    """Whether the value is another, or the place that this tie-break leaves."""
    ours, theirs = ranking.tie(number, level + 1), other.ranking.tie(number, level + 1)
    same_place = (ours.place, ours.members) == (theirs.place, theirs.members)
    same_start = ranking.tie(number, level).members == other.ranking.tie(number, level).members
    changed = other.ranking.values[level][number] != ranking.values[level][number]
    return changed or (same_start and not same_place)


def _under(other: Alternative, level: int, number: int) -> Sentence:
    ranking = other.ranking
    value = ranking.values[level][number]
    text = _("Under the {rules} this would be {value}, and {name} would be {place}.")
    if value is None:
        text = _("Under the {rules} there would be no value, and {name} would be {place}.")
    return say(
        text,
        rules=setting_name(other.setting),
        value=column_format(ranking, level)(value),
        name=name(ranking.event, number),
        place=ordinal(ranking.rank(number)),
    )
