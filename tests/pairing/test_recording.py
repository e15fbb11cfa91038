"""An event that is written out with its next round, and carried on from that file."""

import pytest
from msgspec.structs import replace

from tbengine.analysis.asking import ranking_for
from tbengine.formats.reading import read_event
from tbengine.model.rounds import Result
from tbengine.narrate.exports import Kind, export
from tbengine.narrate.notes import note_sentence
from tbengine.pairing import directing
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tbengine.tbs.next_round import with_next_round
from tests.pairing.clubs.nights import kicker, league, played
from tests.pairing.scrambled import EIGHT, dutch


def carried_on(event, system=None, left_out=()):
    pairer = Pairer(event, system)
    return read_event(with_next_round(pairer, pairer.pair(left_out=left_out).pairing)[0])


def exported(event, kind):
    made = export(ranking_for(event, {}), kind)
    return made.data, {note.kind: note_sentence(note) for note in made.notes}


def test_the_round_added_does_not_become_the_last():
    event = carried_on(replace(EIGHT, scheduled_rounds=None))
    assert (event.scheduled_rounds, Pairer(event).pair().field.round) == (None, 3)


def test_round_one_settles_the_system():
    event = carried_on(dutch("A; A; A; A", pairing_system=""), "dutch-2017")
    assert event.pairing_system == "FIDE_DUTCH_2017"


def test_somebody_left_out_of_round_one_still_counts_for_baku():
    event = carried_on(dutch(";".join("A" * 9), pairing_system="FIDE_DUTCH_BAKU"), left_out=[9])
    assert sum(each.virtual for each in Pairer(event).field(1).entrants) == 6
    assert Pairer(event).check(1).verdict is Verdict.AGREES


def test_a_pre_drawn_match_keeps_its_result():
    event = directing.accept(kicker(8, rounds=3, pre_draw=True))
    for winner in (1, 2):
        event = directing.with_result(event, 1, winner, Result.WIN)
    event = directing.with_result(event, 2, 1, Result.WIN)
    assert carried_on(event).players[0].rounds[1].result is Result.WIN


@pytest.mark.parametrize("kind", [Kind.TRF, Kind.OLD_TRF])
def test_a_trf_says_that_it_drops_the_directors_records(kind):
    event = directing.override(league(4), [(1, 2), (3, 4)])
    assert "overrides" in exported(event, kind)[1]["export-direction-dropped"]
    assert "export-direction-dropped" not in exported(played(league(4)), kind)[1]


def test_trf_16_says_that_it_drops_the_system():
    assert "FIDE_DUTCH" in exported(EIGHT, Kind.OLD_TRF)[1]["export-system-dropped"]
    assert "export-system-dropped" not in exported(EIGHT, Kind.TRF)[1]


def test_a_trf_says_that_it_invents_the_number_of_rounds():
    assert "export-rounds-assumed" in exported(replace(EIGHT, scheduled_rounds=None), Kind.TRF)[1]
    assert "export-rounds-assumed" not in exported(EIGHT, Kind.TRF)[1]


def test_a_directors_reason_holds_no_control_characters():
    event = directing.override(league(4), [(1, 2), (3, 4)], "Sisters\x1b[2J\x00\nagain")
    assert event.direction.overrides[0].reason == "Sisters[2J again"
    data = exported(event, Kind.CHESS_JSON)[0].replace(b"Sisters", b"Sisters\\u0000")
    assert read_event(data).direction == event.direction
