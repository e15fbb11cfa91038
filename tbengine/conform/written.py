"""Checking whole events that a program wrote: each round's pairing, and the final ranks."""

from collections.abc import Iterator

from msgspec.structs import replace

from tbengine.conform.answers import Standings, quoted
from tbengine.conform.cases import Case, before_round
from tbengine.conform.descriptors import is_for_teams
from tbengine.conform.judging import Judged, judge
from tbengine.formats.reading import read_event
from tbengine.model.event import Event
from tbengine.model.notes import InputError, causes, refusal
from tbengine.pairing.check import Check
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Rule
from tbengine.pairing.system import Verdict
from tbengine.pairing.systems import choose
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.server_values import written_rank
from tbengine.tiebreaks.settings import Choices, Source, settle, with_points


def judged_file(
    name: str, data: bytes, system: str, tiebreaks: tuple[Descriptor, ...], edition: Edition | None
) -> list[Judged]:
    """With a system only the pairings are checked, and with a list only the ranks.

    Raises InputError if nothing in the file can be.
    """
    name, event = quoted(name), read_event(data)
    if edition:
        event = replace(event, edition=edition.value)
    found = [] if system else [*_ranks(name, event, tiebreaks)]
    if not tiebreaks:
        try:
            found += _rounds(name, event, system)
        except InputError as error:
            found.append(unreadable(name, error))
    if not found:
        raise refusal("file-has-no-ranks")
    return found


def unreadable(name: str, error: InputError) -> Judged:
    """A failed case, with the reason."""
    return Judged(Case(quoted(name), Event("", ())), causes(error)[0])


def _ranks(name: str, event: Event, chosen: tuple[Descriptor, ...]) -> Iterator[Judged]:
    own = tuple(each for each in chosen if event.teams or not is_for_teams(each))
    listed = with_points(own, event.team_play.primary) if chosen else None
    settings = settle(event, Choices(listed))
    ranked = (each for each in event.participants if not each.excluded)
    ranks = {each.number: written_rank(event, each.number) or 0 for each in ranked}
    cut_short = any(note.kind == "list-stops-at" for note in settings.notes)
    if all(ranks.values()) and settings.sources.tiebreaks is not Source.GUESSED and not cut_short:
        yield judge(Case(f"{name} ranks", event, settings.tiebreaks), Standings(ranks))


def _is_in_doubt(pairer: Pairer, check: Check) -> bool:
    """No scoring and no number of rounds lets two meet again in a Swiss."""
    stated = pairer.system.is_swiss and pairer.source is not Source.GUESSED
    if stated and check.objection and check.objection.rule is Rule.REMATCH:
        return False
    return check.verdict is Verdict.DIFFERS and pairer.system.confirmed


def _rounds(name: str, event: Event, system: str) -> Iterator[Judged]:
    # Whoever tests a program knows its system better than the file's code does.
    pairer = Pairer(event, choose(event, system)[0] if system else None)
    for check in pairer.checks():
        if check.paired is None:  # the arbiter was free to decide
            continue
        field, swiss = check.field, pairer.system.is_swiss
        earlier = before_round(event, check.round, {*field.by_number}) if swiss else event
        case = Case(
            f"{name} round {check.round}",
            replace(earlier, scheduled_rounds=field.rounds, first_colour=field.first_colour),
            system=pairer.system.key,
            assumed=_is_in_doubt(pairer, check),
            recorded_round=0 if swiss else check.round,
        )
        yield judge(case, check.recorded)
