"""A line of JSON for each record. None holds a name, a file's contents, a key or an address."""

import json
import logging
import re
import time
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from http import HTTPMethod

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

_OURS = ("tbsite.", "explainers.")
_FRAME = re.compile(r'^  File "(.+\.py)", line (\d+), in (\S+)$', re.MULTILINE)
_log = logging.getLogger("tbsite.requests")


def request_log(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        facts = {
            "status": response.status_code,
            "ms": round(1000 * (time.perf_counter() - started)),
            "bytes": int(response.get("Content-Length", "0")),
        }
        _log.info("request", extra={"request": request, "facts": facts})
        return response

    return middleware


class WorthLogging(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        """Django reports every 503 as an error, though the site has said why already."""
        return record.name != "django.request" or bool(record.exc_info)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line: dict[str, object] = {"time": when, "level": record.levelname, "logger": record.name}
        # Libraries quote paths and headers in their messages, so only ours are shown.
        if record.name.startswith(_OURS):
            line["message"] = record.getMessage()
        else:
            line["source"] = f"{record.pathname}:{record.lineno}"
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            known = request.method in HTTPMethod.__members__
            line |= {"method": request.method if known else None, "route": _route(request)}
        line |= getattr(record, "facts", {})
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote the file.
            line |= {"error": type(error).__name__, "traceback": _frames(error)}
        return json.dumps(line)


def _route(request: HttpRequest) -> str | None:
    """The pattern, such as /events/<slug:key>/, and never the path."""
    if request.resolver_match:
        return f"/{request.resolver_match.route}"
    return settings.STATIC_URL if request.path.startswith(settings.STATIC_URL) else None


def _frames(error: BaseException) -> list[str]:
    """With those of a worker process, which pebble hands over as text."""
    text = "".join(traceback.format_tb(error.__traceback__)) + getattr(error, "traceback", "")
    return [f"{file}:{line} in {name}" for file, line, name in _FRAME.findall(text)]
