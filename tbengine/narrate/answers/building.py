"""Each answer, from a ranking."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache
from http import HTTPStatus

import msgspec

from tbengine.analysis.remarks import all_notes
from tbengine.analysis.why import Comparison
from tbengine.model.notes import Note
from tbengine.narrate import placings
from tbengine.narrate.answers import shapes
from tbengine.narrate.answers.steps import documented
from tbengine.narrate.exports import Kind, export
from tbengine.narrate.labels import level_name
from tbengine.narrate.language import gettext
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import decimals, fixed
from tbengine.narrate.plain.page import Page
from tbengine.narrate.plain.reports import verdict_with_caveats
from tbengine.narrate.plain.working import write_remarks, write_working
from tbengine.narrate.small_print import small_print
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.named import NAMED_LISTS
from tbengine.tiebreaks.parsing import FOR_EVERY_CODE
from tbengine.tiebreaks.ranking import Ranking


def encoded(answer: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(answer), indent=2) + b"\n"


def standings(ranking: Ranking) -> shapes.Standings:
    rows = [*map(_rows(ranking), (*ranking.order, *ranking.excluded))]
    return shapes.Standings(
        ranking.event.name, settings_of(ranking), rows, notes_of(all_notes(ranking))
    )


def why(ranking: Ranking, comparison: Comparison) -> shapes.Why:
    level, row = comparison.level, _rows(ranking)
    both = row(comparison.upper), row(comparison.lower)
    return shapes.Why(
        ranking.event.name,
        settings_of(ranking),
        verdict_with_caveats(ranking, comparison),
        *both,
        tiebreak=None if level is None else str(ranking.tiebreaks[level]),
        workings=[] if level is None else [_working(ranking, level, each) for each in both],
        notes=notes_of(all_notes(ranking)),
    )


def explanation(ranking: Ranking, number: int) -> shapes.Explanation:
    row = _rows(ranking)(number)
    return shapes.Explanation(
        ranking.event.name,
        settings_of(ranking),
        str(placings.placed(ranking, number)),
        row,
        [_working(ranking, level, row) for level in range(len(ranking.tiebreaks))],
        notes_of(all_notes(ranking)),
    )


def conversion(ranking: Ranking, kind: Kind) -> shapes.Conversion:
    """Raises InputError."""
    data, lost = export(ranking, kind)
    notes = notes_of([*all_notes(ranking), *lost])
    return shapes.Conversion(kind.value, b64encode(data).decode(), notes)


def catalogue() -> shapes.Catalogue:
    tiebreaks = [
        {
            "code": entry.code,
            "aliases": entry.aliases,
            "name": gettext(entry.name),
            "summary": gettext(entry.summary),
            "article": entry.article or None,
            "source": gettext(entry.source) if entry.source else None,
            "scope": entry.scope.name.lower(),
            "lower_is_better": entry.lower_is_better,
            "takes_score": entry.takes_score,
            "modifiers": [*entry.modifiers, *FOR_EVERY_CODE],
        }
        for entry in CATALOGUE.values()
    ]
    lists = {name: named.tiebreaks for name, named in NAMED_LISTS.items()}
    return msgspec.convert({"tiebreaks": tiebreaks, "lists": lists}, shapes.Catalogue)


def problem(status: HTTPStatus, faults: Iterable[Note]) -> shapes.Problem:
    errors = notes_of(faults)
    detail = " ".join(error.text for error in errors)
    return shapes.Problem("about:blank", status.phrase, status.value, detail, errors)


def notes_of(notes: Iterable[Note]) -> list[shapes.Note]:
    # An argument that was not in the locale's encoding arrives with lone surrogates.
    return [
        shapes.Note(
            note.kind,
            note_sentence(note).encode(errors="replace").decode(),
            [*note.lines],
            note.path or None,
        )
        for note in notes
    ]


def settings_of(ranking: Ranking) -> shapes.Settings:
    settings = ranking.settings
    named = {name: getattr(settings, name) for name in shapes.Settings.__struct_fields__}
    named["tiebreaks"] = [*map(str, ranking.tiebreaks)]
    return msgspec.convert(msgspec.to_builtins(named), shapes.Settings)


def _rows(ranking: Ranking) -> Callable[[int], shapes.Row]:
    places = [decimals(ranking, level) for level in range(len(ranking.tiebreaks))]
    printed = cache(fixed)

    def row(number: int) -> shapes.Row:
        values = [
            None if (value := column[number]) is None else printed(value, own)
            for column, own in zip(ranking.values, places, strict=True)
        ]
        name = ranking.event.by_number[number].name
        return shapes.Row(ranking.rank(number) or None, number, name, values)

    return row


def _working(ranking: Ranking, level: int, row: shapes.Row) -> shapes.Working:
    page = Page()
    write_working(page, working_sheet(ranking, level, row.number))
    write_remarks(page, small_print(ranking, level, row.number))
    return shapes.Working(
        number=row.number,
        tiebreak=str(ranking.tiebreaks[level]),
        name=level_name(ranking, level),
        article=ranking.entries[level].article or None,
        value=row.values[level],
        step=documented(ranking.working(level, row.number)),
        text=str(page),
    )
