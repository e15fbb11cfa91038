"""Checking a recorded round, asking for another, and the sentences that answer."""

from datetime import date
from itertools import combinations

import pytest
from msgspec.structs import replace

from tbengine.model.rounds import Colour
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.pairing.checks import check_sentence
from tbengine.narrate.pairing.moves import move_sentence, outcome_sentence
from tbengine.narrate.pairing.objections import no_pairing_sentence, why_not_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.pairing.dutch import brackets
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Move, NoPairing, Rule
from tbengine.pairing.system import Verdict
from tests.crosstables import crosstable, faults
from tests.pairing.scrambled import EIGHT, dutch, scrambled


@pytest.mark.parametrize(
    ("rows", "rule", "words"),
    [
        ("3w1 3b1; 4b1 4w1; 1b0 1w0; 2w0 2b0", Rule.REMATCH, "round 1"),
        ("2w1 3b1; 1b0 U; U 1w0", None, "as the rules say"),
        ("2w1 2b1; 1b0 1w0; U U", Rule.REMATCH, "Alex"),
        ("3w1 2w1; 4b1 1b0; 1b0 4w1; 2w0 3b0", Rule.COLOUR, "Alex is due Black"),
        ("3w1 4b1; 4b1 3w1; 1b0 2b0; 2w0 1w0", Rule.DOWNFLOATERS, "Alex and Beth"),
        ("2w1 U; 1b0 3w1; U 2b0", Rule.BYE_SCORE, "Beth"),
        ("3w1 5b1; 4b1 3w1; 1b0 2b0; 2w0 U; U 1w0", None, "as the rules say"),
        ("3w1 2b1; 4b1 1w0; 1b0 4w1; 2w0 3b0; U U", Rule.SECOND_BYE, "the bye in round 1"),
    ],
)
def test_a_check_names_the_first_rule_at_fault(rows, rule, words):
    check = Pairer(dutch(rows)).check(2)
    assert check.verdict is (Verdict.WRONG if rule else Verdict.AGREES)
    assert (check.objection and check.objection.rule) is rule
    assert words in str(check_sentence(check))


def test_one_wrong_round_does_not_spoil_the_next():
    pairer = Pairer(dutch("4w1 2b=; 3b1 1w=; 2w0 4b=; 1b0 3w="))
    assert [check.verdict for check in pairer.checks()] == [Verdict.WRONG, Verdict.AGREES]
    assert pairer.check(1).differences == ([(1, 4), (3, 2)], [(1, 3), (4, 2)])


def test_a_guessed_system_is_never_called_wrong():
    pairer = Pairer(crosstable("6w1; 5b1; 4w1; 3b0; 2w0; 1b0"))
    assert pairer.check(1).verdict is Verdict.DIFFERS
    assert [note.kind for note in pairer.notes()] == ["guessed-system-dutch"]


@pytest.mark.parametrize(
    ("code", "start", "key"),
    [
        ("FIDE_DUTCH_2017", None, "dutch-2017"),
        ("FIDE_DUTCH_2025", None, "dutch"),
        ("", date(2026, 1, 31), "dutch-2017"),
        ("", date(2026, 2, 1), "dutch"),
    ],
)
def test_the_edition_goes_by_the_code_and_then_the_date(code, start, key):
    event = replace(EIGHT, pairing_system=code, start_dates=(start,) if start else ())
    assert Pairer(event).system.key == key


@pytest.mark.parametrize(
    ("event", "kind"),
    [
        (replace(EIGHT, pairing_system="CUSTOM_SWISS"), "unknown-coded-system"),
        (replace(EIGHT, pairing_system="FIDE_LIM"), "lim-is-not-exact"),
        (dutch("3v1 2v1; 4v1 1v0; 1v0 4v1; 2v0 3v0"), "pairing-needs-colours"),
        (dutch("A; A"), "nothing-is-paired"),
    ],
)
def test_what_cannot_be_checked_is_refused(event, kind):
    assert [note.kind for note in faults(lambda: list(Pairer(event).checks()))] == [kind]


def test_an_event_older_than_any_edition_is_told_so():
    event = replace(EIGHT, pairing_system="", start_dates=(date(2005, 7, 28),))
    assert "dates from 2005" in note_sentence(Pairer(event).notes()[0])


def test_the_initial_colour_is_read_from_round_one():
    event = dutch("3b1; 4w1; 1w0; 2b0", first_colour=Colour.UNKNOWN)
    assert Pairer(event).check(1).verdict is Verdict.AGREES


def test_two_odd_groups_block_a_round():
    rows = "4w= 5b= 6w=; 5w= 6b= 4w=; 6w= 4b= 5w=; 1b= 3w= 2b=; 2b= 1w= 3b=; 3b= 2w= 1b="
    pairer = Pairer(dutch(rows))
    with pytest.raises(NoPairing) as caught:
        pairer.pair()
    assert caught.value.blockage.groups == ((1, 2, 3), (4, 5, 6))
    words = str(no_pairing_sentence(pairer.field(4), caught.value.blockage))
    assert "Alex, Beth and Carl" in words


