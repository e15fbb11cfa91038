"""Malformed and extreme values for every parameter of every route. None may give a 500.

Each parameter gets one value, or `TBSITE_TEST_VALUES` of them.
"""

import os
import random
from urllib.parse import parse_qsl, quote, urljoin, urlsplit

import pytest
from django.db import transaction
from django.urls import resolve
from django.utils.datastructures import MultiValueDict

from explainers.api.openapi import document
from tests.site.tour import CALLS, FILE, PLACES, address
from tests.surface import routes
from tests.workbench.html import read

ODD = [
    *("", " ", "0", "-1", "1.5", "1e999", "NaN", "9" * 30, "9" * 5000, "2147483648", "²", "٣"),
    *("\x00", "a\r\nb", "x" * 3000, "{0}%s", "<b>'\"", "💥", "../..", "1.", ".", ",", "1,,2", "1-"),
]
EACH = int(os.environ.get("TBSITE_TEST_VALUES", 1))
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _short_deadline(settings):
    settings.COMPUTING_SECONDS = 3


def odd(*seed):
    return random.Random(repr(seed)).sample(ODD, min(EACH, len(ODD)))


def send(call, *arguments, **keywords):
    """The test client raises what a view raises. Whatever is stored is undone."""
    with transaction.atomic():
        response = call(*arguments, **keywords)
        transaction.set_rollback(True)
    assert response.status_code != 500
    return response


def test_the_tour_visits_every_route():
    paths = [place.format(event="e", league="e", kicker="e") for place in (*PLACES, *CALLS)]
    visited = {resolve(urlsplit(path).path).route for path in paths}
    assert visited == set(routes())


def names_read(client, url, monkeypatch):
    """The page, and the parameters that its view looks for."""
    names = set()

    def watched(original):
        def method(self, key, *arguments, **keywords):
            names.update([key] if isinstance(key, str) else ())
            return original(self, key, *arguments, **keywords)

        return method

    with monkeypatch.context() as patch:
        for name in ("__getitem__", "getlist", "__contains__"):
            patch.setattr(MultiValueDict, name, watched(getattr(MultiValueDict, name)))
        return client.get(url), names


def filled(form):
    """What a browser would send, and the names of all its controls."""
    usual, names = {}, set()
    for control in form.all("@name"):
        name, given = control["name"], control.attributes
        names.add(name)
        if control.tag == "select":
            options = control.all("@selected") or control.all("option")
            usual[name] = options[0].attributes.get("value", options[0].text) if options else ""
        elif control.tag == "textarea":
            usual[name] = control._raw()
        elif given.get("type") not in ("checkbox", "radio", "file") or "checked" in given:
            usual.setdefault(name, given.get("value") or "")
    return usual, names - {"csrfmiddlewaretoken"}


def without_numbers(name):
    """A table repeats its fields and forms for every row, and one row will do."""
    return "".join(letter for letter in name if not letter.isdigit())


@pytest.mark.parametrize("place", PLACES)
def test_a_page(client, place, monkeypatch):
    url = address(client, place)
    path, query = urlsplit(url).path, dict(parse_qsl(urlsplit(url).query))
    response, names = names_read(client, url, monkeypatch)
    assert response.status_code != 404 or place.endswith(("v2", "secret/")), "the tour is stale"
    if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
        page, tried = read(response), set()
        for link in (urlsplit(urljoin(path, each["href"])) for each in page.all("@href")):
            names.update(dict(parse_qsl(link.query)) if link.path == path else ())
        for form in page.all("form"):
            usual, fields = filled(form)
            action = urljoin(url, form.attributes.get("action") or "")
            call = client.post if form.attributes.get("method") == "post" else client.get
            for name in sorted(fields):
                kind = urlsplit(action).path, usual.get("action"), without_numbers(name)
                for value in odd(place, *kind[1:]) if kind not in tried else ():
                    send(call, action, usual | {name: value})
                tried.add(kind)
    for name in {without_numbers(name): name for name in sorted(names)}.values():
        for value in odd(place, name):
            send(
                client.get,
                path,
                query | {name: value},
                headers={"HX-Request": "true"} if len(value) % 2 else {},
            )
    parts = path.split("/")
    for index, part in enumerate(parts):
        if any(map(str.isdigit, part)) or part in map(str, resolve(path).kwargs.values()):
            for value in ["0", "9" * 30, *odd(place, index)]:
                send(
                    client.get, "/".join([*parts[:index], quote(value), *parts[index + 1 :]]), query
                )
    for method in (client.post, client.put):
        send(method, url, b"\xff{", content_type="application/json")


@pytest.mark.parametrize("path", CALLS[1:])
def test_a_call(client, path):
    described = document()["paths"][path.removeprefix("/api/v1")]["post"]["parameters"]
    usual = {"a": 1, "b": 2, "player": 1, "to": "csv"}
    usual = {each["name"]: usual[each["name"]] for each in described if each.get("required")}
    for name in (each["name"] for each in described):
        for value in odd(path, name):
            send(client.post, path, FILE, "text/plain", query_params=usual | {name: value})


@pytest.mark.parametrize("service", ["tiebreak", "pairing", "convert"])
def test_the_tie_break_servers_protocol(client, service):
    usual = {"service": service, "input_file": "a.trf", "jch": FILE, "check": True}
    names = """service input_file input_format base64 jch encoding tournament_number current_round
        tiebreak pre_determined swiss check unrated number_of_rounds pairing analysis method
        top_color unpaired maxmeets exchange filename content norounds tiebreaks tournamenttype"""
    for name in names.split():
        for text in odd(service, name):
            for value in (
                text,
                [text],
                random.Random(name + text).choice([None, {}, -1, 10**30, 1.5]),
            ):
                body = {"command": usual | {name: value}}
                assert "status" in send(client.post, "/tbs", body, "application/json").json()
