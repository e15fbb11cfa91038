"""The check of all an event's rounds, and the links to it."""

import pytest

from explainers.answers import pieces
from explainers.events.examples import examples
from tests.rounds.samples import EIGHT, ROUND_TWO, TAMPERED_TWO, trf, with_round
from tests.workbench.html import read
from tests.workbench.samples import upload

RIGHT, TAMPERED = with_round(EIGHT, ROUND_TWO), with_round(EIGHT, TAMPERED_TWO)


def verdicts(page):
    return [line.one("b").text for line in page.all(".round-line")]


@pytest.mark.parametrize(
    ("table", "expected", "summary"),
    [
        (RIGHT, ["agrees", "agrees"], "Both rounds are paired as the rules say."),
        (TAMPERED, ["agrees", "wrong"], "Round 2 is paired wrongly."),
    ],
    ids=["right", "tampered"],
)
def test_each_round_gets_a_verdict(client, stored, table, expected, summary):
    page = read(client.get(f"{stored(table)}rounds/"))
    assert verdicts(page) == expected
    assert page.one(".round-summary").text == summary


def test_a_long_check_comes_round_by_round_or_whole(client, stored, monkeypatch):
    monkeypatch.setattr(pieces, "SECONDS_A_REQUEST", 0)
    monkeypatch.setattr(pieces, "QUICK_RESULTS", 0)
    swapped = TAMPERED.replace("| 5w", "| 5b").replace("| 1b", "| 1w")
    path = stored(swapped, "192 FIDE_DUTCH\n142 5\n152 W") + "rounds/"
    page = first = read(client.get(path))
    seen = []
    while more := page.all(".more"):
        assert not page.all(".round-summary")
        page = read(client.get(path, more[0].fields(), headers={"HX-Request": "true"}))
        seen.append(verdicts(page))
    assert seen == [["wrong"], ["wrong"]]
    assert page.one(".round-summary").text == "Rounds 1 and 2 are paired wrongly."
    assert verdicts(read(client.get(path, first.one(".more").fields()))) == ["wrong", "wrong"]


def test_a_round_with_too_little_data_is_not_checked(client, db):
    colourless = trf(TAMPERED).replace("   5 w 1", "   5 - 1").replace("   1 b 0", "   1 - 0")
    page = read(client.get(f"{upload(client, colourless)}rounds/"))
    assert verdicts(page)[1] == "not checked"
    assert "which colour Ana had in round 1" in page.text
    assert "One round could not be checked." in page.one(".round-summary").text


@pytest.mark.parametrize("slug", [slug for slug, each in examples().items() if each.listed])
def test_no_example_is_called_wrong(client, slug):
    system = "team" if "league" in slug or "team" in slug else "dutch"
    for query in ({}, {"system": system}):
        page = read(client.get(f"/events/{slug}/rounds/", {**query, "whole": "1"}))
        assert not page.all(".verdict-wrong")
        if page.all(".verdict-differs"):
            assert "one of our examples" in page.one(".round-summary").text


def test_the_example_of_the_dutch_system_agrees_in_every_round(client):
    page = read(client.get("/events/harbour-open/rounds/", {"whole": "1"}))
    assert "All 6 rounds are paired as the rules say." in page.one(".round-summary").text


def test_the_workbench_and_a_players_working_lead_here(client, stored):
    root = stored(RIGHT)
    page = read(client.get(f"{root}players/3/"))
    assert page.link("Check pairings") == f"{root}rounds/"
    assert page.link("Pair the next round") == f"{root}rounds/3/"
    told = read(client.get(page.one("#own-pairings").link("2"))).one(".told")
    assert "Cleo meets Fay" in told.text
    finished = read(client.get(stored(RIGHT, "192 FIDE_DUTCH\n142 2")))
    assert "Pair the next round" not in finished.text
