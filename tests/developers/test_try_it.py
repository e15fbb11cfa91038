import json
import re
import socket
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cli.samples import CLUB, ROUND_3, SPRING
from tests.served import run_snippet

PAGE = "/developers/"
AWKWARD_NAME = "-it's $HOME `x` %s.trf"


def codes(response):
    found = re.findall(r'<code (?:data-kind|id)="(\w+)">(.*?)</code>', response.text, re.DOTALL)
    return {kind: unescape(code) for kind, code in found}


def parts(response):
    shown = re.search(r'<div id="parts".*?</div>', response.text, re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", shown)).split())


def result_in(text):
    answer = json.loads(text)
    return answer.get("tiebreakResult", answer)


@pytest.mark.parametrize("own_file", [False, True], ids=["example", "own file"])
@pytest.mark.parametrize("call", ["standings", "why", "explain", "tbs"])
def test_every_snippet_gives_the_response_shown(client, served, tmp_path, call, own_file):
    fields = {"call": call, "tiebreaks": "PTS BH!C1 DE", "example": "team-swiss"}
    if own_file:
        (tmp_path / AWKWARD_NAME).write_bytes(CLUB.read_bytes())
        fields["file"] = SimpleUploadedFile(AWKWARD_NAME, CLUB.read_bytes())
    snippets = codes(client.post(PAGE, fields, headers={"Host": urlsplit(served).netloc}))
    shown = result_in(snippets.pop("response"))
    if not own_file:
        assert run_snippet(snippets.pop("fetch"), tmp_path).returncode == 0
    if call != "tbs":
        printed = run_snippet(snippets.pop("library"), tmp_path, python=True).stdout
        assert (shown.get("row") or shown.get("upper") or shown["rows"][0])["name"] in printed
    assert snippets.keys() == {"curl", "command", "python"}
    for kind, code in snippets.items():
        assert result_in(run_snippet(code, tmp_path, python=kind == "python").stdout) == shown, kind


@pytest.mark.parametrize(
    "fields",
    [
        {"call": "pair", "player": "Cleo", "a": "Ada", "b": "Cleo", "steps": "on"},
        {"call": "check", "system": "dutch-2017", "round": "2", "a": "left over"},
    ],
    ids=["pair", "check"],
)
def test_every_snippet_on_pairings_gives_the_response_shown(client, served, tmp_path, fields):
    (tmp_path / AWKWARD_NAME).write_bytes(SPRING.read_bytes())
    fields = fields | {"file": SimpleUploadedFile(AWKWARD_NAME, SPRING.read_bytes())}
    snippets = codes(client.post(PAGE, fields, headers={"Host": urlsplit(served).netloc}))
    shown = result_in(snippets.pop("response"))
    assert shown.get("pairs") == ROUND_3 or shown["agrees"]
    assert snippets.keys() == {"curl", "command", "python"}
    for kind, code in snippets.items():
        assert result_in(run_snippet(code, tmp_path, python=kind == "python").stdout) == shown, kind


@pytest.mark.parametrize(("example", "last"), [("junior-cup", 4), ("direct-encounter", 9)])
def test_a_finished_example_has_its_last_round_paired_again(client, example, last):
    snippets = codes(client.get(PAGE, {"example": example, "call": "pair"}))
    assert json.loads(snippets["response"])["check"]["verdict"] == "agrees"
    assert f"pairings?round={last}" in snippets["curl"]


def test_each_part_of_a_descriptor_is_explained(client):
    shown = parts(client.get(PAGE, {"example": "team-swiss", "tiebreaks": "bh:gp#c2-p"}))
    assert re.search(r"BH Buchholz .* :GP Works on game points.* /C2 Leaves out the 2 least", shown)
    assert "/P Counts forfeits" in shown


def test_a_refused_call_shows_its_cause_and_no_code_to_copy(client):
    response = client.get(PAGE, {"tiebreaks": "BUCH <script>"})
    assert "Did you mean BH?" in parts(response)
    assert "<script>" not in response.text
    assert codes(response).keys() == {"response"}
    assert json.loads(codes(response)["response"])["status"] == 422


def test_an_http_1_0_client_needs_no_host(served):
    body = json.dumps({"command": {"jch": CLUB.read_text(encoding="utf-8")}}).encode()
    with socket.create_connection(("127.0.0.1", urlsplit(served).port), timeout=60) as connection:
        connection.sendall(
            b"POST /tbs HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        head, _, answer = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.0 200")
    assert json.loads(answer)["status"]["code"] == 0
