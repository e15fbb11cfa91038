"""Boards, and lots. tests/workbench/teams.py has the sums."""

from playwright.sync_api import expect

from tests.browser.pages import button, link, pick, points, visit
from tests.browser.test_accessibility import in_both_themes
from tests.workbench.samples import upload
from tests.workbench.teams import league


def test_a_match_is_opened_and_changed_from_the_keyboard(page, client):
    visit(page, upload(client, league()))
    match = page.locator('.crosstable [data-line="m1.1"]')
    match.press("Enter")
    expect(page.locator('#match-boards [data-at="1.1"]')).to_be_focused()
    page.keyboard.type("05")
    expect(match).to_have_text("2w½")
    expect(points(page, 2)).to_contain_text("3 → 4")
    assert in_both_themes(page) == []
    page.keyboard.press("Escape")
    expect(match).to_be_focused()


def test_a_board_is_changed_by_touch(phone, client):
    visit(phone, upload(client, league()) + "players/2/")
    phone.locator("#own-games .match").first.tap()
    phone.locator('#match-boards [data-at="1.3"]').tap()
    expect(phone.locator("#picker-title")).to_contain_text(
        "Player 3: round 1, Black against Player 1"
    )
    pick(phone, "1")
    expect(phone.locator("#match-boards .mattered")).to_contain_text("Now Birch is above Ash")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_play_off_and_a_drawing(page, root):
    visit(page, root + "?tiebreaks=PTS")
    link(page, "a play-off").first.click()
    page.locator("#cell-form").get_by_label("Ben").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict").first).to_contain_text("Ben is above Ada")
    link(page, "a drawing of lots").click()
    button(page, "Draw for me").click()
    expect(page.locator(".crosstable th.value")).to_have_text(["PTS", "PLAYOFF", "RND"])
    expect(page.locator(".verdict").last).to_contain_text("is above")
