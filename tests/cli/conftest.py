import sys

import pytest

from tbengine.cli import checker, main, pairing_checker


def _runner(command, capsys):
    def run(*arguments):
        try:
            status = command([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = (text.replace("\r\n", "\n") for text in capsys.readouterr())
        return status, out, err

    return run


@pytest.fixture
def tbengine(capsys):
    """Returns the exit status, standard output and standard error."""
    return _runner(main.main, capsys)


@pytest.fixture
def tiebreakchecker(capsys):
    return _runner(checker.run, capsys)


@pytest.fixture
def pairingchecker(capsys):
    return _runner(pairing_checker.run, capsys)


@pytest.fixture
def terminal(capsys, monkeypatch):
    """Makes standard output a terminal of some width."""

    def resize(columns):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setenv("COLUMNS", str(columns))

    return resize
