"""Changing results and ratings in the workbench. tests/workbench/samples.py has the sums."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.events import swiss_trf
from tests.browser.pages import (
    button,
    cell,
    hold_requests,
    link,
    names,
    pick,
    points,
    row,
    settled,
    visit,
)
from tests.workbench.samples import swiss, upload

BEFORE = ["Ada", "Ben", "Dot", "Eve", "Cy", "Flo"]
AFTER = ["Ben", "Cy", "Ada", "Dot", "Eve", "Flo"]


def expect_cy_beat_ada(page):
    expect(points(page, 1)).to_contain_text("2½ → 1½")
    expect(points(page, 3)).to_contain_text("1 → 2")
    expect(row(page, 1).locator(".move")).to_have_text("▼2")
    expect(row(page, 3).locator(".move")).to_have_text("▲3")


def expect_unedited(page):
    settled(page)
    expect(points(page, 1)).to_have_text("2½")
    expect(page.locator(".edited")).to_have_count(0)


def test_by_mouse_then_re_sort_undo_redo_and_reset(page, root):
    visit(page, root)
    cell(page, "3.1").click()
    pick(page, "0")
    expect_cy_beat_ada(page)
    expect(cell(page, "3.1")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Now Ben is above Ada")
    expect(names(page)).to_have_text(BEFORE)
    link(page, "Re-sort").click()
    expect(names(page)).to_have_text(AFTER)
    link(page, "Undo").click()
    expect_unedited(page)
    link(page, "Redo").click()
    expect_cy_beat_ada(page)
    link(page, "Reset").click()
    expect_unedited(page)


def test_by_touch(phone, root):
    visit(phone, root)
    link(phone.locator(".crosstable"), "Ada").tap()
    phone.locator('#own-games [data-at="3.1"]').tap()
    loss = phone.locator('#picker button[value="0"]')
    assert min(loss.bounding_box()[side] for side in ("width", "height")) >= 44
    loss.tap()
    expect_cy_beat_ada(phone)
    link(phone, "Crosstable").tap()
    cell(phone, "3.3").tap()
    phone.locator('#picker button[value="h"]').tap()
    expect(points(phone, 1)).to_contain_text("2½ → 2")


def test_by_keyboard_then_back_forward_and_reload(page, root):
    visit(page, root)
    link(page, "Standings").focus()
    for key in ("Tab", *["ArrowRight"] * 4, "0"):
        page.keyboard.press(key)
    expect_cy_beat_ada(page)
    expect(cell(page, "3.2")).to_be_focused()
    expect(page.locator('.crosstable a:not([tabindex="-1"])')).to_have_count(1)
    page.keyboard.press("Control+z")
    expect_unedited(page)
    page.go_back()
    expect_cy_beat_ada(page)
    page.go_back()
    expect_unedited(page)
    page.go_forward()
    expect_cy_beat_ada(page)
    page.reload()
    expect_cy_beat_ada(page)


@pytest.mark.parametrize("stalled", [False, True])
def test_ten_edits_as_fast_as_keys_allow(page, client, stalled):
    visit(page, upload(client, swiss_trf(60, 5).decode()) + "?sort=number")
    # These ten meet others than each other, so no edit overwrites an earlier one.
    column = page.locator('.crosstable [data-at^="1."]')
    games = column.evaluate_all("cells => cells.map(cell => ({...cell.dataset}))")
    first = next(
        start
        for start in range(15, 40)
        if all(
            int(game.get("against", f"w{start + 1}")[1:]) not in range(start + 1, start + 11)
            for game in games[start : start + 10]
        )
    )
    keys = ["0" if game["result"] == "h" else "5" for game in games[first : first + 10]]
    column.nth(first).evaluate("cell => { cell.scrollIntoView(); scrollBy(0, -60); cell.focus() }")
    scrolled = page.evaluate("scrollY")
    release = hold_requests(page) if stalled else lambda: None
    page.keyboard.type("".join(keys))
    release()
    settled(page)
    expect(page.locator("#edit-list li")).to_have_count(10)
    shown = [cell(page, f"1.{first + n}").get_attribute("data-result") for n in range(1, 11)]
    assert shown == [key.replace("5", "h") for key in keys]
    expect(column.nth(first + 10)).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0


def test_an_edit_typed_again_before_its_undo_is_answered(page, root):
    visit(page, root)
    release = hold_requests(page)
    cell(page, "3.1").press("0")
    page.keyboard.press("Control+z")
    cell(page, "3.1").press("0")
    release()
    expect_cy_beat_ada(page)


def test_forfeits_and_byes_change_both_sides(page, root):
    visit(page, root)
    for key, own, mirror in (("-", "0f", "1f"), ("h", "H", "F"), ("1", "1", "0")):
        cell(page, "3.1").press(key)
        settled(page)
        expect(cell(page, "3.1")).to_have_attribute("data-result", own)
        expect(cell(page, "3.3")).to_have_attribute("data-result", mirror)


def test_the_long_form_for_other_results(page, root):
    visit(page, root)
    cell(page, "3.1").click()
    pick(page, "more")
    page.locator('select[name="set"]').select_option("0f-0f")
    button(page, "Change it").click()
    expect(cell(page, "3.3")).to_have_attribute("data-result", "0f")
    expect(page.locator("#cell-form")).to_have_count(0)


def test_ratings_by_mouse_and_by_typing(page, root):
    visit(page, root + "?tiebreaks=ARO")
    rating, aro = page.locator('[data-rating="4"]'), row(page, 1).locator(".value").last
    rating.click()
    page.keyboard.type("2000\n")
    expect(aro).to_contain_text("1800 → 1900")
    expect(rating).to_be_focused()
    page.keyboard.type("1400\n")
    expect(aro).to_contain_text("1800 → 1700")


def test_saving_takes_even_an_unanswered_edit(page, root):
    visit(page, root + "?edits=rating.6.1234&rev=1")
    hold_requests(page)
    cell(page, "3.1").press("0")
    button(page, "Save a copy").click()
    expect(names(page)).to_have_text(AFTER)
    assert root not in page.url


@pytest.mark.parametrize("failure", ["lost", "500"])
def test_a_failed_request_says_so_and_loses_nothing(page, root, console_errors, failure):
    visit(page, root)
    page.route(
        "**/*edits=*",
        lambda route: route.abort() if failure == "lost" else route.fulfill(status=500),
    )
    cell(page, "3.1").press("0")
    expect(page.locator("#trouble")).to_be_visible()
    assert parse_qs(urlsplit(page.url).query)["edits"] == ["r3.1w3.0-1"]
    page.unroute("**/*edits=*")
    link(page, "Try again").click()
    expect_cy_beat_ada(page)
    expect(page.locator("#trouble")).to_be_hidden()
    assert all(re.search("htmx|500|ERR_FAILED", error) for error in console_errors)
    console_errors.clear()


def test_uploading_editing_and_saving_without_javascript(plain_page):
    page = plain_page
    page.goto("/events/new/")
    page.get_by_label("Or paste").fill(swiss())
    button(page, "Explain this text").click()
    cell(page, "3.1").click()
    page.locator('select[name="set"]').select_option("0-1")
    button(page, "Change it").click()
    expect_cy_beat_ada(page)
    page.go_back()
    expect(points(page, 1)).to_have_text("2½")
    page.go_forward()
    button(page, "Save").click()
    expect(names(page)).to_have_text(AFTER)
