import codecs

import pytest

from tbengine.model import limits
from tests.formats.samples import encoded, faults, faults_in, player, read, read_bytes, trio, where

LINES = ["012 Zürich Open", player(1, "2 w 1", name="Šimek, Zoë"), player(2, "1 b 0")]
TEXT = "\n".join(LINES)


@pytest.mark.parametrize(
    "data",
    [
        *("\r".join(LINES).encode(), "\r\n".join(LINES).encode(), f"{TEXT}\n\x1a".encode()),
        *(TEXT.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace(" ", "\xa0").encode(),
        encoded(*(f"  {line} \t" for line in LINES)),
        encoded(*(f"\x1b[1;32m{line}\x1b[0m" for line in LINES)),
        encoded("### 001", "0123456789", "0010000020", "DDD SSSS sTTT", "", "777 new", *LINES),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(data):
    assert read_bytes(data) == read(*LINES)
    assert read_bytes(data).notes == ()


def test_a_western_encoding_is_a_guess_made_line_by_line():
    event = read_bytes(encoded(LINES[0], "") + "\r\n".join(LINES[1:]).encode("cp1252"))
    assert (event.name, event.players[0].name) == ("Zürich Open", "Šimek, Zoë")
    assert where(event.notes) == [("encoding-guessed", 2)]


def test_bytes_that_windows_leaves_undefined_do_not_break_the_line():
    event = read_bytes(b"012 A\x81\x85\xe9\n" + encoded(*trio()))
    assert event.name == "AЃ…é"


def test_a_named_encoding_is_used():
    event = read_bytes("\n".join(["012 Кубок", *trio()]).encode("cp1251"), encoding="cp1251")
    assert (event.name, event.notes) == ("Кубок", ())


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("ascii", ("encoding-wrong", 2)),
        *((name, ("encoding-unknown",)) for name in ("klingon", "zlib", "punycode", "a\0b")),
    ],
)
def test_an_encoding_that_cannot_serve_is_refused(encoding, expected):
    assert where(faults_in(encoded("", *LINES), encoding=encoding)) == [expected]


@pytest.mark.parametrize(
    ("data", "kind", "named"),
    [
        (b"", "file-empty", None),
        (b"\xef\xbb\xbf \r\n", "file-empty", None),
        (b"PK\x03\x04\x14\0", "workbook-damaged", None),
        (b"\x1f\x8b\x08", "file-is-archive", None),
        (b"\xd0\xcf\x11\xe0", "file-is-other-spreadsheet", None),
        (b"\x89PNG\r\n", "file-is-picture", None),
        (b"%PDF-1.7", "file-is-other-format", "PDF"),
        (b'\n {"filetype": "Event"}', "not-chess-json", None),
        (b"{\\rtf1\n001    1", "file-is-other-format", "RTF"),
        (b'<?xml version="1.0"?>', "file-is-other-format", "XML"),
        (b"<!DOCTYPE html>", "file-unrecognised", None),
        (b'[ECO "C42"]\n\n1. e4 1-0', "no-games-in-file", None),
        (b"\x93\xff\x89D\0\0\0\x01", "file-is-binary", None),
        (b"1 Arden 4.5 17\n2 Belko 4 16\n3 Cole 4 12", "table-without-games", None),
        (b"Dear arbiter", "file-unrecognised", None),
        (b"012 Open\n062 0", "no-players", None),
        (b"001 |1|Arden|2100|1.0", "file-is-vega-report", None),
        (b"001|1|Arden|2100|1.0|2w1\n001|2|Belko|2000|0.0|1b0", "file-is-vega-report", None),
        (encoded(player(1, "0000 - U")), "one-player", None),
    ],
)
def test_other_files_are_named_for_what_they_look_like(data, kind, named):
    assert [(note.kind, note.facts.get("format")) for note in faults_in(data)] == [(kind, named)]


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("file-too-large", lambda: ["x" * (limits.FILE_BYTES + 1)]),
        ("too-many-lines", lambda: [*trio(), "\n" * 500_001]),
        ("line-too-long", lambda: ["001 " + "1 " * 50_000]),
        ("too-many-participants", lambda: ["001 1"] * 20_001),
        ("too-many-rounds", lambda: [player(1, "|" * 200 + "0000 - Z"), player(2)]),
        ("too-many-rounds", lambda: ["XXR 201", *trio()]),
        ("too-many-rounds", lambda: ["240 H 201 0001", *trio()]),
        ("too-many-results", lambda: ["240 H 200 0001", *map(player, range(1, 2502))]),
        ("too-many-announced-tiebreaks", lambda: ["212 " + "BH," * 257, *trio()]),
    ],
)
def test_limits(kind, lines):
    assert [note.kind for note in faults(*lines())] == [kind]


def test_the_last_round_within_the_limit_is_read():
    assert read(player(1, "|" * 199 + "0000 - Z"), player(2)).recorded_rounds == 200
