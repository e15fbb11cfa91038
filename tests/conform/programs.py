"""Programs to test the kit on: right ones, and ones with a single fault."""

import json

from tbengine.analysis.diagnosis.variants import Trials, variants
from tbengine.conform.answers import Standings
from tbengine.conform.imitating import standings_of
from tbengine.conform.judging import judge
from tbengine.conform.report import Origin, Run, Tally
from tbengine.conform.suite import suite
from tbengine.pairing.steps import Proposal


def ranking_program(*mistakes):
    """It follows these variants of the diagnosis, by their keys, wherever they apply."""

    def answer(case):
        cause = [v for v in variants(case.ranking, case.tiebreaks) if v.key in mistakes]
        if not cause:
            return standings_of(case.ranking)
        wrong = Trials(case.ranking).ranking(case.tiebreaks, tuple(cause))
        for level, descriptor in enumerate(case.tiebreaks):
            alone = not wrong.entries[level].group_rule
            if alone and not any(v.touches(descriptor) for v in cause):
                wrong.values[level] = case.ranking.values[level]  # only to save time
        return standings_of(wrong)

    return answer


def pairing_program(system=None):
    return lambda case: Proposal.of((system or case.paired.system).pair(case.paired.field))


def as_output(answer):
    if isinstance(answer, Standings):
        rows = [
            {
                "number": number,
                "rank": rank,
                "values": [None if c[number] is None else str(c[number]) for c in answer.columns],
            }
            for number, rank in answer.ranks.items()
        ]
        return json.dumps({"competitors": rows}).encode()
    return json.dumps({"pairs": [*answer.pairs, *((n, 0) for n in answer.byes)]}).encode()


def output_of(case, mistake=""):
    return as_output((pairing_program() if case.system else ranking_program(mistake))(case))


def report_on(program, scope, cases=None, *, again=True):
    """`again` lets the kit ask the program about smaller events."""
    tally = Tally()
    for case in suite(scope) if cases is None else cases:
        tally.add(judge(case, program(case)))
    return tally.report(Run(Origin.SUITE, scope), program if again else None)
