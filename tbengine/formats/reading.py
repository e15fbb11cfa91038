"""The way in: bytes of any kind to an event, or to a refusal that says why not."""

from tbengine.formats.decoding import decode
from tbengine.formats.detection import refuse_other_binary, refuse_other_text
from tbengine.formats.report import Report
from tbengine.formats.trf.reader import read_trf
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import refusal


def read_event(data: bytes, *, encoding: str | None = None) -> Event:
    """Read a file, whatever its name. Raises InputError, and nothing else, if it is unusable."""
    if len(data) > limits.FILE_BYTES:
        raise refusal("file-too-large", megabytes=limits.FILE_BYTES // 2**20)
    refuse_other_binary(data)
    report = Report()
    lines = decode(data, encoding, report)
    refuse_other_text(lines)
    return read_trf(lines, report)
