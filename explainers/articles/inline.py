"""Numbers in prose, such as {{ten Hans DE}}: figure, player, what to show, and any settings."""

from collections.abc import Mapping, Sequence

from explainers.articles.options import Figure
from explainers.live.address import Address
from explainers.live.columns import level_keys
from tbengine.analysis.finding import find
from tbengine.narrate.numbers import column_format, ordinal, score
from tbengine.tiebreaks.choosing import NAMES


def inline_value(words: Sequence[str], figures: Mapping[str, Figure]) -> str:
    """From the figure as it first appears, so that the prose stays true whatever is edited."""
    if len(words) < 3 or words[0] not in figures:
        raise ValueError("A value needs a figure's id, a player and a tie-break.")
    figure, (who, what, *rest) = figures[words[0]], words[1:]
    changes = {name: value for name, _equals, value in (word.partition("=") for word in rest)}
    if unknown := changes.keys() - {*NAMES, "edits"}:
        raise ValueError(f"{unknown.pop()} is not a setting.")
    address = Address("", changes)
    ranking = figure.scene(address).after
    number = find(ranking.event, who)
    if what == "place":
        return ordinal(ranking.rank(number))
    if what == "adjusted":
        return score(ranking.fields[0].adjusted[number].value)
    if what not in level_keys(ranking):
        ranking = figure.scene(address, {"tiebreaks": what}).after
    keys = level_keys(ranking)
    level = keys.index(what) if what in keys else len(keys) - 1
    return column_format(ranking, level)(ranking.values[level][number])
