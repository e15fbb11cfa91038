"""A tied group in words: who is in it, how it came apart, and why some stayed level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tbengine.analysis.why import deciding_table
from tbengine.narrate.encounters import names_of
from tbengine.narrate.labels import amount, level_name, name
from tbengine.narrate.language import Sentence, joined, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import column_format, places, score
from tbengine.narrate.sheets import Remark
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.needs import Need
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import BoardTable, Encounter, Outcome, Placing

MOST_NAMED = 3  # on either side of the participant, where one sentence holds both sides


def _points(ranking: Ranking, number: int) -> str:
    return amount(ranking.values[0][number] or 0, ranking.fields[0].scores.kind)


def who_is_tied(ranking: Ranking, level: int, number: int) -> Remark:
    names = names_of(ranking.event, ranking.tie(number, level).members)
    sentence = say(_("{names} are tied so far."), names=names)
    if level == 1 and ranking.entries[0].unit is Unit.POINTS:
        sentence = say(
            _("{names} are tied on {points}."), names=names, points=_points(ranking, number)
        )
    if ranking.entries[level].needs is Need.BOARD_ORDER:
        return Remark(sentence)
    only = _("Only their games against each other count.")
    if ranking.event.teams:
        only = _("Only their matches against each other count.")
    return Remark(joined([sentence, only]), "6.1")


def what_the_place_means(
    ranking: Ranking, level: int, number: int, step: Placing
) -> Iterator[Remark]:
    sharing = sum(1 for place in step.group.places.values() if place == step.value) - 1
    if not step.value:
        text = _("The value 0 means that nothing was decided here.")
    elif sharing:
        text = ngettext(
            "The value {value} is the place of {name} among the {tied} who are tied, "
            "shared with one other.",
            "The value {value} is the place of {name} among the {tied} who are tied, "
            "shared with {count} others.",
            sharing,
        )
    else:
        text = _("The value {value} is the place of {name} among the {tied} who are tied.")
    who, tied = name(ranking.event, number), len(step.group.places)
    yield Remark(say(text, value=step.value, name=who, tied=tied, count=sharing))
    if sharing:
        yield from _boards_not_reached(ranking, level, number, step.group)
        yield _what_comes_next(ranking, level)


def _boards_not_reached(
    ranking: Ranking, level: int, number: int, encounter: Encounter
) -> Iterator[Remark]:
    if not ranking.entries[level].chained or not ranking.event.team_play.board_order_known:
        return
    if Counter(encounter.places.values())[encounter.places[number]] > 2:
        text = _("The boards are looked at only for two teams, and more are still level.")
    elif any(
        isinstance(table, BoardTable) and number in (row.number for row in table.rows)
        for table in encounter.tables
    ):
        return
    elif ranking.fields[level].rules.boards_come_last:
        text = _("Read literally, the boards are only for two teams level on both scores.")
    else:
        text = _("The boards would be those of the two teams’ own match, and they have had none.")
    yield Remark(say(text), "13.3.2")


def _what_comes_next(ranking: Ranking, level: int) -> Remark:
    if level + 1 < len(ranking.tiebreaks):
        text = _("Those still level go on to the next tie-break, {tiebreak}.")
        return Remark(say(text, tiebreak=level_name(ranking, level + 1)), "4.2")
    text = _("The list ends here, so those still level share their places or draw lots.")
    return Remark(say(text), "4.2")


def why_not_parted(ranking: Ranking, level: int, first: int, second: int) -> Sentence | None:
    """The reason, for a tie-break whose values alone do not show one."""
    title, step = level_name(ranking, level), ranking.working(level, first)
    if not ranking.may_divide(ranking.tie(first, level)):
        text = _("{tiebreak} did not part them: read literally, it needs equal game points.")
        if ranking.entries[level].needs is Need.LOTS:
            text = _("Lots did not part them: those now tied were not all in one drawing.")
        elif ranking.entries[level].needs is Need.PLAYOFF:
            text = _("No play-off parts them: those now tied were in different ones.")
        return say(text, tiebreak=title)
    if not isinstance(step, Placing):
        return None
    table = deciding_table(step.group, first, second)
    if isinstance(table, BoardTable):
        return say(_("{tiebreak} did not part them: their boards are level."), tiebreak=title)
    row, teams = table.rows[0], bool(ranking.event.teams)
    met = [meeting.points for meeting in row.meetings if meeting.counts]
    if len(table.rows) > 2 and table.outcome is Outcome.LEVEL:
        text = _("{tiebreak} did not part them: all {tied} are level in their own table.")
    elif table.outcome is Outcome.NOT_ALL_MET:
        text = _("{tiebreak} did not part them: the tied have not all played each other.")
    elif len(table.rows) > 2:
        text = _(
            "{tiebreak} did not part them: the {tied} still level have not all met, "
            "and none is sure of the lead."
        )
    elif not met:
        text = _("{tiebreak} did not part them: they have not played each other.")
    elif teams:
        text = ngettext(
            "{tiebreak} did not part them: their match leaves them level.",
            "{tiebreak} did not part them: their {count} matches leave them level.",
            len(met),
        )
    else:
        text = ngettext(
            "{tiebreak} did not part them: their game ended {points}–{points}.",
            "{tiebreak} did not part them: their {count} games add up to {points}–{points}.",
            len(met),
        )
    return say(text, tiebreak=title, tied=len(table.rows), count=len(met), points=score(sum(met)))


def how_the_tie_fell(ranking: Ranking, number: int) -> list[Sentence]:
    """Each tie-break that moved a participant within a tie of three or more; else empty."""
    ties = [*ranking.path(number)][1:]
    if not ties or len(ties[0].members) < 3 or ranking.entries[0].unit is not Unit.POINTS:
        return []
    tied = ties[0].members
    opening = _("{names} are tied on {points} for places {places}.")
    if len(tied) > MOST_NAMED:
        players = _("{count} players are tied on {points} for places {places}.")
        teams = _("{count} teams are tied on {points} for places {places}.")
        opening = teams if ranking.event.teams else players
    said = [
        say(
            opening,
            names=names_of(ranking.event, tied),
            count=len(tied),
            points=_points(ranking, number),
            places=places(ties[0]),
        )
    ]
    for tie, own in pairwise(ties):
        above = [n for part in tie.parts if part.place < own.place for n in part.members]
        below = [n for part in tie.parts if part.place > own.place for n in part.members]
        if above and below:
            text = _("{tiebreak} puts {name} behind {above}, but ahead of {below}.")
        elif above:
            text = _("{tiebreak} puts {name} behind {above}.")
        elif below:
            text = _("{tiebreak} puts {name} ahead of {below}.")
        else:
            continue
        groups = {"name": [number], "above": above, "below": below}
        facts = {key: _with_values(ranking, tie.level, group) for key, group in groups.items()}
        said.append(say(text, tiebreak=level_name(ranking, tie.level), **facts))
    return said


def _with_values(ranking: Ranking, level: int, numbers: Sequence[int]) -> Sentence:
    """A place within the tie is left out, since the sentence says as much."""
    if len(numbers) > MOST_NAMED:
        return say(_("{count} of them"), count=len(numbers))
    shown, values = column_format(ranking, level), ranking.values[level]
    text = "{name}" if ranking.entries[level].unit is Unit.PLACE else _("{name} ({value})")
    named = [say(text, name=name(ranking.event, n), value=shown(values[n])) for n in numbers]
    return listed(named)
