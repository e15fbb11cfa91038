"""A test without the `db` fixture fails if it touches the database."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from pytest_django.asserts import assertContains, assertNotContains

from explainers.events.examples import examples
from explainers.events.store import open_event
from tests.events.samples import key_of


def test_every_shipped_example_opens():
    assert examples()
    for slug in examples():
        assert open_event(slug).event.players


def test_an_example_opens_without_a_database(example_folder):
    opened = open_event("cup")
    assert (opened.rev, opened.latest_rev, opened.expires_at) == (1, 1, None)
    assert (opened.example.title, opened.settings) == ("Cup & <Plate>", {"tiebreaks": "PTS DE"})
    assert open_event("cup", 1).event is opened.event


def test_an_example_may_be_indexed_and_never_expires(example_folder, client):
    response = client.get("/events/cup/")
    assert "X-Robots-Tag" not in response
    assertNotContains(response, "link")


@pytest.mark.parametrize("path", ["/events/cup/?rev=2", "/events/plate/"])
def test_unknown_examples_are_not_found(example_folder, client, path):
    assert client.get(path).status_code == 404


def test_the_list_leaves_out_what_is_only_for_figures(example_folder, client):
    response = client.get("/examples/")
    assertContains(response, '<a href="/events/cup/">Cup &amp; &lt;Plate&gt;</a>')
    assertContains(response, "invented")
    assertContains(response, "After nobody.")
    assertNotContains(response, "Only in a figure")
    assert open_event("figure").example.listed is False


def test_saving_an_example_makes_a_copy(example_folder, client, db):
    copy = key_of(client.post("/events/cup/", {"name": "Mine"}))
    assert (open_event(copy).event.name, open_event("cup").event.name) == ("Mine", "Invented Cup")


def test_nobody_owns_an_example(example_folder, client):
    assert client.post("/events/cup/delete/").status_code == 403


@pytest.mark.parametrize(
    ("slug", "extra", "complaint"),
    [("new", "", "not new"), ("Cup", "", "lower-case"), ("cup", "lsited = false", "lsited")],
)
def test_a_mistake_in_the_index_is_named(example_folder, slug, extra, complaint):
    entry = f'[{slug}]\ntitle = "T"\nabout = "A"\ninvented = true\n{extra}'
    (example_folder / "examples.toml").write_text(entry)
    with pytest.raises(ImproperlyConfigured, match=complaint):
        examples()