@pytest.mark.parametrize(
    ("one", "other", "rule"),
    [
        (1, 5, Rule.REMATCH),
        (1, 3, Rule.DOWNFLOATERS),
        (1, 7, Rule.TRANSPOSITION),
        (1, 2, Rule.EXCHANGE),
        (1, 4, None),
    ],
)
def test_why_not(one, other, rule):
    objection = Pairer(EIGHT).pair().why_not(one, other).objection
    assert (objection and objection.rule) is rule


def test_a_pair_that_only_comes_later_at_first_is_followed_down():
    # Three winners, four draws, three losers: any winner may float, but only by half a point.
    paired = Pairer(dutch("6w1; 7b1; 8w1; 9b=; 10w=; 1b0; 2w0; 3b0; 4w=; 5b=")).pair()
    answer = paired.why_not(1, 7)
    assert (answer.objection.bracket, answer.further.bracket) == (0, 1)
    assert answer.further.rule is Rule.DOWNFLOATER_SCORES
    assert "further down, in the bracket on ½" in str(why_not_sentence(paired, 1, 7, answer))


def test_a_players_story():
    told = story(Pairer(EIGHT).pair(), 2)
    assert "Beth is no. 2 of the upper half, and Gina no. 2 of the lower" in str(told.opponent)
    assert "Beth is ranked above Gina, so gets it" in str(told.colour)
    assert "does not float" in str(told.floating)


def test_a_pairing_number_that_is_not_the_start_number_is_explained():
    assert "arrived" in str(story(Pairer(dutch("Z; A; A; A; A")).pair(), 2).colour)
    event = dutch("A; A; A; A")
    event = replace(event, restrictions=replace(event.restrictions, order=(2, 1, 3, 4)))
    assert "no. 1 in the initial ranking" in str(story(Pairer(event).pair(), 2).colour)


def legal_rounds(system, seeds):
    for seed in seeds:
        event, round_ = scrambled(seed)
        try:
            yield Pairer(event, system).pair(round_)
        except NoPairing:
            continue


@pytest.mark.parametrize("system", ["dutch", "dutch-2017"])
def test_every_other_pair_has_a_reason_against_it(system):
    for paired in legal_rounds(system, range(25)):
        made = {*map(frozenset, paired.pairing.pairs)}
        for pair in combinations(paired.field.by_number, 2):
            answer = paired.why_not(*pair)
            assert bool(answer.objection or answer.blockage) == (frozenset(pair) not in made)
            if answer.objection and answer.objection.ours and answer.objection.theirs:
                assert answer.objection.theirs != answer.objection.ours
            assert "{" not in str(why_not_sentence(paired, *pair, answer))


@pytest.mark.parametrize("system", ["dutch", "dutch-2017"])
def test_the_shortcuts_for_large_fields_give_the_same_reasons(system, monkeypatch):
    def reasons(paired):
        numbers = list(paired.field.by_number)
        asked = [*combinations(numbers, 2), *[(n, 0) for n in numbers] * (len(numbers) % 2)]
        answers = [*(paired.why_not(*pair) for pair in asked), *map(paired.why_not_down, numbers)]
        return [
            each.objection and (each.objection.rule, each.objection.bracket) for each in answers
        ]

    rounds = list(legal_rounds(system, range(12)))
    expected = list(map(reasons, rounds))
    monkeypatch.setattr(brackets, "_FEW", 0)
    for paired, by_full_search in zip(rounds, expected, strict=True):
        assert reasons(paired) == by_full_search


@pytest.mark.parametrize("system", ["dutch", "dutch-2017"])
def test_the_steps_lead_from_the_natural_pairing_to_the_accepted_one(system):
    moves = set()
    for paired in legal_rounds(system, range(80)):
        rules, field, pairing = paired.system, paired.field, paired.pairing
        for index, bracket in enumerate(pairing.brackets):
            *tried, accepted = rules.candidates(field, pairing, index)
            assert {*map(frozenset, accepted.pairs)} == {*map(frozenset, bracket.pairs)}
            for candidate in tried:
                fault = rules.fault(field, pairing, index, candidate)
                assert fault, "a candidate before the accepted one must fail on something"
                assert str(outcome_sentence(paired, fault, False)).endswith((".", "]"))
            moves |= {c.move for c in (*tried, accepted) if str(move_sentence(paired, c))}
        for number in field.by_number:
            told = story(paired, number)
            assert field.event.by_number[number].name in str(told.opponent or told.bye)
    assert moves >= {Move.NATURAL, Move.TRANSPOSITION, Move.EXCHANGE}


def test_a_rematch_in_a_higher_bracket_is_not_blamed_for_a_float():
    # Sending 12 down draws 11 and 15 out of the bracket above. That they have met is chance.
    rows = (
        "8w= H 12b1; 9b= 12b1 H; 10w= 14b1 11w1; 11b0 5w1 6b0; 12w0 4b0 14w1; 13b= 9w0 4w1; "
        "14w= 10b- 13b1; 1b= 13w1 10b0; 2w= 6b1 15w1; 3b= 7w+ 8w1; 4w1 15b= 3b0; 5b1 2w0 1w0; "
        "6w= 8b0 7w0; 7b= 3w0 5b0; U 11w= 9b0"
    )
    told = story(Pairer(dutch(rows, scheduled_rounds=8)).pair(), 12)
    said = f"{told.opponent} {told.floating}"
    assert "sends 2 players down" in said
    assert "as well." not in said
