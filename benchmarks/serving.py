"""A real `tbsite serve` on loopback, and a visitor to it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import IO, NamedTuple

TBSITE = [sys.executable, "-c", "from tbsite.command import main; main()"]
_TOKEN = "t" * 32  # CSRF asks only that the cookie and the header agree


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    port: int


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


@contextmanager
def serving(data: Path, log: IO[bytes] | int | None = None, **settings: str) -> Iterator[Server]:
    """With the given settings only, whatever this shell has set."""
    inherited = {n: v for n, v in os.environ.items() if not re.match("TBSITE_|DATABASE_URL", n)}
    environment = {**inherited, "TBSITE_DATA": str(data), **settings}
    command = [*TBSITE, "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment
    ) as process:
        try:
            found = process.stdout and re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
            if not found:
                raise RuntimeError("The server did not start.")
            yield Server(process, int(found[1]))
        finally:
            process.terminate()


class Visitor:
    """Keeps its connection open, as a browser does, and owns what it last uploaded."""

    def __init__(self, server: Server, headers: Mapping[str, str] = {}) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self._headers = headers
        self.owner = ""

    def ask(self, path: str, body: bytes | None = None, headers: Mapping[str, str] = {}) -> Answer:
        """A GET, or with a body a POST."""
        own = {"Cookie": f"csrftoken={_TOKEN}; {self.owner}", "X-CSRFToken": _TOKEN}
        method = "GET" if body is None else "POST"
        try:
            self._connection.request(method, path, body, {**own, **self._headers, **headers})
            response = self._connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        except BaseException:
            self.close()
            raise

    def upload(self, file: bytes) -> Answer:
        head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.trf"\r\n\r\n'
        kind = {"Content-Type": "multipart/form-data; boundary=edge"}
        answer = self.ask("/events/new/", head + file + b"\r\n--edge--\r\n", kind)
        for cookie in answer.headers.get_all("Set-Cookie", []):
            if cookie.startswith("owner="):
                self.owner = cookie.partition(";")[0]
        return answer

    def close(self) -> None:
        self._connection.close()
