from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from tbengine.conform.scope import scope_for
from tbengine.conform.suite import suite
from tests.browser.pages import button
from tests.browser.test_accessibility import in_both_themes
from tests.conform.programs import output_of


def wrong_outputs():
    return [
        {
            "name": f"{case.name}.json",
            "mimeType": "text/plain",
            "buffer": output_of(case, "raw-scores"),
        }
        for case in suite(scope_for("BH", edition="2026"))
    ]


def test_from_choosing_a_suite_to_saving_its_report(phone):
    phone.goto("/conformance/")
    phone.get_by_label("The rules that it follows").select_option("2026")
    phone.get_by_label("The tie-breaks that it has").fill("BH")
    expect(phone.locator("#summary")).to_contain_text("by one tie-break")
    assert phone.url.endswith("?tiebreaks=BH&edition=2026")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="TRF-26").tap()
    with ZipFile(download.value.path()) as archive:
        assert b"BH, under the 2026 rules" in archive.read("README.txt")

    phone.get_by_label("One zip").set_input_files(wrong_outputs())
    button(phone, "Check these outputs").tap()
    expect(phone.locator(".outcome")).to_contain_text("in one way")
    expect(phone.locator("#report")).to_be_focused()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert in_both_themes(phone) == []
    with phone.expect_download() as download:
        button(phone, "One HTML page").tap()
    assert "in one way" in Path(download.value.path()).read_text(encoding="utf-8")


def test_it_works_without_javascript(plain_page):
    plain_page.goto("/conformance/?edition=2026")
    plain_page.get_by_label("The tie-breaks that it has").fill("BH")
    button(plain_page, "Use these settings").click()
    plain_page.wait_for_url("**/*tiebreaks=BH*")
    plain_page.get_by_label("One zip").set_input_files(wrong_outputs())
    button(plain_page, "Check these outputs").click()
    expect(plain_page.locator(".outcome")).to_contain_text("in one way")
