import gzip

import pytest
from django.db import connection
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

pytestmark = pytest.mark.urls("tests.site.urls")


@pytest.mark.parametrize("path", ["/events/new/", "/no/such/page/"])
def test_every_page_has_the_guarding_headers(client, path):
    response = client.get(path)
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"
    assert "HX-Request" in response["Vary"]


def test_pages_are_compressed(client):
    response = client.get("/events/new/", headers={"Accept-Encoding": "gzip"})
    assert b"<form" in gzip.decompress(response.content)


def test_static_files_are_compressed_and_revalidated(client, db):
    path, compressed = "/static/upload.js", {"Accept-Encoding": "gzip"}
    response = client.get(path, headers=compressed)
    assert b"requestSubmit" in gzip.decompress(response.getvalue())
    again = client.get(path, headers={**compressed, "If-None-Match": response["ETag"]})
    assert again.status_code == 304


def test_running_out_of_time_names_the_limit(client, settings):
    settings.COMPUTING_SECONDS = -1
    assertContains(client.get("/endless/"), "may compute for -1 seconds", status_code=503)


def test_an_unknown_address(client):
    assertContains(client.get("/no/such/page/"), "no page at this address", status_code=404)


def test_an_unknown_host_is_told_which_setting(client):
    response = client.get("/events/new/", headers={"Host": "unlisted.invalid"})
    assertContains(response, "TBSITE_HOSTS", status_code=400)


def test_a_fault_is_logged_and_not_shown(caplog):
    response = Client(raise_request_exception=False).get("/broken/")
    assertContains(response, "Something went wrong", status_code=500)
    assertNotContains(response, "a private detail", status_code=500)
    assert "a private detail" in caplog.text


def test_healthz_tests_the_database(client, db):
    assertContains(client.get("/healthz"), "ok")
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE explainers_storedevent RENAME TO elsewhere")
    assertContains(client.get("/healthz"), "database", status_code=503)
