import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.utils import translation

from explainers import heavy
from explainers.live import scene
from tbengine.model.limits import time_limit
from tbengine.model.notes import InputError, Note, causes
from tests.site import jobs


@pytest.fixture
def pool(settings):
    settings.HEAVY_WORKERS = settings.HEAVY_PLACES = 1
    settings.COMPUTING_SECONDS = 120


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def test_work_is_done_elsewhere_in_the_active_language(pool, monkeypatch):
    heavy.run(jobs.translate)
    monkeypatch.setattr(translation, "get_language", lambda: "nl")
    process, language = heavy.run(jobs.where)
    assert process != os.getpid()
    assert language == "nl"


def test_a_refusal_comes_back_as_raised(pool):
    with pytest.raises(InputError) as raised:
        heavy.run(jobs.refuse)
    assert causes(raised.value) == (Note("too-many-rounds", {"limit": 200}),)


def test_work_has_what_is_left_of_the_requests_time(pool):
    heavy.run(jobs.where)
    with time_limit(0.05), pytest.raises(TimeoutError):
        heavy.run(jobs.mind_the_time)


def test_work_that_ignores_the_deadline_is_killed(pool):
    before, _ = heavy.run(jobs.where)
    with time_limit(0.05), pytest.raises(TimeoutError):
        heavy.run(jobs.hold_the_gil)
    assert heavy.run(jobs.where)[0] != before


def test_a_full_pool_refuses_and_then_recovers(pool, tmp_path):
    gate = tmp_path / "gate"
    with ThreadPoolExecutor() as threads:
        first = threads.submit(heavy.run, jobs.wait_at, gate)
        try:
            until(gate.with_suffix(".reached").exists)
            with pytest.raises(heavy.Busy):
                heavy.run(jobs.where)
        finally:
            gate.touch()
        first.result()
    assert heavy.run(abs, -1) == 1


def test_a_lost_process_is_replaced(pool):
    with pytest.raises(heavy.Busy):
        heavy.run(jobs.die)
    assert heavy.run(abs, -1) == 1


def test_even_without_a_pool_what_cannot_travel_is_refused():
    with pytest.raises(AttributeError, match="local object"):
        heavy.run(lambda: 1)


def test_no_process_outlives_a_killed_server(tmp_path):
    gate = tmp_path / "gate"
    script = (
        "import django; django.setup(); from django.conf import settings; "
        "from explainers import heavy; from tests.site import jobs; "
        f"settings.HEAVY_WORKERS = 1; heavy.run(jobs.wait_at, {str(gate)!r})"
    )
    command, root = [sys.executable, "-c", script], Path(__file__).parents[2]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=root) as server:
        until(gate.with_suffix(".reached").exists)
        server.kill()
        # The pipe closes only when every process that inherited it has ended.
        _, said = server.communicate(timeout=25)
    assert b"Timeout" not in said


def take_a_turn():
    with time_limit(0.05), heavy.taking_turns():
        heavy.take_turn()


def test_one_request_at_a_time_has_the_turn(pool, settings):
    settings.HEAVY_PLACES = 2
    with ThreadPoolExecutor() as threads:
        with heavy.taking_turns():
            heavy.take_turn()
            heavy.take_turn()
            with pytest.raises(heavy.Busy):
                threads.submit(take_a_turn).result()
        threads.submit(take_a_turn).result()


def test_a_request_gives_up_its_turn_for_work_elsewhere(pool):
    with heavy.taking_turns():
        heavy.take_turn()
        assert heavy.run(abs, -1) == 1


def test_a_huge_event_waits_its_turn_and_a_small_one_does_not(pool, client, monkeypatch):
    page = "/events/weekend-swiss/"
    with ThreadPoolExecutor() as threads, heavy.taking_turns():
        heavy.take_turn()
        assert threads.submit(client.get, page).result().status_code == 200
        monkeypatch.setattr(scene, "_SLOW_TO_RANK", 10)
        assert threads.submit(client.get, page).result().status_code == 200  # it is ranked already
        page += "?unrated=1234"
        assert threads.submit(client.get, page).result().status_code == 503
    assert client.get(page).status_code == 200
