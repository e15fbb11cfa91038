"""The suite as files, for a program that we cannot run."""

import csv
from io import BytesIO, StringIO
from textwrap import fill
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tbengine.conform.cases import Case
from tbengine.conform.scope import Scope
from tbengine.conform.suite import suite
from tbengine.model.notes import refusal
from tbengine.narrate.conform.files import Layout as Layout
from tbengine.narrate.conform.files import case_file, regime_of
from tbengine.narrate.conform.overview import scope_sentence
from tbengine.narrate.language import gettext as _

_STANDINGS = """\
StartNo Rank PTS BH/C1
1       2    3.5 9.0
2       1    3.5 9.5"""
_STANDINGS_JSON = '{"competitors": [{"number": 1, "rank": 2, "values": ["3.5", "9.0"]}]}'
_PAIRS = "3\n1 4\n3 2\n5 0"
_PAIRS_JSON = '{"pairs": [[1, 4], [3, 2], [5, 0]]}'


def suite_files(scope: Scope, layout: Layout) -> dict[str, bytes]:
    if layout is Layout.TRF_16 and scope.system == "team":
        raise refusal("teams-need-trf-26")
    cases = suite(scope)
    files = {f"{case.name}.{layout.extension}": case_file(case, layout) for case in cases}
    return {"README.txt": _readme(scope, cases[0]).encode(), "cases.csv": _index(cases), **files}


def suite_zip(scope: Scope, layout: Layout) -> bytes:
    """The same bytes every time: no member has a date."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in suite_files(scope, layout).items():
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()


def _index(cases: tuple[Case, ...]) -> bytes:
    writer = csv.writer(text := StringIO())
    writer.writerow(["case", "regime", "round", "rules", "tiebreaks", "aims"])
    for case in cases:
        rules = case.system or case.ranking.settings.edition
        aims = " ".join(f"{aim.purpose}:{aim.subject}".rstrip(":") for aim in case.aims)
        listed = " ".join(map(str, case.tiebreaks))
        writer.writerow([case.name, regime_of(case), case.round, rules, listed, aims])
    return text.getvalue().encode()


def _readme(scope: Scope, first: Case) -> str:
    task = _(
        "Each file is an invented event. Rank it by its list of tie-breaks, which is in the file "
        "(record 212 of a TRF-26) and in cases.csv. The start date gives the edition of the rules. "
        "Write a row for each participant: the start number, the rank, and a value for each entry "
        "of the list, in its order. Ranks alone are accepted, but values tell far more."
    )
    if scope.system:
        task = _(
            "Each file is an invented event. Pair its next round, which cases.csv names. Whoever "
            "already has a Z in that round is absent. Write the number of pairs, and then White "
            "and Black on each line. The bye is a pair with 0."
        )
    naming = _(
        "Name each output after its case, as in {name}.txt. Or write one JSON file that maps "
        "every case’s name to its answer. Then send them from the page that gave you this suite, "
        "or run “tbengine conform --outputs FOLDER”. Either way, use the same settings and seed."
    )
    parts = [
        fill(scope_sentence(scope)),
        fill(task),
        _PAIRS if scope.system else _STANDINGS,
        fill(_("The Tie Break Server’s JSON will also do, and so will this:")),
        _PAIRS_JSON if scope.system else _STANDINGS_JSON,
        fill(naming.format(name=first.name)),
    ]
    return "\n\n".join(parts) + "\n"
