"""Settings, the guesses behind them, the user's choices, and cautions."""

from datetime import date
from decimal import Decimal

import pytest
from msgspec.structs import astuple

from tbengine.analysis.asking import ranking_for
from tbengine.model.event import Regime
from tbengine.model.scoring import Scoring
from tbengine.tiebreaks.cautions import cautions
from tbengine.tiebreaks.choosing import NAMES, parse_choices, parse_points
from tbengine.tiebreaks.settings import Choices, Source
from tests.crosstables import MILVANG, SEVEN, THREE_ONE_NIL, crosstable, faults, ranked
from tests.team_tables import LEAGUE

GAME = "2w1; 1b0"


def kinds(notes):
    return [note.kind for note in notes]


def spelt(settings):
    return " ".join(map(str, settings.tiebreaks))


@pytest.mark.parametrize(
    ("event", "regime", "usual"),
    [
        (SEVEN, "swiss", "PTS BH/C1 BH SB"),
        (MILVANG, "round-robin", "PTS DE WIN SB KS"),
        ("Z 3w1 2b=; 3b+ Z 1w=; 2w- 1b0 Z", "round-robin", "PTS DE WIN SB KS"),
        ("2w1 2b1; 1b0 1w0", "round-robin", "PTS DE WIN SB KS"),
        ("Z 3w1 2b= 2w1; 3b+ Z 1w= 1b0; 2w- 1b0 Z Z", "swiss", "PTS BH/C1 BH SB"),
        ("U", "swiss", "PTS BH/C1 BH SB"),
    ],
)
def test_a_silent_file_gets_guesses_that_say_so(event, regime, usual):
    settings = ranked(event).settings
    sources = settings.sources
    assert (settings.regime, settings.edition, spelt(settings)) == (regime, "2026", usual)
    assert sources.regime is sources.edition is sources.tiebreaks is Source.GUESSED
    assert kinds(settings.notes) == [f"guessed-{regime}", "edition-without-date", "guessed-list"]


DECLARED = crosstable(
    "2w1 2b1; 1b0 1w0",
    regime=Regime.SWISS,
    start_dates=(date(2025, 1, 1),),
    tiebreaks=("PTS", "SB"),
    scoring=THREE_ONE_NIL,
)


def test_the_file_is_believed():
    settings = ranked(DECLARED).settings
    assert (settings.regime, settings.edition, spelt(settings)) == ("swiss", "2023", "PTS SB")
    assert (settings.readings, settings.scoring, settings.notes) == ("reference", THREE_ONE_NIL, ())
    sources = settings.sources
    assert sources.regime is sources.edition is sources.tiebreaks is sources.scoring is Source.FILE


def test_a_choice_beats_the_file():
    choices = {"regime": "Round-Robin", "edition": "pre-2023", "readings": "text", "round": 1}
    settings = ranked(DECLARED, "de", scoring="2-1-0", **choices).settings
    assert (settings.regime, settings.edition) == ("round-robin", "pre-2023")
    assert (spelt(settings), settings.readings, settings.round) == ("PTS DE", "text", 1)
    assert settings.scoring == Scoring(Decimal(2), Decimal(1), Decimal(0))
    *individual, primary = astuple(settings.sources)
    assert (set(individual), primary) == ({Source.CHOSEN}, Source.DEFAULT)


def test_scoring_worked_out_from_the_totals_is_a_guess():
    assert ranked(crosstable(GAME, scoring_guessed=True)).settings.sources.scoring is Source.GUESSED


@pytest.mark.parametrize(
    ("days", "edition", "notes"),
    [
        ("2023-08-31", "pre-2023", []),
        ("2023-09-01", "2023", ["edition-in-transition"]),
        ("2024-03-31", "2023", ["edition-in-transition"]),
        ("2024-04-01", "2023", []),
        ("2026-02-28", "2023", []),
        ("2026-03-01", "2026", []),
        ("2026-04-01 2026-01-04", "2026", ["edition-by-unsure-date"]),
        ("2018-04-08 2018-08-04", "pre-2023", []),
    ],
)
def test_the_edition_follows_the_start_date(days, edition, notes):
    dates = tuple(map(date.fromisoformat, days.split()))
    settings = ranked(crosstable(GAME, start_dates=dates), "SB", regime="swiss").settings
    assert (settings.edition, kinds(settings.notes)) == (edition, notes)


@pytest.mark.parametrize(
    ("announced", "used", "stops"),
    [
        ("BH-C1 SB", "PTS BH/C1 SB", False),
        ("WIN PTS", "WIN PTS", False),
        ("PTS DE OTHER_PLAYOFF SB", "PTS DE", True),
        ("XYZZY SB", "PTS", True),
    ],
)
def test_the_files_list_is_used_as_far_as_it_is_known(announced, used, stops):
    settings = ranked(crosstable(GAME, tiebreaks=tuple(announced.split()))).settings
    assert (spelt(settings), "list-stops-at" in kinds(settings.notes)) == (used, stops)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [("2w1 H; 1b0 Z", 1), ("2w1 2b?; 1b0 1w?", 1), ("2w1 2b+; 1b0 1w-", 2), ("H; Z", 0)],
)
def test_standings_are_after_the_last_round_with_a_game_or_a_forfeit(rows, expected):
    assert ranked(crosstable(rows, scheduled_rounds=5)).settings.round == expected


