"""Nothing that was typed is left behind without a question."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, cell, link, points, settled, visit
from tests.browser.test_files import paste
from tests.workbench.samples import swiss


@pytest.fixture
def asked(page):
    """The browser's questions. The answer to each is to stay."""
    kinds = []
    page.on("dialog", lambda dialog: (kinds.append(dialog.type), dialog.dismiss()))
    return kinds


@pytest.fixture
def edited(page):
    paste(page, swiss())
    settled(page)
    cell(page, "3.1").press("0")
    settled(page)


def leave(page):
    with page.expect_event("dialog"):
        link(page, "Examples").click(no_wait_after=True)


def test_an_owner_is_asked_before_leaving_results_behind(page, asked, edited):
    leave(page)
    assert asked == ["beforeunload"]
    expect(points(page, 1)).to_contain_text("2½ → 1½")


def test_there_is_no_question_where_the_results_go_along(page, asked, edited):
    link(page, "Players").click()
    link(page, "Standings").click()
    settled(page)
    button(page, "Keep it without saving").click()
    expect(page.locator(".keeping")).to_contain_text("not saved yet")
    expect(points(page, 1)).to_contain_text("2½ → 1½")
    assert asked == []


def test_saving_and_keeping_take_one_click(page, asked, edited):
    button(page, "Save my changes and keep it").click()
    expect(page.locator(".keeping")).to_contain_text("kept until you delete it")
    expect(points(page, 1)).to_have_text("1½")
    assert asked == []


def test_a_visitors_what_if_is_left_freely(page, asked, root):
    visit(page, root)
    cell(page, "3.1").press("0")
    link(page, "Examples").click()
    page.wait_for_url("**/examples/")
    assert asked == []


def test_a_form_is_guarded_until_it_is_saved(page, asked, root):
    page.goto(root + "entries/")
    link(page, "Enter results").click()
    link(page, "1").click()
    page.get_by_label("Or type them").press_sequentially("Ada - Cy 1-0")
    leave(page)
    button(page, "Save as a copy").click()
    page.get_by_label("Yes, do this").check()
    leave(page)
    button(page, "Save as a copy").click()
    expect(page.locator(".oddities")).to_contain_text("Ada and Cy meet in rounds 1 and 3")
    assert asked == ["beforeunload"] * 2
