import re

import pytest

from explainers.trainer import sitting
from tbengine.training.exams import exam_of
from tbengine.training.situations import problem_for
from tests.training.keys import answer_key

PAPER = "/train/exam/v1/short/1/2026/7/"
NOON = 1_800_000_000


def right_answers(exam):
    """By the name of the field. A cut is a list of rounds."""
    return {
        f"q{number}-{key}": text.split()
        for number, spec in enumerate(exam.questions, 1)
        for key, text in answer_key(problem_for(spec)).items()
    }


@pytest.fixture(autouse=True)
def _at_noon(monkeypatch):
    monkeypatch.setattr(sitting, "now", lambda: NOON)


@pytest.fixture
def answers():
    return right_answers(exam_of("short", 1, "2026", 7))


def test_starting_deals_a_paper_and_starts_the_clock(client):
    link = client.get("/train/exam/?start=now").url
    assert re.fullmatch(rf"/train/exam/v1/full/2/2026/\d+/\?started={NOON}", link)


def test_a_link_for_a_class_shows_no_question_until_it_is_started(client):
    link = client.get("/train/exam/?paper=teams&level=3&edition=2023&start=later").url
    assert re.fullmatch(r"/train/exam/v1/teams/3/2023/\d+/", link)
    assert "<table" not in client.get(link).text
    assert client.get(link + "?start=now").url == f"{link}?started={NOON}"


@pytest.mark.parametrize(("ago", "face", "over"), [(61, "13:59", False), (965, "1:05", True)])
def test_the_clock_runs_from_the_start_in_the_address(client, ago, face, over):
    response = client.get(PAPER, {"started": NOON - ago})
    assert f">{face}</b>" in response.text
    assert ("exam-bar over" in response.text) == over
    assert "no-store" in response["Cache-Control"]


def test_nothing_tells_right_from_wrong_before_the_end(client, answers):
    def without_the_typing(typed):
        html = client.get(PAPER, {"started": NOON, **typed}).text
        return re.sub(r' value="[^"]*"| checked| selected', "", html)

    blank = without_the_typing({})
    assert blank == without_the_typing(answers) == without_the_typing(dict.fromkeys(answers, "77"))
    assert not re.search("exercise-solution|exercise-result|filled|data-topic", blank)


@pytest.mark.parametrize("paper", ["short", "full", "teams"])
@pytest.mark.parametrize(("level", "edition"), [(1, "2023"), (3, "2026")])
def test_the_key_earns_every_mark(client, paper, level, edition):
    exam = exam_of(paper, level, edition, 3)
    query = {"started": NOON - 600, "finish": "checked", **right_answers(exam)}
    html = client.get(f"/train/exam/v1/{paper}/{level}/{edition}/3/", query, follow=True).text
    assert all(text in html for text in ("marks: 100%", "That is a pass", "took 10 minutes"))
    assert html.count('class="exercise-solution') == len(exam.questions)


def test_a_late_paper_is_marked_but_does_not_pass(client, answers):
    html = client.get(PAPER, {"started": NOON - 901, "ended": NOON, **answers}).text
    assert "not within the time" in html
    assert "You took 16 minutes, and 15 were allowed" in html


def test_an_unreadable_entry_is_pointed_out_before_marking_and_stays_text(client, answers):
    query = {"started": NOON, **answers, next(iter(answers)): "<b>x"}
    html = client.get(PAPER, query | {"finish": "checked"}).text
    assert "“&lt;b&gt;x” cannot be read" in html
    assert "<b>x" not in html
    assert "exercise-solution" not in html
    assert f"ended={NOON}" in client.get(PAPER, query | {"finish": "anyway"}).url


def test_what_to_revise_has_only_the_missed_and_the_weakest_first(client, answers):
    kept = {name: text for name, text in answers.items() if not name.startswith("q3-")}
    del kept[next(iter(kept))]
    html = client.get(PAPER, {"started": NOON, "ended": NOON, **kept}).text
    topics = [spec.topic for spec in exam_of("short", 1, "2026", 7).questions]
    assert re.findall(r"/train/new/\?topic=([\w-]+)", html) == [topics[2], topics[0]]


@pytest.mark.parametrize(
    "clock", ["started=soon", f"started={NOON + 999}", f"started={NOON}&ended={NOON - 1}"]
)
def test_a_broken_clock_is_named_and_the_answers_are_kept(client, clock):
    response = client.get(f"{PAPER}?{clock}&q1-x=3")
    assert response.status_code == 422
    assert "cannot be a time" in response.text
    assert 'name="q1-x" value="3"' in response.text


@pytest.mark.parametrize(
    ("path", "status", "named"),
    [
        ("v2/short/1/2026/7/", 404, "2"),
        ("v1/long/1/2026/7/", 404, "short, full, teams"),
        ("v1/short/1/pre-2023/7/", 404, "2026, 2023"),
        ("v1/short/1/2026/seven/", 404, "seven"),
        ("?level=nine&start=now", 422, "nine"),
    ],
)
def test_a_paper_that_does_not_exist(client, path, status, named):
    response = client.get("/train/exam/" + path)
    assert response.status_code == status
    assert named in response.text
