"""`tbengine conform`: test another program, and show each fault in a small event."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from tbengine.cli.conform_calls import Call, Interface, interface_of
from tbengine.cli.conform_flags import parse_flags
from tbengine.cli.conform_process import Runner
from tbengine.cli.conform_running import Progress, stopping, tested
from tbengine.cli.options import INTERRUPTED
from tbengine.cli.streams import note_lines, sentence_lines, write, write_bytes
from tbengine.cli.terminal import page_for
from tbengine.conform.answers import quoted
from tbengine.conform.cases import Case
from tbengine.conform.outputs import report_on_outputs
from tbengine.conform.report import Origin, Report, Run, Tally
from tbengine.conform.scope import Scope, scope_for
from tbengine.conform.suite import random_cases, suite
from tbengine.conform.written import judged_file, unreadable
from tbengine.formats.files import read_path, write_path
from tbengine.model.notes import InputError, causes, refusal
from tbengine.narrate.conform.bundle import suite_files
from tbengine.narrate.conform.documents import report_json, report_junit
from tbengine.narrate.conform.files import Layout
from tbengine.narrate.conform.html import report_page
from tbengine.narrate.conform.plain import write_report
from tbengine.narrate.conform.telling import tell
from tbengine.narrate.language import gettext as _
from tbengine.tiebreaks.parsing import parse_list

FAILS, BAD_USAGE = 1, 2
_LAYOUTS = {"16": Layout.TRF_16, "26": Layout.TRF, "json": Layout.JSON}


def run(argv: Sequence[str]) -> int:
    options = parse_flags(argv)
    try:
        _check_destinations(options)
        if options.write_suite:
            _write_suite(options)
            return 0
        report = _report(options)
        _deliver(report, options)
    except InputError as error:
        write(sys.stderr, note_lines(causes(error), sys.stderr))
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    return INTERRUPTED if report.run.interrupted else 0 if report.passes else FAILS


def _scope(options: Namespace, system: str) -> Scope:
    return scope_for(options.tiebreaks, system, options.edition, options.seed, options.per_call)


def _check_destinations(options: Namespace) -> None:
    """Before the run, which may be long."""
    for path in filter(None, (options.html, options.junit)):
        if os.path.isdir(path) or not os.access(os.path.dirname(path) or ".", os.W_OK):
            raise refusal("report-unwritable", path=quoted(path))
    if options.save:
        _write_all(options.save, {})


def _write_suite(options: Namespace) -> None:
    scope = _scope(options, options.system)
    _write_all(options.write_suite, suite_files(scope, _LAYOUTS[options.trf or "26"]))
    text = _("Wrote {count} cases to {folder}. Its README.txt says how to answer them.")
    said = text.format(count=len(suite(scope)), folder=options.write_suite)
    write(sys.stderr, sentence_lines([said], sys.stderr))


def _write_all(folder: str, files: Mapping[str, bytes]) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise refusal("folder-unusable", path=quoted(folder), reason=error.strerror or "") from None
    for name, data in files.items():
        write_path(os.path.join(folder, name), data, read_from="-")


def _paths_in(folder: str) -> list[Path]:
    """With those in its subfolders. One file stands for itself."""
    root = Path(folder)
    try:
        if root.is_file():
            return [root]
        os.listdir(root)
    except OSError as error:
        raise refusal("folder-unusable", path=quoted(folder), reason=error.strerror or "") from None
    found = (path for path in root.rglob("*") if path.is_file())
    paths = sorted(p for p in found if not any(n[0] == "." for n in p.relative_to(root).parts))
    if not paths:
        raise refusal("folder-is-empty", path=quoted(folder))
    return paths


def _report(options: Namespace) -> Report:
    if options.folder:
        return _of_folder(options)
    if options.outputs:
        files = ((str(path), read_path(path)) for path in _paths_in(options.outputs))
        return report_on_outputs(_scope(options, options.system), files, options.outputs)
    return _of_program(options)


def _of_program(options: Namespace) -> Report:
    interface = Interface(options.interface or interface_of(options.command, options.system))
    pairs = interface is not Interface.TIEBREAKCHECKER
    if options.system and not pairs:
        raise refusal("pairings-or-tiebreaks")
    scope = _scope(options, options.system or "dutch" * pairs)
    call = Call(options.command, interface)
    layout = _LAYOUTS[options.trf or ("16" if interface is Interface.JAVAFO else "26")]
    if layout is Layout.TRF_16 and scope.system == "team":
        raise refusal("teams-need-trf-26")
    seeds = options.seeds or (options.random and (1, options.random))
    run = Run(Origin.RANDOM if seeds else Origin.SUITE, scope, str(call), seeds)
    with stopping() as stop:
        runner = Runner(call, layout, options.timeout, options.jobs, stop)
        batches: Iterable[list[Case]]
        if seeds:
            numbers = range(seeds[0], seeds[1] + 1)
            batches, total = (random_cases(scope, seed) for seed in numbers), len(numbers)
        else:
            batches, total = ([case] for case in suite(scope)), len(suite(scope))
        run = replace(run, old_files=layout is Layout.TRF_16)
        return tested(run, batches, total, runner, options.jobs, stop)


def _of_folder(options: Namespace) -> Report:
    scope = scope_for("", options.system, options.edition)
    if options.system and options.tiebreaks:
        raise refusal("pairings-or-tiebreaks")
    listed, edition = parse_list(options.tiebreaks), scope.editions[0] if options.edition else None
    paths, tally, progress = _paths_in(options.folder), Tally(), Progress()
    with stopping() as stop:
        for done, path in enumerate(paths):
            if stop.is_set():
                break
            progress.counted(done, len(paths), tally)
            name = path.name if len(paths) == 1 else path.relative_to(options.folder).as_posix()
            try:
                found = judged_file(name, read_path(path), scope.system, listed, edition)
            except InputError as error:
                found = [unreadable(name, error)]
            for judged in found:
                tally.add(judged)
    progress.clear()
    run = Run(Origin.FOLDER, scope, options.folder, interrupted=stop.is_set())
    return tally.report(run, shrinking=not run.interrupted)


def _deliver(report: Report, options: Namespace) -> None:
    told = tell(report)
    if options.json:
        write_bytes(sys.stdout, report_json(report, told))
    else:
        write_report(page := page_for(sys.stdout), told, traces=options.traces)
        write(sys.stdout, f"{page}\n")
    if options.html:
        write_path(options.html, report_page(report, told).encode(), read_from="-")
    if options.junit:
        write_path(options.junit, report_junit(report, told), read_from="-")
    if options.save:
        findings = (*told.failures, *told.disputes)
        _write_all(options.save, {f.file_name: f.file.encode() for f in findings if f.file})
