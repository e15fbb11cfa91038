"""The site as one book: every tool is found from the contents, and leads back to them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.workbench.html import read

TOOLS = {
    "/lab/": ("pairings", "The pairing lab"),
    "/lab/systems/": ("pairings", "Systems side by side"),
    "/events/new/?to=rounds": ("pairings", "Check an event’s pairings"),
    "/choose/": ("organisers", "Choose a tie-break list"),
    "/events/new/?to=prizes": ("organisers", "Share an event’s prizes"),
    "/events/new/?to=diagnose": ("developers", "Why do my numbers differ?"),
    "/developers/": ("developers", "Try the API"),
    "/conformance/": ("developers", "The conformance kit"),
    "/train/exam/": ("training", "A mock exam"),
    "/train/worksheets/": ("training", "Make a worksheet"),
}


@pytest.mark.parametrize("address", ["/", "/learn/"])
def test_the_tools_are_listed(client, address):
    page = read(client.get(address))
    assert [page.link(title) for _part, title in TOOLS.values()] == [*TOOLS]


@pytest.mark.parametrize("address", TOOLS)
def test_a_tool_has_its_listed_name_and_leads_back_to_its_part(client, address):
    part, title = TOOLS[address]
    page = read(client.get(address))
    assert page.one("h1").text == title
    assert page.one(".chapter")["href"] == f"/learn/#{part}"
    assert page.one(".chapter-links").one("@aria-current").text == title


def test_an_article_leads_on_to_the_tools_of_its_part(client):
    page = read(client.get("/learn/same-points/"))
    assert page.one(".do-it").link("Explain my tournament") == "/events/new/"
    assert page.one(".masthead").one("@aria-current").text == "Learn"


def test_search_finds_a_tool(client):
    found = read(client.get("/search/", {"q": "the conform"})).one("#results")
    assert found.link("The conformance kit") == "/conformance/"
    assert not read(client.get("/search/", {"q": "the"})).all(".do-it")


@pytest.mark.parametrize(("typed", "code"), [("BUCH", "BH"), ("BH/Cut1", "BH/C1")])
def test_search_corrects_a_code(client, typed, code):
    found = read(client.get("/search/", {"q": typed})).one("#results")
    assert f"The nearest is {code}, Buchholz" in found.text
    assert found.all("a")[0]["href"].startswith("/learn/buchholz/")


@pytest.mark.parametrize(
    ("to", "rest"),
    [("rounds", "rounds/"), ("prizes", "prizes/"), ("diagnose", "diagnose/"), ("delete", "")],
)
def test_an_upload_goes_on_to_its_purpose_even_after_a_refusal(db, client, settings, to, rest):
    refused = read(client.post(f"/events/new/?to={to}", {"text": "Dear arbiter"}), 422)
    data = (settings.CONTENT_DIR / "events" / "club-night.trf").read_bytes()
    sent = client.post(refused.one("#upload")["action"], {"file": SimpleUploadedFile("a", data)})
    assert sent["Location"].split("/", 3)[3] == rest


def test_the_groups_of_an_example_lead_to_each_other(client):
    head = read(client.get("/events/championship-masters/")).one("#event-head")
    assert head.link("Amateurs") == "/events/championship-amateurs/"
    assert head.one("@aria-current").text == "Masters"
    assert not read(client.get("/events/club-night/")).one("#event-head").all(".switch")


def test_an_uploaded_group_says_that_its_file_had_more(db, client):
    text = client.get("/examples/championship.jch").content.decode()
    offer = read(client.post("/events/new/", {"text": text}), 422).one(".offers").all("form")[1]
    page = read(client.post("/events/new/", dict(offer.fields()), follow=True))
    assert "Group 2 of the file’s 3." in page.one("#event-head").text


def test_black_is_drawn_black_whatever_the_ink(client):
    page = read(client.get("/events/club-night/players/1/?open=BH"))
    assert [each["class"] for each in page.all(".disc")] == ["disc", "disc black", "disc"]
