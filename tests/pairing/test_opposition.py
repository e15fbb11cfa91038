"""Burstein and Dubov against plain enumerations of their rules, on invented events."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from tbengine.model.rounds import Colour
from tbengine.narrate.pairing.objections import objection_sentence
from tbengine.narrate.pairing.stories import story
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.pairing import first_best
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Proposal
from tests.crosstables import crosstable
from tests.pairing.opposition_enumeration import Burstein, Dubov

ENUMERATIONS = {"burstein": Burstein, "dubov": Dubov}
both = pytest.mark.parametrize("key", ENUMERATIONS)


def invented(key, seed, sizes=(4, 11)):
    """Earlier rounds at random, with byes, forfeits and withdrawals, and the round to come."""
    dice = random.Random(seed)
    size = dice.randint(*sizes)
    played = dice.randint(0, min(7, size - 2))
    rows = {number: [] for number in range(1, size + 1)}
    leaves = {n: dice.randint(0, played) for n in rows if n > 2 and dice.random() < 0.08}
    results = dice.choice([(9, 9, 9, 1, 0.3), (9, 0, 9, 1, 0), (1, 20, 1, 1, 0)])
    for before in range(played):
        waiting = [n for n in dice.sample(list(rows), size) if leaves.get(n, played) > before]
        # Mostly with the colours due, or few rounds would be legal.
        waiting.sort(key=lambda n: "".join(rows[n]).count("b") + 2 * dice.random())
        while waiting:
            white = waiting.pop()
            if not waiting or dice.random() < 0.06:
                rows[white].append(dice.choice("HZZF") if waiting else "U")
                continue
            black = waiting.pop(0)
            first, second = dice.choices(["10", "==", "01", "+-", "--"], results)[0]
            rows[white].append(f"{black}w{first}")
            rows[black].append(f"{white}b{second}")
        for row in rows.values():
            row += ["A"] * (before + 1 - len(row))
    for number, row in rows.items():
        row.append(dice.choice("HZ") if number > 2 and dice.random() < 0.05 else "A")
    event = crosstable(
        ";".join(map(" ".join, rows.values())),
        sorted((dice.randint(1990, 2010) for _ in rows), reverse=True),
        pairing_system=f"FIDE_{key.upper()}",
        first_colour=dice.choice([Colour.WHITE, Colour.BLACK]),
        scheduled_rounds=played + dice.choice([1, 2, 2] if played else [1]),
    )
    players = tuple(replace(p, withdrawn=p.number in leaves) for p in event.players)
    return replace(event, players=players), played + 1


def rounds(key, seeds, sizes=(4, 11)):
    """Each legal round beside its enumeration. Both must agree on which have no pairing."""
    for seed in seeds:
        event, round_ = invented(key, seed, sizes)
        plain = ENUMERATIONS[key](event, round_)
        try:
            paired = Pairer(event).pair(round_)
        except NoPairing:
            assert plain.pairing() is None, seed
        else:
            yield seed, paired, plain


def assert_enumerated(key, seeds, sizes=(4, 11)):
    count = 0
    for seed, paired, plain in rounds(key, seeds, sizes):
        assert set(paired.pairing.pairs) == plain.pairing(), seed
        count += 1
    assert count > len(seeds) / 2


@both
def test_rounds_are_those_of_the_enumeration(key):
    assert_enumerated(key, range(150))


@both
def test_the_order_can_be_settled_one_player_at_a_time(key, monkeypatch):
    """As a large bracket's is, whose order is too long for one weight."""
    monkeypatch.setattr(first_best, "FAST_BITS", 0)
    monkeypatch.setattr(first_best, "_FEWEST_AT_ONCE", 1)
    assert_enumerated(key, range(150, 210))


@both
def test_every_other_legal_round_does_worse(key):
    found = set()
    for seed, paired, plain in rounds(key, range(40), (5, 8)):
        for pairs, byes in plain.legal_rounds():
            theirs = Proposal(tuple(pairs), tuple(byes))
            if theirs.opponents == Proposal.of(paired.pairing).opponents:
                continue
            objection = paired.system.objection(paired.field, paired.pairing, theirs)
            assert not objection.illegal, seed
            their, our = (
                sorted((mark.size for mark in marks), reverse=True)
                for marks in (objection.theirs, objection.ours)
            )
            assert their > our or objection.rule.endswith(("order", "last")), seed
            assert objection.theirs != objection.ours, seed
            assert str(objection_sentence(paired, objection)).endswith("]")
            found.add(objection.rule)
    assert len(found) >= 8


@both
def test_why_not_forces_exactly_the_pairs_that_some_legal_round_has(key):
    for seed, paired, plain in rounds(key, range(10), (5, 7)):
        legal = [Proposal(tuple(p), tuple(byes)).opponents for p, byes in plain.legal_rounds()]
        for one, other in combinations(plain.present + [0] * (len(plain.present) % 2), 2):
            answer = paired.why_not(one, other)
            possible = any(opponents[one] == other for opponents in legal)
            assert possible != bool(
                answer.blockage or (answer.objection and answer.objection.illegal)
            )
            if possible:
                assert Proposal.of(answer.best or paired.pairing).opponents[one] == other, seed


@both
def test_every_player_and_every_step_has_a_reason(key):
    for seed, paired, _plain in rounds(key, range(25)):
        system, field, pairing = paired.system, paired.field, paired.pairing
        for number in field.by_number:
            told = story(paired, number)
            assert field.event.by_number[number].name in str(told.opponent or told.bye), seed
        for index, bracket in enumerate(pairing.brackets):
            assert "to be paired on" in str(vocabulary(system).bracket(paired, index))
            *passed, accepted = system.candidates(field, pairing, index)
            assert all(system.fault(field, pairing, index, each) for each in passed), seed
            assert system.fault(field, pairing, index, accepted) is None
            assert accepted.pairs == bracket.pairs


@pytest.mark.parametrize(
    ("seed", "words", "criterion"),
    [
        (290, "has already reached the limit of upfloats", "C8"),
        (3414, "earlier upfloats", "C9"),
        (302, "up, as in the round before", "C10"),
    ],
)
def test_dubovs_rarely_deciding_upfloat_criteria(seed, words, criterion):
    assert_enumerated("dubov", [seed])
    event, round_ = invented("dubov", seed)
    paired = Pairer(event).pair(round_)
    objections = (
        paired.why_not(*pair).objection for pair in combinations(paired.field.by_number, 2)
    )
    texts = [str(objection_sentence(paired, each)) for each in objections if each]
    assert any(words in text and text.endswith(f"[Criterion {criterion}]") for text in texts)
