"""The article's simulated figures, against the first events of the runs that it links to.

A figure must lie within the 95% interval of those events. The seed is fixed, so nothing is flaky.
"""

import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tbengine.analysis.systems import Tally, advanced
from tbengine.analysis.systems_asking import DEFAULTS, read_contest
from tbengine.analysis.systems_measures import findings
from tbengine.pairing.directing import recommended_rounds

PATH = Path(__file__).parents[2] / "content/articles/choosing-a-system.md"
ARTICLE = " ".join(PATH.read_text(encoding="utf-8").split())
SIXTEEN, MANY, TWELVE = "sixteen players over seven rounds", "32 players", "Compare it with a Swiss"
EVENTS = {SIXTEEN: 60, MANY: 30, TWELVE: 30}
DUTCH, LEAGUE, MONRAD = "dutch", "shanghai", "kickertool-monrad"


@cache
def run(link):
    query = re.search(rf"\[{link}\]\(/lab/systems/\?([^#)]*)", ARTICLE)[1]
    contest = read_contest(DEFAULTS | dict(parse_qsl(query)) | {"events": str(EVENTS[link])})
    records = advanced(contest, Tally.empty(contest), float("inf")).records
    return dict(zip(contest.systems, map(findings, records), strict=True))


@pytest.mark.parametrize(
    ("words", "link", "systems", "measure", "round_", "figure"),
    [
        ("in about a third of its events", SIXTEEN, [MONRAD], "leaders_met", 2, 33),
        ("about two players in five", SIXTEEN, [LEAGUE], "repeats", 2, 40),
        ("about one in twenty", SIXTEEN, [DUTCH], "repeats", 2, 5),
        ("between a fifth and a quarter in both", SIXTEEN, [DUTCH, LEAGUE], "repeats", 7, 22.5),
        ("a little under two places", SIXTEEN, [DUTCH, LEAGUE, MONRAD], "misplaced", 7, 1.85),
        ("nearly four places out after five", MANY, [DUTCH], "misplaced", 5, 3.85),
        ("still more than three after nine", MANY, [DUTCH], "misplaced", 9, 3.4),
    ],
)
def test_a_figure_is_the_simulations(words, link, systems, measure, round_, figure):
    assert words in ARTICLE
    for system in systems:
        found = getattr(run(link)[system], measure)[round_ - 1]
        assert found.low <= figure <= found.high


def test_monrad_has_the_close_games_and_the_big_one_early():
    found = run(SIXTEEN)
    for other in (found[DUTCH], found[LEAGUE]):
        assert 2 * found[MONRAD].rating_gaps[1].high < other.rating_gaps[1].low
        assert found[MONRAD].leaders_met[1].is_above(other.leaders_met[1])
        met = [0, *(each.value for each in other.leaders_met)]
        assert max(range(1, 8), key=lambda round_: met[round_] - met[round_ - 1]) in (3, 4)


def test_the_final_orders_are_within_the_margin_of_error():
    last = [each.misplaced[-1] for each in run(SIXTEEN).values()]
    assert not any(one.is_above(other) for one in last for other in last)


def test_score_gaps_climb_after_four_rounds():
    for found in run(SIXTEEN).values():
        gaps = [each.value for each in found.score_gaps]
        assert max(gaps[:4]) < 0.25
        assert gaps[4] > 2 * gaps[3]
        assert gaps[6] > 0.7


@pytest.mark.parametrize(("link", "halvings"), [(SIXTEEN, 4), (MANY, 5)])
def test_a_sole_leader_is_likeliest_as_the_perfect_scores_run_out(link, halvings):
    shares = [each.value for each in run(link)[DUTCH].sole_leader]
    assert shares[halvings - 1] == max(shares)


def test_a_round_robin_gives_a_truer_order():
    assert run(TWELVE)[DUTCH].misplaced[-1].is_above(run(TWELVE)["berger"].misplaced[-1])


def test_the_table_of_rounds_is_the_labs_advice():
    rows = re.findall(r"\| (\d+) to (\d+) \| (\d+) \| (\d+) or (\d+) \|", ARTICLE)
    assert len(rows) == 4
    for fewest, most, *rounds in (map(int, row) for row in rows):
        for entries in (fewest, most):
            assert list(recommended_rounds(DUTCH, entries)) == rounds
