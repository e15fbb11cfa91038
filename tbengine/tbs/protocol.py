"""`POST /tbs`: three forms of request, told apart by their fields and answered in kind."""

from binascii import Error, a2b_base64
from collections.abc import Callable, Mapping
from operator import call
from typing import Any
from urllib.parse import parse_qs

import msgspec

from tbengine.model import limits
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.tbs import pairing_shapes
from tbengine.tbs.calculation import calculate
from tbengine.tbs.conversion import passed_through
from tbengine.tbs.envelope import failure_json
from tbengine.tbs.options import FileOptions, Options, PairingOptions
from tbengine.tbs.pairing import outcome_of
from tbengine.tbs.shapes import Shape, as_json
from tbengine.tbs.status import Failure, Status, failing_as

# A file in base64, with room for line breaks and for a form's escapes.
BODY_BYTES = limits.FILE_BYTES * 3 // 2
MOST_FIELDS = 1000
LONGEST_FIELD = 20_000  # bytes, but for the file

Fields = Mapping[str, object]
Pairs = Callable[[bytes, PairingOptions], bytes]

# The names of October 2024 to April 2026, and the older long flags.
_OLDER = {
    "content": "base64",
    "filename": "input_file",
    "tournamentno": "tournament_number",
    "eventno": "tournament_number",
    "event_number": "tournament_number",
    "norounds": "current_round",
    "tiebreaks": "tiebreak",
    "tie_break": "tiebreak",
    "tournamenttype": "tournamenttype",
    "file_format": "input_format",
    "individual_score": "game_score",
}
_FILES = ("base64", "content", "jch")
_TRUTHS = {"true": True, "1": True, "on": True, "yes": True}
_TRUTHS |= {"false": False, "0": False, "off": False, "no": False}


