"""Running somebody's program on one case, within a time and a size, and leaving nothing behind."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore, Event

from tbengine.cli.conform_calls import Call
from tbengine.conform.answers import MOST_BYTES, Answer, decoded, quoted, read_answer
from tbengine.conform.cases import Case
from tbengine.model.notes import Note, refusal
from tbengine.narrate.conform.files import Layout, case_file

GLANCE = 0.02  # seconds between looks at a running program
LAST_WORDS = 4096  # bytes


class Stopped(Exception):
    """The run was interrupted, so this call has no verdict."""


class Runner:
    """A `Program`. It may be called from many threads, and runs `jobs` processes at most."""

    def __init__(self, call: Call, layout: Layout, seconds: float, jobs: int, stop: Event) -> None:
        _check_program(call.words[0])
        self._call, self._layout, self._seconds, self._stop = call, layout, seconds, stop
        self._slots = BoundedSemaphore(jobs)
        self.calls = 0

    def __call__(self, case: Case) -> Answer:
        with self._slots, TemporaryDirectory(prefix="conform-", ignore_cleanup_errors=True) as own:
            if self._stop.is_set():
                raise Stopped
            self.calls += 1
            folder = Path(own)
            names = {"input": "event.trf", "json": "event.json", "output": "answer.txt"}
            files = {placeholder: folder / name for placeholder, name in names.items()}
            files["input"].write_bytes(case_file(case, self._layout))
            if self._call.has("json"):
                files["json"].write_bytes(case_file(case, Layout.JSON))
            return self._answer(case, folder, files)

    def _answer(self, case: Case, folder: Path, files: dict[str, Path]) -> Answer:
        # Files and not pipes: a child of the program may keep a pipe open, or fill it.
        printed, complained = folder / "stdout", folder / "stderr"
        by_name = self._call.has("input") or self._call.has("json")
        with (
            open(os.devnull if by_name else files["input"], "rb") as stdin,
            open(printed, "wb") as stdout,
            open(complained, "wb") as stderr,
        ):
            try:
                process = subprocess.Popen(
                    self._call.arguments(case, files),
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                return Note("program-cannot-start", {"text": quoted(reason)})
        try:
            if fault := self._watch(process, (printed, complained, files["output"])):
                return fault
        finally:
            _end(process)
        source = files["output"] if self._call.has("output") else printed
        answer = (
            read_answer(case, _head(source)) if source.is_file() else Note("output-not-written")
        )
        if not process.returncode:
            return answer
        if isinstance(answer, Note) and answer.kind == "program-reports-error":
            return answer
        said = _last_line(complained) or _last_line(printed)
        return _crash(process.returncode, quoted(said.replace(f"{folder}{os.sep}", "")))

    def _watch(self, process: "subprocess.Popen[bytes]", outputs: tuple[Path, ...]) -> Note | None:
        deadline = time.monotonic() + self._seconds
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(GLANCE)
            if self._stop.is_set():
                raise Stopped
            if any(_size(path) > MOST_BYTES for path in outputs):
                return Note("output-floods", {"limit": MOST_BYTES // 2**20})
            if process.returncode is not None:
                return None
            if time.monotonic() > deadline:
                return Note("program-hangs", {"seconds": f"{self._seconds:g}"})


def _check_program(name: str) -> None:
    if shutil.which(name):
        return
    if os.path.isfile(name):
        raise refusal("program-is-a-file", name=quoted(name))
    if " " in name:
        raise refusal("program-is-one-word", name=quoted(name))
    raise refusal("program-not-found", name=quoted(name))


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With whatever it started, even if it has itself ended."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.returncode is None:
        tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(tree, capture_output=True, check=False)
    process.kill()
    process.wait()


def _crash(status: int, said: str) -> Note:
    if status < 0:
        names = {each.value: each.name for each in signal.Signals}
        return Note("program-killed", {"signal": names.get(-status, str(-status))})
    if said:
        return Note("program-crashes", {"status": status, "text": said})
    return Note("program-fails", {"status": status})


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _head(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
    return b""


def _last_line(path: Path) -> str:
    """Python ends a traceback with its message, and Java begins one with it."""
    lines = decoded(_head(path)[-LAST_WORDS:]).splitlines()
    told = (line for line in reversed(lines) if line.strip() and not line[0].isspace())
    return next(told, "")
