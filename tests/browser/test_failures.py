"""A request of HTMX's that fails is owned up to, on any page, and takes nothing that was typed."""

from playwright.sync_api import expect


def test_a_page_with_no_words_of_its_own_names_each_kind_of_failure(page, console_errors):
    page.goto("/search/")
    field, notice = page.locator("input[name=q]"), page.locator("#request-failed")
    for status, words in [(0, "did not answer"), (503, "just now"), (500, "went wrong")]:
        page.route(
            "**/search/?*",
            lambda route, _request, s=status: route.fulfill(status=s) if s else route.abort(),
        )
        field.fill(f"buchholz {status}")
        expect(notice).to_contain_text(words)
        expect(notice).to_be_visible()
        expect(field).to_have_value(f"buchholz {status}")
        page.unroute("**/search/?*")
    field.fill("koya")
    expect(notice).to_be_hidden()
    console_errors.clear()


def test_a_piece_that_finds_the_server_busy_is_asked_for_again(page, console_errors):
    page.route(
        "**/choose/?*so_far*",
        lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}),
        times=1,
    )
    with page.expect_response(lambda r: "so_far" in r.url and r.status == 200):
        page.goto("/choose/?entrants=100&rounds=9&events=1000")
    expect(page.locator("#request-failed")).to_be_hidden()
    assert any("503" in error for error in console_errors)
    console_errors.clear()
