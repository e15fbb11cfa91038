"""Whatever an address holds, the answer is a page or a refusal with its cause."""

import random

import pytest

from tests.workbench.articles import only_article
from tests.workbench.html import read

SOUND = {
    "tiebreaks": [
        "DE",
        "PTS",
        "DE DE/P BH/C9",
        "ARO/M2 TPR APPO",
        "TPN/R",
        "FB KS PS/C1",
        "AOB",
        "GOALS RND",
        "EDEBB TBR SSSC",
        "GPTS BC EGMSB/C2",
    ],
    "regime": ["swiss", "round-robin"],
    "edition": ["pre-2023", "2023", "2026"],
    "readings": ["text", "reference"],
    "round": ["0", "1", "2", "200"],
    "scoring": ["3-1-0", "999.99-0-0"],
    "pab": ["0", "999"],
    "unrated": ["0", "9999"],
    "rev": ["1"],
    "edits": ["r1.1.A", "r1.1v2.x-x", "r3.1w2.U-U", "rating.1.0", "r1.3b5.0-0,r2.3.Z,r3.3.F"],
    "undone": ["r2.1.H"],
    "sort": ["number", "1", "999999"],
    "page": ["2", "999999"],
    "view": ["crosstable", "rounds", "standings"],
    "cells": ["signs"],
    "q": ["a"],
    "open": ["all", "DE", "DE.2", "PTS"],
    "suppose": ["3v5.1", "1v2.h", "3v7.0,1v999999.1", "0v3.1"],
    "cell": ["1.1", "3.6", "rating.1", "lot.1", "playoff.3"],
    "place1": ["1"],
    "goals": ["7:4"],
    "match": ["1.1", "3.5", "9.2"],
    "primary": ["GP"],
    "match_scoring": ["3-1-0"],
    "set": ["1-0", "H", "1", "H-H", "1-1", "x", "2000"],
    "against": ["1", "2", "999999"],
    "colour": ["w", "v"],
    "add": ["WIN", "PTS"],
    "a": ["1", "a"],
    "b": ["1", "2"],
    "step": ["2", "999"],
    "player": ["1", "8"],
    "guess": ["tie", "1"],
}
ODD = [
    *("", " ", "0", "-1", "1.5", "1e9", "NaN", "²", "٣", "9" * 5000, "\0", "\r\n", ",", "/"),
    *("{0}", "%s", "<img src=x>", "\u202e", "r0.0.U", "r1.1w1.1-0", "rating.1.99999", "BH/C"),
    "BH/C" + "9" * 5000,
    "WIN " * 300,
]
PAGES = [
    ("{root}", ""),
    ("{root}players/3/", ""),
    ("{root}why/3/5/", ""),
    ("/events/direct-encounter/why/3/7/", ""),
    ("/learn/trial/", "all-"),
    ("/events/club-league/why/3/6/", ""),
]
ARTICLE = """---
title: Every part
summary: One figure.
---

/// figure | all
    event: direct-encounter
    show: crosstable verdict working encounter
    switch: {round: [8, 9], regime: [swiss]}
///
"""


@pytest.fixture(autouse=True)
def _article(settings, tmp_path):
    only_article(settings, tmp_path, ARTICLE)


def check(client, path, prefix, query):
    response = client.get(path, {prefix + name: query[name] for name in query}, follow=True)
    assert response.status_code in (200, 404, 414, 422), query
    assert b"<img" not in response.content, query
    if response.status_code != 200:
        assert read(response, response.status_code).one(".errors").text, query


@pytest.mark.parametrize(("path", "prefix"), [PAGES[2], PAGES[4]])
def test_every_odd_value_of_every_parameter(client, root, path, prefix):
    for name in SOUND:
        beside = {"cell": "1.1", "set": "1-0"} if name in ("set", "against", "colour") else {}
        for value in ODD:
            check(client, path.format(root=root), prefix, {**beside, name: value})


@pytest.mark.parametrize(("path", "prefix"), PAGES)
def test_extreme_values_together(client, root, path, prefix):
    chance = random.Random(path)
    for _ in range(100):
        names = {*chance.sample(list(SOUND), 5), *chance.sample(["tiebreaks", "edits", "round"], 2)}
        query = {name: chance.choice(SOUND[name]) for name in sorted(names)}
        check(client, path.format(root=root), prefix, query)


@pytest.mark.parametrize("ending", ["why/1/1/", "why/1/1/?open=all", "?a=1&b=Ada"])
def test_nobody_is_compared_with_themselves(client, root, ending):
    assert read(client.get(root + ending), 422).one(".errors").text
