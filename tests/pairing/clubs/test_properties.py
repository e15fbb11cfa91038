"""Seeded random events, each round of which is held against the brute force."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

import tbengine
from tbengine.model.notes import InputError
from tbengine.model.rounds import Result
from tbengine.narrate.pairing.objections import why_not_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.pairing import directing
from tbengine.pairing.directing import Bye
from tbengine.pairing.pairer import Pairer
from tests.pairing.clubs import brute_force
from tests.pairing.clubs.nights import kicker, league

SYSTEMS = ("shanghai", "monrad", "dutch")
SEEDS = range(48)
RESULTS = [Result.WIN, Result.LOSS] * 6 + [Result.DRAW] * 3 + [Result.FORFEIT_WIN]


def rounds_of(system, seed):
    """Each event before a round, with its proposal or None. It goes on until none is left."""
    dice, size = random.Random(f"{system}{seed}"), 3 + seed % 8
    if system == "shanghai":
        event, bye = league(size, rounds=10), Bye.PLAIN
    else:
        event, bye = kicker(size, system, 10, bye_rating=seed % 3 == 0), Bye.ABSENCE
    for round_ in range(1, 11):
        if round_ == 4 and seed % 4 == 0:  # which leaves few who have not had the bye
            for player in event.players[2:]:
                if all(game.result != "U" for game in player.rounds):
                    event = directing.with_withdrawal(event, player.number)
        number = dice.choice([player.number for player in event.players if not player.withdrawn])
        if dice.random() < 0.35 and len(directing.byes_of(event, number)) < 2:
            event = directing.with_bye(event, round_, number, bye)
        try:
            paired = directing.propose(event)
        except InputError:
            yield event, None
            return
        yield event, paired
        event = directing.accept(event, paired.pairing)
        for board in paired.pairing.boards:
            event = directing.with_result(event, round_, board.white, dice.choice(RESULTS))


@cache
def sample(system):
    return [each for seed in SEEDS for each in rounds_of(system, seed)]


def record_of(system, event):
    return brute_force.Record(event, 0, "1=0" if system == "shanghai" else "1=0+-")


def best(system, event):
    if system == "shanghai":
        return brute_force.shanghai(event)
    return brute_force.kickertool(event, system)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_rematch_while_a_legal_round_exists(system):
    for event, paired in sample(system):
        record = record_of(system, event)
        assert bool(paired) == bool(record.bye_candidates(record.present))
        if paired:
            assert all(record.is_new(a, b) for a, b in paired.pairing.pairs if b)
            assert sorted(n for pair in paired.pairing.pairs for n in pair if n) == record.present
    assert any(paired is None for _event, paired in sample(system))


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_second_bye_while_a_first_is_possible(system):
    seconds = 0
    for event, paired in sample(system):
        record = record_of(system, event)
        if paired and record.byes.get(paired.pairing.bye):
            seconds += 1
            for number in (n for n in record.present if not record.byes[n]):
                others = brute_force.without(record.present, number)
                assert not brute_force.exists(others, record.is_new)
    assert seconds


@pytest.mark.parametrize("system", SYSTEMS)
def test_up_to_ten_entries_the_chosen_round_is_the_best_by_brute_force(system):
    for event, paired in sample(system):
        chosen = paired and (
            {frozenset(p) for p in paired.pairing.pairs if p[1]},
            paired.pairing.bye,
        )
        assert chosen == best(system, event)


def test_the_short_prices_of_a_long_event_choose_the_same_rounds(monkeypatch):
    monkeypatch.setattr("tbengine.pairing.kickertool.limit.FAST_BITS", 0)
    for event, paired in sample("dutch")[::2]:
        assert not paired or directing.propose(event).pairing == paired.pairing


def test_pairing_only_points_never_reach_the_standings():
    with_halves = [event for event, _paired in sample("shanghai") if directing.half_points(event)]
    assert len(with_halves) > 50
    for event in with_halves[::3]:
        unmarked = [
            replace(
                p,
                rounds=tuple(
                    replace(g, result=Result.ABSENT) if g.result == "Z" else g for g in p.rounds
                ),
            )
            for p in event.players
        ]
        plain = replace(event, players=tuple(unmarked), direction=None)
        assert not directing.half_points(plain)
        ours, theirs = (
            [(r.number, r.rank, r.values) for r in tbengine.rank(e).rows] for e in (event, plain)
        )
        assert ours == theirs
        points = brute_force.Record(event, 1, "").points
        assert {row.number: row.values[0] for row in tbengine.rank(event).rows} == points


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_other_pair_has_an_objection_and_every_reason_has_words(system):
    for event, paired in sample(system)[::9]:
        if paired is None:
            continue
        field, pairing, numbers = paired.field, paired.pairing, [*paired.field.by_number]
        for one in numbers:
            assert story(paired, one).opponent or story(paired, one).bye
            paired.why_not_down(one)
        for other in [*numbers[1:], *[0] * (len(numbers) % 2)]:
            answer = paired.why_not(numbers[0], other)
            meet = {numbers[0], other} in map(set, pairing.pairs)
            assert meet != bool(answer.objection or answer.blockage)
            assert why_not_sentence(paired, numbers[0], other, answer)
        for index in range(len(pairing.brackets)):
            assert vocabulary(paired.system).bracket(paired, index)
            for natural in paired.system.candidates(field, pairing, index)[:-1]:
                fault = paired.system.fault(field, pairing, index, natural)
                assert fault.illegal
        if event.last_paired_round:
            assert {check.verdict for check in Pairer(event).checks()} == {"agrees"}
