import shlex
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from comparisons import gacrux
from comparisons.command import compare, main
from tests.comparisons.peers import ourselves


def test_a_peer_that_agrees_passes(capsys):
    assert compare("tiebreaks", range(1, 5), ourselves) == 0
    assert "4 events" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("subject", "flags"),
    [
        ("individual", ["--edition", "pre-2023"]),
        ("individual", ["--readings", "text"]),
        ("team", ["--readings", "text"]),
    ],
)
def test_a_peer_with_other_rules_fails(subject, flags):
    def wrong(command, text, arguments):
        return ourselves(command, text, [*flags, *arguments])

    assert any(compare(subject, range(seed, seed + 1), wrong) == 1 for seed in range(1, 9))


def test_a_failure_says_how_to_repeat_it(capsys):
    asked = []

    def wrong(command, text, arguments):
        asked.append((text, list(arguments)))
        swapped = ["REP" if each == "BWG" else each for each in arguments]
        _head, rest = ourselves(command, text, swapped).split("\n", 1)
        return ourselves(command, text, arguments).split("\n")[0] + "\n" + rest

    assert compare("individual", range(7, 8), wrong) == 1
    lines = capsys.readouterr().out.splitlines()
    at = next(index for index, line in enumerate(lines) if line.startswith("Seed 7, BWG: "))
    show, check = map(shlex.split, lines[at + 1 : at + 3])
    assert main(show[3:-2]) == 0
    assert (capsys.readouterr().out, check[3:]) in asked


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        ("team 9-1", "neither a seed nor a range"),
        ("team many", "neither a seed nor a range"),
        ("team 1-2 --show", "single seed"),
        ("team 1", "GACRUX_PYTHON"),
    ],
)
def test_bad_usage_is_refused(argv, message, capsys, monkeypatch):
    monkeypatch.delenv("GACRUX_PYTHON", raising=False)
    with pytest.raises(SystemExit, match="2"):
        main(argv.split())
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("start", [gacrux.one_process, gacrux.separate_processes])
def test_each_run_gets_its_own_file_and_arguments(start, tmp_path):
    venv.create(tmp_path, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": str(tmp_path)})
    package = Path(paths["purelib"], "gacrux")
    package.mkdir()
    script = "import sys; print(open(sys.argv[2]).read(), *sys.argv[3:]); sys.exit(3)"
    (package / "echo.py").write_text(script)
    with start(str(Path(paths["scripts"], "python"))) as peer:
        assert peer("echo", "first", ["-s"]) == "first -s\n"
        assert peer("echo", "second", ["-p", "-t"]) == "second -p -t\n"
