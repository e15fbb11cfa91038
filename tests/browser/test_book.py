"""The articles as a book: finding one, working through it, and printing it."""

import gzip

from django.conf import settings
from playwright.sync_api import expect

from tests.browser.pages import link, settled, visit
from tests.browser.test_accessibility import widths

SB = "/learn/sonneborn-berger/"


def test_search_answers_as_one_types(page):
    page.goto("/search/")
    page.get_by_role("searchbox").press_sequentially("feinwer")
    expect(page.locator(".hits a").first).to_have_attribute("href", "/learn/glossary/#tie-break")
    page.wait_for_url(lambda url: url.endswith("?q=feinwer"), wait_until="commit")


def test_a_bill_is_stepped_on_screen_and_unfolded_on_paper(page):
    visit(page, SB)
    figure = page.locator(".figure:has(.walk)").first
    total = figure.locator(".bill tfoot td").last
    expect(total).to_be_hidden()
    figure.get_by_role("link", name="Next").click()
    expect(figure.locator(".walk")).to_contain_text("Line 2")
    page.emulate_media(media="print")
    expect(total).to_be_visible()
    expect(page.locator(".printed-answer").first).to_be_visible()
    expect(page.locator(".source pre").first).to_be_visible()
    visit(page, "/learn/direct-encounter/")
    assert all(stage.is_visible() for stage in page.locator(".stage").all())


def test_a_goal_can_be_reached(page):
    visit(page, SB)
    figure = page.locator(".figure:has(.goal)").first
    link(figure, "Show a solution").click()
    expect(figure.locator(".reached")).to_be_visible()


def test_an_address_pasted_in_fills_the_figures(page, root):
    visit(page, SB)
    page.get_by_text("Use my tournament").click()
    page.get_by_label("The address of your tournament").fill(f"https://example.org{root}")
    page.keyboard.press("Enter")
    expect(page.locator(".mine")).to_contain_text("The figures now show")
    settled(page)


def test_the_longest_article_transfers_under_100_kb_with_all_its_assets(page, client):
    pages = [f"/learn/{path.stem}/" for path in settings.CONTENT_DIR.glob("articles/*.md")]
    longest = max(pages, key=lambda path: len(gzip.compress(client.get(path).content)))
    responses = []
    page.on("response", lambda response: responses.append(response))
    visit(page, longest)
    assert len(responses) > 5
    assert sum(len(gzip.compress(each.body())) for each in responses) < 100_000


def test_no_article_scrolls_sideways_on_a_phone(phone):
    wrong = {}
    for path in sorted(settings.CONTENT_DIR.glob("articles/*.md")):
        phone.goto(f"/learn/{path.stem}/")
        if (found := widths(phone)) != (360, []):
            wrong[path.stem] = found
    assert wrong == {}
