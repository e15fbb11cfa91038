from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import tbengine
from comparisons.descriptors import INDIVIDUAL, TEAM, lists_for, without_numbers
from comparisons.individual_events import individual_event
from comparisons.schedules import all_play_all
from comparisons.team_events import team_event
from tbengine.model.rounds import Result

SEEDS = range(1, 61)
either_kind = pytest.mark.parametrize("invent", [individual_event, team_event])


@cache
def sample(invent):
    return [(each, tbengine.read(each.text.encode())) for each in map(invent, SEEDS)]


@either_kind
def test_a_seed_names_one_event(invent):
    assert invent(5) == invent(5) != invent(6)


@either_kind
def test_nobody_meets_twice_in_a_swiss(invent):
    for event in (event for invented, event in sample(invent) if invented.swiss):
        for number in event.by_number:
            opponents = [*filter(None, event.opponents(number))]
            assert len(opponents) == len(set(opponents))


@pytest.mark.parametrize("size", range(3, 9))
def test_a_double_round_robin_has_each_pair_once_with_each_colour(size):
    numbers = range(1, size + 1)
    games = Counter(pair for pairs in all_play_all(numbers, 2) for pair in pairs)
    assert games == {pair: 1 for a, b in combinations(numbers, 2) for pair in ((a, b), (b, a))}


def test_individual_files_are_read_without_repairs():
    for invented, event in sample(individual_event):
        assert {note.kind for note in event.notes} <= {"ranks-copy-start-numbers"}
        assert invented.round <= event.last_played_round


def test_team_files_are_read_with_the_totals_that_they_state():
    for _invented, event in sample(team_event):
        ours = {row.number: row.values for row in tbengine.rank(event, "MPTS GPTS").rows}
        stated = {
            t.number: (t.published_match_points, t.published_game_points) for t in event.teams
        }
        assert ours == stated
        assert event.team_play.board_order_known


def test_individual_events_hold_every_kind_of_round():
    seen = {
        (game.result, game.opponent and event.by_number[game.opponent].rounds[index].result)
        for _invented, event in sample(individual_event)
        for player in event.players
        for index, game in enumerate(player.rounds)
    }
    assert {own for own, _theirs in seen} == set(Result) - {Result.PENDING}
    assert {("-", "-"), ("0", "0"), ("=", "0")} <= seen


def test_team_events_hold_every_kind_of_match():
    events = [event for _invented, event in sample(team_event)]
    matches = [match for event in events for team in event.teams for match in team.matches]
    assert {event.team_play.boards for event in events} == {2, 3, 4, 5, 6}
    assert {event.team_play.primary for event in events} == {"MP", "GP", None}
    assert {match.declared for match in matches} >= set("UFHZ+-")
    assert any(0 in match.lineup and any(match.lineup) for match in matches)


def test_there_are_156_mandatory_descriptors():
    assert (len(set(INDIVIDUAL)), len(set(TEAM))) == (54, 102)


@pytest.mark.parametrize(("invent", "every"), [(individual_event, INDIVIDUAL), (team_event, TEAM)])
def test_each_event_is_put_to_every_descriptor(invent, every):
    listed = {without_numbers(typed) for each in lists_for(invent(3), 3) for typed in each}
    assert listed - {"PTS", "MPTS", "GPTS"} == set(every)
