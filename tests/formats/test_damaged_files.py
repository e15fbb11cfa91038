"""Whatever the bytes, reading ends in a sound event or in a refusal, and either can be worded."""

import random

import msgspec
import pytest

from tbengine.formats.reading import read_event
from tbengine.model.event import Event
from tbengine.model.notes import InputError, causes
from tbengine.model.rounds import PAIRED
from tbengine.narrate.notes import note_sentence
from tests.formats.samples import encoded, player

PRIVATE = {"fide_id": "87654321", "born": "1987/06/15"}
LINES = [
    *("012 Club Night", "042 03/02/2026", "052 03/04/2026", "132 26/03/02 26/03/16", "092 Swiss"),
    *("142 5", "152 W", "162  W 1.0    D 0.5    X 0.5", "172 FRA HBFN", "192 FIDE_DUTCH"),
    *("202 BH/C1,SB", "240 H 004 0001", "XXZ 2", "XXS BD=.6 PAB=1", "BBU  0.5"),
    *("299          -1.0  999 0001", "299 W         2.0  001 0001", "299           0.5  002 0002"),
    "013 North".ljust(36) + "   1    3",
    player(1, rating=1900, code="FRA"),
]
PLAYERS = [
    player(1, "2 w 1|3 b =|0000 - +", name="Šimek, Zoë", rating=2100, points="2.5", **PRIVATE),
    player(2, "1 b 0|0000 -  |3 w +", title="WFM", points="1.5", rank=2, **PRIVATE),
    player(3, "0000 - U|1 w =|2 b -", federation="SUI", points="1.5", rank=3, **PRIVATE),
]
SCRAPS = [
    *(character.encode() for character in "0123456789 \t\r\n\0.,-+=/|wbUHZX½²٣ß\xa0\u2028"),
    *(b"\xff", b"\x85", b" " * 10, b" " * 21, b"999", b"001 ", b"NaN", b"9" * 5000),
]


def damaged(rng):
    data = bytearray(encoded(*rng.sample(LINES, rng.randrange(8)), *PLAYERS))
    for _ in range(rng.randrange(1, 4)):
        at = rng.randrange(len(data) + 1)
        data[at : at + rng.choice([0, 1, 1, 1, 2, 10, 200])] = rng.choice([b"", *SCRAPS])
    return bytes(data)


def assert_sound(event):
    numbers = [participant.number for participant in event.players]
    assert numbers == sorted(set(numbers))
    for participant in event.players:
        assert len(participant.rounds) == event.recorded_rounds
        for index, own in enumerate(participant.rounds):
            assert bool(own.opponent) == (own.result in PAIRED)
            if own.opponent:
                other = event.by_number[own.opponent].rounds[index]
                assert own.opponent != participant.number == other.opponent
                assert other.colour is own.colour.opposite
    assert msgspec.json.decode(msgspec.json.encode(event), type=Event) == event


@pytest.mark.parametrize("seed", range(4))
def test_damage_gives_a_sound_event_or_a_refusal(seed):
    rng = random.Random(seed)
    outcomes = set()
    for _ in range(500):
        try:
            event = read_event(damaged(rng))
        except InputError as error:
            notes = causes(error)
            outcomes.add("refused")
        else:
            assert_sound(event)
            notes = event.notes
            outcomes.add("read")
        for note in notes:
            assert note_sentence(note).endswith(".")
            if not note.kind.startswith("start-date"):  # which quote their own line
                assert not any(secret in note_sentence(note) for secret in PRIVATE.values())
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("opening", [b"", b"001 ", b"\xff\xfe", b"\xff\xfe\0\0", b"0\0" * 200])
def test_noise_is_refused(opening):
    rng = random.Random(0)
    for size in range(100):
        with pytest.raises(InputError) as caught:
            read_event(opening + rng.randbytes(size * 3))
        assert all(note_sentence(note).endswith(".") for note in causes(caught.value))
