"""The site as its users run it, and a shell in which they would paste a snippet."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.serving import serving


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """The address of a `tbsite serve`, without the final slash."""
    with serving(tmp_path_factory.mktemp("served"), TBSITE_PROCESSES="1") as server:
        yield f"http://127.0.0.1:{server.port}"


def run_snippet(code, folder, *, python=False):
    if not python and os.name == "nt":
        pytest.skip("The snippet is for a POSIX shell.")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, "-c", code] if python else ["bash", "-o", "pipefail", "-c", code],
        cwd=folder,
        env={**os.environ, "PATH": path, "no_proxy": "127.0.0.1", "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
