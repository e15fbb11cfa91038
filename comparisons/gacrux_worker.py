"""Runs gacrux's commands one after another in a single process, to pay for start-up only once.

This is a script for gacrux's own interpreter, so it uses the standard library alone. Each line
of input is a command line as a JSON list, and each line of output is what that command printed.
"""

import io
import json
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress


class Printed(io.StringIO):
    def close(self) -> None:
        """A command may close its output before we have read it."""


def run(argv: list[str]) -> str:
    printed = Printed()
    sys.argv = argv
    with redirect_stdout(printed), redirect_stderr(printed), suppress(SystemExit):
        try:
            runpy.run_module(argv[0], run_name="__main__", alter_sys=True)
        except Exception as error:
            print(f"{type(error).__name__}: {error}")
    return printed.getvalue()


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))), flush=True)
