from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone
from msgspec.structs import replace
from pytest_django.asserts import assertContains, assertNotContains

from explainers.events import chain
from explainers.events.store import open_event
from explainers.models import Revision, StoredEvent
from tbengine.model.notes import Note
from tests.events.samples import key_of, trf


def test_the_secret_is_only_in_a_cookie_for_this_event(key, client):
    cookie = client.cookies["owner"]
    assert (cookie["path"], cookie["samesite"]) == (f"/events/{key}/", "Lax")
    assert cookie["httponly"]
    assert cookie.value not in str(StoredEvent.objects.values().get())
    assertNotContains(client.get(f"/events/{key}/"), cookie.value)


def test_everyone_is_told_the_expiry_and_only_the_owner_is_offered_more(key, client, stranger):
    assertContains(client.get(f"/events/{key}/"), "Keep it")
    response = stranger.get(f"/events/{key}/")
    assertContains(response, f"expires on {open_event(key).expires_at.day} ")
    assertNotContains(response, "Keep it")
    assertNotContains(response, "Delete")


@pytest.mark.parametrize(
    ("method", "action"),
    [("post", "keep"), ("post", "delete"), ("post", "replace-names"), ("get", "owner")],
)
@pytest.mark.parametrize("secret", ["", "0" * 32])
def test_only_the_owner_may(key, stranger, method, action, secret):
    stranger.cookies["owner"] = secret
    response = getattr(stranger, method)(f"/events/{key}/{action}/")
    assertContains(response, "Only the owner", status_code=403)
    assert open_event(key).expires_at is not None


@pytest.mark.parametrize("action", ["keep", "delete", "replace-names"])
def test_the_owner_needs_the_csrf_token_too(key, client, action):
    checked = Client(enforce_csrf_checks=True)
    checked.cookies = client.cookies
    assertContains(checked.post(f"/events/{key}/{action}/"), "security check", status_code=403)
    assert open_event(key).expires_at is not None


def test_keeping_ends_the_expiry_and_returns_to_the_same_view(key, client):
    view = f"http://testserver/events/{key}/?tiebreaks=PTS+SB"
    assert client.get(f"/events/{key}/keep/").status_code == 405
    assert client.post(f"/events/{key}/keep/", headers={"Referer": view}).url == view
    chain.delete_expired()
    assert open_event(key).expires_at is None
    assertContains(client.get(f"/events/{key}/"), "kept until you delete it")


def test_keeping_never_redirects_off_the_event(key, client):
    response = client.post(f"/events/{key}/keep/", headers={"Referer": "http://testserver/learn/"})
    assert response.url == f"http://testserver/events/{key}/"


def test_deletion_asks_first_and_takes_every_revision(key, client):
    client.post(f"/events/{key}/", {"name": "Second"})
    assertContains(client.get(f"/events/{key}/delete/"), "cannot be undone")
    assert open_event(key).rev == 2
    assertContains(client.post(f"/events/{key}/delete/"), "is deleted")
    assert not Revision.objects.exists()
    assert client.cookies["owner"].value == ""
    assert client.get(f"/events/{key}/").status_code == 410


def test_the_owners_link_works_on_another_device(key, client, stranger):
    page = client.get(f"/events/{key}/owner/")
    assert "no-store" in page["Cache-Control"]
    assert stranger.get(page.context["link"]).url == f"/events/{key}/"
    assertContains(stranger.get(f"/events/{key}/"), "Keep it")


def test_a_broken_owners_link_leaves_the_cookie_alone(key, client):
    response = client.get(f"/events/{key}/owner/{client.cookies['owner'].value[:-1]}/")
    assertContains(response, "not the owner’s link", status_code=403)
    assert "owner" not in response.cookies


def test_replacing_the_names_leaves_none_behind(key, client):
    facts = {"name": "Okafor, Ben", "quoted": "berg, U", "code": "7 w x", "count": 2}
    noted = replace(open_event(key).event, notes=(Note("invented", facts, (3,)),))
    chain.append(key, 1, noted, {"regime": "swiss"})
    assertContains(client.get(f"/events/{key}/replace-names/"), "cannot be undone")

    kept = key_of(client.post(f"/events/{key}/replace-names/"))

    assert client.get(f"/events/{key}/").status_code == 410
    for rev in (1, 2):
        players = open_event(kept, rev).event.players
        assert [player.name for player in players] == ["Player 1", "Player 2"]
        assert players[0].rounds == noted.players[0].rounds
    latest = open_event(kept)
    assert (latest.expires_at, latest.settings) == (None, {"regime": "swiss"})
    nameless = {"name": "Player 2", "quoted": "…", "code": "7 w x", "count": 2}
    assert latest.event.notes == (Note("invented", nameless, (3,)),)
    stored = "".join(Revision.objects.values_list("document", flat=True))
    assert "Okafor" not in stored
    assert "berg" not in stored
    assertContains(client.get(f"/events/{kept}/"), "kept until you delete it")


@pytest.mark.parametrize("action", ["delete", "replace-names", "owner"])
def test_a_name_stays_text(db, client, action):
    key = key_of(client.post("/events/new/", {"text": trf(title="<script>alert(1)</script>")}))
    response = client.get(f"/events/{key}/{action}/")
    assertContains(response, "&lt;script&gt;alert(1)")
    assertNotContains(response, "<script>alert")


def meanwhile(monkeypatch, other_request):
    """Another thread makes its request while the first revision's names are being replaced."""
    without_names, waiting = chain.without_names, [other_request]

    def and_close(request):
        try:
            request()
        finally:
            connection.close()

    def interrupted(event):
        if waiting:
            with ThreadPoolExecutor() as threads:
                threads.submit(and_close, waiting.pop()).result()
        return without_names(event)

    monkeypatch.setattr(chain, "without_names", interrupted)


def test_replacing_the_names_holds_up_no_save_and_loses_none(transactional_db, client, monkeypatch):
    key = key_of(client.post("/events/new/", {"text": trf()}))
    event = open_event(key).event
    meanwhile(monkeypatch, lambda: chain.append(key, 1, event, {"regime": "swiss"}))
    latest = open_event(key_of(client.post(f"/events/{key}/replace-names/")))
    assert (latest.rev, latest.settings) == (2, {"regime": "swiss"})
    assert latest.event.players[1].name == "Player 2"
    assert [*StoredEvent.objects.values_list("size", "expires_at")] == [(2 * 64 * 1024, None)]


def test_an_event_deleted_while_its_names_are_replaced_leaves_no_copy(
    transactional_db, client, monkeypatch
):
    key = key_of(client.post("/events/new/", {"text": trf()}))
    meanwhile(monkeypatch, lambda: chain.delete(key))
    assertContains(client.post(f"/events/{key}/replace-names/"), "deleted it", status_code=410)
    assert not Revision.objects.exists()


def test_a_double_click_on_replacing_the_names_does_not_lose_the_event(key, client, stranger):
    """The browser drops the first answer, which alone had the new address and the new cookie."""
    again, path = Client(), f"/events/{key}/replace-names/"
    again.cookies["owner"] = client.cookies["owner"].value
    kept = key_of(client.post(path))
    assert stranger.post(path).status_code == 410
    held = again.cookies["owner"].value
    assert key_of(again.post(path)) == kept
    assert again.get(f"/events/{kept}/owner/").status_code == 200
    # Later, the old owner's link is worth nothing.
    again.cookies["owner"] = held
    assert again.get(f"/events/{kept}/owner/").status_code == 403
    StoredEvent.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert again.post(path).status_code == 410
