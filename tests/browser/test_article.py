"""The figure of Otto Milvang's ten players."""

import re

from playwright.sync_api import expect

from tests.browser.pages import ARTICLE, cell, hold_requests, link, pick, points, settled, visit

LADDER = ["1 Hans", "2 John", "3 Dave", "4 Elsa", "5 Gina", "6 Carl"]


def parts(page):
    figure = page.locator("#figure-ten")
    return figure, *(figure.locator(".side").nth(n).locator(".stage.current") for n in (0, 1))


def expect_step(figure, step):
    expect(figure.locator('[aria-current="step"]')).to_have_text(str(step))


def test_stepping_by_buttons_and_arrow_keys(page):
    visit(page, ARTICLE)
    figure, round_robin, swiss = parts(page)
    link(figure, "Next →").click()
    expect_step(figure, 2)
    page.keyboard.press("ArrowRight")
    expect(round_robin.locator(".ladder li")).to_have_text(LADDER)
    rungs = swiss.locator(".ladder li")
    expect(rungs).to_have_text(["1 Hans", re.compile(r"2\S*( (Carl|Dave|Elsa|Gina|John)){5}")])
    for key in ("ArrowRight", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    settled(page)
    expect_step(figure, 1)
    page.go_back()
    expect_step(figure, 2)


def test_an_edit_recomputes_both_sides_and_keeps_the_step(page):
    visit(page, ARTICLE + "?ten-step=2")
    figure, _round_robin, _swiss = parts(page)
    cell(figure, "2.8").click()  # Hans now beats Dave, which takes both out of the tie
    pick(page, "1")
    expect(points(figure, 8)).to_contain_text("4 → 5")
    for side in figure.locator(".side").all():
        expect(side.locator(".stage").first.locator(".mini tbody tr")).to_have_count(4)
    expect(page).to_have_url(re.compile("ten-step=2"))
    link(figure, "Undo").click()
    expect(points(figure, 8)).to_have_text("4")
    expect_step(figure, 2)


def test_trying_a_missing_game(page):
    visit(page, ARTICLE)
    figure, _round_robin, swiss = parts(page)
    game = swiss.locator('[data-player="7"]').get_by_role("link", name="against Carl")
    for before, after in (("?", "1"), ("1", "½"), ("½", "0"), ("0", "?")):
        expect(game).to_have_text(before)
        game.click()
        expect(game).to_have_text(after)
    expect(points(figure, 7)).to_have_text("4")


def test_a_step_taken_before_an_edit_is_answered_keeps_the_edit(page):
    visit(page, ARTICLE)
    figure, _round_robin, _swiss = parts(page)
    release = hold_requests(page)
    cell(figure, "2.1").press("1")
    link(figure, "Table 3").click()
    release()
    expect_step(figure, 3)
    expect(points(figure, 1)).to_contain_text("6½ → 7")


def test_stepping_editing_and_going_back_without_javascript(plain_page):
    page = plain_page
    page.goto(ARTICLE)
    figure, round_robin, _swiss = parts(page)
    for step in (2, 3):
        link(figure, "Next →").press("Enter")
        expect_step(figure, step)
    expect(round_robin.locator(".ladder li")).to_have_text(LADDER)
    cell(figure, "2.1").press("Enter")
    figure.locator('select[name="ten-set"]').select_option("1-0")
    figure.get_by_role("button", name="Change it").press("Enter")
    expect(points(figure, 1)).to_contain_text("6½ → 7")
    expect_step(figure, 3)
    page.go_back()
    expect(points(figure, 1)).to_have_text("6½")
