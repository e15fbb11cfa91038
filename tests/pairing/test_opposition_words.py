"""Burstein and Dubov on invented events small enough to work by hand."""

from decimal import Decimal

import pytest

from tbengine.model.rounds import Colour
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.pairing.checks import check_sentence, confidence_sentence
from tbengine.narrate.pairing.objections import why_not_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.pairing.burstein.index import index_of
from tbengine.pairing.dubov.players import aro
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tests.crosstables import crosstable, faults

RATINGS = (2400, 2301, 2200, 2100, 2000, 1900, 1800, 1700, 1600, 1500)
# 1 to 4 win round 1.
ONE_ROUND = "5w1; 6b1; 7w1; 8b1; 1b0; 2w0; 3b0; 4w0"
# The scores are 2, 1, 1½, 1, ½ and 0.
TWO_ROUNDS = "4w1 2b1; 5b1 1w0; 6w1 5b=; 1b0 6w1; 2w0 3w=; 3b0 4b0"


def pairer(key, rows, rounds=3, ratings=RATINGS):
    facts = {"pairing_system": f"FIDE_{key.upper()}", "first_colour": Colour.WHITE}
    return Pairer(crosstable(rows, ratings, scheduled_rounds=rounds, **facts))


def why_not(paired, one, other):
    return str(why_not_sentence(paired, one, other, paired.why_not(one, other)))


@pytest.mark.parametrize(("rounds", "dutch"), [(1, 0), (3, 1), (7, 3), (9, 4), (13, 4)])
def test_burstein_begins_with_dutch_rounds(rounds, dutch):
    burstein = pairer("burstein", ONE_ROUND, rounds)
    fields = [burstein.history.field(round_) for round_ in range(1, rounds + 1)]
    keys = [burstein.system.in_round(field).key for field in fields]
    assert keys == ["dutch"] * dutch + ["burstein"] * (rounds - dutch)


@pytest.mark.parametrize("key", ["burstein", "dubov"])
def test_a_check_says_differs_and_never_wrong(key):
    assert pairer(key, ONE_ROUND).check(1).verdict is Verdict.AGREES
    check = pairer(key, "2w1; 1b0; 4w1; 3b0").check(1)
    assert check.verdict is Verdict.DIFFERS
    assert str(check_sentence(check)).startswith("The file’s pairing of round 1 differs from ours.")
    assert "not confirmed by a second program" in str(confidence_sentence(check.paired.system))


@pytest.mark.parametrize(
    ("third_round", "buchholz", "berger"),
    # Alex has 1½. The half-point bye adds 1½ and ¾; the win adds Beth's 0, or ½ if she stays away.
    [("Z", "2", "1.25"), ("H", "1.5", "0.75"), ("A", "1.5", "0.75")],
)
def test_bursteins_index_of_unplayed_rounds(third_round, buchholz, berger):
    field = pairer("burstein", f"2w1 H A; 1b0 Z {third_round}; 4w1 4b1 A; 3b0 3w0 A").field(3)
    assert index_of(field, 1) == (Decimal(buchholz), Decimal(berger))


def test_burstein_shows_the_buchholz_that_ordered_the_players():
    # Alex, on 2, beat two on 1. Carl, on 1½, met players on 0 and ½.
    paired = pairer("burstein", TWO_ROUNDS).pair()
    assert str(story(paired, 1).opponent) == (
        "Alex (no. 1: Buchholz 2) meets Carl (no. 2: Buchholz ½) in the bracket on 1½. "
        "They are the only two in it."
    )
    assert str(story(paired, 1).floating) == (
        "Alex floats down, from 2, to meet a player on 1½. Nobody else is to be paired on 2."
    )


def test_burstein_pairs_first_against_last():
    paired = pairer("burstein", ONE_ROUND).pair()
    assert set(paired.pairing.pairs) == {(4, 1), (2, 3), (5, 8), (7, 6)}
    assert why_not(paired, 1, 2).endswith(
        "Alex (no. 1: Buchholz 0, Sonneborn-Berger 0) takes the lowest-ranked opponent possible. "
        "That is Dave, not Beth. Dave and Beth are level on Buchholz (0) and Sonneborn-Berger (0), "
        "so the initial ranking decides. "
        "The pairings first differ in the bracket on a score of 1. [Article 4.3]"
    )
    assert why_not(paired, 1, 3).endswith(
        "The best pairing avoids that. "
        "The pairings first differ in the bracket on a score of 1. [Criterion C8]"
    )


def test_dubov_gives_the_lowest_aro_the_highest_seed():
    # Beth and Dave are due White, and have met 1900 and 1700.
    paired = pairer("dubov", ONE_ROUND).pair()
    assert set(paired.pairing.pairs) == {(4, 1), (2, 3), (7, 6), (5, 8)}
    assert str(story(paired, 1).opponent).startswith(
        "Alex meets Dave in the bracket on 1. Dave (ARO 1700) is no. 1 of 2 in White’s group"
    )
    assert why_not(paired, 1, 2).endswith(
        "For Dave (ARO 1700) that is Alex, not Carl. "
        "The pairings first differ in the bracket on a score of 1. [Article 4.4]"
    )


def test_the_aro_is_of_played_games_and_a_half_goes_up():
    field = pairer("dubov", "2w1 3b1 4w+; 1b0 4w1 3b1; 4w1 1w0 2w0; 3b0 2b0 1b-", 5).field(4)
    assert aro(field, field.by_number[1]) == 2251


@pytest.mark.parametrize("key", ["burstein", "dubov"])
def test_the_bye_goes_to_one_who_has_played_more(key):
    paired = pairer(key, "3w1; 4b=; 1b0; 2w=; Z").pair()
    assert str(story(paired, 3).bye) == (
        "Carl has the bye, since 5 take part. "
        "Of those on the lowest score, 0, Carl has played the most games. [Article 3.1]"
    )


@pytest.mark.parametrize(
    ("ratings", "words"),
    [
        ((*RATINGS[:2], None, *RATINGS[3:]), "and Carl has none"),
        ((*RATINGS[:6], 0), "and 2 have none, starting with Gina"),
    ],
)
def test_dubov_refuses_a_player_without_a_rating(ratings, words):
    (note,) = faults(pairer("dubov", ONE_ROUND, ratings=ratings).pair)
    assert words in str(note_sentence(note))


@pytest.mark.parametrize("key", ["burstein", "dubov"])
def test_the_number_of_rounds_is_not_guessed(key):
    (note,) = faults(pairer(key, ONE_ROUND, rounds=None).pair)
    assert f"The {key.title()} system depends on how many rounds" in str(note_sentence(note))
