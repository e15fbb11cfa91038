"""Every topic on tie-breaks and level, over a few seeds. `TRAINER_SEEDS=200` runs them all."""

import os

import pytest

from tbengine.model.limits import time_limit
from tbengine.narrate.causes import CAUSES
from tbengine.narrate.exercises.feedback import SLIPS
from tbengine.training.marking import Status, mark, mistaken_answers
from tbengine.training.problems import spec_of
from tbengine.training.recipes import LEVELS, ON_PAIRING, Kind
from tbengine.training.situations import generate
from tbengine.training.topics import TIEBREAK_TOPICS as TOPICS
from tests.training.judging import PLAYED, check_legal, likeness, records
from tests.training.keys import answer_key, as_typed

SEEDS = range(int(os.environ.get("TRAINER_SEEDS", "4")))
POINTS = {"1": 2, "+": 2, "U": 2, "F": 2, "=": 1, "H": 1}  # in halves


def halves(rounds):
    return sum(POINTS.get(result, 0) for _opponent, _colour, result in rounds)


def has(letter):
    return lambda table, asked: any(r == letter for n in asked for _o, _c, r in table[n])


def opponent_ended_with(letters):
    return lambda table, asked: any(
        other and table[other][-1][2] in letters for n in asked for other, _c, _r in table[n]
    )


def some_have_not_met(table, asked):
    met = [other for n in asked for other, _c, r in table[n] if other in asked and r in PLAYED]
    return 0 < len(met) < len(asked) * (len(asked) - 1)


def bye_above_the_cap(table, asked):
    return any(halves(table[n]) > len(table[n]) and any(not o for o, *_ in table[n]) for n in asked)


def forfeit_with_a_weaker(table, asked):
    return any(
        r in "+-" and halves(table[o]) < halves(table[n]) for n in asked for o, _c, r in table[n]
    )


def bye_above_an_opponent(table, asked):
    return any(
        any(r in "HZA" for _o, _c, r in table[n])
        and min(halves(table[o]) for o, *_ in table[n] if o) < halves(table[n])
        for n in asked
    )


# What the bare results must hold, where a topic's title promises something about them.
SITUATIONS = {
    "allocated-bye": has("U"),
    "full-point-bye": has("F"),
    "half-point-bye": has("H"),
    "zero-point-bye": has("Z"),
    "late-entry": lambda table, asked: any(table[n][0][2] == "A" for n in asked),
    "forfeit-win": has("+"),
    "forfeit-loss": has("-"),
    "round-robin-forfeit": has("+"),
    "withdrawal": opponent_ended_with("A"),
    "last-round-forfeit": opponent_ended_with("-"),
    "bye-cap": bye_above_the_cap,
    "forfeit-cap": forfeit_with_a_weaker,
    "bye-cut-first": bye_above_an_opponent,
    "encounter-stops": some_have_not_met,
    "encounter-uncatchable": some_have_not_met,
    "encounter-forfeit": lambda table, asked: any(
        r == "+" and o in asked for n in asked for o, _c, r in table[n]
    ),
    "unrated": lambda table, asked: any(o == len(table) for n in asked for o, *_ in table[n]),
}


def check(spec):
    with time_limit(60):
        problem = generate(spec)
    check_legal(problem.ranking.event)
    if shows := SITUATIONS.get(spec.topic):
        assert shows(records(problem.ranking.event), problem.subjects), spec
    key = answer_key(problem)
    marking = mark(problem, key)
    assert marking.count(Status.RIGHT) == marking.out_of > 0, spec
    assert mark(problem, {}).marks == 0
    right = {name: made.blank.answer for name, made in marking.cells.items()}
    for blank in (made.blank for made in marking.cells.values() if made.blank.follow):
        # With nothing to carry forward, no other answer may earn the mark.
        followed = blank.follow(right)
        assert followed is None or blank.same(followed, blank.answer, right), (spec, blank.key)
    mistakes = mistaken_answers(problem)
    assert not problem.trap or problem.trap in {slip.key for slip in mistakes}, spec
    for slip, changed in mistakes.items():
        assert slip.key in SLIPS or slip.key in CAUSES or slip.name == "edition"
        marking = mark(problem, key | {name: as_typed(value) for name, value in changed.items()})
        assert any(slip in made.slips for made in marking.cells.values()), (spec, slip.key)
    return problem


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("slug", TOPICS)
def test_a_topic_shows_its_point_and_is_marked_rightly(slug, level):
    topic = TOPICS[slug]
    events = [check(spec_of(slug, level, seed=seed)).ranking.event for seed in SEEDS]
    assert len({likeness(event) for event in events}) >= len(SEEDS) * 95 // 100
    others = [(kind, edition) for kind in topic.kinds for edition in topic.editions][1:]
    for seed in SEEDS[::40]:
        for kind, edition in others:
            check(spec_of(slug, level, edition, seed, kind))


def test_every_tiebreak_of_fides_has_a_topic():
    asked = {
        recipe.tiebreaks.split()[-1].split("/")[0].split(":")[0]
        for topic in TOPICS.values()
        for recipe in topic.recipes
    }
    individual = "DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG"
    teams = "MPTS GPTS MPvGP BC TBR BBE EMMSB EMGSB EGMSB EGGSB EDE EDEBT EDEBB EDET EDEB SSSC"
    assert asked == {"PTS", *individual.split(), *teams.split()}
    assert {kind for topic in TOPICS.values() for kind in topic.kinds} == set(Kind) - ON_PAIRING
