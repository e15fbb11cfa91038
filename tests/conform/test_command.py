"""Real processes. Most runs ask about one random event, since each call starts a program."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tbengine.cli.main import main
from tbengine.formats.reading import read_event
from tbengine.model.notes import Note
from tbengine.narrate.notes import note_sentence

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the programs are shell scripts")
ONE = ["conform", "--seeds", "1", "-t", "BH", "--json"]


def ours(module):
    return [sys.executable, "-c", f"import sys, tbengine.cli.{module} as m; sys.exit(m.main())"]


def script(text):
    """It is handed the event's file as $1."""
    return ["sh", "-c", text, "sh", "{input}"]


def run(capsys, *arguments):
    status = main([*arguments])
    return status, json.loads(capsys.readouterr().out)


def is_gone(pid):
    for _look in range(200):
        state = Path(f"/proc/{pid}/stat")
        try:
            os.kill(pid, 0)
            if state.exists() and state.read_text().rpartition(") ")[2].startswith("Z"):
                return True
        except (ProcessLookupError, FileNotFoundError):
            return True
        time.sleep(0.01)
    return False


def test_our_tiebreakchecker_passes(capsys):
    status, report = run(
        capsys, "conform", "--seeds", "1-2", "--json", "--", *ours("tiebreakchecker")
    )
    assert (status, report["counts"]["passed"]) == (0, 4)


def test_our_pairingchecker_passes(capsys):
    status, report = run(capsys, "conform", "--seeds", "4", "--json", "--", *ours("pairingchecker"))
    assert (status, report["system"]) == (0, "dutch")


def test_a_javafo_style_engine_with_a_wrong_colour_is_caught_and_shrunk(capsys, tmp_path):
    # It pairs 1 with 2 and 3 with 4, and so on, whatever the file says.
    engine = tmp_path / "javafo"
    engine.write_text(
        '#!/bin/sh\ngrep -q ^XXR "$1" && test "$2" = -p || exit 3\n'
        """awk '/^001/ && !/Z.$/ {printf "%d%s", $2, ++n % 2 ? " " : "\\n"} """
        """END {if (n % 2) print 0}' "$1" > "$3"\n"""
    )
    engine.chmod(0o755)
    flags = ["--seeds", "4", "--json", "--save", str(tmp_path), "--html", str(tmp_path / "r.html")]
    status, report = run(capsys, "conform", *flags, "--", str(engine))
    assert status == 1
    assert {group["kind"] for group in report["failures"]} == {"pairing-rule"}
    assert min(group["example"]["participants"] for group in report["failures"]) <= 4
    assert b"XXR" in (tmp_path / "failure-1.trf").read_bytes()
    assert "Our working for" in (tmp_path / "r.html").read_text()


def test_a_template_is_filled_and_no_shell_reads_it(capsys, tmp_path):
    log = tmp_path / "log"
    words = ["$(touch x); *", "{tiebreaks}", "--list={tiebreaks}", "{regime}", "{json}"]
    keep = f'test -e {log} || {{ printf "%s\\n" "$@"; head -3 "$6"; head -1; }} > {log}'
    run(capsys, *ONE, "--", "sh", "-c", keep, "sh", *words)
    lines = log.read_text().splitlines()
    assert lines[:5] == ["$(touch x); *", "PTS", "BH", "--list=PTS,BH", "swiss"]
    assert lines[-1].strip() == '"task": "rank",'


@pytest.mark.parametrize(
    ("text", "cause", "said"),
    [
        (
            'echo "cannot read $1" >&2; exit 3',
            "program-crashes",
            "3. It said: cannot read event.trf",
        ),
        ("exit 4", "program-fails", "status 4"),
        ("kill -TERM $$", "program-killed", "SIGTERM"),
        ("echo hello", "output-is-no-table", "“hello”"),
        ("true {output}", "output-not-written", "did not write"),
    ],
)
def test_a_program_without_an_answer_fails_the_case_and_the_run_goes_on(capsys, text, cause, said):
    status, report = run(capsys, *ONE, "--seeds", "1-2", "--", *script(text))
    (group,) = report["failures"]
    assert (status, report["counts"]["failed"], group["cause"]) == (1, 2, [cause])
    assert said in group["diagnosis"]
    assert group["example"]["participants"] == 2


def test_teams_that_have_not_played_keep_their_players_in_a_shrunk_file(capsys):
    flags = ["--system", "team", "--seeds", "4", "--json"]
    status, report = run(capsys, "conform", *flags, "--", *script("exit 4"))
    event = read_event(report["failures"][0]["example"]["trf"].encode())
    assert (status, [len(team.roster) for team in event.teams]) == (1, [2, 2])


def test_a_flood_is_stopped(capsys):
    _status, report = run(capsys, *ONE, "--", *script("exec yes"))
    assert report["failures"][0]["cause"] == ["output-floods"]


def test_a_program_that_hangs_is_ended_with_its_children(capsys, tmp_path):
    hang = script(f"sleep 60 & echo $! >> {tmp_path}/pids; wait")
    _status, report = run(capsys, *ONE, "--timeout", "0.2", "--", *hang)
    assert "not finished after 0.2 s" in report["failures"][0]["diagnosis"]
    assert all(is_gone(int(pid)) for pid in (tmp_path / "pids").read_text().split())


def test_ctrl_c_leaves_a_report_and_no_process(tmp_path):
    # The first call answers nonsense, and the second hangs.
    pid, junit = tmp_path / "pid", tmp_path / "report.xml"
    hang = script(f"mkdir {tmp_path}/once && exit 0; sleep 60 & echo $! > {pid}; wait")
    command = [*ours("main"), "conform", "-t", "PS", "--json", "-j1", "--junit", junit, "--", *hang]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate()[0])
    assert (process.returncode, report["interrupted"], report["passes"]) == (130, True, False)
    first, *rest = report["cases"].values()
    assert (first, {*rest}) == ("failed", {"unanswered"})
    assert "not complete" in junit.read_text()
    assert is_gone(int(pid.read_text()))


@pytest.mark.parametrize(
    ("name", "kind"), [("mine.py", "program-is-a-file"), ("sh mine.py", "program-is-one-word")]
)
def test_a_near_miss_for_a_program_gets_its_own_advice(name, kind, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").touch()
    assert main(["conform", "--", name]) == 2
    assert " ".join(capsys.readouterr().err.split()).endswith(
        note_sentence(Note(kind, {"name": name}))
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("-- no-such-program-here", "There is no program “no-such-program-here”"),
        ("-- sh {inptu}", "unknown placeholder, {inptu}"),
        ("-t BH --interface javafo -- sh", "pairings or tie-breaks"),
        ("--html no/such/folder.html -- sh", "could not be written"),
        ("--folder no-such-folder", "cannot be used"),
        ("--seeds 9-1 -- sh", "from 9 to"),
        ("--timeout nan -- sh", "give the seconds"),
        ("sh", "comes after --"),
        ("", "give a program"),
    ],
)
def test_bad_usage_is_explained(capsys, arguments, said):
    try:
        status = main(["conform", *arguments.split()])
    except SystemExit as stop:
        status = stop.code
    assert status == 2
    assert said in capsys.readouterr().err
