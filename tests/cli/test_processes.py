"""What shows only in a real process: its streams, and what it imports."""

import os

import pytest

from tbengine.model import limits
from tests.cli.samples import CLUB, process

CHECK = ("tiebreakchecker", "-i", CLUB, "-dT", "-t", "PTS", "BH")
STANDINGS = ("tbengine", "standings", CLUB, "-t", "BH")


def imported(command):
    done = process(*command, afterwards="print(*sys.modules, file=sys.stderr)")
    assert done.returncode == 0
    return set(done.stderr.decode().split())


@pytest.mark.parametrize(
    "command",
    [CHECK, STANDINGS, ("tbengine", "why", CLUB, 1, 2), ("tbengine", "explain", CLUB, 1)],
)
def test_no_command_imports_django(command):
    modules = imported(command)
    assert "tbengine.tiebreaks.ranking" in modules
    assert not {"django", "tbsite", "explainers"} & modules


def test_a_check_with_nothing_to_say_loads_no_sentences():
    assert not {"tbengine.api", "tbengine.narrate.notes"} & imported(CHECK)


@pytest.mark.parametrize(
    ("piped", "named"),
    [
        (("tiebreakchecker", *CHECK[3:]), CHECK),
        (("tiebreakchecker", "-i", "-", *CHECK[3:]), CHECK),
        (("tbengine", "standings", "-", *STANDINGS[3:]), STANDINGS),
    ],
)
def test_standard_input_serves_as_the_file(piped, named):
    done = process(*piped, input=CLUB.read_bytes())
    assert (done.returncode, done.stdout) == (0, process(*named).stdout)


def test_standard_input_has_the_size_limit():
    done = process("tbengine", "standings", "-", input=b"\n" * (limits.FILE_BYTES + 1))
    assert done.returncode == 1
    assert b"32 MB" in done.stderr


@pytest.mark.parametrize(
    ("encoding", "rows"),
    [
        ("cp1252", ["   5    5  Eze, Emma      1  4.5", "   6    4  Dvorák, Dan    ½  5.0"]),
        ("ascii", ["   1    3  Costa, Cleo  2.5  4.0", "   6    4  Dvorak, Dan  0.5  5.0"]),
    ],
)
def test_a_narrow_encoding_gets_the_nearest_spelling_still_aligned(encoding, rows):
    text = process(*STANDINGS, encoding=encoding).stdout.decode(encoding)
    assert set(rows) <= set(text.splitlines())
    assert "?" not in text


@pytest.mark.parametrize("command", [CHECK, STANDINGS])
def test_a_closed_pipe_is_no_error(command):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = process(*command, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(("command", "status"), [(CHECK, 3), (STANDINGS, 1)])
def test_output_that_cannot_be_written_is_an_error(command, status):
    with open("/dev/full", "wb") as full:
        done = process(*command, stdout=full)
    assert done.returncode == status
    assert done.stderr.startswith(b"The output could not be written")
