from datetime import datetime, timedelta

from playwright.sync_api import expect

from tbengine.training.problems import spec_of
from tbengine.training.situations import problem_for
from tests.browser.pages import button, link
from tests.training.keys import answer_key

MONDAY = datetime(2027, 1, 4, 12)


def solve(page, seed, *, slip=False):
    page.goto(f"/train/v1/buchholz/1/2026/{seed}/")
    for key, text in answer_key(problem_for(spec_of("buchholz", seed=seed))).items():
        page.locator(f'[name="a-{key}"]').fill("77" if slip else text)
    button(page, "Check").click()
    expect(page.locator("#progress")).to_contain_text("tomorrow" if slip else "ticked")


def test_a_missed_topic_comes_back_three_times(page):
    page.clock.set_fixed_time(MONDAY)
    solve(page, 1, slip=True)
    solve(page, 2)  # too soon to count as revision
    for day, waiting in [(1, "tomorrow"), (4, "in 3 days"), (11, "in 7 days")]:
        page.goto("/train/")
        expect(page.locator("#revision li")).to_contain_text(waiting)
        page.clock.set_fixed_time(MONDAY + timedelta(days=day))
        page.reload()
        expect(page.locator("#continue")).to_have_text("Continue: Buchholz")
        page.goto("/train/v1/wins/1/2026/1/")
        expect(link(page, "Due for revision: Buchholz")).to_be_visible()
        solve(page, 10 + day)
    page.goto("/train/")
    expect(page.locator("#revision")).to_be_hidden()
    expect(page.locator("#continue")).to_have_text("Continue: Points")


def test_seeing_the_solution_is_a_miss(page):
    page.goto("/train/v1/buchholz/1/2026/1/?hint=2")
    button(page, "Show the solution").click()
    expect(page.locator("#progress")).to_contain_text("tomorrow")


def test_progress_outlives_damaged_storage_and_can_be_cleared(page):
    page.goto("/train/")
    page.evaluate(
        'localStorage.setItem(\'tiebreaks.course.1\', \'{"topics": {"wins": 3}, "seen": 1}\')'
    )
    solve(page, 1)
    link(page, "Back to the course").click()
    expect(link(page, "Buchholz, level 1, passed")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Clear my progress").click()
    expect(page.locator(".passed")).to_have_count(0)
    expect(link(page, "Start the course")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
