"""One call, written as a request, a curl line, a command line and Python.

Whatever a user typed is quoted for the language that it lands in.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from shlex import join, quote
from urllib.parse import urlencode

from django.utils.translation import gettext as _


@dataclass(frozen=True)
class Snippet:
    kind: str  # curl, command, python or library
    title: str
    code: str


@dataclass(frozen=True)
class Written:
    request: str
    snippets: list[Snippet]


def _literal(text: str) -> str:
    """A JSON string is a Python one too."""
    return json.dumps(text, ensure_ascii=False)


def _path(name: str) -> str:
    """A command would take a name that starts with a hyphen for a flag."""
    return f"./{name}" if name.startswith("-") else name


def _over_http(
    origin: str, file: str, call: str, query: Mapping[str, object], command: Sequence[str]
) -> Written:
    target = f"/api/v1/{call}" + (f"?{urlencode(query, safe='/:')}" if query else "")
    curl = f"curl -sS --data-binary {quote('@' + file)} \\\n  {quote(origin + target)}"
    python = f"""\
from pathlib import Path
from urllib.request import urlopen

url = {_literal(origin + target)}
with urlopen(url, Path({_literal(file)}).read_bytes()) as response:
    print(response.read().decode())"""
    return Written(
        f"POST {target}\n\n" + _("(the bytes of {file})").format(file=file),
        [
            Snippet("curl", "curl", curl),
            Snippet("command", _("Command line"), join(["tbengine", *command, "--json"])),
            Snippet("python", "Python", python),
        ],
    )


def pairings_call(origin: str, file: str, query: Mapping[str, str]) -> Written:
    file = _path(file)
    command = [query.get("task", "pair"), file]
    for name in ("system", "round", "player"):
        command += [f"--{name}", query[name]] if name in query else []
    command += ["--why-not", query["a"], query["b"]] if "a" in query else []
    command += ["--steps"] if "steps" in query else []
    return _over_http(origin, file, "pairings", query, command)


def api_call(origin: str, file: str, call: str, tiebreaks: str, who: dict[str, int]) -> Written:
    query = {**who, **({"tiebreaks": tiebreaks} if tiebreaks else {})}
    file, numbers = _path(file), [*map(str, who.values())]
    listed = ["-t", tiebreaks] if tiebreaks else []
    use = {
        "standings": "for row in table.rows:\n    print(row.rank, row.name, *row.values)",
        "why": f"print(table.why({', '.join(numbers)}))",
        "explain": f"print(table.explain({', '.join(numbers)}))",
    }
    library = f"""\
import tbengine

event = tbengine.read({_literal(file)})
table = tbengine.rank(event{f", {_literal(tiebreaks)}" if tiebreaks else ""})
{use[call]}"""
    written = _over_http(origin, file, call, query, [call, file, *numbers, *listed])
    written.snippets.append(Snippet("library", _("Python, without a server"), library))
    return written


def tbs_call(origin: str, file: str, tiebreaks: Sequence[str]) -> Written:
    file, url, words = _path(file), f"{origin}/tbs", json.dumps([*tiebreaks])
    template = '{"command": {"service": "tiebreak", "tiebreak": %s, "check": true, "base64": "%s"}}'
    curl = f"""\
printf {quote(template)} \\
  {quote(words)} "$(base64 < {quote(file)} | tr -d '\\n')" |
  curl -sS -H 'Content-Type: application/json' --data-binary @- {quote(url)}"""
    python = f"""\
import json
from base64 import b64encode
from pathlib import Path
from urllib.request import urlopen

file = b64encode(Path({_literal(file)}).read_bytes()).decode()
command = {{"service": "tiebreak", "tiebreak": {words}, "check": True, "base64": file}}
with urlopen({_literal(url)}, json.dumps({{"command": command}}).encode()) as response:
    print(response.read().decode())"""
    command = join(
        ["tiebreakchecker", "-i", file, "-c", *(["-t", *tiebreaks] if tiebreaks else [])]
    )
    body = template % (words, _("({file} in base64)").format(file=file))
    return Written(
        f"POST /tbs\nContent-Type: application/json\n\n{body}",
        [
            Snippet("curl", "curl", curl),
            Snippet("command", _("Command line"), command),
            Snippet("python", "Python", python),
        ],
    )
