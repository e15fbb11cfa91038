import pytest

from tbengine.formats.dates import start_dates


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2016/06/08", "2016-06-08"),
        ("2008-02-01T10:30:00", "2008-02-01"),
        ("20260418", "2026-04-18"),
        ("24/09/2010", "2010-09-24"),
        ("28. 07. 2005", "2005-07-28"),
        ("4/18/2026", "2026-04-18"),
        ("05.05.2025", "2025-05-05"),
        ("08/04/2018", "2018-04-08 2018-08-04"),
        ("10.09.13", "2010-09-13 2013-09-10 2013-10-09"),
        ("May 29, 2020 7:00 PM", "2020-05-29"),
        ("3rd March 2026", "2026-03-03"),
        ("martes 7 de abril de 2026", "2026-04-07"),
        ("18-Apr-26", "2026-04-18"),
        ("2025/31/05", "2025-05-31"),
        *((text, "") for text in ("2025/31/04", "soon", "May 2020", "2026", "9" * 30 + "/1/2020")),
    ],
)
def test_every_valid_reading_is_given_likeliest_first(written, expected):
    assert " ".join(map(str, start_dates(written))) == expected


@pytest.mark.parametrize(
    ("end", "rounds", "expected"),
    [
        ("15/02/2026", "", "2026-02-03"),
        ("03/15/2026", "", "2026-03-02"),
        ("2026-02-05", "", "2026-02-03"),
        ("01/03/2026", "", "2026-02-03"),  # month first, it would end before it began
        ("03/04/2026", "", "2026-03-02 2026-02-03"),  # a weekend is likelier than two months
        ("", "26/03/02 26/03/16", "2026-03-02"),
        ("", "26.03.02 26.17.02", "2026-02-03"),  # day and month swapped
        ("", "26/03/02 26/03/03", "2026-02-03 2026-03-02"),  # they could be swapped
        ("01/01/2020", "never", "2026-02-03 2026-03-02"),
    ],
)
def test_other_dates_settle_the_order(end, rounds, expected):
    assert " ".join(map(str, start_dates("03/02/2026", end, rounds.split()))) == expected
