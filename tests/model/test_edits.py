import pytest

from tbengine.model.editing import apply_edits
from tbengine.model.edits import (
    FACING,
    RatingEdit,
    RoundEdit,
    parse_edits,
    spell_edits,
)
from tbengine.model.notes import Note
from tbengine.model.rounds import BYES, Colour, Result
from tests.crosstables import assert_consistent, crosstable, faults, rows_of

EVENT = crosstable("2w1 3b=; 1b0 4w1; 4w= 1w=; 3b= 2b0", (2000, 1900, 1800), scheduled_rounds=3)


def edited(text):
    return apply_edits(EVENT, parse_edits(text, EVENT))


@pytest.mark.parametrize(
    ("text", "edit"),
    [
        ("r1.1w2.1-0", RoundEdit(1, 1, Result.WIN, 2, Colour.WHITE, Result.LOSS)),
        ("r2.4b2.h-0", RoundEdit(2, 4, Result.DRAW, 2, Colour.BLACK, Result.LOSS)),
        ("r1.1v2.1f-0f", RoundEdit(1, 1, Result.FORFEIT_WIN, 2, opposing=Result.FORFEIT_LOSS)),
        ("r3.2.H", RoundEdit(3, 2, Result.HALF_BYE)),
        ("rating.4.2100", RatingEdit(4, 2100)),
        ("rating.1.0", RatingEdit(1, None)),
    ],
)
def test_the_released_spelling(text, edit):
    assert (parse_edits(text, EVENT), str(edit)) == ((edit,), text)


def test_every_possible_edit_survives_its_spelling_and_leaves_both_sides_agreeing():
    edits = [RoundEdit(1, 1, result) for result in sorted(BYES)] + [
        RoundEdit(1, 1, result, opponent, colour, opposing)
        for result in Result
        for opposing in FACING[result]
        for colour in Colour
        for opponent in (2, 3)
    ]
    assert parse_edits(spell_edits(edits), EVENT) == tuple(edits)
    for edit in edits:
        assert_consistent(apply_edits(EVENT, [edit]))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("r1.1w2.h-h", "2w= 3b=; 1b= 4w1; 4w= 1w=; 3b= 2b0"),
        ("r1.2w1.0f-0f", "2b- 3b=; 1w- 4w1; 4w= 1w=; 3b= 2b0"),
        ("r1.1w2.U-Z", "U 3b=; Z 4w1; 4w= 1w=; 3b= 2b0"),
        # The last one wins, from whichever side it is written.
        ("r1.1w2.h-h,r1.2b1.1-0", "2w0 3b=; 1b1 4w1; 4w= 1w=; 3b= 2b0"),
        ("r1.1.H,r1.1w2.1-0", "2w1 3b=; 1b0 4w1; 4w= 1w=; 3b= 2b0"),
        # An opponent who is deserted is left unpaired.
        ("r1.1.H", "H 3b=; A 4w1; 4w= 1w=; 3b= 2b0"),
        ("r1.1w4.1-0", "4w1 3b=; A 4w1; A 1w=; 1b0 2b0"),
        ("r1.1w4.1-0,r1.2w3.x-x", "4w1 3b=; 3w? 4w1; 2b? 1w=; 1b0 2b0"),
        # A round that is announced but not recorded is added for everyone.
        ("r3.1w4.1-0", "2w1 3b= 4w1; 1b0 4w1 A; 4w= 1w= A; 3b= 2b0 1b0"),
    ],
)
def test_round_edits(text, rows):
    assert rows_of(edited(text)) == rows


def test_rating_edits():
    event = edited("rating.1.0,rating.4.1500,r1.4.Z,rating.4.9999")
    assert [player.rating for player in event.players] == [None, 1900, 1800, 9999]


def test_an_edited_event_forgets_what_the_original_had_worked_out():
    assert (EVENT.last_played_round, EVENT.by_number[1].rating) == (2, 2000)
    event = edited("r3.1w4.1-0,rating.1.2200")
    assert (event.last_played_round, event.by_number[1].rating) == (3, 2200)


def test_untouched_rows_are_shared():
    rows = zip(edited("r1.1w2.0-1").players, EVENT.players, strict=True)
    assert [new is old for new, old in rows] == [False, False, True, True]
    assert edited(",") is EVENT


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("edit-malformed", "nonsense r1.1.1 r1.1w2.1 r1.1w0.1-0 r1.1w2.2-0 r١.1.H rating.1.-5"),
        ("edit-unknown-player", "r1.5.H r1.0.H r1.1w5.1-0 rating.5.2000"),
        ("edit-unknown-round", "r0.1.H r4.1w2.1-0"),
        ("edit-own-opponent", "r1.1w1.h-h"),
        ("edit-results-clash", "r1.1w2.1-1 r1.1w2.1-h r1.1w2.1f-0 r1.1w2.x-0 r1.1w2.U-0"),
        ("edit-rating-too-high", "rating.1.10000"),
    ],
)
def test_every_faulty_edit_is_named(kind, words):
    found = faults(parse_edits, ",".join(["r1.1.H", *words.split()]), EVENT)
    assert [(fault.kind, fault.facts["edit"]) for fault in found] == [
        (kind, word) for word in words.split()
    ]


def test_a_flood_of_faults_is_cut_short():
    found = faults(parse_edits, ",".join(["x" * 1000] * 50), EVENT)
    assert [fault.facts["edit"] for fault in found] == ["x" * 40] * 10


def test_the_same_result_again_keeps_the_goals_and_another_drops_them():
    assert edited("goals.1.1.7-4,r1.1w2.1-0").players[0].rounds[0].goals == (7, 4)
    assert edited("goals.1.1.7-4,r1.1w2.0-1").players[0].rounds[0].goals is None


def test_results_outdate_the_note_that_their_round_has_none():
    event = crosstable("2w1 2b?; 1b0 1w?", notes=(Note("round-without-results", {"round": 2}),))
    assert apply_edits(event, parse_edits("rating.1.1500", event)).notes == event.notes
    assert apply_edits(event, parse_edits("r2.1b2.1-0", event)).notes == ()
