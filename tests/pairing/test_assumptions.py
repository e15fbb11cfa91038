"""What a file leaves open is said, and never held against its pairings."""

import pickle
from datetime import date
from decimal import Decimal

import pytest
from msgspec.structs import replace

from tbengine.analysis.pairing_questions import question
from tbengine.model.direction import Direction
from tbengine.model.notes import Note
from tbengine.model.restrictions import Acceleration, Restrictions
from tbengine.model.source import Format, Source
from tbengine.model.teams import Score
from tbengine.narrate.notes import note_sentence
from tbengine.pairing import directing
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tests.crosstables import THREE_ONE_NIL, faults
from tests.pairing.scrambled import EIGHT, dutch
from tests.team_tables import team_table

# In round 2 the winners do not meet.
ROWS = "3w1 4b1; 4b1 3w1; 1b0 2b0; 2w0 1w0"
BAKU = "FIDE_DUTCH_BAKU"


def kinds(pairer, round_=None):
    notes = pairer.notes(round_)
    assert not any("later version" in note_sentence(note) for note in notes)
    return [note.kind for note in notes]


def with_bonus(event):
    first, *others = event.players
    return replace(event, players=(replace(first, bonus=Decimal(-1)), *others))


@pytest.mark.parametrize(
    ("event", "kind"),
    [
        (dutch(ROWS, start_dates=(date(2026, 1, 31),)), "began-before-the-rules"),
        (
            dutch(ROWS, pairing_system="FIDE_DUTCH_2017", start_dates=(date(2017, 6, 30),)),
            "began-before-the-rules",
        ),
        (dutch(ROWS, scheduled_rounds=None), "last-round-in-doubt"),
        (with_bonus(dutch(ROWS)), "bonus-not-for-pairing"),
        (dutch(ROWS, notes=(Note("totals-differ"),)), "totals-differ-for-pairing"),
        (dutch(ROWS, pairing_system="", source=Source(Format.HTML)), "pairing-records-unknown"),
        (dutch(ROWS, pairing_system=BAKU, scoring=THREE_ONE_NIL), "baku-against-scoring"),
        (dutch(f"{ROWS}; Z Z", pairing_system=BAKU), "baku-group-in-doubt"),
        (dutch("3w? 3b1; 4b1 4w1; 1b? 1w0; 2w0 2b0"), "open-games-as-draws"),
    ],
)
def test_a_doubt_is_noted_and_the_round_only_differs(event, kind):
    pairer = Pairer(event, None if event.pairing_system else "dutch")
    assert pairer.check(2).verdict is Verdict.DIFFERS
    assert kinds(pairer) == [kind]


@pytest.mark.parametrize(
    "event",
    [
        dutch(ROWS, start_dates=(date(2026, 2, 1),), source=Source(Format.TRF)),
        dutch(ROWS, pairing_system="FIDE_DUTCH_2017", start_dates=(date(2017, 7, 1),)),
        dutch("4w1 3b1; 3b1 4w1; 2w0 1w0; 1b0 2b0; H H", pairing_system=BAKU),
        dutch("3w? 3b1; 4b1 4w1; 1b? 1w0; 2w0 2b0", direction=Direction()),
    ],
)
def test_without_a_doubt_the_round_is_wrong(event):
    assert Pairer(event).check(2).verdict is Verdict.WRONG


@pytest.mark.parametrize("code", ["CUSTOM_SWISS", "FIDE_DUBOV", "FIDE_DUTCH_2017"])
def test_a_system_that_the_file_does_not_name_finds_no_round_wrong(code):
    pairer = Pairer(dutch(ROWS, pairing_system=code), "dutch")
    assert pairer.check(2).verdict is Verdict.DIFFERS
    assert f"names another system, {code}," in note_sentence(pairer.notes()[0])


@pytest.mark.parametrize("code", ["", "FIDE_DUTCH_2026"])
def test_a_chosen_system_that_the_file_does_not_contradict_is_no_doubt(code):
    assert Pairer(dutch(ROWS, pairing_system=code), " Dutch").check(2).verdict is Verdict.WRONG


def test_an_open_game_casts_no_doubt_on_its_own_round():
    event = dutch("4w? 2b1; 3b1 1w0; 2w0 4b1; 1b? 3w0")
    assert Pairer(event).check(1).verdict is Verdict.WRONG


def test_what_only_a_check_doubts_is_not_said_of_the_next_round():
    assert kinds(Pairer(replace(EIGHT, start_dates=(date(2020, 1, 1),))), 2) == []


def test_a_what_if_does_not_put_the_arbiter_in_the_wrong():
    event = dutch("3w1 2b1; 4b1 1w0; 1b0 4w1; 2w0 3b0")
    assert [c.verdict for c in question(event, {}).checks()] == [Verdict.AGREES] * 2
    assert question(event, {"edits": "r1.1w3.0-1"}).checks()[1].verdict is Verdict.DIFFERS


def test_a_teams_penalty_is_noted():
    event = team_table("A; A; A; A", pairing_system="FIDE_TEAM", scheduled_rounds=3)
    fined = replace(event, teams=(replace(event.teams[0], match_bonus=-2), *event.teams[1:]))
    assert "bonus-not-for-pairing" in kinds(Pairer(fined), 1)


@pytest.mark.parametrize(
    ("listed", "kind", "virtual"),
    [
        ((), "baku-not-by-game-points", [0, 0, 0, 0]),
        ((Acceleration(1, 1, 1, 2, Decimal(4)),), "baku-listed-by-game-points", [4, 4, 0, 0]),
    ],
)
def test_baku_is_not_for_teams_that_are_paired_by_game_points(listed, kind, virtual):
    facts = {"pairing_system": "FIDE_TEAM_GP_BAKU", "restrictions": Restrictions(listed)}
    pairer = Pairer(
        team_table("A; A; A; A", 4, {"primary": Score.GAME}, scheduled_rounds=3, **facts)
    )
    assert kind in kinds(pairer, 1)
    assert [each.virtual for each in pairer.field(1).entrants] == virtual


def test_bakus_formula_needs_the_number_of_rounds():
    pairer = Pairer(dutch("A; A; A; A", pairing_system=BAKU, scheduled_rounds=None))
    assert [note.kind for note in faults(pairer.pair)] == ["system-needs-round-count"]


def test_whoever_withdraws_before_round_one_is_not_counted_for_baku():
    # Nine would make a group A of six, and eight make one of four.
    event = directing.with_withdrawal(dutch(";".join("A" * 9), pairing_system=BAKU), 9)
    assert directing.propose(event).pairing.pairs == [(1, 3), (4, 2), (5, 7), (8, 6)]
    assert Pairer(directing.accept(event)).check(1).verdict is Verdict.AGREES


def test_adopting_an_event_keeps_its_acceleration():
    event = replace(EIGHT, pairing_system=BAKU)
    assert directing.adopt(event, "dutch").pairing_system == BAKU
    assert directing.adopt(event, "shanghai").pairing_system == "CUSTOM_SWISS_SHANGHAI"


@pytest.mark.parametrize("system", ["dutch", "dutch-2017", "burstein"])
def test_a_check_can_be_sent_to_another_process(system):
    check = pickle.loads(pickle.dumps(Pairer(EIGHT, system).check(1)))
    assert check.paired.system is Pairer(EIGHT, system).pair(1).system
    assert check.paired.why_not(1, 2).objection
