"""The pairing topics, against the rules worked from the bare results. `TRAINER_SEEDS` runs more."""

import os
from itertools import permutations

import pytest

from tbengine.narrate.exercises.feedback import SLIPS, cell_hint, comments
from tbengine.narrate.exercises.solutions import solution
from tbengine.pairing.pairer import Pairer
from tbengine.training.marking import Status, mark, mistaken_answers
from tbengine.training.problems import spec_of
from tbengine.training.recipes import LEVELS
from tbengine.training.situations import problem_for
from tbengine.training.topics import TOPICS
from tests.training.judging import PLAYED, records
from tests.training.keys import answer_key, as_typed

SEEDS = range(int(os.environ.get("TRAINER_SEEDS", "3")))
ON_PAIRING = [slug for slug, topic in TOPICS.items() if topic.on_pairing]
HALVES = {"1": 2, "+": 2, "U": 2, "F": 2, "=": 1, "H": 1}


def problems(slug):
    for level in LEVELS:
        for seed in SEEDS:
            problem = problem_for(spec_of(slug, level, seed=seed))
            key = {name: int(typed) for name, typed in answer_key(problem).items()}
            yield problem, records(problem.ranking.event), key


def halves(rounds):
    return sum(HALVES.get(result, 0) for *_, result in rounds)


def played(rounds):
    return "".join(colour for _, colour, result in rounds if result in PLAYED)


def due(rounds):
    """The colour, and 1 to 3 for mild to absolute."""
    had = played(rounds)
    lead = had.count("w") - had.count("b")
    for white, black, strength in (
        (lead < -1, lead > 1, 3),
        (had.endswith("bb"), had.endswith("ww"), 3),
        (lead < 0, lead > 0, 2),
        (had.endswith("b"), had.endswith("w"), 1),
    ):
        if white or black:
            return "w" if white else "b", strength
    return "", 0


def test_preferences():
    for problem, table, key in problems("colour-preference"):
        for n in problem.subjects:
            colour, strength = due(table[n])
            assert key[f"preference-{n}"] == strength + 3 * (colour == "b")
            assert key[f"colours-{n}"] == sum(1 if c == "w" else -1 for c in played(table[n]))


def test_colours():
    for problem, table, key in problems("colour-allocation"):
        for a, b in zip(problem.subjects[::2], problem.subjects[1::2], strict=True):
            assert (-halves(table[a]), a) < (-halves(table[b]), b)
            (first, own), (second, theirs) = due(table[a]), due(table[b])
            back = zip(played(table[a])[::-1], played(table[b])[::-1], strict=False)
            swapped = next((y for x, y in back if x != y), None)
            if first != second:
                rule, white = 1, first == "w" or second == "b"
            elif own != theirs:
                rule, white = 2, (first == "w") == (own > theirs)
            else:
                rule, white = (3, swapped == "w") if swapped else (4, first == "w")
            assert (key[f"rule-{a}-{b}"], key[f"white-{a}-{b}"]) == (rule, a if white else b)


def test_the_bye_follows_from_the_results_alone():
    for _problem, table, key in problems("who-gets-the-bye"):
        claims = {
            n: (halves(rounds), len(rounds) - len(played(rounds)))
            for n, rounds in table.items()
            if not any(result in "U+F" for *_, result in rounds)
        }
        assert [n for n in claims if claims[n] == min(claims.values())] == [key["bye"]]


@pytest.mark.parametrize("slug", ["bracket", "moved-down"])
def test_a_bracket_is_legal_and_no_other_denies_fewer_preferences(slug):
    for problem, table, key in problems(slug):

        def faults(pairs, table=table):
            met = any(o == b and r in PLAYED for a, b in pairs for o, _, r in table[a])
            dues = [(due(table[a]), due(table[b])) for a, b in pairs]
            weaker = [min(one[1], other[1]) for one, other in dues if one[0] == other[0] != ""]
            return met or 3 in weaker, len(weaker), weaker.count(2)

        members = problem.subjects
        moved = [n for n in members if halves(table[n]) > halves(table[members[-1]])]
        assert len(moved) == (slug == "moved-down")
        ours = [(n, key[f"opponent-{n}"]) for n in members if n < key[f"opponent-{n}"]]
        orders = [o for o in permutations(members) if not moved or o[0] == moved[0]]
        best = min(faults([*zip(o[::2], o[1::2], strict=False)]) for o in orders)
        assert (len(ours), faults(ours), best[0]) == (len(members) // 2, best, False)


@pytest.mark.parametrize("slug", ON_PAIRING)
def test_the_event_is_rightly_paired_and_every_mistake_is_named(slug):
    for problem, _table, _key in problems(slug):
        assert {each.verdict for each in Pairer(problem.ranking.event).checks()} == {"agrees"}
        key, mistakes = answer_key(problem), mistaken_answers(problem)
        marking = mark(problem, key)
        assert marking.count(Status.RIGHT) == marking.out_of
        right = {name: made.blank.answer for name, made in marking.cells.items()}
        for blank in (made.blank for made in marking.cells.values() if made.blank.follow):
            assert blank.follow(right) in (None, blank.answer)
        assert next(iter(mistakes)).key == problem.trap
        for slip, changed in mistakes.items():
            marking = mark(problem, key | {name: as_typed(v) for name, v in changed.items()})
            assert slip.key in SLIPS
            assert any(slip in made.slips for made in marking.cells.values()), problem.spec
            assert "That is what you get" in comments(problem, marking)[0].text
            assert cell_hint(problem, marking)
        assert solution(problem).remarks


def test_a_wrong_pair_costs_one_mark_and_not_two():
    problem = problem_for(spec_of("bracket", 1, seed=1))
    key, (top, *others) = answer_key(problem), problem.subjects
    other = next(n for n in others if str(n) != key[f"opponent-{top}"])
    marking = mark(problem, key | {f"opponent-{top}": str(other), f"opponent-{other}": str(top)})
    assert marking.cells[f"opponent-{top}"].status is Status.WRONG
    assert marking.cells[f"opponent-{other}"].status is Status.CARRIED


@pytest.mark.parametrize("typed", ["-", "½", "900", "x"])
def test_an_odd_colour_difference_does_not_excuse_a_wrong_preference(typed):
    problem = problem_for(spec_of("colour-preference", 1, seed=1))
    n = problem.subjects[0]
    marking = mark(problem, {f"colours-{n}": typed, f"preference-{n}": "0"})
    assert marking.marks == 0
