"""The upload form itself. These stop at the event's address, whatever the workbench shows."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.events.samples import trf

pytestmark = pytest.mark.urls("tests.events.urls")

EVENT = re.compile(r"/events/[A-Z]\w{21}/$")
FILE = {"name": "cup.trf", "mimeType": "text/plain", "buffer": trf().encode()}


def drop(page, *texts):
    files = page.evaluate_handle(
        """texts => {
            const transfer = new DataTransfer();
            for (const text of texts) transfer.items.add(new File([text], "cup.trf"));
            return transfer;
        }""",
        list(texts),
    )
    page.dispatch_event("h1", "dragover", {"dataTransfer": files})
    expect(page.locator(".dropzone.over")).to_be_visible()
    page.dispatch_event("h1", "drop", {"dataTransfer": files})


def test_choosing_a_file_sends_it(page):
    page.goto("/events/new/")
    page.get_by_label("Choose a file").set_input_files(FILE)
    expect(page).to_have_url(EVENT)


def test_a_file_can_be_dropped_anywhere(page):
    page.goto("/events/new/")
    drop(page, trf())
    expect(page).to_have_url(EVENT)


def test_two_files_are_refused_and_text_can_still_be_sent(page):
    page.goto("/events/new/")
    drop(page, trf(), trf())
    expect(page.locator("#file")).to_have_js_property(
        "validationMessage", "Drop one file at a time."
    )
    page.get_by_label("Or paste").fill(trf())
    page.get_by_role("button", name="Explain this text").click()
    expect(page).to_have_url(EVENT)


def test_refused_text_stays_in_an_accessible_form(page):
    page.goto("/events/new/")
    page.get_by_label("Or paste").fill("\n  not a tournament")
    page.get_by_role("button", name="Explain this text").click()
    expect(page.locator(".errors")).to_be_visible()
    expect(page.get_by_label("Or paste")).to_have_value("\n  not a tournament")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_upload_keep_and_delete_without_javascript(plain_page):
    page = plain_page
    page.goto("/events/new/")
    page.get_by_label("Choose a file").set_input_files(FILE)
    page.get_by_role("button", name="Explain this file").click()
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator(".keeping")).to_contain_text("kept until you delete it")
    address = page.url
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.locator("h1")).to_have_text("The tournament is deleted")
    assert page.goto(address).status == 410
