"""A program that we cannot run: its outputs for the suite, or the events that it wrote."""

import json
import pickle
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from defusedxml.ElementTree import fromstring
from msgspec.structs import replace

from tbengine.cli.main import main
from tbengine.conform.cases import Case
from tbengine.conform.outputs import report_on_outputs
from tbengine.conform.report import Status
from tbengine.conform.scope import scope_for
from tbengine.conform.suite import suite
from tbengine.conform.written import judged_file
from tbengine.formats.reading import read_event
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.generate.playing import random_event
from tbengine.generate.recipes import Rates, Recipe
from tbengine.model.notes import InputError, causes
from tbengine.narrate.conform.bundle import Layout, suite_zip
from tbengine.narrate.conform.documents import report_json, report_junit
from tbengine.narrate.conform.html import report_fragment, report_page
from tbengine.pairing.dutch.system import DUTCH, EDITION_2026, Dutch
from tbengine.tiebreaks.parsing import parse_list
from tests.conform.programs import output_of, ranking_program

SCOPE = scope_for("BH", edition="2026")


def outputs(mistake=""):
    return [(f"{case.name}.txt", output_of(case, mistake)) for case in suite(SCOPE)]


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def report():
    nonsense = [("t001.txt", b"<script>alert(1)</script>\x00")]
    files = [*nonsense, *outputs("raw-scores")[1:-1], ("<b>.txt", b"?")]
    return pickle.loads(pickle.dumps(report_on_outputs(SCOPE, files)))


def test_outputs_come_loose_or_zipped_or_in_one_document():
    with ZipFile(BytesIO(suite_zip(SCOPE, Layout.JSON))) as archive:
        questions = [(name, archive.read(name)) for name in archive.namelist()]
    beside = zipped((f"suite/{name}", data) for name, data in [*questions, *outputs()])
    one = json.dumps({name[:-4]: json.loads(data) for name, data in outputs()}).encode()
    for files in (outputs(), [("all.zip", beside)], [("all.json", one)]):
        report = report_on_outputs(SCOPE, files)
        assert (report.passes, report.run.notes) == (True, ())


def test_a_part_of_the_outputs_does_not_pass():
    report = report_on_outputs(SCOPE, outputs()[:3])
    assert (report.passes, report.failures, report.count(Status.PASSED)) == (False, (), 3)


@pytest.mark.parametrize(
    ("files", "kind"),
    [
        ([("notes.txt", b"1 2")], "no-outputs"),
        ([("a.zip", b"PK\x03\x04broken")], "outputs-broken-zip"),
        ([("all.json", b'{"t001": ')], "outputs-broken-json"),
        ([("t001.txt", b"a"), ("t001.out", b"b")], "two-outputs"),
        ([("x", b"")] * 5001, "too-many-outputs"),
    ],
)
def test_bad_outputs_are_refused(files, kind):
    with pytest.raises(InputError) as raised:
        report_on_outputs(SCOPE, files)
    assert causes(raised.value)[0].kind == kind


def test_without_the_program_the_example_is_predicted_and_the_prediction_holds(report):
    group = json.loads(report_json(report))["failures"][0]
    example = group["example"]
    assert (group["cause"], example["shown"]) == (["raw-scores"], "predicted")
    case = Case("", read_event(example["trf"].encode()), parse_list(example["tiebreaks"]))
    for side, program in (("ours", ranking_program()), ("theirs", ranking_program("raw-scores"))):
        assert {int(n): float(v) for n, v in example[side].items()} == program(case).columns[1]
    assert example["ours"] != example["theirs"]


def test_the_page_stands_alone_and_keeps_their_text_as_text(report):
    page = report_page(report)
    assert "&lt;script&gt;" in page
    assert "&lt;b&gt;.txt" in page
    assert not any(each in page for each in ("<script", "<b>", "src=", "<link", "://"))
    assert "Our working of BH" in page
    assert "style" not in report_fragment(report)


def test_junit_has_a_test_for_each_case(report):
    (own,) = fromstring(report_junit(report))
    assert int(own.get("tests")) == len(own) == len(suite(SCOPE)) + 1
    assert int(own.get("failures")) == len(own.findall("*/failure")) > 1
    assert (len(own.findall("*/skipped")), len(own.findall("*/error"))) == (1, 1)


def test_the_command_writes_the_suite_and_judges_the_outputs(tmp_path, capsys):
    flags = ["conform", "-t", "BH", "--edition", "2026"]
    assert main([*flags, "--write-suite", str(tmp_path)]) == 0
    for name, data in outputs():
        (tmp_path / name).write_bytes(data)
    assert main([*flags, "--outputs", str(tmp_path)]) == 0
    assert capsys.readouterr().out.endswith(f"All {len(suite(SCOPE))} cases pass.\n")


def written(seed, system=None, mistake=""):
    recipe = Recipe(entrants=12, rounds=5, rates=Rates(0.05, 0.1, 0.1))
    event = random_event(recipe, seed, system)
    ranks = ranking_program(mistake)(Case("", event, parse_list("PTS BH SB"))).ranks
    players = tuple(replace(p, published_rank=ranks[p.number]) for p in event.players)
    event = replace(event, players=players, tiebreaks=("PTS", "BH", "SB"))
    return write_trf(event, event.regime, Report())


def test_a_folder_is_held_to_the_system_that_is_asked_for_whatever_its_files_name():
    edition = replace(EDITION_2026, allocation=EDITION_2026.allocation[:-1], shortcuts=False)
    data = written(2, Dutch("dutch", DUTCH.code, edition, {}))
    renamed = data.replace(DUTCH.code.encode(), b"CUSTOM_SWISS")
    assert renamed != data
    assert any(each.fails for each in judged_file("x", renamed, "dutch", (), None))


def test_a_folder_of_events_is_checked_for_pairings_and_ranks(tmp_path, capsys):
    def checked():
        status = main(["conform", "--folder", str(tmp_path), "--json"])
        return status, json.loads(capsys.readouterr().out)

    (tmp_path / "right.trf").write_bytes(written(1))
    status, document = checked()
    assert (status, document["counts"]["passed"]) == (0, 6)

    edition = replace(EDITION_2026, allocation=EDITION_2026.allocation[:-1], shortcuts=False)
    (tmp_path / "colours.trf").write_bytes(written(2, Dutch("dutch", DUTCH.code, edition, {})))
    for seed in range(3, 7):
        (tmp_path / f"{seed}.trf").write_bytes(written(seed, mistake="worthless-dummy"))
    (tmp_path / "junk.trf").write_bytes(b"\x00\x01")
    status, document = checked()
    found = {group["kind"]: group for group in document["failures"]}
    assert status == 1
    assert found["pairing-rule"]["cause"] == ["dutch", "5.2.4"]
    assert found["known-cause"]["cause"] == ["worthless-dummy"]
    assert found["no-answer"]["cases"] == ["junk.trf"]
