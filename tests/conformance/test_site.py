"""`/conformance/`, used as its page says: download, run a program, upload."""

import json
import re
import runpy
import sys
from html import unescape
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from explainers import heavy
from tbengine.cli import pairing_checker
from tbengine.model import limits
from tests.cli.conftest import tbengine

__all__ = ["tbengine"]

BUCHHOLZ = "?tiebreaks=BH&edition=2026"
ARTICLE = (settings.CONTENT_DIR / "articles/test-your-program.md").read_text(encoding="utf-8")
NAIVE, RIGHT = re.findall(r"```python\n(.*?)```", ARTICLE, re.DOTALL)


def downloaded(client, layout, query):
    link = re.search(
        rf'href="([^"]*/suite/{layout}/[^"]*)"', client.get(f"/conformance/{query}").text
    )
    response = client.get(unescape(link[1]))
    assert response["Content-Disposition"].startswith("attachment")
    with ZipFile(BytesIO(response.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def send(files, query=BUCHHOLZ, status=200, **headers):
    uploads = [SimpleUploadedFile(name, data) for name, data in files.items()]
    client = Client(enforce_csrf_checks=True)
    response = client.post(f"/conformance/{query}", {"outputs": uploads}, headers=headers)
    assert response.status_code == status
    return response


def saved(client, page):
    """The report's downloads, by their extensions."""
    forms = re.findall(r'name="report" value="([^"]+)"', page.text)
    files = [client.post("/conformance/report/", {"report": sealed}) for sealed in forms]
    return {file["Content-Disposition"].rstrip('"').rpartition(".")[2]: file.text for file in files}


@pytest.fixture
def outputs_of(client, tmp_path, monkeypatch, capsys):
    """Runs one of the article's programs, which share no code with us, on the JSON suite."""

    def run(program):
        (script := tmp_path / "mine.py").write_text(program)
        outputs = {}
        for name, data in downloaded(client, "json", BUCHHOLZ).items():
            if name.endswith(".json"):
                (tmp_path / name).write_bytes(data)
                monkeypatch.setattr(sys, "argv", ["mine.py", str(tmp_path / name)])
                runpy.run_path(str(script))
                outputs[name.replace(".json", ".txt")] = capsys.readouterr().out.encode()
        return outputs

    return run


def test_the_articles_second_program_passes(outputs_of):
    outputs = outputs_of(RIGHT)
    page = send({"all.zip": zipped({f"out/{name}": data for name, data in outputs.items()})})
    assert f"All {len(outputs)} cases pass" in page.text


def test_the_articles_first_program_gets_the_commands_report(
    client, outputs_of, tbengine, tmp_path
):
    outputs = outputs_of(NAIVE)
    page = send(outputs)
    assert f"{len(outputs)} of {len(outputs)} cases fail" in page.text
    assert "as a round robin" in page.text
    assert not re.search(r"<style|<[^>]+ style=|<script(?![^>]* src=)", page.text)
    assert "no-store" in page["Cache-Control"]

    (folder := tmp_path / "outputs").mkdir()
    for name, data in outputs.items():
        (folder / name).write_bytes(data)
    status, out, _err = tbengine(
        "conform", "-tBH", "--edition", 2026, "--outputs", folder, "--json"
    )
    files = saved(client, page)
    assert status == 1
    assert json.loads(files["json"])["failures"] == json.loads(out)["failures"] != []
    assert "as a round robin" in files["html"]
    assert ElementTree.fromstring(files["xml"]).findall(".//failure")


def test_a_pairing_suite(client, tmp_path):
    query = "?system=dutch&tiebreaks=left+over"
    files = downloaded(client, "trf", query)
    assert b"Pair its next round" in files["README.txt"]
    (case := tmp_path / "p001.trf").write_bytes(files["p001.trf"])
    assert pairing_checker.run(["-i", str(case), "-pdT", "-o", str(tmp_path / "out")]) == 0
    page = send({"p001.txt": (tmp_path / "out").read_bytes()}, query).text
    assert "<dt>Passed</dt><dd>1</dd>" in page
    assert f"<dt>Not answered</dt><dd>{len(files) - 3}</dd>" in page


def test_nonsense_fails_its_case_and_stays_text():
    page = send({"t001.txt": b"<script>alert(1)</script>", "<b>.txt": b"1 1"}).text
    assert "&lt;script&gt;alert(1)" in page
    assert "<script>alert" not in page
    assert "<b>.txt" not in page


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "Choose your program’s outputs"),
        ({"standings.txt": b"1 1 2.0 3.5"}, "t001.txt"),
        ({"all.zip": b"PK and no more"}, "all.zip"),
        ({"t001.txt": b"1 1", "t001.out": b"{}"}, "t001.out"),
        ({f"t{n:03}.txt": b"1" for n in range(251)}, "more than 250 files"),
    ],
    ids=["nothing", "misnamed", "broken zip", "two answers", "too many"],
)
def test_an_upload_that_cannot_be_used_says_why(files, cause):
    alert = re.search(r'role="alert"><ul.*?</ul>', send(files, status=422).text, re.DOTALL)[0]
    assert cause in unescape(alert)


def test_the_size_limit_is_on_all_the_files_together(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)
    files = {"t001.txt": b" " * 2**19, "t002.txt": b" " * (2**19 + 1)}
    assert "over 1 MB together" in send(files, **{"HX-Request": "true"}).text


@pytest.mark.parametrize(
    ("query", "cause"),
    [("tiebreaks=BUCH", "is not a tie-break"), ("system=lim", "lim"), ("seed=x", "seed")],
)
def test_settings_without_a_suite_are_refused_and_kept(client, query, cause):
    page = client.get(f"/conformance/?{query}")
    assert (page.status_code, "/suite/" in page.text) == (422, False)
    assert cause in page.text.partition('role="alert"')[2]
    assert client.get(f"/conformance/suite/trf/?{query}").status_code == 422


def test_an_unknown_layout(client):
    assert client.get("/conformance/suite/pdf/").status_code == 404


def test_only_our_own_reports_are_handed_out(client):
    page = send({"t001.txt": b"nonsense"})
    sealed = re.search(r'name="report" value="([^"]+)"', page.text)[1]
    assert client.post("/conformance/report/", {"report": f"x{sealed}"}).status_code == 422


def test_work_past_the_deadline_says_what_to_do(monkeypatch):
    def run(*_arguments):
        raise TimeoutError

    monkeypatch.setattr(heavy, "run", run)
    assert "Send fewer outputs" in send({"t001.txt": b"1"}, status=422).text


def test_the_work_goes_to_the_pool(client, monkeypatch):
    def run(*_arguments):
        raise heavy.Busy

    monkeypatch.setattr(heavy, "run", run)
    assert client.get("/conformance/suite/trf/").status_code == 503
    send({"t001.txt": b"1"}, status=503)


def test_teams_are_not_offered_a_file_that_cannot_hold_their_rules(client):
    assert "/suite/trf16/" in client.get("/conformance/?system=dutch").text
    assert "/suite/trf16/" not in client.get("/conformance/?system=team").text
    assert client.get("/conformance/suite/trf16/?system=team").status_code == 422


def test_outputs_for_another_seed_are_suspected(outputs_of):
    outputs = outputs_of(RIGHT)
    assert "this very suite" in send(outputs, f"{BUCHHOLZ}&seed=2").text
    assert "this very suite" not in send(outputs).text
