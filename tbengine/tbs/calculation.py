"""From a file and the options to standings, or to a failure with its status code."""

from typing import NamedTuple

from msgspec.structs import replace

from tbengine.analysis.remarks import all_notes
from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.tbs.opening import open_file
from tbengine.tbs.options import Options, with_scores
from tbengine.tbs.specifiers import Specifier, exchanged, parse_specifiers
from tbengine.tbs.status import Status, failing_as
from tbengine.tiebreaks.choosing import parse_choices
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.parsing import split_list
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.server_values import written_rank
from tbengine.tiebreaks.settings import Choices, Source, settle


class Calculation(NamedTuple):
    ranking: Ranking
    specifiers: list[Specifier]
    check: bool | None  # whether the file has the same ranks; None if nobody asked
    notes: list[Note]

    @property
    def status(self) -> Status:
        return Status.CHECK_DIFFERS if self.check is False else Status.OK

    @property
    def numbers(self) -> list[int]:
        return [*self.ranking.event.by_number]

    def rank(self, number: int) -> int:
        """0 for someone who is excluded from the standings."""
        return self.ranking.ranks.get(number, 0)


def calculate(data: bytes, options: Options) -> Calculation:
    """Raises Failure."""
    contents = open_file(data, options)
    with failing_as(Status.MALFORMED):
        event = contents.event(options.tournament_number)
    with failing_as(Status.BAD_SPECIFIER):
        event, last_round = _rounds(event, options)
        specifiers = _specifiers(options, event)
        choices = replace(
            _choices(options, event),
            tiebreaks=tuple(each.descriptor for each in specifiers),
            round=last_round,
        )
        settings = settle(event, choices)
        meant = tuple(exchanged(each, settings.primary) for each in specifiers)
        ranking = Ranking(event, replace(settings, tiebreaks=meant))
    check = None
    if options.check:
        check = all(written_rank(event, number) == rank for number, rank in ranking.ranks.items())
    notes = [note for each in specifiers for note in each.notes]
    if settings.edition is Edition.PRE_2023 and settings.sources.edition is Source.FILE:
        notes.append(Note("edition-before-2023"))
    return Calculation(ranking, specifiers, check, [*notes, *all_notes(ranking)])


def _rounds(event: Event, options: Options) -> tuple[Event, int | None]:
    """Fewer rounds than were played can only mean what that flag meant before April 2026."""
    scheduled = options.number_of_rounds
    last_round = None if options.current_round < 0 else options.current_round
    if scheduled > limits.ROUNDS:
        raise refusal("too-many-rounds", limit=limits.ROUNDS)
    if scheduled <= 0:
        return event, last_round
    if scheduled < event.last_played_round:
        return event, scheduled if last_round is None else last_round
    return replace(event, scheduled_rounds=scheduled), last_round


def _specifiers(options: Options, event: Event) -> list[Specifier]:
    """PTS is not added to the list."""
    if typed := split_list(options.tiebreak):
        return parse_specifiers(typed)
    try:
        return parse_specifiers(split_list(event.tiebreaks) or ["PTS"])
    except InputError as error:
        raise InputError([*causes(error), Note("list-is-the-files")]) from None


def _choices(options: Options, event: Event) -> Choices:
    regime = Regime.SWISS if options.swiss else Regime.ROUND_ROBIN if options.pre_determined else ""
    given = {name: getattr(options, name) or "" for name in ("edition", "readings", "unrated")}
    choices = parse_choices({"regime": regime, **given}, event)
    if options.game_score:
        choices = replace(choices, scoring=with_scores(event.scoring, options.game_score))
    if options.match_score:
        scoring = with_scores(event.team_play.scoring, options.match_score)
        choices = replace(choices, match_scoring=scoring)
    return choices
