"""The reference keeps step with the catalogue, and the guide's example works."""

import re

from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks import clubs
from tbengine.tiebreaks.catalogue import CATALOGUE, SPELLINGS, outside
from tbengine.tiebreaks.named import NAMED_LISTS
from tbengine.tiebreaks.parsing import parse_descriptor
from tests.cli.samples import ROOT
from tests.crosstables import SEVEN, column, numbers, ranked

REFERENCE = (ROOT / "docs/tiebreaks.md").read_text(encoding="utf-8")
GUIDE = (ROOT / "docs/add-a-tiebreak.md").read_text(encoding="utf-8")


def rows(first_heading):
    tables = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", REFERENCE, re.MULTILINE)
    lines = "".join(tables).replace("`", "").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_the_tables_of_codes_are_the_catalogue():
    assert sorted(row[:5] for row in rows("Code")) == sorted(
        [
            entry.code + " ↓" * entry.lower_is_better,
            entry.name,
            entry.source or entry.article,
            entry.scope.name.lower(),
            " ".join([":MP :GP"] * entry.takes_score + [*entry.modifiers]),
        ]
        for entry in CATALOGUE.values()
    )


def test_every_modifier_has_a_row():
    letters = {letter for entry in CATALOGUE.values() for letter in entry.modifiers}
    assert sorted(row[0][0] for row in rows("Modifier")) == sorted({*letters, *"RSV"})


def test_the_old_spellings_are_read_as_the_table_says():
    table = [zip(*(cell.split(", ") for cell in row), strict=True) for row in rows("Old spelling")]
    assert table
    for old, new in (pair for row in table for pair in row):
        code = "BH" if old[0] == "-" else ""
        assert str(parse_descriptor(code + old)) == code + new


def test_the_named_lists_and_their_sources():
    assert rows("Name") == [[key, each.tiebreaks, each.source] for key, each in NAMED_LISTS.items()]


def test_the_guides_example_ranks_and_explains(monkeypatch):
    rule, description = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    defined = {}
    exec(rule, vars(clubs).copy(), defined)
    monkeypatch.setattr(clubs, "losses", defined["losses"], raising=False)
    entry = eval(description, vars(outside).copy())
    monkeypatch.setitem(CATALOGUE, entry.code, entry)
    monkeypatch.setitem(SPELLINGS, entry.code, entry.code)
    assert column(SEVEN, "LOSSES") == numbers(re.search(r'"LOSSES": "(.*?)"', GUIDE)[1])
    assert working_sheet(ranked(SEVEN, "LOSSES"), 1, 2).bill.sums[-1].figure == "3"
