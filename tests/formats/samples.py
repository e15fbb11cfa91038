"""Small TRF files, laid out by the column numbers of FIDE's specification."""

import pytest

from tbengine.formats.reading import read_event
from tbengine.model.notes import InputError, causes
from tbengine.narrate.notes import note_sentence


def columns(*fields):
    """A line from (first column, text) pairs."""
    line = ""
    for column, text in fields:
        line = line.ljust(column - 1) + text
    return line.rstrip()


def player(number, cells="", *, name="Arden, Mira", rating="", points="", rank="", **details):
    """`cells` are split by bars, such as "2 w 1|0000 - H||3 b  "."""
    return columns(
        (1, details.get("code", "001")),
        (5, f"{number:>4}"),
        (10, details.get("sex", "")),
        (11, f"{details.get('title', ''):>3}"),
        (15, name),
        (49, f"{rating:>4}"),
        (54, details.get("federation", "")),
        (58, f"{details.get('fide_id', ''):>11}"),
        (70, details.get("born", "")),
        (81, f"{points:>4}"),
        (86, f"{rank:>4}"),
        *((92 + 10 * index, f"{cell:>8}") for index, cell in enumerate(cells.split("|"))),
    )


def trio(points=("", "", ""), ranks=("", "", "")):
    """1 has a win, a draw and a bye; 2 a loss, a bye and a win; 3 a bye, a draw and a loss."""
    rounds = ("2 w 1|3 b =|0000 - U", "1 b 0|0000 - U|3 w 1", "0000 - U|1 w =|2 b 0")
    return [player(n + 1, rounds[n], points=points[n], rank=ranks[n]) for n in range(3)]


def encoded(*lines):
    return "\n".join(lines).encode()


def read(*lines):
    return read_bytes(encoded(*lines))


def read_bytes(data, **options):
    event = read_event(data, **options)
    assert all(note_sentence(note).endswith(".") for note in event.notes)
    return event


def faults(*lines):
    return faults_in(encoded(*lines))


def faults_in(data, **options):
    with pytest.raises(InputError) as caught:
        read_event(data, **options)
    assert all(note_sentence(note).endswith(".") for note in causes(caught.value))
    return causes(caught.value)


def where(notes):
    return [(note.kind, *note.lines) for note in notes]


def results(participant):
    return "".join(round_.result for round_ in participant.rounds)


def scores(event):
    worth = event.scoring.by_result()
    return [
        float(p.bonus + sum(worth[r.result] if r.points is None else r.points for r in p.rounds))
        for p in event.players
    ]
