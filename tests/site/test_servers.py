"""Real server processes: two on one database, killed ones, and ones whose database fails."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest
from django.db import connection

from benchmarks.crashes import kill_during_uploads
from benchmarks.events import swiss_trf
from benchmarks.serving import Visitor
from benchmarks.serving import serving as serving_on_every_core
from tests.events.samples import trf
from tests.site.test_heavy import until

serving = partial(serving_on_every_core, TBSITE_PROCESSES="1")
FILE = trf().encode()
READABLE = ("/learn/buchholz/", "/examples/", "/events/direct-encounter/", "/events/new/")
sqlite_only = pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite's file.")


@pytest.fixture
def shared(tmp_path):
    """The settings for a new, empty database of the kind that is being tested."""
    if connection.vendor == "sqlite":
        return {}
    import psycopg

    from tests.conftest import DATABASE_URL

    name = tmp_path.name.lower()
    with psycopg.connect(DATABASE_URL, autocommit=True) as server:
        server.execute(f'DROP DATABASE IF EXISTS "{name}"')
        server.execute(f'CREATE DATABASE "{name}"')
    return {"DATABASE_URL": f"{DATABASE_URL.rpartition('/')[0]}/{name}"}


def assert_only_storing_fails(visitor):
    refused = visitor.upload(swiss_trf(100, 9))
    assert (refused.status, refused.headers["Retry-After"]) == (503, "60")
    assert b"cannot store anything just now" in refused.body
    assert [visitor.ask(path).status for path in READABLE] == [200] * len(READABLE)


def test_two_servers_see_each_others_events_saves_and_deletions(tmp_path, shared):
    with serving(tmp_path, **shared) as one, serving(tmp_path, **shared) as two:
        here, there = Visitor(one), Visitor(two)
        root = here.upload(FILE).headers["Location"]
        assert b"Okafor" in there.ask(root).body
        there.owner = here.owner
        assert there.ask(f"{root}save/?rev=1&edits=rating.2.1234", b"").status == 302
        assert b"1234" in here.ask(f"{root}export/trf/").body
        assert here.ask(f"{root}save/?rev=1&edits=rating.2.1500", b"").status == 409
        assert there.ask(f"{root}delete/", b"").status == 200
        assert here.ask(root).status == here.ask(f"{root}?rev=1").status == 410


def test_killing_the_server_loses_no_acknowledged_upload(tmp_path, shared):
    acknowledged, lost = kill_during_uploads(tmp_path, 1, TBSITE_PROCESSES="1", **shared)
    assert acknowledged
    assert not lost


@sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
def test_a_disk_that_takes_no_more_and_then_a_removed_database(tmp_path):
    import resource

    with serving(tmp_path / "data") as server:
        visitor, pid, size = Visitor(server), server.process.pid, resource.RLIMIT_FSIZE
        root = visitor.upload(FILE).headers["Location"]
        usual = resource.prlimit(pid, size)
        resource.prlimit(pid, size, (4096, usual[1]))
        assert_only_storing_fails(visitor)
        assert b"Okafor" in visitor.ask(root).body
        resource.prlimit(pid, size, usual)
        # So many that each of the server's threads holds the file open.
        assert {visitor.upload(FILE).status for _ in range(30)} == {302}

        shutil.rmtree(tmp_path / "data")
        assert_only_storing_fails(visitor)
        assert visitor.ask(root).status == visitor.ask("/healthz").status == 503


@sqlite_only
def test_a_server_starts_without_its_database_and_takes_it_up_later(tmp_path):
    later = tmp_path / "later"
    with serving(tmp_path, DATABASE_URL=f"sqlite:///{later}/db") as server:
        visitor = Visitor(server)
        assert_only_storing_fails(visitor)
        later.mkdir()
        until(lambda: visitor.ask("/healthz").status == 200)
        until(lambda: visitor.upload(FILE).status == 302)


@sqlite_only
def test_an_expired_upload_leaves_no_trace_in_the_data_folder(tmp_path):
    def traces():
        return [file.name for file in tmp_path.iterdir() if b"Okafor" in file.read_bytes()]

    with serving(tmp_path) as first:
        Visitor(first).upload(FILE)
        with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
            database.execute("UPDATE explainers_storedevent SET expires_at = '2020-01-01'")
        assert traces()
        with serving(tmp_path):  # it sweeps as it starts, as the first would within a minute
            assert not traces()


def test_behind_a_proxy(tmp_path, shared):
    def visitor(address):
        proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-For": address}
        return Visitor(server, {**proxied, "Host": "a.invalid", "Origin": "https://a.invalid"})

    settings = {"TBSITE_PROXY": "127.0.0.1", "TBSITE_HOSTS": "a.invalid", **shared}
    settings |= {"TBSITE_CLIENT_MB": "1", "TBSITE_LOG_REQUESTS": "1"}
    with (tmp_path / "log").open("wb") as log, serving(tmp_path, log, **settings) as server:
        assert Visitor(server).ask("/learn/").headers["Location"].startswith("https://")
        assert Visitor(server).ask("/healthz").status == 200
        room = visitor("192.0.2.1")
        stored = room.upload(FILE)
        assert "Secure" in stored.headers["Set-Cookie"]
        assert "max-age=31536000" in stored.headers["Strict-Transport-Security"]
        root = stored.headers["Location"]
        assert room.ask(f"{root}?q=Okafor").status == 200
        assert room.ask(f"{root}what-if/").status == 200  # by way of a worker process
        assert room.ask(f"{root}Okafor/").status == 404
        assert [room.upload(FILE).status for _ in range(16)] == [302] * 15 + [429]
        # The proxy adds the true address after any that a client claims.
        assert visitor("192.0.2.2, 192.0.2.1").upload(FILE).status == 429
        assert visitor("::ffff:192.0.2.1").upload(FILE).status == 429  # from a dual-stack socket
        assert visitor("192.0.2.2").upload(FILE).status == 302
    text = (tmp_path / "log").read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    assert ("GET", "/events/<slug:key>/", 200) in [
        (line["method"], line["route"], line["status"]) for line in lines
    ]
    assert not re.search(f"Okafor|{root.split('/')[2]}|192.0.2", text)


@sqlite_only
@pytest.mark.skipif(sys.platform == "win32", reason="It stops a process with a signal.")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_a_second_process_shares_the_port_and_ends_with_the_first(tmp_path, ending):
    with serving(tmp_path, subprocess.PIPE, TBSITE_PROCESSES="2") as server:
        assert Visitor(server).ask("/healthz").status == 200
        server.process.send_signal(signal.SIGSTOP)
        try:
            answer = Visitor(server).ask("/events/direct-encounter/what-if/")
            assert answer.status == 200, re.search(b"<title>.*", answer.body)
        finally:
            server.process.send_signal(signal.SIGCONT)
        getattr(server.process, ending)()
        # The pipes close only when every process that inherited them has ended.
        _, said = server.process.communicate(timeout=60)
    assert "Traceback" not in said


def children_of(parent):
    for path in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{parent}\n" in path.read_text():
                yield int(path.parent.name)


@sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="It finds the second process in /proc.")
def test_ctrl_c_leaves_it_to_the_first_process_to_stop_the_second(tmp_path):
    """A terminal signals them all. One that ended by itself would be replaced, with an error."""
    with serving(tmp_path, subprocess.PIPE, TBSITE_PROCESSES="2") as server:
        assert Visitor(server).ask("/healthz").status == 200
        server.process.send_signal(signal.SIGSTOP)
        try:
            visitor = Visitor(server)
            assert visitor.ask("/healthz").status == 200
            children = [*children_of(server.process.pid)]
            assert children
            for child in children:
                os.kill(child, signal.SIGINT)
            assert [visitor.ask("/healthz").status for _ in range(3)] == [200] * 3
        finally:
            server.process.send_signal(signal.SIGCONT)
        server.process.terminate()
        _, said = server.process.communicate(timeout=60)
    assert not said
