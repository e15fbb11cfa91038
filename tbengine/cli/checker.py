"""`tiebreakchecker`: the Tie Break Server's command."""

from collections.abc import Sequence

from tbengine.cli.checker_flags import parse_flags
from tbengine.cli.delivery import deliver, encoded_text, exit_status, output_format, warn
from tbengine.formats.files import read_argument
from tbengine.model.notes import Note
from tbengine.tbs.calculation import calculate
from tbengine.tbs.options import OUTPUT_FORMATS, Options, check_format
from tbengine.tbs.status import Failure, Status, failing_as
from tbengine.tbs.text import as_text


def run(argv: Sequence[str] | None = None) -> int:
    options = parse_flags(argv)
    return exit_status(lambda: _answer(options), options)


def _answer(options: Options) -> int:
    with failing_as(Status.OUTPUT_FAILED):
        check_format(options.output_format, OUTPUT_FORMATS, "output_format")
    with failing_as(Status.UNREADABLE):
        data = read_argument(options.input_file)
    kind, status = output_format(options), Status.OK
    notes: Sequence[Note]
    # The other formats are imported late, because start-up is most of a run on a small file.
    if options.tournament_number == 0:
        content, notes = _passed_through(data, options, kind)
    else:
        calculation = calculate(data, options)
        status, notes = calculation.status, calculation.notes
        if kind == "TXT":
            content = encoded_text(as_text(calculation, options), options)
        elif kind == "JSON":
            from tbengine.tbs.shapes import as_json

            content = as_json(calculation, options)
            if not any(each.published_rank for each in calculation.ranking.event.participants):
                status = Status.OK  # with no ranks to check, -c only asks for the details
        else:
            from tbengine.tbs.conversion import written_again

            content, lost = written_again(calculation.ranking, kind)
            notes = [*notes, *lost]
    deliver(content, options)
    warn(notes)
    return status.value


def _passed_through(data: bytes, options: Options, kind: str) -> tuple[bytes, Sequence[Note]]:
    from tbengine.tbs.conversion import passed_through

    if kind == "TRF":
        raise Failure(Status.OUTPUT_FAILED, [Note("trf-holds-one-group")])
    content, notes = passed_through(data, options)
    if kind == "TXT":
        content = encoded_text(as_text(None, options), options)
    return content, notes
