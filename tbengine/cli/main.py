"""`tbengine`: standings and pairings, and the reasons for them, for people to read."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from tbengine.analysis.asking import ranking_for
from tbengine.analysis.finding import find
from tbengine.analysis.remarks import all_notes
from tbengine.analysis.why import compare
from tbengine.cli import pairs_flags
from tbengine.cli.options import (
    FORMATTER,
    INTERRUPTED,
    WHO,
    add_edits,
    add_read_as,
    add_rules,
    add_scoring,
)
from tbengine.cli.streams import note_lines, write, write_bytes
from tbengine.cli.terminal import page_for, write_notes
from tbengine.formats.asked import read_as_asked
from tbengine.formats.decoding import decode
from tbengine.formats.files import read_argument, write_path
from tbengine.formats.report import Report
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.plain import reports
from tbengine.narrate.understood import understood_in_brief
from tbengine.tiebreaks.choosing import NAMES
from tbengine.tiebreaks.named import NAMED_LISTS
from tbengine.tiebreaks.ranking import Ranking

BAD_INPUT = 1
_ON_PAIRINGS = {"pair": pairs_flags.add_pair, "check": pairs_flags.add_check}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if [*argv[:1]] == ["conform"]:
        from tbengine.cli.conform import run  # it has its own parser, and brings the whole kit

        return run(argv[1:])
    options = _parser().parse_args(argv)
    try:
        if options.command in _ON_PAIRINGS:
            from tbengine.cli.pairs import answer  # late: it brings the pairing engine

            return answer(_read(options), options)
        _answer(options)
    except InputError as error:
        write(sys.stderr, note_lines(causes(error), sys.stderr, quoting=True))
        if options.json:
            from tbengine.cli.as_json import write_problem

            write_problem(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _answer(options: Namespace) -> None:
    event = _read(options)
    typed = {name: text for name in NAMES if (text := getattr(options, name, None))}
    ranking = ranking_for(event, typed, ",".join(options.edits))
    if options.json:
        from tbengine.cli.as_json import write_answer  # late, since few runs need it

        write_answer(ranking, options)
        return
    notes = all_notes(ranking)
    if options.command == "convert":
        notes += _convert(ranking, options)
    elif options.command == "diagnose":
        from tbengine.cli.diagnose import write_report

        notes += write_report(page_for(sys.stdout), ranking, options)
    else:
        page = page_for(sys.stdout)
        if options.command == "standings":
            reports.standings(page, ranking)
        elif options.command == "why":
            first, second = find(event, options.a), find(event, options.b)
            reports.why(page, ranking, compare(ranking, first, second))
        else:
            reports.explain(page, ranking, find(event, options.player))
        write(sys.stdout, f"{page}\n")
    if options.command in ("why", "explain"):  # each verdict says so itself
        notes = [note for note in notes if note.kind != "guessed-list"]
    write_notes([*understood_in_brief(event), *map(note_sentence, notes)])


def _read(options: Namespace) -> Event:
    data, ratings = read_argument(options.file), None
    if options.ratings:
        ratings, _encoding = decode(read_argument(options.ratings), None, Report())
    return read_as_asked(
        data,
        encoding=options.encoding,
        group=options.group,
        read_as=options.read_as,
        columns=options.columns,
        ratings=ratings,
    )


def _convert(ranking: Ranking, options: Namespace) -> tuple[Note, ...]:
    from tbengine.narrate.exports import Kind, export

    if options.to == Kind.XLSX and options.output == "-" and sys.stdout and sys.stdout.isatty():
        raise refusal("export-is-binary")
    data, notes = export(ranking, Kind(options.to))
    if options.output == "-":
        write_bytes(sys.stdout, data)
    else:
        write_path(options.output, data, read_from=options.file)
    return notes


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="tbengine",
        description="Rank and pair a chess tournament, and show the working.",
        epilog='For example: tbengine why open.trf Dave Elsa -t "PTS DE BH/C1 SB"',
        formatter_class=FORMATTER,
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, job, participants in (
        ("standings", "the table, with names", ()),
        ("why", "why one player or team is above another", ("a", "b")),
        ("explain", "a player's or team's place, and the working of each value", ("player",)),
        ("diagnose", "why another program's values or ranks differ from ours", ()),
        ("convert", "the event, or its standings, in another format", ()),
        ("pair", "the next round's pairing, and the reasons for it", ()),
        ("check", "whether each round is paired as the rules say", ()),
    ):
        command = commands.add_parser(
            name,
            help=job,
            description=f"{'Write' if name == 'convert' else 'Show'} {job}.",
            formatter_class=FORMATTER,
            allow_abbrev=False,
        )
        command.add_argument("file", metavar="FILE", help="in any format, or - for standard input")
        for participant in participants:
            command.add_argument(participant, metavar=participant.upper(), help=WHO)
        if name == "convert":
            _add_output(command)
        if name == "diagnose":
            _add_diagnosis(command)
        command.add_argument("--json", action="store_true", help="print what the API answers")
        _ON_PAIRINGS.get(name, _add_settings)(command)
        _add_reading(command)
    commands.add_parser("conform", help="whether another program's answers are right")
    return parser


def _add_settings(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-t",
        "--tiebreaks",
        metavar="LIST",
        help=f'in quotes, such as "PTS DE BH/C1 SB", or one of {", ".join(NAMED_LISTS)} '
        "(default: the file's list, or else a guess)",
    )
    add(
        "--regime",
        type=str.lower,
        choices=[regime.value for regime in Regime],
        help="the kind of event (default: what the file says, or else a guess)",
    )
    add_rules(parser)
    add("--round", metavar="N", help="count rounds 1 to N (default: the last played)")
    add_scoring(parser)
    add("--unrated", metavar="RATING", help="the rating that stands in for a missing one")
    add_edits(parser)


def _add_output(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--to",
        required=True,
        type=str.lower,
        choices=("trf", "trf16", "jch", "csv", "xlsx"),
        help="TRF-26, TRF-16 or Chess-JSON for the event; CSV or XLSX for its standings",
    )
    add("-o", "--output", metavar="FILE", default="-", help="(default: -, standard output)")


def _add_diagnosis(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--values",
        metavar="TABLE",
        help="a file with their values by name or start number (default: those in FILE)",
    )
    add("--small", metavar="OUT", help="write a small TRF that shows the first difference")


def _add_reading(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file")
    add = group.add_argument
    add("-e", "--group", metavar="N", type=int, help="which of its groups (default: 1)")
    add("--encoding", metavar="NAME", help="such as windows-1250 (default: detected)")
    add_read_as(group)
    add("--columns", metavar="ROLES", help="of a table, such as Rtg=ignored,TB1=BH/C1")
    add("--ratings", metavar="FILE", help="a list of names or start numbers, with their ratings")