def test_there_are_no_standings_after_a_round_that_is_not_paired():
    [fault] = faults(ranked, crosstable("2w1 H; 1b0 Z", scheduled_rounds=5), round=2)
    assert (fault.kind, fault.facts) == ("no-such-round", {"round": 2, "last": 1})


def test_blank_choices_are_left_open():
    assert parse_choices(dict.fromkeys(NAMES, " "), SEVEN) == Choices()


def test_the_allocated_bye_is_set_on_top_of_the_files_scoring():
    scoring = parse_choices({"pab": "0"}, DECLARED).scoring
    assert (scoring.win, scoring.allocated_bye) == (3, 0)


@pytest.mark.parametrize(
    ("text", "points"), [("½", 0.5), ("1½", 1.5), ("1/2", 0.5), ("1 1/2", 1.5), ("0,25", 0.25)]
)
def test_points_as_people_type_them(text, points):
    assert parse_points(text) == points


@pytest.mark.parametrize(
    ("name", "texts", "kind"),
    [
        ("regime", "knockout", "bad-setting"),
        ("edition", "2024", "bad-setting"),
        ("readings", "literal", "bad-setting"),
        ("round", f"-1 201 two ٣ {'9' * 5000}", "bad-number"),
        ("unrated", "10000 1400.5", "bad-number"),
        ("scoring", "3-1 3-1-0-0 0-1-3 1-1-0 a-b-c NaN-1-0", "bad-scoring"),
        ("pab", "-1 1e3 0.125", "bad-points"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_choice_is_refused(name, texts, kind):
    for text in texts.split():
        assert kinds(faults(parse_choices, {name: text}, SEVEN)) == [kind]


def test_all_bad_choices_are_reported_together():
    assert len(faults(parse_choices, dict.fromkeys(NAMES, "?"), SEVEN)) == len(NAMES)


@pytest.mark.parametrize(
    ("event", "tiebreaks", "choices", "expected"),
    [
        (SEVEN, "DE BH/C1 FB ARO BPG STD", {}, []),
        (SEVEN, "KS KS", {}, ["meant-for-round-robin"]),
        (MILVANG, "BH FB AOB KS BH/S", {}, ["meant-for-swiss"] * 3),
        (MILVANG, "ARO TPR/U1400", {}, ["unrated-players"]),
        (SEVEN, "STD TPN RTNG AOB/F AOB STD/V", {"edition": "2023"}, ["newer-than-edition"] * 4),
        (SEVEN, "BH/C1 SB DE", {"edition": "pre-2023"}, ["todays-definition"]),
        (SEVEN, "BH", {"edition": "pre-2023", "scoring": "3-1-0"}, ["virtual-opponent-scaled"]),
        (SEVEN, "FB", {"round": 3}, ["provisional", "fore-before-final-round"]),
        ("2v1; 1v0", "BPG", {}, ["colours-unknown"]),
        ("2w?; 1b?", "SB", {}, ["nothing-played"]),
        ("2w?; 1b?", "SB", {"round": 1}, ["games-pending"]),
    ],
)
def test_cautions(event, tiebreaks, choices, expected):
    assert kinds(cautions(ranked(event, tiebreaks, **choices))) == expected


@pytest.mark.parametrize(
    ("typed", "primary", "first"),
    [
        ("EMGSB/C1 GPTS", "", "PTS"),
        ("GPTS BH", "", "GPTS"),
        ("BH MPTS", "", "BH"),
        ("BH MPTS", "GP", "PTS"),
    ],
)
def test_the_secondary_score_does_not_stand_in_for_the_leading_one(typed, primary, first):
    assert ranked(LEAGUE, typed, primary=primary).tiebreaks[0].code == first


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Buchholz Cut 1, Direct Encounter, Sonneborn-Berger", "BH/C1 DE SB"),
        ("DE; number of wins", "DE WIN"),
    ],
)
def test_a_list_in_words_is_answered_with_its_codes(typed, meant):
    [fault] = faults(ranked, SEVEN, typed)
    assert fault.facts == {"code": meant}


def test_edits_tip_no_guess_but_bring_in_a_later_round():
    event = crosstable("2w1 3b= 4w?; 1b0 4w1 3b?; 4w1 1w= 2w?; 3b0 2b0 1b?")
    settings = ranking_for(event, {}, "r1.1w2.F-Z,r3.1w4.1-0").settings
    assert (settings.regime, settings.round) == ("round-robin", 3)
