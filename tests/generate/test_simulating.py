from collections import Counter
from decimal import Decimal
from itertools import product

import pytest

from tbengine.analysis.asking import ranking_for
from tbengine.generate.chance import WHITES_EDGE
from tbengine.generate.plain_swiss import PlainSwiss
from tbengine.generate.plans import Plan, System
from tbengine.generate.simulating import play, simulated_event
from tbengine.model.rounds import Result
from tests.crosstables import assert_consistent


def test_the_top_half_meets_the_bottom_half_of_each_score_group():
    swiss, numbers = PlainSwiss(9), range(1, 10)
    points = dict.fromkeys(numbers, Decimal(0))
    assert swiss.next_round(numbers, points) == [(1, 5), (6, 2), (3, 7), (8, 4)]
    points |= dict.fromkeys([1, 2, 3, 4, 9], Decimal(1))
    # 8 has the bye, and 9 floats to the top of the next group.
    assert [*map(sorted, swiss.next_round(numbers, points))] == [[1, 3], [2, 4], [5, 9], [6, 7]]


@pytest.mark.parametrize(("entrants", "rounds"), [(4, 3), (7, 5), (10, 5), (12, 9), (41, 9)])
@pytest.mark.parametrize("boards", [0, 3])
def test_a_swiss_has_no_rematch(entrants, rounds, boards):
    for seed in range(15):
        plan = Plan(entrants=entrants, swiss_rounds=rounds, boards=boards, byes=0)
        event = simulated_event(plan, str(seed))
        assert_consistent(event)
        met = [[*filter(None, event.opponents(number))] for number in event.by_number]
        assert all(len(own) == len(set(own)) for own in met)
        if rounds <= entrants // 2:  # by Dirac's theorem, everyone can then be paired
            assert sum(map(len, met)) == rounds * (entrants - entrants % 2)
            assert min(map(len, met)) >= rounds - 1


@pytest.mark.parametrize(
    ("system", "times"), [(System.ROUND_ROBIN, 1), (System.DOUBLE_ROUND_ROBIN, 2)]
)
@pytest.mark.parametrize("entrants", [5, 6])
def test_in_a_round_robin_all_meet_all(system, times, entrants):
    event = simulated_event(Plan(system, entrants), "1")
    for number in event.by_number:
        others = dict.fromkeys(set(event.by_number) - {number}, times)
        assert Counter(filter(None, event.opponents(number))) == others


def test_a_seed_repeats():
    assert simulated_event(Plan(), "a") == simulated_event(Plan(), "a")
    assert simulated_event(Plan(), "a").players != simulated_event(Plan(), "b").players


@pytest.mark.parametrize(("lead", "score", "draws"), [(0, 5000, 3000), (200, 7600, 1440)])
def test_results_keep_fides_expected_score(lead, score, draws):
    plan = Plan(draws=30, forfeits=0)
    results = Counter(
        play(plan, lead - WHITES_EDGE, lambda bound, luck=luck: luck % bound)[0]
        for luck in range(10_000)
    )
    assert (results[Result.WIN] + results[Result.DRAW] / 2, results[Result.DRAW]) == (score, draws)


def test_byes_forfeits_and_unrated_players_come_as_asked():
    plan = Plan(entrants=400, swiss_rounds=6, byes=10, forfeits=20, without_rating=3)
    players = simulated_event(plan, "1").players
    results = Counter(player.rounds[r].result for player, r in product(players, range(5)))
    assert 160 < results[Result.HALF_BYE] < 240  # of 2,000
    assert 140 < results[Result.FORFEIT_WIN] < 220  # of about 900 games
    assert all(player.rounds[-1].result is not Result.HALF_BYE for player in players)
    assert [player.number for player in players if player.rating is None] == [398, 399, 400]


def test_teams_are_paired_on_the_match_points_that_the_engine_gives_them():
    for seed in range(10):
        event = simulated_event(Plan(entrants=40, swiss_rounds=2, boards=4, forfeits=0), str(seed))
        first = ranking_for(event, {"round": "1"}).values[0]
        # Three score groups have at most two floaters between them.
        assert sum(first[n] != first[event.opponents(n)[1]] for n in event.by_number) <= 4
