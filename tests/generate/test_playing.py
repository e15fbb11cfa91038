from collections import Counter
from decimal import Decimal

import pytest
from msgspec.structs import replace

from tbengine.formats.reading import read_event
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.generate.chance import Chance, game_result
from tbengine.generate.playing import random_event, random_rounds
from tbengine.generate.recipes import ALL_PLAY, Rates, Recipe
from tbengine.generate.starting import start_of
from tbengine.model.restrictions import Prohibition
from tbengine.model.rounds import Result
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing
from tbengine.pairing.system import Verdict
from tbengine.pairing.systems import MODULES
from tests.crosstables import THREE_ONE_NIL, assert_consistent, faults

ROUGH = Rates(0.05, 0.08, 0.1, 0.2, 0.2, 0.02)
KINDS = [
    *(Recipe(system=key, boards=3 * (key == "team")) for key in MODULES),
    Recipe(system="berger", boards=2),
    Recipe(system="team", boards=2, code="FIDE_TEAM_TYPEB_GP_MP"),
    Recipe(system="team", boards=2, baku=True),
    Recipe(baku=True, missed=Result.ABSENT, unrated=3),
    Recipe(scoring=THREE_ONE_NIL),
]


def results(event):
    return Counter(game.result for player in event.players for game in player.rounds)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.code or kind.system)
def test_the_file_names_its_system_and_every_round_passes_the_check(kind):
    for seed in range(3):
        event = random_event(replace(kind, entrants=11 + seed, rounds=5, rates=ROUGH), seed)
        assert_consistent(event)
        pairer = Pairer(read_event(write_trf(event, event.regime, Report())))
        assert pairer.system.key == kind.system
        assert [check.verdict for check in pairer.checks()] == [Verdict.AGREES] * 5


def test_the_seed_alone_decides():
    recipe = Recipe(entrants=10)
    assert random_event(recipe, 1) == random_event(recipe, 1)
    assert random_event(recipe, 1).players != random_event(recipe, 2).players


def test_every_system_gets_the_same_people():
    swiss, league = (start_of(Recipe(system=key), 5) for key in ("dutch", "berger"))
    assert (swiss.event.players, swiss.strengths) == (league.event.players, league.strengths)
    ratings = [player.rating for player in swiss.event.players]
    assert ratings == sorted(ratings, reverse=True)


@pytest.mark.parametrize(("lead", "percent"), [(0, 50), (200, 76), (-100, 36), (800, 100)])
def test_results_follow_fides_table(lead, percent):
    below = Chance(lead).below
    played = Counter(game_result(lead, 30, below)[0] for _ in range(4000))
    assert (played[Result.WIN] + played[Result.DRAW] / 2) / 40 == pytest.approx(percent, abs=2)
    assert lead or played[Result.DRAW] / 40 == pytest.approx(30, abs=2)


def test_a_ratings_error_has_the_spread_asked_for():
    start = start_of(Recipe(entrants=1000, sigma=80), 1)
    errors = [player.rating - start.strengths[player.number] for player in start.event.players]
    assert (sum(error**2 for error in errors) / 1000) ** 0.5 == pytest.approx(80, abs=5)


def test_the_rates_are_kept():
    seen = results(
        random_event(Recipe(entrants=400, rounds=6, rates=Rates(0.1, 0.2, 0.1, 0, 0)), 1)
    )
    forfeits = seen[Result.FORFEIT_WIN] + seen[Result.FORFEIT_LOSS]
    games = seen[Result.WIN] + seen[Result.DRAW] + seen[Result.LOSS]
    assert seen[Result.ZERO_BYE] / 2400 == pytest.approx(0.1, abs=0.02)
    assert seen[Result.HALF_BYE] / 2000 == pytest.approx(0.18, abs=0.03)
    assert forfeits / (forfeits + games) == pytest.approx(0.1, abs=0.03)
    assert seen[Result.FORFEIT_LOSS] > seen[Result.FORFEIT_WIN]


def test_with_no_rates_every_game_is_played():
    seen = results(random_event(Recipe(entrants=20, rates=ALL_PLAY), 1))
    assert set(seen) == {Result.WIN, Result.DRAW, Result.LOSS}


def test_absences_come_only_at_the_start_and_the_end():
    recipe = Recipe(rates=Rates(0, 0, 0, 0.3, 0.3), missed=Result.ABSENT)
    rows = ["".join(g.result for g in p.rounds) for p in random_event(recipe, 1).players]
    assert any(row.startswith("A") for row in rows)
    assert any(row.endswith("A") for row in rows)
    assert all(row.strip("A") and "A" not in row.strip("A") for row in rows)


def test_who_leaves_a_round_robin_forfeits():
    event = random_event(Recipe(system="berger", entrants=4, rates=ALL_PLAY, unpaired=(2,)), 1)
    assert {game.result for game in event.players[1].rounds} == {Result.FORFEIT_LOSS}


def test_baku_is_as_in_fides_example():
    """161 players and nine rounds: the first 82 have 1, 1, 1, ½, ½."""
    event = start_of(Recipe(entrants=161, rates=ALL_PLAY, baku=True), 1).event
    spells = [
        (each.first_round, each.last_round, each.first, each.last, each.game_points)
        for each in event.restrictions.accelerations
    ]
    assert spells == [(1, 3, 1, 82, 1), (4, 5, 1, 82, Decimal("0.5"))]


def test_a_double_swiss_match_shares_two_points():
    event = random_event(Recipe(system="double-swiss", entrants=20, rates=ALL_PLAY), 1)
    worth = event.scoring.by_result()
    firsts = [player.rounds[0] for player in event.players]
    points = [worth[game.result] if game.points is None else game.points for game in firsts]
    assert {points[n] + points[game.opponent - 1] for n, game in enumerate(firsts)} == {2}
    assert Decimal("1.5") in points


def test_a_prohibition_is_obeyed():
    recipe = Recipe(entrants=12, prohibitions=(Prohibition(1, 9, (1, 2, 7)),))
    assert not {2, 7} & set(random_event(recipe, 1).opponents(1))


def test_an_event_that_runs_out_of_pairings_is_played_again():
    recipe = Recipe(entrants=6, rounds=5, rates=ALL_PLAY)
    blocked = 0
    for seed in range(20):
        try:
            assert [*random_rounds(recipe, seed)][-1].event == random_event(recipe, seed)
        except NoPairing:
            blocked += 1
            assert sorted(random_event(recipe, seed).opponents(1)) == [2, 3, 4, 5, 6]
    assert blocked


@pytest.mark.parametrize(
    ("recipe", "kind"),
    [
        (Recipe(entrants=1), "recipe-bad-entrants"),
        (Recipe(entrants=4, rounds=4), "recipe-too-many-rounds"),
        (Recipe(rates=Rates(forfeits=2)), "recipe-bad-rate"),
        (Recipe(strengths=(2000, 1900)), "recipe-bad-strengths"),
        (Recipe(system="team"), "system-is-for-teams"),
        (Recipe(system="berger", baku=True), "recipe-baku-needs-swiss"),
        (Recipe(entrants=2, prohibitions=(Prohibition(1, 1, (1, 2)),)), "recipe-never-pairs"),
    ],
)
def test_an_impossible_event_is_refused(recipe, kind):
    assert [note.kind for note in faults(lambda: random_event(recipe, 1))] == [kind]
