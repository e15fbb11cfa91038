import doctest
from decimal import Decimal
from fractions import Fraction

import pytest

import tbengine
from tests.cli.samples import CLUB, LEAGUE, ROOT


@pytest.fixture(scope="module")
def event():
    return tbengine.read(CLUB)


def test_the_public_names():
    names = ["Event", "InputError", "Row", "Standings", "Verdict", "rank", "read"]
    assert tbengine.__all__ == names
    assert [getattr(tbengine, name).__name__ for name in names] == names
    assert set(names) <= set(dir(tbengine))
    assert not hasattr(tbengine, "Ranking")


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_documented_examples_run(monkeypatch, page):
    monkeypatch.chdir(ROOT)
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_a_path_its_text_and_the_bytes_read_alike(event):
    assert event.name == "Club Evening"
    assert tbengine.read(str(CLUB)) == tbengine.read(CLUB.read_bytes()) == event


def test_the_encoding_can_be_named(event):
    czech = CLUB.read_text(encoding="utf-8").encode("cp1250")
    assert tbengine.read(czech, encoding="cp1250") == event


def test_rows_are_in_rank_order_with_exact_values(event):
    rows = tbengine.rank(event, "PTS SB AOB WIN ARO").rows
    assert [row.number for row in rows] == [3, 2, 1, 6, 5, 4]
    values = (Decimal("2.5"), Decimal("3.25"), Fraction(16, 3), 2, None)
    assert rows[0] == tbengine.Row(1, 3, "Costa, Cleo", values)
    assert list(map(type, rows[0].values)) == list(map(type, values))


def test_the_tied_share_a_rank(event):
    assert [row.rank for row in tbengine.rank(event, "PTS").rows] == [1, 2, 2, 4, 5, 6]


@pytest.mark.parametrize("typed", ["de, bh!c1", ["PTS", "DE", "BH/C1"], iter(["DE", "BH/C1"])])
def test_the_list_is_canonical_and_starts_with_points(event, typed):
    assert tbengine.rank(event, typed).tiebreaks == ("PTS", "DE", "BH/C1")


def test_settings_come_from_the_file_unless_given(event):
    def settings(table):
        return table.regime, table.edition, table.readings, table.round

    assert settings(tbengine.rank(event)) == ("swiss", "2026", "reference", 3)
    chosen = tbengine.rank(event, regime="round-robin", edition=2023, readings="text", round=0)
    assert settings(chosen) == ("round-robin", "2023", "text", 0)
    table = tbengine.rank(event, "ARO", scoring="3-1-0", unrated=1400)
    assert table.rows[0].values == (7, 1733)


def test_a_teams_row_has_both_scores_and_a_players_neither(event):
    table = tbengine.rank(tbengine.read(LEAGUE), "BH", primary="GP", match_scoring="3-1-0")
    assert (table.primary, tbengine.rank(event).primary) == ("GP", None)
    assert table.rows[0] == tbengine.Row(1, 7, "Goole", (12.5, 54.5), 7, 12.5)
    assert tbengine.rank(event).rows[0].match_points is None


@pytest.mark.parametrize("edits", ["lot.1.1,lot.2.2", "lot.1.1, lot.2.2", ["lot.1.1", "lot.2.2"]])
def test_edits_enter_lots_and_leave_the_event_as_it_was(event, edits):
    table = tbengine.rank(event, "RND", edits=edits)
    assert (table.why(1, 2).upper, table.notes) == (1, ())
    assert "no lots have been entered" in tbengine.rank(event, "RND").notes[0]


def test_notes_hold_guesses_and_cautions(event):
    assert tbengine.rank(event, "BH").notes == ()
    guess, caution = tbengine.rank(event, round=2).notes
    assert "names no tie-breaks" in guess
    assert "provisional" in caution


@pytest.mark.parametrize("pair", [(1, 2), ("ben", "Abbott"), ("1", "brandt ben")])
def test_a_verdict_does_not_depend_on_how_the_two_are_named(event, pair):
    verdict = tbengine.rank(event, "WIN BH").why(*pair)
    assert (verdict.upper, verdict.lower, verdict.tiebreak) == (2, 1, "BH")
    assert (
        str(verdict) == "Brandt, Ben is above Abbott, Ada on Buchholz: 5.5 to 4.0, a margin of 1.5."
    )
    assert "Brandt, Ben: 5.5" in verdict.working
    assert "Abbott, Ada: 4.0" in verdict.working


def test_a_verdict_carries_its_caveats(event):
    assert "the list is a guess" in str(tbengine.rank(event).why(1, 2))
    assert "ranks Abbott, Ada 3rd" in str(tbengine.rank(event, "TPN").why(1, 2))


def test_two_who_stay_tied(event):
    verdict = tbengine.rank(event, "WIN").why(2, 1)
    assert (verdict.upper, verdict.lower, verdict.tiebreak, verdict.working) == (2, 1, None, "")
    assert "stay tied" in str(verdict)


def test_explain_is_text(event):
    text = tbengine.rank(event, "BH").explain("dvorak")
    assert text.startswith("Dvořák, Dan is 6th of 6, on ½.")
    assert "dummy" in text


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda event: tbengine.read("missing.trf"), "^There is no file “missing.trf”.$"),
        (lambda event: tbengine.read("a\0b"), "no file"),
        (lambda event: tbengine.read("x" * 5000), "“x{200}”"),
        (lambda event: tbengine.read(b""), "empty"),
        (lambda event: tbengine.rank(event, "BHC1"), "Did you mean BH/C1"),
        (lambda event: tbengine.rank(event, edition="1999", round=-1), "1999.*\n.*-1"),
        (lambda event: tbengine.rank(event, edits="lots"), "“lots” is not an edit"),
        (lambda event: tbengine.rank(event, match_scoring="3-1-0"), "individual event"),
        (lambda event: tbengine.rank(event, round=4), "round 4"),
        (lambda event: tbengine.rank(event).why(1, "Zed"), "contains “Zed”"),
        (lambda event: tbengine.rank(event).why(1, "Ada"), "two different"),
        (lambda event: tbengine.rank(event).explain(7), "start number 7"),
    ],
)
def test_bad_input_raises_a_value_error_in_words(event, call, cause):
    with pytest.raises(tbengine.InputError, match=cause) as raised:
        call(event)
    assert isinstance(raised.value, ValueError)


def test_a_path_in_place_of_an_event_is_named_as_the_mistake():
    with pytest.raises(TypeError, match="Event from read"):
        tbengine.rank(str(CLUB))


def test_the_allocated_bye_can_be_given_its_own_value():
    event = tbengine.read(ROOT / "content/events/junior-cup.trf")
    # Sana won once and had the bye.
    for pab, expected in ((None, 2), ("0.5", 1.5), (0, 1)):
        rows = tbengine.rank(event, pab=pab).rows
        assert [row.values[0] for row in rows if row.name == "Sana"] == [expected]
