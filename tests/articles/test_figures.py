"""Figures on Otto Milvang's ten players, where Hans (8) is 4th and John (10) 5th."""

import pytest

from tests.workbench.articles import only_article
from tests.workbench.html import read

PAGE = "/learn/trial/"
GINA_WINS = "r9.7w3.1-0"
SOURCE = f"""---
title: Trial
summary: Three figures.
---

/// figure | steps
    event: direct-encounter
    show: crosstable encounter
    regimes: [round-robin, swiss]
    try:
      Gina wins: {GINA_WINS}
///

/// figure | quiz
    event: direct-encounter
    show: standings verdict
    players: [John, Hans]
    ask: true
///

/// figure | bill
    event: direct-encounter
    show: rounds working
    players: [Alex]
    tiebreaks: WIN SB
    open: SB
    edits: r1.1w10.0-1
    switch: {{round: [1, 9]}}
///
"""


@pytest.fixture
def figure(client, settings, tmp_path):
    only_article(settings, tmp_path, SOURCE)
    return lambda name, link=PAGE: read(client.get(link, follow=True)).one(f"#figure-{name}")


def test_the_swiss_stays_on_its_last_table_and_a_step_too_far_is_the_last(figure):
    round_robin, swiss = figure("steps", f"{PAGE}?steps-step=9").all(".side")
    rungs = [rung.text for rung in round_robin.one(".current").one(".ladder").all("li")]
    assert rungs == ["1 Hans", "2 John", "3 Dave", "4 Elsa", "5 Gina", "6 Carl"]
    assert "stopped at table 2" in swiss.text


def test_an_edit_stays_in_its_figure_and_goes_with_it_to_the_workbench(figure):
    link = figure("steps").link("Gina wins")
    assert link == f"{PAGE}?steps-edits={GINA_WINS}#figure-steps"
    assert GINA_WINS in figure("steps", link).link("Open it in the workbench")
    assert not figure("bill", link).all(".edited")
    assert f"steps-edits={GINA_WINS}" in figure("bill", link).link("After round 1")


def test_a_question_does_not_give_its_answer_away(figure):
    asking = figure("quiz")
    assert not asking.all(".verdict")
    assert asking.values(8) == ["4"]
    ranks = {row["data-player"]: row.one(".rank").text for row in asking.all("@data-player")}
    assert ranks["8"] == ranks["10"] == "4–9"
    assert [n for n in asking.order if n in (3, 8, 10)] == [3, 8, 10]


@pytest.mark.parametrize(("guess", "reply"), [(8, "Yes."), (10, "Not this time.")])
def test_a_guess_is_marked(figure, guess, reply):
    answered = figure("quiz", f"{PAGE}?quiz-guess={guess}")
    assert answered.one(".guessed").text == reply
    assert "Hans is above John" in answered.one(".verdict").text


def test_the_authors_edits_are_the_starting_point(figure):
    bill = figure("bill")
    assert bill.values(1)[:2] == ["5½", "3"]
    assert not bill.all(".changed")
    assert figure("bill", bill.link("After round 1")).values(1)[0] == "0"


def test_a_name_opens_its_working_in_the_figure(figure):
    assert figure("bill", figure("bill").link("Beth")).one(".whose").text == "Beth"


def test_a_fault_spoils_only_its_own_figure(figure, client):
    page = read(client.get(PAGE, {"steps-edits": "oops", "quiz-guess": "8"}), 422)
    assert "oops" in page.one("#figure-steps").one(".errors").text
    assert page.one("#figure-quiz").all(".verdict")
    assert page.link("Show the figure as it was") == f"{PAGE}?quiz-guess=8#figure-steps"
