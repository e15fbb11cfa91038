"""Prints the table of `tbengine.conform.landmarks`: python -m tests.conform.find_landmarks"""

from itertools import count, islice

from tbengine.conform.lapses import lapses, without
from tbengine.conform.legality import is_legal
from tbengine.conform.rounds import after_lots, called_on, rounds_of, small_recipe, turns_on
from tbengine.pairing.dutch.system import DUTCH, DUTCH_2017
from tbengine.pairing.steps import Rule

EACH = 3
# No candidate has two byes, and "colour" is only the heading of the colour rules.
NEVER = {Rule.ONE_BYE, Rule.COLOUR}


def candidates(key):
    for seed in range(300):
        recipe = small_recipe(key, seed)
        if seed >= 100 or recipe.entrants <= 10:  # a common rule deserves a small event
            yield from (((seed, case.round), case) for case in rounds_of(recipe, seed))
    for seed in range(30_000):
        if case := after_lots(key, seed):
            yield (seed, 0), case


def landmarks(system):
    found = {rule: [] for rule in system.articles if rule not in NEVER}
    left_out = lapses(system.key)
    for place, case in candidates(system.key):
        wanted = [r for r, own in found.items() if len(own) < EACH and place[0] not in dict(own)]
        if all(len(own) == EACH for own in found.values()):
            break
        plain = called_on(case.paired) if {*wanted} - {*left_out} else ()
        for rule in wanted:
            if turns_on(case.paired, rule) if rule in left_out else rule in plain:
                found[rule].append(place)
    return found


def for_teams(rule):
    for seed in count():
        for case in rounds_of(small_recipe("team", seed), seed):
            wanted = without(case.paired.system, rule) and is_legal(case.event, case.round - 1)
            if wanted and turns_on(case.paired, rule):
                yield seed, case.round


if __name__ == "__main__":
    for system in (DUTCH, DUTCH_2017):
        print(f'    "{system.key}": {{')
        for rule, own in landmarks(system).items():
            print(f"        {type(rule).__name__}.{rule.name}: {tuple(own)},")
        print("    },", flush=True)
    places = tuple(islice(for_teams(Rule.STRONG_PREFERENCES), EACH))
    print(f'    "team": {{Rule.STRONG_PREFERENCES: {places}}},')
