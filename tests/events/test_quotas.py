from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from explainers.events.quotas import LEAST_SIZE
from explainers.models import Allowance, GoneEvent, Revision, StoredEvent
from tbsite.database import sweep
from tests.events.samples import key_of, trf

pytestmark = pytest.mark.django_db


def upload(address="192.0.2.1"):
    return Client(REMOTE_ADDR=address).post("/events/new/", {"text": trf()})


def test_a_client_past_its_allowance_is_told_when_to_return_and_keeps_its_text(settings):
    settings.CLIENT_BYTES = 2 * LEAST_SIZE
    assert [upload().status_code for _ in range(2)] == [302, 302]
    refused = upload()
    assertContains(refused, "Try again in 24 hours", status_code=429)
    assertContains(refused, "Okafor, Ben", status_code=429)
    assert 23 * 3600 < int(refused["Retry-After"]) <= 24 * 3600
    assert StoredEvent.objects.count() == 2
    Allowance.objects.update(renews_at=timezone.now())
    assert [upload().status_code for _ in range(3)] == [302, 302, 429]


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 302),
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 302),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 302),
        ("::ffff:192.0.2.1", "192.0.2.1", 429),
    ],
)
def test_who_counts_as_one_client(settings, first, second, status):
    settings.CLIENT_BYTES = LEAST_SIZE
    upload(first)
    assert upload(second).status_code == status


def test_a_client_cannot_name_itself(settings, client):
    settings.CLIENT_BYTES = LEAST_SIZE
    client.post("/events/new/", {"text": trf()})
    claimed = {"X-Forwarded-For": "192.0.2.9"}
    assert client.post("/events/new/", {"text": trf()}, headers=claimed).status_code == 429


def test_saves_and_copies_count_but_a_stale_save_does_not(settings, key, client, stranger):
    settings.CLIENT_BYTES = 3 * LEAST_SIZE
    assert client.post(f"/events/{key}/", {"name": "Second"}).status_code == 302
    assert client.post(f"/events/{key}/?rev=1", {"name": "Stale"}).status_code == 409
    assert stranger.post(f"/events/{key}/", {"name": "Copy"}).status_code == 302
    assert client.post(f"/events/{key}/", {"name": "Third"}).status_code == 429
    assert StoredEvent.objects.get(key=key).size == 2 * LEAST_SIZE
    assert Revision.objects.count() == 3


def test_a_full_site_has_room_again_when_an_upload_expires(settings):
    settings.STORED_BYTES = LEAST_SIZE
    upload()
    StoredEvent.objects.update(expires_at=timezone.now() + timedelta(minutes=10))
    refused = upload("192.0.2.2")
    assertContains(refused, "as many tournaments as it may", status_code=429)
    assert 500 < int(refused["Retry-After"]) <= 600
    StoredEvent.objects.update(expires_at=timezone.now())
    assert upload("192.0.2.2").status_code == 302


def test_an_owner_can_keep_and_delete_on_a_full_site(settings, key, client):
    settings.STORED_BYTES = settings.CLIENT_BYTES = 0
    assert client.post(f"/events/{key}/keep/").status_code == 302
    assert client.post(f"/events/{key}/delete/").status_code == 200


@pytest.mark.parametrize(
    ("action", "cause"), [("delete", "owner has deleted it"), ("replace-names", "the new link")]
)
def test_an_event_that_has_gone_says_why(key, client, stranger, action, cause):
    client.post(f"/events/{key}/{action}/")
    assertContains(stranger.get(f"/events/{key}/"), cause, status_code=410)
    assert key not in str([*GoneEvent.objects.values_list()])
    assert stranger.get(f"/events/{'A' * 22}/").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_the_sweep_takes_what_is_due_and_no_more(client):
    old, fresh = key_of(upload("192.0.2.1")), key_of(upload("192.0.2.2"))
    StoredEvent.objects.filter(key=old).update(expires_at=timezone.now())
    Allowance.objects.filter(pk=Allowance.objects.first().pk).update(renews_at=timezone.now())
    sweep()
    assert [*Revision.objects.values_list("event", flat=True)] == [fresh]
    assert Allowance.objects.count() == 1
    assertContains(client.get(f"/events/{old}/"), "has expired", status_code=410)
    GoneEvent.objects.update(gone_at=timezone.now() - timedelta(days=90))
    sweep()
    assert client.get(f"/events/{old}/").status_code == 404
