"""What a whole process costs."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Process:
    seconds: float  # of CPU, user and system
    megabytes: float  # never less than this process had when it started the other
    status: int  # below 0 if a signal ended it
    output: bytes


def our_command(name: str) -> list[str]:
    # `make bench` names an install without the development tools, as gacrux's is.
    return [str(Path(os.environ.get("PLAIN_PYTHON", sys.executable)).with_name(name))]


def gacrux_command(name: str) -> list[str]:
    return [os.environ.get("GACRUX_PYTHON", sys.executable), "-m", f"gacrux.{name}"]


def measured(arguments: Sequence[str], most_seconds: int = 0) -> Process:
    """Past `most_seconds` of CPU, SIGXCPU ends it."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds + 5))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    # An installed program has its bytecode cached, so the checkout may cache its own.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            arguments,
            stdout=output,
            stderr=subprocess.DEVNULL,
            env=environment,
            preexec_fn=limit if most_seconds else None,
        )
        _pid, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Process(usage.ru_utime + usage.ru_stime, kilobytes / 1024, process.returncode, printed)
