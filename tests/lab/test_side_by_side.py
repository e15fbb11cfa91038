import re
from decimal import Decimal
from html import unescape

import pytest

from explainers.answers import pieces
from explainers.events.written import as_trf
from tbengine import read
from tbengine.analysis.systems import SYSTEMS, Contest, Tally, advanced, played_out, strengths_in
from tbengine.analysis.systems_measures import Estimate, Mean, Record, count_in, findings
from tbengine.narrate.systems import contrast, whole_percent
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tests.lab.conftest import text

RATINGS = (2000, 1900, 1800, 1700, 1600, 1500, 1400, 1300)
ADDRESS = "/lab/systems/?systems=dutch&systems=kickertool-monrad&entrants=8&rounds=3&events=10"


def values(estimates):
    return [each.value for each in estimates]


def test_the_measures_of_an_event_worked_by_hand():
    table = """
        1 Ada 2000 | 3w1 2w0
        2 Ben 1900 | 4b1 1b1
        3 Cy  1800 | 1b0 4w=
        4 Dot 1500 | 2w0 3b=
    """
    record = Record.empty(2)
    count_in(record, read(as_trf("", table).encode()), {1: 4, 2: 3, 3: 2, 4: 1}, "PTS")
    found = findings(record)
    assert values(found.rating_gaps) == [300, 200]
    assert values(found.score_gaps) == [0, 0]
    assert values(found.repeats) == [0, 50]  # Ada and Ben
    assert found.unbalanced.value == 50
    # Places 1½ 1½ 3½ 3½, and then 2 1 3½ 3½, against 1 2 3 4.
    assert values(found.misplaced) == [Decimal("0.5"), Decimal("0.75")]
    assert values(found.leaders_met) == values(found.sole_leader) == [0, 100]
    assert found.strongest_won.value == 0


def test_an_interval_is_students():
    mean = Mean()
    for value in range(1, 11):
        mean.add(value)
    found = mean.estimate(10)  # s = 3.028, and the tables give t = 2.262
    assert found.value == Decimal("5.5")
    assert abs(found.high - Decimal("7.666")) < Decimal("0.01")


def test_systems_differ_only_where_their_intervals_do_not_meet():
    low, near, far = (Estimate(*map(Decimal, (n, n - 5, n + 5))) for n in (40, 48, 60))
    assert "too close" in contrast({"dutch": low, "dubov": near}, whole_percent)
    assert "to 60% (Dubov system)" in contrast({"dutch": low, "dubov": far}, whole_percent)


@pytest.mark.parametrize("key", SYSTEMS)
def test_every_round_is_its_systems_own(key):
    event = played_out(Contest(RATINGS[:7], (key,), 3), key, 0)
    assert Pairer(event).system.key == key.removesuffix("-baku")
    assert {check.verdict for check in Pairer(event).checks()} == {Verdict.AGREES}


def test_pieces_give_the_same_sums_as_one_run_and_seeds_differ():
    contest = Contest(RATINGS, ("dutch", "shanghai"), 3, events=3)
    tally = Tally.empty(contest)
    while tally.events < 3:
        tally = advanced(contest, tally, 0)
    assert tally == advanced(contest, Tally.empty(contest), 60)
    assert strengths_in(contest, 0) != strengths_in(contest, 1)


def test_monrad_makes_closer_second_rounds_than_the_dutch_style():
    contest = Contest(RATINGS, ("kickertool-monrad", "kickertool-dutch"), 2, draws=0, events=30)
    monrad, dutch = map(findings, advanced(contest, Tally.empty(contest), 60).records)
    assert monrad.rating_gaps[0].value == dutch.rating_gaps[0].value == 400
    assert dutch.rating_gaps[1].is_above(monrad.rating_gaps[1])


def test_an_event_that_cannot_be_finished_is_counted_and_left_out():
    contest = Contest(RATINGS[:4], ("dutch",), 4, events=2)  # four players have only three rounds
    [record] = advanced(contest, Tally.empty(contest), 60).records
    assert (record.stuck, record.events) == (2, 0)


def test_the_page_goes_on_in_pieces_and_trusts_only_its_own_sums(client, monkeypatch):
    whole = text(client.get(ADDRESS + "&whole=1"))
    assert "Each system played 10 simulated events" in whole
    monkeypatch.setattr(pieces, "SECONDS_A_REQUEST", 0)
    so_far = ""
    for _piece in range(20):
        response = client.get(f"{ADDRESS}&so_far={so_far}", headers={"HX-Request": "true"})
        if found := re.search(r'name="so_far" value="(.*?)"', response.content.decode()):
            so_far = unescape(found[1])
    assert " ".join(text(response).split()) in " ".join(whole.split())
    assert response.content.count(b"<figure") == 6
    assert "0 of 10 events" in text(client.get(f"{ADDRESS}&seed=2&so_far={so_far}"))


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("systems=lim", "lim"),
        ("systems=" + ",".join(SYSTEMS), "at most 5"),
        ("ratings=2000,1900,strong,1500", "“strong” is not a rating"),
        ("ratings=2000,1900,1800", "this list has 3"),
        ("entrants=8&rounds=7", "more than 6 rounds"),
        ("entrants=40&systems=berger", "20 players at most"),
        ("events=1", "from 10"),
    ],
)
def test_a_bad_contest_is_refused(client, query, reason):
    response = client.get(f"/lab/systems/?{query}")
    assert response.status_code == 422
    assert reason in text(response)
