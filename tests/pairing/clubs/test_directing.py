"""The director's actions in every system, and keeping what they record."""

import random
from contextlib import suppress
from decimal import Decimal
from functools import partial

import pytest
from msgspec.structs import replace

import tbengine
from explainers.events import documents
from explainers.events.anonymous import without_names
from tbengine.formats.jch.writer import write_jch
from tbengine.model import direction as records
from tbengine.model.direction import Options, Tally
from tbengine.model.event import Player
from tbengine.model.notes import InputError
from tbengine.model.rounds import Result
from tbengine.narrate.pairing.checks import check_sentence
from tbengine.narrate.pairing.directing import log
from tbengine.narrate.pairing.stories import story
from tbengine.pairing import directing as d
from tbengine.pairing.directing import Bye
from tbengine.pairing.pairer import Pairer
from tests.crosstables import assert_consistent
from tests.pairing.clubs.nights import kicker, league, names, played, refused


def rated(count):
    return [Player(0, name, rating=2000 - 10 * n) for n, name in enumerate(names(count))]


def assert_kept(event):
    assert tbengine.read(write_jch(event, event.regime)) == event
    assert documents.decode(documents.encode(event, {})).event == event


@pytest.mark.parametrize("system", d.SYSTEMS)
def test_every_system_is_played_to_its_end_and_checks_as_its_own(system):
    event = d.start("Night", rated(9), system, rounds=4)
    while not d.is_over(event):
        event = played(event)
        if d.next_round(event) == 3:
            event = d.with_withdrawal(event, 4)
        if d.next_round(event) == 2 and Bye.ABSENCE in d.bye_kinds(event):
            event = d.with_bye(event, 2, 3, Bye.ABSENCE)
    assert {check.verdict for check in Pairer(event).checks()} == {"agrees"}
    assert tbengine.rank(event).tiebreaks == event.tiebreaks


def test_fides_systems_rank_by_rating_and_fit_a_late_entry_in():
    event = d.start("Night", rated(4)[::-1], "dutch")
    assert [player.name for player in event.players] == names(4)
    event = d.with_entry(played(event), Player(0, "Late", rating=1995))
    assert [player.pairing_number for player in event.players] == [1, 3, 4, 5, 2]
    assert_kept(event)


def test_a_round_robin_forfeits_the_games_of_one_who_has_withdrawn():
    event = d.accept(d.with_withdrawal(played(d.start("All", names(4), "berger")), 4))
    assert event.players[3].rounds[1].result is Result.FORFEIT_LOSS
    refused("round-robin-has-begun", d.with_entry, event, "Late")
    assert d.start("All", names(5), "berger", options=Options(cycles=2)).scheduled_rounds == 10


def test_a_double_swiss_match_is_entered_as_its_points():
    event = d.accept(d.start("Night", names(3), "double-swiss"))
    event = d.with_score(event, 1, 1, Decimal("1.5"), Decimal("0.5"))
    assert {row.number: row.values[0] for row in tbengine.rank(event).rows} == {
        1: 1.5,
        2: 0.5,
        3: 1.5,
    }
    refused("match-score-impossible", d.with_score, event, 1, 1, 2, 1)


def test_an_override_that_is_a_rematch_is_refused():
    for event in (league(4), kicker(4), d.start("Night", names(4), "dutch")):
        sentence = refused("would-be-a-rematch", d.override, played(event), [(3, 1), (2, 4)])
        assert "P3 and P1 met in round 1" in sentence


def test_a_round_paired_from_a_result_that_is_then_corrected_still_agrees():
    event = d.with_result(played(played(league(8))), 1, 1, Result.LOSS)
    assert [check.verdict for check in Pairer(played(event)).checks()] == ["agrees"] * 3
    assert Pairer(replace(event, direction=None)).check(2).verdict == "adjusted"
    assert_kept(event)


def test_a_forfeit_cannot_become_a_game_once_the_two_have_played():
    event = played(d.with_result(d.accept(league(2)), 1, 1, Result.FORFEIT_WIN))
    refused("would-be-a-rematch", d.with_result, event, 1, 1, Result.WIN)


def test_an_override_that_is_the_proposal_is_not_recorded():
    assert d.override(league(5), d.propose(league(5)).pairing.pairs) == d.accept(league(5))


FIVE = d.accept(kicker(5, tally=Tally.GOALS, to_win=7))


@pytest.mark.parametrize(
    ("kind", "action", "arguments"),
    [
        ("seated-twice", d.override, (league(4), [(1, 2), (1, 3)])),
        ("left-without-a-seat", d.override, (league(4), [(1, 2)])),
        ("unknown-start-number", d.override, (league(2), [(1, 9)])),
        ("override-gives-several-byes", d.override, (league(2), [(1, 0), (2, 0)])),
        (
            "override-gives-second-bye",
            d.override,
            (played(d.start("", names(5), "dutch")), [(1, 2), (3, 4), (5, 0)]),
        ),
        ("round-is-paired-already", d.with_bye, (d.accept(league(4)), 1, 1, Bye.PLAIN)),
        ("round-is-not-planned", d.with_bye, (league(4), 8, 1, Bye.PLAIN)),
        ("system-has-no-such-bye", d.with_bye, (kicker(4), 1, 1, Bye.PLAIN)),
        ("only-in-the-league", d.with_agreed_pair, (kicker(4), 1, 2)),
        ("no-game-in-round", d.with_score, (FIVE, 1, 5, 7, 0)),
        ("score-past-the-win", d.with_score, (FIVE, 1, 1, 8, 0)),
        ("score-out-of-range", d.with_score, (FIVE, 1, 1, -1, 0)),
        ("result-needs-goals", d.with_result, (FIVE, 1, 1, Result.WIN)),
        ("results-do-not-fit", d.with_result, (FIVE, 1, 1, Result.WIN, Result.WIN)),
        ("no-round-to-remove", d.without_latest_round, (league(4),)),
        ("round-is-in-use", d.with_planned_rounds, (d.with_bye(league(4), 5, 1, Bye.PLAIN), 4)),
        ("entered-twice", d.start, ("", ["Ann", "ann"], "dutch")),
        ("entry-name-private", d.start, ("", ["Ann", "Bo bo@example.org"], "dutch")),
        ("dubov-needs-ratings", d.start, ("", names(4), "dubov")),
    ],
)
def test_bad_input_gets_the_rules_reason(kind, action, arguments):
    refused(kind, action, *arguments)


