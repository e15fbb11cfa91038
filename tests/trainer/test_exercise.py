import re
from html import unescape

import pytest
from django.template.loader import render_to_string

from explainers.trainer.links import link_to_problem
from explainers.trainer.showing import Shown
from tbengine.training.problems import spec_of
from tbengine.training.situations import problem_for
from tbengine.training.topics import TOPICS
from tests.training.keys import answer_key
from tests.workbench.samples import swiss, upload
from tests.workbench.teams import league

# Hugo has a half-point bye and 2½ points, so a dummy capped at 2. He met 1½, 2 and 4.
HUGO = "/train/v1/bye-cut-first/1/2026/5/"
TERMS = {"a-term-8-1": "2", "a-term-8-2": "3/2", "a-term-8-3": "2", "a-term-8-4": "4"}


def text(response):
    return unescape(response.content.decode())


def test_the_right_answers_earn_full_marks(client):
    page = text(client.get(HUGO, TERMS | {"a-cut-8": "1", "a-value-8": "7,5"}))
    assert "6 of 6 marks. All correct." in page
    assert 'data-topic="bye-cut-first" data-level="1"' in page
    assert 'data-marks="6" data-out-of="6" data-complete="true"' in page


def test_a_wrong_cut_is_named_and_costs_one_mark(client):
    page = text(client.get(HUGO, TERMS | {"a-cut-8": "2", "a-value-8": "8"}))
    assert "5 of 6 marks." in page
    assert "You cut the lowest opponent" in page


def test_an_unreadable_entry_is_kept_as_text_and_not_marked_wrong(client):
    page = client.get(HUGO, {"a-value-8": "<b>x"}).content.decode()
    assert 'value="&lt;b&gt;x"' in page
    assert "cannot be read" in page
    assert "<b>x" not in page
    assert "cell-mark wrong" not in page


@pytest.mark.parametrize("query", [{}, {"check": 1}, {"hint": 1}, {"hint": 2}, {"a-value-8": 1}])
def test_the_answer_is_not_in_the_page_before_it_is_asked_for(client, query):
    assert not re.search(r"7½|7\.5|15/2", text(client.get(HUGO, query)))
    assert "7.5" in text(client.get(HUGO, {"hint": 3}))


def test_htmx_gets_the_marks_and_no_field_to_type_in(client):
    page = text(client.get(HUGO, TERMS, headers={"HX-Request": "true"}))
    assert page.count("cell-mark right") == 4
    assert 'name="a-' not in page


def test_a_new_exercise_has_an_address_of_its_own(client):
    response = client.get("/train/new/", {"topic": "koya", "level": 2, "kind": "error"})
    assert re.fullmatch(r"/train/v1/koya/2/2026/\d+/\?kind=error", response["Location"])
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/train/v2/koya/1/2026/1/", 404, "no version"),
        ("/train/v1/koja/1/2026/1/", 404, "no topic"),
        ("/train/v1/koya/4/2026/1/", 404, "level"),
        ("/train/v1/koya/1/2026/x/", 404, "seed"),
        ("/train/v1/bye-cap/1/2023/1/", 404, "not set under"),
        ("/train/v1/rating/1/2026/1/?kind=error", 404, "no exercise of the kind"),
        ("/train/new/?level=hard", 422, "level"),
    ],
)
def test_a_bad_address_is_told_why(client, path, status, cause):
    response = client.get(path)
    assert response.status_code == status
    assert cause in text(response)


@pytest.mark.parametrize(("index", "slug"), [*enumerate(TOPICS)])
def test_every_kind_of_every_topic_can_be_answered_in_its_form(client, index, slug):
    for kind in TOPICS[slug].kinds:
        spec = spec_of(slug, 1 + index % 3, kind=kind)
        key = {f"a-{name}": typed for name, typed in answer_key(problem_for(spec)).items()}
        path = link_to_problem(spec).partition("?")[0]
        page = text(client.get(path, key | {"kind": kind, "hint": 3}))
        assert "All correct." in page
        assert set(re.findall(r'name="(a-[^"]+)"', page)) == set(key)


@pytest.mark.parametrize("mode", ["paper", "marked", "key"])
def test_only_the_screen_has_fields(mode):
    shown = Shown(problem_for(spec_of("bye-cut-first", seed=5)), marked=mode == "marked")
    page = render_to_string("trainer/_problem.html", {"shown": shown, "mode": mode})
    assert "<input" not in page
    assert ("7½" in page) == (mode == "key")


def exercises(client, path):
    return re.findall(r'href="([^"]*/train/\?[^"]*player=[^"]*)"', text(client.get(path)))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("event", "tiebreaks"),
    [
        (swiss, "DE+BH/C1+SB"),
        (swiss, "AOB+TPR+RND"),
        (swiss, "REP+SOLKOFF+PS"),
        (league, "MPTS+EDEBT+SSSC"),
        (league, "MPTS+BC+TBR"),
    ],
)
def test_every_exercise_from_an_upload_opens_and_is_solved(client, event, tiebreaks):
    links = exercises(client, f"{upload(client, event())}train/?tiebreaks={tiebreaks}")
    assert links
    for link in links:
        assert "Solution" in text(client.get(link + "&hint=3&check=1"))


@pytest.mark.django_db
def test_a_player_who_is_not_tied_gets_the_list_of_ties(client):
    response = client.get("/events/direct-encounter/train/?player=9")
    assert response.status_code == 422
    assert "Places 4–9, on 4" in text(response)
