"""The `tbsite` command and its settings, each time in a process and a data folder of its own."""

import json
import os
import re
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import pytest

from benchmarks.serving import TBSITE


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("TBSITE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("TBSITE_PROCESSES", "1")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


def tbsite(*words):
    return subprocess.run([*TBSITE, *words], capture_output=True, text=True, timeout=120)


def read_settings():
    script = (
        "import json, tbsite.settings as s; "
        "print(json.dumps({k: v for k, v in vars(s).items() if k.isupper()}, default=str))"
    )
    return json.loads(subprocess.check_output([sys.executable, "-c", script]))


def test_serving_prepares_the_database_and_prints_the_address(data):
    command = [*TBSITE, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline()).group()
            with build_opener(ProxyHandler({})).open(f"{address}healthz", timeout=60) as response:
                assert response.read() == b"ok\n"
        finally:
            server.terminate()
    with closing(sqlite3.connect(data / "db.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = tbsite("serve", "--port", str(port))
    assert result.returncode == 1
    assert result.stderr.startswith(f"tbsite: port {port} is in use")


def test_an_impossible_port_is_refused():
    assert "from 0 to 65535" in tbsite("--port", "70000").stderr


def test_other_words_go_to_django_and_no_migration_is_missing():
    result = tbsite("makemigrations", "--check", "--dry-run", "--skip-checks")
    assert (result.returncode, result.stdout) == (0, "No changes detected\n")


def test_an_unusable_data_folder_is_named(data):
    data.write_text("a file is in the way")
    assert tbsite("check").stderr.startswith("tbsite: cannot use the data folder")


def test_an_unusable_database_url_is_named(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "nonsense")
    result = tbsite("check")
    assert "DATABASE_URL" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_generated_key_is_private_and_lasts(data):
    first = read_settings()
    assert first["DEBUG"] is False
    assert len(first["SECRET_KEY"]) >= 50
    assert read_settings()["SECRET_KEY"] == first["SECRET_KEY"]
    if os.name == "posix":
        assert stat.S_IMODE((data / "secret-key").stat().st_mode) == 0o600


def test_a_host_that_sets_everything_needs_no_data_folder(data, monkeypatch):
    monkeypatch.setenv("TBSITE_SECRET_KEY", "chosen")
    monkeypatch.setenv("TBSITE_DEBUG", "1")
    monkeypatch.setenv("TBSITE_HOSTS", "one.invalid, two.invalid")
    monkeypatch.setenv("DATABASE_URL", "postgresql:///chess")
    settings = read_settings()
    assert (settings["SECRET_KEY"], settings["DEBUG"]) == ("chosen", True)
    assert settings["ALLOWED_HOSTS"][:2] == ["one.invalid", "two.invalid"]
    assert settings["DATABASES"]["default"]["ENGINE"] == "django.db.backends.postgresql"
    assert not data.exists()


def test_the_settings_for_a_public_site_pass_djangos_checks(monkeypatch):
    monkeypatch.setenv("TBSITE_PROXY", "127.0.0.1")
    monkeypatch.setenv("TBSITE_HOSTS", "one.invalid")
    result = tbsite("check", "--deploy", "--tag", "security", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [("WORKERS", "0"), ("STORED_MB", "lots"), ("PROXY", "nginx"), ("REPORT_URL", "javascript:1")],
)
def test_a_setting_that_cannot_be_used_is_named(monkeypatch, name, text):
    monkeypatch.setenv(f"TBSITE_{name}", text)
    assert tbsite("check").stderr.startswith(f"tbsite: TBSITE_{name} is {text!r}, but must be")
