"""The file that a request names, opened as its options say."""

from tbengine.formats.groups import ReadAs
from tbengine.formats.reading import Contents
from tbengine.tbs.options import INPUT_FORMATS, FileOptions, check_format
from tbengine.tbs.status import Status, failing_as


def open_file(data: bytes, options: FileOptions) -> Contents:
    """The format that was named must be a known one, but the content decides."""
    with failing_as(Status.UNREADABLE):
        check_format(options.input_format, INPUT_FORMATS, "input_format")
    read_as = None
    if options.read_as:
        from tbengine.tiebreaks.choosing import parse_option  # late: it brings every tie-break

        with failing_as(Status.BAD_REQUEST):
            read_as = parse_option("read_as", options.read_as, ReadAs)
    with failing_as(Status.MALFORMED):
        return Contents(data, encoding=options.encoding or None, read_as=read_as)
