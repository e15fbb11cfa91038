"""Judging the files that a program wrote for the suite, when we cannot run it ourselves."""

import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from tbengine.conform.answers import (
    MOST_BYTES,
    Answer,
    decoded,
    parsed,
    quoted,
    read_answer,
    read_document,
)
from tbengine.conform.cases import Case
from tbengine.conform.judging import judge
from tbengine.conform.report import Origin, Report, Run, Tally
from tbengine.conform.scope import Scope
from tbengine.conform.suite import suite
from tbengine.model import limits
from tbengine.model.notes import InputError, Note, causes, refusal

File = tuple[str, bytes]
MOST_FILES = 5_000
NAMED = 5  # of the files that answer nothing
_OURS = ("readme.txt", "cases.csv")


def report_on_outputs(scope: Scope, files: Iterable[File], subject: str = "") -> Report:
    """A file answers the case that it is named after. Raises InputError if none does."""
    cases = {case.name: case for case in suite(scope)}
    answers: dict[str, tuple[str, Answer]] = {}
    strays: list[str] = []
    for path, data in _unpacked(files):
        name = re.split(r"[/\\]", path)[-1]
        if name.lower() in _OURS or name.startswith(".") or _is_a_question(data):
            continue
        if not (found := dict(_answers_in(cases, name, data))):
            strays.append(quoted(name))
        for key, answer in found.items():
            earlier, before = answers.setdefault(key, (path, answer))
            if before != answer:
                raise refusal("two-outputs", case=key, one=quoted(earlier), other=quoted(path))
    if not answers:
        raise refusal("no-outputs", example=f"{next(iter(cases), 't001')}.txt")
    tally = Tally()
    for key, (_path, answer) in answers.items():
        limits.check_time()
        tally.add(judge(cases[key], answer))
    tally.unanswered(cases.keys() - answers.keys())
    shown = ", ".join(strays[:NAMED]) + ", …" * (len(strays) > NAMED)
    notes = (Note("stray-outputs", {"count": len(strays), "names": shown}),) if strays else ()
    return tally.report(Run(Origin.SUITE, scope, subject, notes=notes, made_earlier=True))


def _is_a_question(data: bytes) -> bool:
    """Outputs are often written beside the suite's own files."""
    return data.startswith((b"012 Invented event", b'{\n  "case":')) and (
        data.startswith(b"012") or b'"task":' in data[:80]
    )


def _answers_in(cases: dict[str, Case], name: str, data: bytes) -> Iterator[tuple[str, Answer]]:
    if case := cases.get(name.partition(".")[0].lower()):
        yield case.name, read_answer(case, data)
        return
    text = decoded(data).strip() if len(data) <= limits.FILE_BYTES else ""
    try:
        documents = parsed(text) if text.startswith("{") else {}
    except InputError as error:
        reason = causes(error)[0].facts["text"]
        raise refusal("outputs-broken-json", name=quoted(name), text=reason) from None
    for key in cases.keys() & documents.keys():
        yield key, read_document(cases[key], documents[key])


def _unpacked(files: Iterable[File]) -> Iterator[File]:
    count = size = 0
    for name, data in files:
        for file in _members(name, data) if data.startswith(b"PK") else [(name, data)]:
            count, size = count + 1, size + len(file[1])
            if count > MOST_FILES or size > limits.UNPACKED_BYTES:
                most = limits.UNPACKED_BYTES // 2**20
                raise refusal("too-many-outputs", files=MOST_FILES, megabytes=most)
            limits.check_time()
            yield file


def _members(name: str, data: bytes) -> Iterator[File]:
    """An archive may lie about its sizes, so no member is read past the limit for an output."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            for member in archive.infolist():
                if not member.is_dir():
                    with archive.open(member) as file:
                        yield member.filename, file.read(MOST_BYTES + 1)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        raise refusal("outputs-broken-zip", name=quoted(name)) from None
