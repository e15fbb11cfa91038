"""The file given back: as Chess-JSON with nothing computed, or as TRF with our ranks."""

from collections.abc import Iterator

from tbengine.formats.jch.writer import write_groups, write_jch
from tbengine.formats.reading import Contents
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import Note, refusal
from tbengine.narrate.exports import Export, Kind, export
from tbengine.tbs.opening import open_file
from tbengine.tbs.options import Options
from tbengine.tbs.status import Status, failing_as
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, settle


def passed_through(data: bytes, options: Options) -> Export:
    """Every group of the file. Raises Failure."""
    contents = open_file(data, options)
    with failing_as(Status.MALFORMED):
        events = [*_events(contents)]
    groups = [(event, settle(event, Choices()).regime) for event in events]
    notes: list[Note] = []
    for event in events:
        notes += [note for note in event.notes if note not in notes]
    written = write_groups(events[0].name, groups) if groups[1:] else write_jch(*groups[0])
    return Export(written, tuple(notes))


def _events(contents: Contents) -> Iterator[Event]:
    """All are held at once, so the limit on results is for all of them together."""
    results = 0
    for number in range(len(contents.groups)):
        limits.check_time()
        event = contents.event(number + 1)
        results += len(event.players) * event.recorded_rounds
        if results > limits.RESULTS:
            raise refusal("too-many-results", limit=limits.RESULTS)
        yield event


def written_again(ranking: Ranking, output_format: str) -> Export:
    """Raises Failure."""
    kind = Kind(output_format.lower())
    with failing_as(Status.OUTPUT_FAILED):
        return export(ranking, kind)
