"""Finding things on a live page."""

from playwright.sync_api import expect

ARTICLE = "/learn/direct-encounter/"


def settled(page):
    """Waits until the page shows the answer to its address."""
    expect(page.locator("#live[data-ready]:not([data-loading])")).to_be_attached()


def visit(page, address):
    page.goto(address)
    settled(page)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def cell(scope, at):
    return scope.locator(f'.crosstable [data-at="{at}"]')


def row(scope, number):
    return scope.locator(f'.crosstable [data-player="{number}"]')


def points(scope, number):
    return row(scope, number).locator(".value").first


def names(scope):
    return scope.locator(".crosstable tbody th")


def pick(page, result):
    page.locator(f'#picker button[value="{result}"]').click()


def hold_requests(page):
    """The server seems to stall. Calling the result lets it answer again."""
    held, holding = [], [True]

    def stall(route):
        if holding and "hx-request" in route.request.headers:
            held.append(route)
        else:
            route.continue_()

    def release():
        page.evaluate("fetch('/healthz')")  # by its answer, every earlier request has been seen
        holding.clear()
        for route in reversed(held):  # the oldest answer comes last
            route.continue_()

    page.route("**/*", stall)
    return release
