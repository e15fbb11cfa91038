from decimal import Decimal
from itertools import combinations, count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.event import Player
from tbengine.model.restrictions import Acceleration, Prohibition, Restrictions
from tbengine.model.rounds import Colour
from tbengine.pairing import matching
from tbengine.pairing.acceleration import baku, virtual_points
from tbengine.pairing.colours import Strength, preference
from tbengine.pairing.dutch import brackets, search
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.ranking import by_strength
from tbengine.pairing.steps import ColourRule, NoPairing
from tests.crosstables import THREE_ONE_NIL, crosstable
from tests.pairing.dutch_enumeration import Enumeration
from tests.pairing.scrambled import EIGHT, dutch, scrambled


def pairs_of(event, round_=None, system=None):
    try:
        return sorted(Pairer(event, system).pair(round_).pairing.pairs)
    except NoPairing:
        return None


def assert_as_enumerated(seeds, system="dutch"):
    for seed in seeds:
        event, round_ = scrambled(seed, sizes=(4, 9))
        expected = Enumeration(event, round_, old=system == "dutch-2017").pairs()
        assert pairs_of(event, round_, system) == expected, seed


@pytest.mark.parametrize("system", ["dutch", "dutch-2017"])
def test_the_round_is_the_first_best_of_every_candidate(system):
    assert_as_enumerated(range(150), system)


def test_the_shortcuts_for_large_fields_give_the_same(monkeypatch):
    monkeypatch.setattr(brackets, "_FEW", 0)
    assert_as_enumerated(range(150, 250))


def test_an_order_settled_in_stages_and_with_wide_weights_is_the_same(monkeypatch):
    monkeypatch.setattr(brackets, "walk", lambda _stage: None)
    monkeypatch.setattr(search, "FAST_BITS", 12)
    monkeypatch.setattr(matching, "FAST_BITS", 12)
    assert_as_enumerated(range(250, 300))


def test_round_one_is_half_against_half_with_alternating_colours():
    assert Pairer(EIGHT).pair(1).pairing.pairs == [(1, 5), (6, 2), (3, 7), (8, 4)]
    black_first = replace(dutch("A; A; A; A"), first_colour=Colour.BLACK)
    assert pairs_of(black_first) == [(2, 4), (3, 1)]


def test_round_two_of_eight_players():
    boards = Pairer(EIGHT).pair().pairing.boards
    assert [(board.white, board.black, board.rule) for board in boards] == [
        (4, 1, ColourRule.BOTH),
        (2, 7, ColourRule.HIGHER),
        (6, 3, ColourRule.HIGHER),
        (5, 8, ColourRule.BOTH),
    ]


@pytest.mark.parametrize(
    ("history", "colour", "strength"),
    [
        ("wwb", "b", Strength.STRONG),
        ("wwbw", "b", Strength.ABSOLUTE),
        ("wwbwbb", "w", Strength.ABSOLUTE),
        ("bbwbbww", "b", Strength.ABSOLUTE),
        ("wb", "w", Strength.MILD),
    ],
)
def test_colour_preference(history, colour, strength):
    assert preference(history) == (colour, strength)


def test_a_requested_bye_and_a_withdrawal_are_left_out():
    event = dutch("A; H; A; A; A; A")
    players = (*event.players[:5], replace(event.players[5], withdrawn=True))
    assert pairs_of(replace(event, players=players)) == [(1, 4), (5, 3)]


def test_a_late_entry_has_no_pairing_number_before_arriving():
    assert pairs_of(dutch("Z; A; A; A; A")) == [(2, 4), (5, 3)]


def test_a_forfeit_is_no_meeting():
    assert {*map(frozenset, pairs_of(dutch("2w+; 1b-")))} == {frozenset({1, 2})}


def test_a_forbidden_pair_is_kept_apart_in_its_rounds_only():
    def apart(first, last):
        return dutch(
            "A; A; A; A", restrictions=Restrictions((), (Prohibition(first, last, (1, 3)),))
        )

    assert pairs_of(apart(1, 2)) == [(1, 4), (3, 2)]
    assert pairs_of(apart(2, 3)) == [(1, 3), (4, 2)]


def test_other_scoring_makes_other_scoregroups():
    rows = "4w1 5b0; 5b= 6w=; 6w= 4b=; 1b0 3w=; 2w= 1w1; 3b= 2b="
    scores = Pairer(dutch(rows, scoring=THREE_ONE_NIL)).pair().field.entrants
    assert [(each.number, each.score) for each in scores[:3]] == [(5, 4), (1, 3), (2, 2)]


def test_the_initial_ranking_is_by_rating_then_title_then_name():
    players = [
        Player(1, "Zorn, Ada", (), 2000),
        Player(2, "Émery, Ben", (), 2000),
        Player(3, "Young, Cy", (), 2000, title="FM"),
        Player(4, "Xu, Di", (), 2000, title="WGM"),
        Player(5, "Abel, Ed", (), None),
        Player(6, "Ward, Flo", (), 2001),
    ]
    assert by_strength(players) == [6, 4, 3, 2, 1, 5]


@pytest.mark.parametrize(
    ("rounds", "win", "expected"),
    [(9, 1, "1 1 1 0.5 0.5 0 0 0 0"), (11, 2, "2 2 2 1 1 1 0 0 0 0 0")],
)
def test_baku_gives_82_of_161_their_virtual_points(rounds, win, expected):
    field = list(range(1, 162))
    spells = baku(field, field, rounds, Decimal(win))
    given = [virtual_points(spells, round_, field, False) for round_ in range(1, rounds + 1)]
    assert [each.get(82, 0) for each in given] == [*map(Decimal, expected.split())]
    assert not any(83 in each for each in given)


def test_baku_pairs_quarters_in_round_one():
    event = crosstable(";".join("A" * 8), pairing_system="FIDE_DUTCH_BAKU", scheduled_rounds=5)
    assert pairs_of(event) == [(1, 3), (4, 2), (5, 7), (8, 6)]


def test_listed_virtual_points_are_applied_as_written():
    listed = Restrictions((Acceleration(1, 1, 1, 2, Decimal(1)),))
    event = dutch(";".join("A" * 6), pairing_system="FIDE_DUTCH_BAKU", restrictions=listed)
    assert pairs_of(event) == [(1, 2), (3, 5), (6, 4)]


def test_the_matcher_for_wide_weights_stops_at_the_deadline(monkeypatch):
    clock = count()
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    weights = dict.fromkeys(combinations(range(20), 2), 1 << 200)
    with limits.time_limit(5), pytest.raises(TimeoutError):
        matching.heaviest(weights)