def _text(name: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise refusal("field-not-text", field=name)
    return str(value)


def _whole(name: str, value: object) -> int:
    text = str(value).strip().removesuffix(".0")
    if not (text.removeprefix("-").isdecimal() and len(text) < 9):
        raise refusal("field-not-a-number", field=name)
    return int(text)


def _switch(name: str, value: object) -> bool:
    if (truth := _TRUTHS.get(str(value).lower())) is None:
        raise refusal("field-not-a-switch", field=name)
    return truth


def _words(name: str, value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise refusal("field-not-a-list", field=name)
    return " ".join(map(str, items)).split()


def _numbers(name: str, value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return _words(name, [str(item) if type(item) is int else item for item in items])


_READERS: dict[str, Callable[[str, object], Any]] = {
    **dict.fromkeys(("pre_determined", "swiss", "check"), _switch),
    **dict.fromkeys(("tournament_number", "current_round", "number_of_rounds"), _whole),
    **dict.fromkeys(("tiebreak", "game_score", "match_score"), _words),
    **dict.fromkeys(("input_file", "input_format", "encoding", "unrated"), _text),
    **dict.fromkeys(("edition", "readings", "read_as", "service", "tournamenttype"), _text),
    **dict.fromkeys(("pairing", "analysis"), _switch),
    **dict.fromkeys(("method", "exchange"), _words),
    **{"top_color": _text, "maxmeets": _whole, "unpaired": _numbers},
}
# Only what we read is decoded, so that nothing else in a body can cost memory.
_NAMES = sorted({*_READERS, *_OLDER, *_FILES})
_Command = msgspec.defstruct("_Command", [(name, msgspec.Raw, msgspec.Raw()) for name in _NAMES])
_Body = msgspec.defstruct("_Body", [("command", _Command)])


def answer(body: bytes, run: Callable[[Pairs, bytes, PairingOptions], bytes] = call) -> bytes:
    """Always JSON with a status, whatever the body. No field is ever taken as a path.

    A server does the pairing elsewhere, through `run`.
    """
    length, body = len(body), body.removeprefix(b"\xef\xbb\xbf").lstrip()
    is_json = body[:1] in (b"{", b"[", b"")
    shape = Shape.TODAY if is_json else Shape.OF_2023
    options: Options | PairingOptions = Options()
    try:
        with failing_as(Status.UNREADABLE):
            if length > BODY_BYTES:
                raise refusal("file-too-large", megabytes=limits.FILE_BYTES // 2**20)
        with failing_as(Status.BAD_REQUEST):
            given = _command(body) if is_json else {}
            if given.keys() & _OLDER and not given.keys() & {"base64", "jch"}:
                shape = Shape.OF_2024
            fields = _json_fields(given) if is_json else _form_fields(body)
            service, options = _options(fields, always_check=shape is not Shape.TODAY)
        with failing_as(Status.UNREADABLE):
            data = _file(fields)
        if fields.get("jch"):
            options = msgspec.structs.replace(options, encoding="")
        if isinstance(options, PairingOptions):
            return run(_paired, data, options)
        if service != "tiebreak" or options.tournament_number == 0:
            return passed_through(data, options).data
        return as_json(calculate(data, options), options, shape)
    except Failure as error:
        failure = error
    except TimeoutError:
        failure = Failure(Status.BAD_SPECIFIER, [Note("out-of-time")])
    if isinstance(options, PairingOptions):  # it has only ever had today's shape
        return failure_json(failure, options)
    return as_json(failure, options, shape)


def refused(fault: Note) -> bytes:
    return as_json(Failure(Status.BAD_REQUEST, [fault]), Options())


def _paired(data: bytes, options: PairingOptions) -> bytes:
    return pairing_shapes.as_json(outcome_of(data, options), options)


def _command(body: bytes) -> dict[str, bytes]:
    """The fields that are given, still undecoded."""
    try:
        given = msgspec.structs.asdict(msgspec.json.decode(body, type=_Body).command)  # type: ignore[attr-defined]
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise refusal("body-without-command") from None
    return {name: text for name, raw in given.items() if (text := bytes(raw)) not in (b"", b"null")}


def _json_fields(given: Mapping[str, bytes]) -> Fields:
    fields: dict[str, object] = {}
    for name, text in given.items():
        if name == "jch" and text.startswith(b"{"):  # the document itself, not a string
            fields[name] = text
        elif name in _FILES and not text.startswith(b'"'):
            raise refusal("field-not-text", field=name)
        elif name not in _FILES and len(text) > LONGEST_FIELD:
            raise refusal("field-too-long", field=name, limit=LONGEST_FIELD)
        else:
            fields[name] = _decoded(name, text)
    return fields


def _decoded(name: str, text: bytes) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise refusal("field-not-text", field=name) from None


def _form_fields(body: bytes) -> Fields:
    try:
        form = parse_qs(body.decode(errors="replace"), max_num_fields=MOST_FIELDS)
    except ValueError:
        raise refusal("body-without-command") from None
    fields = {
        name.lstrip("-").replace("-", "_").removesuffix("[]"): " ".join(values)
        for name, values in form.items()
    }
    for name, text in fields.items():
        if name not in _FILES and len(text) > LONGEST_FIELD:
            raise refusal("field-too-long", field=name[:40], limit=LONGEST_FIELD)
    # A client that does not escape its base64 has each + arrive as a blank.
    return fields | {name: fields[name].replace(" ", "+") for name in _FILES[:2] if name in fields}


def _options(fields: Fields, *, always_check: bool) -> tuple[str, Options | PairingOptions]:
    """A field of the other service is ignored, like any unknown one."""
    service = _text("service", fields.get("service", "")).lower() or "tiebreak"
    kind: type[FileOptions] = PairingOptions if service == "pairing" else Options
    wanted = {*kind.__struct_fields__, "tournamenttype"} & _READERS.keys()
    given: dict[str, Any] = {}
    faults: list[Note] = []
    for name, value in fields.items():
        own = _OLDER.get(name, name)
        if own in wanted and value != "":
            try:
                read = _READERS[own](name, value)
            except InputError as error:
                faults += causes(error)
                continue
            if given.setdefault(own, read) != read:
                faults.append(Note("field-given-twice", {"field": own}))
    if faults:
        raise InputError(faults)
    regime = given.pop("tournamenttype", "").lower()
    if kind is PairingOptions:
        return service, PairingOptions(**given)
    given |= {"p": {"pre_determined": True}, "s": {"swiss": True}}.get(regime, {})
    return service, Options(**{**given, **({"check": True} if always_check else {})})


def _file(fields: Fields) -> bytes:
    if text := fields.get("jch"):
        return text if isinstance(text, bytes) else str(text).encode()
    name = next((name for name in _FILES if fields.get(name)), None)
    if name is None:
        raise refusal("request-without-file")
    text = str(fields[name])
    if text.startswith("data:"):  # as a browser's FileReader gives it
        text = text.partition(",")[2]
    # Line breaks, missing padding and the alphabet for addresses are all usual.
    plain = text.translate({**dict.fromkeys(map(ord, " \t\r\n")), 45: "+", 95: "/"}).rstrip("=")
    try:
        return a2b_base64(plain + "=" * (-len(plain) % 4), strict_mode=True)
    except (Error, ValueError):
        raise refusal("bad-base64", field=name) from None
