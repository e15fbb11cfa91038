"""What a visitor is told when a request cannot be served, and what the log is told."""

import json
import re
from base64 import b64encode
from html import escape, unescape
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from pytest_django.asserts import assertContains

from explainers.events import documents
from explainers.events.store import open_event
from explainers.models import StoredEvent
from tbsite.logs import JsonLines
from tests.events import samples
from tests.events.samples import key_of, trf
from tests.lab.conftest import Lab, form
from tests.site.tour import PLACES

pytestmark = pytest.mark.urls("tests.site.urls")
PLAYERS = 'Ann O\'Hara & "Co"\nBen\nCy'


@pytest.fixture
def full_pool(settings):
    settings.HEAVY_WORKERS, settings.HEAVY_PLACES = 1, 0


def test_a_full_pool_answers_503_and_when_to_return(client, full_pool):
    response = client.get("/events/direct-encounter/what-if/")
    assertContains(response, "The server is busy", status_code=503)
    assertContains(response, 'href="/events/direct-encounter/what-if/"', status_code=503)
    assert response["Retry-After"] == "5"
    assert client.get("/events/direct-encounter/").status_code == 200


def test_a_full_pool_hands_back_a_large_paste_and_takes_a_small_one(db, client, full_pool):
    response = client.post("/events/new/", {"text": trf() + "### a remark\n" * 10_000})
    assertContains(response, "Okafor, Ben", status_code=503)
    assert client.post("/events/new/", {"text": trf()}).status_code == 302


def test_a_form_that_was_not_stored_can_be_sent_again(db, settings):
    client, room = Client(enforce_csrf_checks=True), settings.STORED_BYTES
    client.get("/events/new/blank/")
    typed = {"name": "Cup", "players": PLAYERS, "kind": "swiss", "rounds": "2"}
    typed["csrfmiddlewaretoken"] = client.cookies["csrftoken"].value
    settings.STORED_BYTES = 0
    refused = client.post("/events/new/blank/", typed)
    assertContains(refused, "Send it again", status_code=429)
    held = re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', refused.text)
    settings.STORED_BYTES = room
    again = client.post("/events/new/blank/", {name: unescape(text) for name, text in held})
    names = {player.name for player in open_event(key_of(again)).event.players}
    assert names == set(PLAYERS.splitlines())


def test_a_full_database_refuses_an_upload_and_keeps_the_text(transactional_db, client):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite can be told that it is full.")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count=1")  # which means as many as it has
    try:
        answers = [client.post("/events/new/", {"text": trf()}) for _ in range(40)]
    finally:
        connection.close()
    assertContains(answers[-1], "database is full", status_code=503)
    assertContains(answers[-1], "Okafor, Ben", status_code=503)
    assert StoredEvent.objects.count() == sum(each.status_code == 302 for each in answers)


def test_nothing_is_changed_without_the_csrf_token(db, client):
    """Every route that is not exempt, with the owner's cookie."""
    lab = Lab(client, key_of(client.post("/lab/", form()))).play(1)
    paths = [place.format(event=lab.key, league=lab.key, kicker=lab.key) for place in PLACES]
    before = [*StoredEvent.objects.values_list()]
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = client.cookies
    unchecked = {path for path in paths if forged.post(path, form()).status_code != 403}
    assert unchecked == {
        *("/developers/", "/conformance/", "/conformance/report/"),
        *("/api/v1/tiebreaks", "/api/v1/openapi.json", "/api/v2"),
        f"/events/{lab.key}/diagnose/",
    }
    for page in ("lab/", "lab/players/", "rounds/2/", "save/", "keep/", "delete/"):
        # A link on another site sends the cookie, and needs no token.
        forged.get(f"/events/{lab.key}/{page}", {"action": "undo", "rev": lab.opened.rev})
    assert [*StoredEvent.objects.values_list()] == before


@pytest.mark.parametrize("path", ["/", "/events/direct-encounter/", "/no/such/page/", "/broken/"])
def test_every_page_says_where_to_report_an_error(settings, path):
    settings.REPORT_URL = "mailto:errors@example.org"
    response = Client(raise_request_exception=False).get(path)
    assert '<a href="mailto:errors@example.org">Report an error</a>' in response.text


def test_without_an_address_the_link_leads_to_advice(client):
    link = re.search(r'href="([^"]*)#([^"]*)">Report an error', client.get("/").text)
    assertContains(client.get(link[1]), f'id="{link[2]}"')


def test_a_fault_is_logged_with_its_place_but_not_its_words_or_address(caplog):
    Client(raise_request_exception=False).get("/broken/?q=Okafor")
    (text,) = [JsonLines().format(each) for each in caplog.records if each.exc_info]
    line = json.loads(text)
    assert (line["error"], line["route"]) == ("RuntimeError", "/broken/")
    assert line["traceback"][-1].endswith("in broken")
    assert not re.search("Okafor|private detail", text)


def test_a_database_of_the_first_release_is_upgraded_and_every_format_opens(
    transactional_db, client
):
    executor, first = MigrationExecutor(connection), ("explainers", "0001_stored_events")
    old = executor.migrate([first]).apps
    fixtures = sorted(Path(samples.__file__).parent.glob("format-*.json"))
    texts = {f"F{n:021}": file.read_text(encoding="utf-8") for n, file in enumerate(fixtures)}
    for key, text in texts.items():
        stored = old.get_model("explainers", "StoredEvent").objects.create(key=key, latest_rev=1)
        stored.revisions.create(number=1, document=text)
    call_command("migrate", verbosity=0)
    formats = {json.loads(text)["format"] for text in texts.values()}
    assert formats == set(range(1, documents.FORMAT + 1))
    for key, text in texts.items():
        assertContains(client.get(f"/events/{key}/"), escape(json.loads(text)["event"]["name"]))
    assert {*StoredEvent.objects.values_list("size", flat=True)} == {64 * 1024}


def test_a_full_pool_answers_programs_in_their_own_shapes(client, full_pool):
    large = (trf() + "### a remark\n" * 10_000).encode()
    command = json.dumps({"command": {"base64": b64encode(large).decode(), "tiebreak": ["PTS"]}})
    api, tbs = (
        client.post(path, body, content_type="text/plain")
        for path, body in [("/api/v1/standings", large), ("/tbs", command)]
    )
    assert api.json()["errors"][0]["code"] == "server-busy"
    assert "busy" in tbs.json()["status"]["error"][0]
    for response in (api, tbs):
        assert (response.status_code, response["Retry-After"]) == (503, "5")
        assert response["Access-Control-Allow-Origin"] == "*"