def test_replacing_the_names_withholds_the_reason_for_an_override():
    event = without_names(d.override(league(4), [(1, 2), (3, 4)], "P1 drives P3 home"))
    assert "drives" not in documents.encode(event, {})


def any_action(event, dice):
    one, other = (dice.randint(1, len(event.players)) for _ in range(2))
    coming, earlier = d.next_round(event), dice.randint(1, d.next_round(event))
    game = dice.choice(d.open_games(event) or [d.Game(earlier, one, other)])
    result = dice.choice([Result.WIN, Result.DRAW, Result.LOSS, Result.FORFEIT_WIN])
    return dice.choice(
        [
            *[lambda: d.with_result(event, game.round, game.white, result)] * 14,
            *[lambda: d.accept(event)] * 5,
            *[lambda: d.with_bye(event, coming, one, dice.choice(d.bye_kinds(event)))] * 3,
            *[lambda: d.with_make_up(event, earlier, one, other)] * 6,
            lambda: d.override(event, d.swapped(d.propose(event).pairing.pairs, one, other), "Why"),
            lambda: d.with_agreed_pair(event, one, other),
            lambda: d.with_new_date(event, game.round, game.black, agreed=dice.random() < 0.7),
            lambda: d.with_game_never_played(event, game.round, game.white),
            lambda: d.without_half_point(event, earlier, one),
            lambda: d.without_latest_round(event),
            lambda: d.with_entry(event, f"Late{len(event.players)}"),
            lambda: dice.choice([d.with_withdrawal, d.with_return, d.with_return])(event, one),
        ]
    )


@pytest.mark.parametrize("seed", range(9))
def test_whatever_the_director_does_the_event_is_sound_and_nothing_is_lost(seed):
    dice, size = random.Random(seed), 6 + seed % 5
    events = league(size), kicker(size, rounds=5, pre_draw=True), d.start("N", names(size), "dutch")
    event = events[seed % 3]
    for _step in range(120):
        with suppress(InputError):
            event = any_action(event, dice)()
        assert_consistent(event)
        for player in event.players:
            met = [game.opponent for game in player.rounds if game.result in "1=0"]
            assert len(met) == len(set(met))
    assert tbengine.read(write_jch(event, event.regime)).direction == event.direction
    assert documents.decode(documents.encode(event, {})).event == event
    for round_ in range(1, d.next_round(event)):
        check = Pairer(event).check(round_)
        overridden = any("overrode" in line for line in log(event, round_))
        assert check.verdict == "agrees" or overridden
        assert all(story(check.paired, number) for number in check.field.by_number)


def test_chess_json_keeps_a_partly_pre_drawn_round_with_its_goals():
    options = {"tally": Tally.GOALS, "to_win": 7, "bye_rating": True, "pre_draw": True}
    event = d.with_score(d.accept(kicker(7, **options)), 1, 1, 7, 3)
    assert event.direction.unfinished == 2
    refused("round-is-partly-drawn", d.adopt, event, "dutch")
    assert_kept(event)


@pytest.mark.parametrize("seed", [*range(24), 191])
def test_records_that_the_rounds_do_not_bear_out_break_nothing(seed):
    """As after an edit in the workbench, or of the Chess-JSON file."""
    dice = random.Random(seed)
    event = played(played(league(7) if seed % 2 else kicker(7, rounds=5)))

    def some(kind, *makers):
        return tuple(kind(dice.randint(1, 4), *(make() for make in makers)) for _ in range(4))

    anybody, when = partial(dice.randint, 0, 9), partial(dice.randint, 1, 5)

    def were():
        return tuple(dice.choices(list(Result), k=2))

    direction = records.Direction(
        fixtures=some(
            records.Fixture, anybody, anybody, partial(dice.choice, list(records.Reason))
        ),
        overrides=some(records.Override, lambda: ((anybody(), anybody()),)),
        absences=some(records.Absence, anybody),
        declined=some(records.Declined, anybody, when),
        new_dates=some(records.NewDate, anybody, lambda: True),
        make_ups=some(records.MakeUp, anybody, anybody, were, when),
        late_results=some(records.LateResult, anybody, when, were),
        unfinished=seed % 3,
    )
    event = replace(event, direction=direction)
    with suppress(InputError):
        event = played(event)
    assert_consistent(event)
    for check in Pairer(event).checks():
        assert check_sentence(check)
        assert all(log(event, check.round))
        assert d.games(event, check.round)
        assert not check.paired or all(story(check.paired, n) for n in check.field.by_number)
