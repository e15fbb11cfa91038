"""A report for programs: JSON, and JUnit XML for a CI server."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tbengine.conform.groups import Group, Trouble
from tbengine.conform.report import Report, Status
from tbengine.formats.decoding import printable
from tbengine.model.notes import Note
from tbengine.narrate.conform import exhibits, rounds
from tbengine.narrate.conform.blocks import Finding, Told
from tbengine.narrate.conform.files import as_json
from tbengine.narrate.conform.plain import write_finding
from tbengine.narrate.conform.telling import tell
from tbengine.narrate.language import gettext as _
from tbengine.narrate.plain.page import Page

TOLD_IN_FULL = 3  # of the findings that one case shows


def report_json(report: Report, told: Told | None = None) -> bytes:
    told, run = told or tell(report), report.run
    return as_json(
        {
            "passes": report.passes,
            "outcome": str(told.outcome),
            "interrupted": run.interrupted,
            "origin": run.origin,
            "tested": printable(run.subject),
            "system": run.scope.system or None,
            "seeds": run.seeds or (run.scope.seed, run.scope.seed),
            "counts": {status.value: report.count(status) for status in Status},
            "failures": [*map(_group, report.failures, told.failures)],
            "disputed": [*map(_group, report.disputes, told.disputes)],
            "articles": [*report.coverage.articles],
            "tiebreaks": [*map(str, report.coverage.descriptors)],
            "cases": dict(report.rows),
        }
    )


def _group(group: Group, finding: Finding) -> dict[str, object]:
    spot = group.example
    judged, case = spot.judged, spot.judged.case
    example: dict[str, object] = {
        "from": case.name,
        "shown": group.shown,
        "participants": len(case.event.participants),
        "tiebreaks": [*map(str, case.tiebreaks)],
        "trf": finding.file,
    }
    if judged.objection:
        example["ours"], example["theirs"] = rounds.both_pairings(judged)
    elif not isinstance(judged.answer, Note):
        answers = exhibits.both_answers(spot)
        example["compared"] = "ranks" if exhibits.by_ranks(spot) else str(spot.descriptor)
        example["ours"] = {number: ours for number, ours, _theirs in answers}
        example["theirs"] = {number: theirs for number, _ours, theirs in answers}
    return {
        "kind": group.dispute or group.trouble,
        "cause": group.key[:1] if group.trouble is Trouble.NO_ANSWER else group.key,
        "title": str(finding.title),
        "diagnosis": " ".join(finding.verdict),
        "cases": group.names,
        "tiebreaks": [*map(str, group.descriptors)],
        "example": example,
    }


def report_junit(report: Report, told: Told | None = None) -> bytes:
    """A test for each case. A disputed one passes; a run that is not complete has an error."""
    told = told or tell(report)
    causes: dict[str, list[Finding]] = {}
    for group, finding in zip(report.failures, told.failures, strict=True):
        for name in group.names:
            causes.setdefault(name, []).append(finding)
    texts = {id(finding): _text(finding) for finding in told.failures}
    suite = Element("testsuite", name="tbengine conform")
    for name, status in report.rows:
        test = SubElement(suite, "testcase", classname="conformance", name=name)
        if status is Status.FAILED:
            own = causes.get(name, [])
            message = "; ".join(each.title for each in own) or _("The answer is not ours.")
            failure = SubElement(test, "failure", message=printable(message))
            failure.text = "\n\n".join(texts[id(each)] for each in own[:TOLD_IN_FULL])
        elif status is Status.UNANSWERED:
            SubElement(test, "skipped", message=_("Not answered"))
        elif status is Status.DISPUTED:
            SubElement(test, "system-out").text = _("It differs only on a disputed point.")
    if incomplete := report.run.interrupted or bool(report.count(Status.UNANSWERED)):
        test = SubElement(suite, "testcase", classname="conformance", name="complete")
        SubElement(test, "error", message=_("The run is not complete."))
    suite.attrib |= {
        "tests": str(len(suite)),
        "failures": str(report.count(Status.FAILED)),
        "errors": str(int(incomplete)),
        "skipped": str(report.count(Status.UNANSWERED)),
    }
    (root := Element("testsuites")).append(suite)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _text(finding: Finding) -> str:
    write_finding(page := Page(), finding, traces=False)
    return str(page)
