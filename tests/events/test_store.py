from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.http import Http404
from django.utils import timezone
from pytest_django.asserts import assertContains

from explainers.events import chain
from explainers.events.keys import is_example_key, is_stored_key, new_key
from explainers.events.store import StaleRevision, open_event
from explainers.models import Revision, StoredEvent
from tests.events.samples import key_of, trf


def expire(key):
    StoredEvent.objects.filter(key=key).update(expires_at=timezone.now() - timedelta(seconds=1))


def test_keys_are_never_slugs():
    keys = {new_key() for _ in range(200)}
    assert len(keys) == 200
    assert all(is_stored_key(key) and not is_example_key(key) for key in keys)


def test_an_upload_lasts_a_day(key):
    opened = open_event(key)
    assert (opened.rev, opened.latest_rev, opened.settings, opened.example) == (1, 1, {}, None)
    assert timedelta(hours=23) < opened.expires_at - timezone.now() <= timedelta(days=1)


def test_a_cached_revision_costs_one_query(key, django_assert_num_queries):
    first = open_event(key)
    first.settings["regime"] = "swiss"
    with django_assert_num_queries(1):
        again = open_event(key)
    assert again.event is first.event
    assert again.settings == {}


def test_the_cache_is_bounded_by_size(key):
    small = open_event(key).event
    for _ in range(3):
        large = chain.create(small, {"padding": "x" * (chain.CACHE_SIZE // 3)}, "")
        open_event(large)
    assert open_event(key).event is not small


def test_the_cache_sees_a_deletion_by_another_process(key):
    open_event(key)
    StoredEvent.objects.all().delete()
    with pytest.raises(Http404):
        open_event(key)


def test_an_expired_event_is_deleted_when_it_is_asked_for(key, client):
    open_event(key)
    expire(key)
    assertContains(client.get(f"/events/{key}/"), "has expired", status_code=410)
    assert not Revision.objects.exists()


def test_an_upload_deletes_expired_events_only(key, client):
    fresh = key_of(client.post("/events/new/", {"text": trf()}))
    expire(key)
    latest = key_of(client.post("/events/new/", {"text": trf()}))
    assert set(Revision.objects.values_list("event", flat=True)) == {fresh, latest}


def test_the_owner_appends_a_revision(key, client):
    assert key_of(client.post(f"/events/{key}/", {"name": "Second"})) == key
    first, latest = open_event(key, 1), open_event(key)
    assert (first.event.name, first.settings, first.latest_rev) == ("Invented Cup", {}, 2)
    assert (latest.event.name, latest.settings) == ("Second", {"tiebreaks": "PTS SB"})


@pytest.mark.parametrize("rev", [0, -1, 2, 10**30])
def test_an_unknown_revision_is_named(key, client, rev):
    assertContains(client.get(f"/events/{key}/?rev={rev}"), f"no revision {rev}", status_code=404)


def test_a_stale_save_changes_nothing(key, client):
    client.post(f"/events/{key}/?rev=1", {"name": "Second"})
    assert client.post(f"/events/{key}/?rev=1", {"name": "Late"}).status_code == 409
    assert (open_event(key).rev, open_event(key).event.name) == (2, "Second")


def test_one_of_several_racing_saves_wins(transactional_db, key):
    event = open_event(key).event
    start = Barrier(4)

    def attempt(_):
        start.wait()
        try:
            chain.append(key, 1, event, {})
        except StaleRevision:
            return "stale"
        finally:
            connection.close()
        return "saved"

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(attempt, range(4))) == ["saved", "stale", "stale", "stale"]
    assert Revision.objects.count() == 2


def test_a_save_that_loses_to_a_deletion_is_not_found(key):
    event = open_event(key).event
    chain.delete(key)
    with pytest.raises(Http404):
        chain.append(key, 1, event, {})


def test_anyone_else_saves_a_copy_that_is_theirs(key, stranger):
    copy = key_of(stranger.post(f"/events/{key}/", {"name": "Mine"}))
    assert (open_event(key).rev, open_event(key).event.name) == (1, "Invented Cup")
    assert open_event(copy).event.name == "Mine"
    assert key_of(stranger.post(f"/events/{copy}/", {"name": "Still mine"})) == copy


def test_the_owner_can_copy_an_old_revision(key, client):
    client.post(f"/events/{key}/", {"name": "Second"})
    copy = key_of(client.post(f"/events/{key}/?rev=1", {"name": "Fork", "copy": ""}))
    assert copy != key
    assert (open_event(copy).rev, open_event(copy).event.name) == (1, "Fork")


def test_stored_pages_are_unlisted_and_private(key, client):
    response = client.get(f"/events/{key}/")
    assert "noindex" in response["X-Robots-Tag"]
    assert "private" in response["Cache-Control"]


def test_a_later_format_gets_a_page_that_says_so(key, client):
    Revision.objects.update(document='{"format": 99}')
    assertContains(client.get(f"/events/{key}/"), "later version", status_code=503)
