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
from tests.formats.team_samples import adjustment, old_team, outcomes, team, three_teams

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
TEAM_LINES = [
    *("192 FIDE_TEAM_GP", "352 WB", "362 TW 3.0   TD 1.0", "240 H 002 0002", "330 +- 004 001 002"),
    *("320  1.0  1.0 003 000 001", "300   1   1   2    2    1", "300   1   2   1    4    3"),
    *(adjustment("", "-1.0", "0.5", 1, 1), adjustment("L", "0", "0", 2, 3), adjustment("+", 1, 1)),
    *(old_team("North", (1, 2)), team(4, ()), "300   5   3   2    6 0000", "142 4"),
]
TEAMS = three_teams((3, 0, 3), (2.5, 0.5, 3), (2, 3, 1))
SCRAPS = [
    *(character.encode() for character in "0123456789 \t\r\n\0.,-+=/|wbUHZX½²٣ß\xa0\u2028"),
    *(b"\xff", b"\x85", b" " * 10, b" " * 21, b"999", b"001 ", b"NaN", b"9" * 5000),
]


def damaged(rng, optional, essential):
    data = bytearray(encoded(*rng.sample(optional, rng.randrange(8)), *essential))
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
                other = event.players_by_number[own.opponent].rounds[index]
                assert own.opponent != participant.number == other.opponent
                assert other.colour is own.colour.opposite
    for each in event.teams:
        assert len(outcomes(event, each.number)) == event.recorded_rounds
        for index, match in enumerate(each.matches):
            assert len(match.lineup) in (0, event.team_play.boards)
            if match.opponent:
                other = event.teams_by_number[match.opponent].matches[index]
                assert (other.opponent, other.colour) == (each.number, match.colour.opposite)
                for seated, across in zip(match.lineup, other.lineup, strict=True):
                    if seated:
                        assert event.players_by_number[seated].rounds[index].opponent in (0, across)
    assert msgspec.json.decode(msgspec.json.encode(event), type=Event) == event


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("lines", [(LINES, PLAYERS), (TEAM_LINES, TEAMS)], ids=["players", "teams"])
def test_damage_gives_a_sound_event_or_a_refusal(seed, lines):
    rng = random.Random(seed)
    endings = set()
    for _ in range(500):
        try:
            event = read_event(damaged(rng, *lines))
        except InputError as error:
            notes = causes(error)
            endings.add("refused")
        else:
            assert_sound(event)
            notes = event.notes
            endings.add("read")
        for note in notes:
            assert note_sentence(note).endswith(".")
            if not note.kind.startswith("start-date"):  # which quote their own line
                assert not any(secret in note_sentence(note) for secret in PRIVATE.values())
    assert endings == {"read", "refused"}


@pytest.mark.parametrize("opening", [b"", b"001 ", b"\xff\xfe", b"\xff\xfe\0\0", b"0\0" * 200])
def test_noise_is_refused(opening):
    rng = random.Random(0)
    for size in range(100):
        with pytest.raises(InputError) as caught:
            read_event(opening + rng.randbytes(size * 3))
        assert all(note_sentence(note).endswith(".") for note in causes(caught.value))
