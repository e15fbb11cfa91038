"""A round's pairing, as a reader asks about it."""

from playwright.sync_api import expect

from explainers.answers import pieces
from tests.browser.pages import button, link, settled, visit
from tests.rounds.samples import EIGHT, SEEDS_WIN, TAMPERED_TWO, trf, with_round
from tests.workbench.samples import upload


def test_upload_an_event_open_a_round_and_ask_why_not(page, monkeypatch):
    monkeypatch.setattr(pieces, "SECONDS_A_REQUEST", 0)  # so that the check comes in pieces
    page.goto("/events/new/")
    file = {"name": "swiss.trf", "mimeType": "text/plain"}
    text = trf(with_round(EIGHT, TAMPERED_TWO))
    page.locator("input[type=file]").set_input_files({**file, "buffer": text.encode()})
    link(page, "Check pairings").click()
    expect(page.locator(".round-summary")).to_have_text("Round 2 is paired wrongly.")
    link(page.locator(".round-lines"), "Round 2").click()
    settled(page)
    expect(page.locator("#check")).to_contain_text("The first rule at fault")

    page.get_by_label("Why not these two?").fill("Ana")
    page.get_by_label("The opponent, or nothing for the bye").fill("Eli")
    button(page, "Why not?").click()
    expect(page.locator("#why-not .rule-at-fault")).to_contain_text("No rematch")
    assert page.url.endswith("/rounds/2/?one=Ana&other=Eli")

    link(page.locator("#round-boards"), "Gus").click()
    expect(page.locator(".told")).to_contain_text("Gus meets Ben.")
    page.go_back()
    expect(page.locator(".told")).to_have_count(0)
    expect(page.locator("#why-not .rule-at-fault")).to_contain_text("No rematch")


def test_stepping_and_pairing_the_next_round_on_a_phone(phone, client):
    root = upload(client, trf(SEEDS_WIN))
    visit(phone, root)
    link(phone, "Pair the next round").click()
    settled(phone)
    bracket = phone.locator("#bracket")
    expect(bracket.locator(".fails")).to_have_count(2)
    link(bracket, "Next →").click()
    expect(bracket.locator(".fails")).to_have_count(0)
    phone.keyboard.press("ArrowLeft")
    expect(bracket.locator(".fails")).to_have_count(2)

    phone.get_by_label("Does anybody sit this round out?").fill("Hana")
    button(phone, "Leave out").click()
    expect(phone.locator("#absences")).to_contain_text("Hana")
    expect(phone.get_by_label("Does anybody sit this round out?")).to_have_value("")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    button(phone, "Save as a copy").click()
    expect(phone.locator('.crosstable [data-at="2.8"]')).to_have_attribute("data-result", "Z")


def test_a_round_without_javascript(plain_page, client):
    plain_page.goto(upload(client, trf(SEEDS_WIN)) + "rounds/2/")
    link(plain_page, "Next →").click()
    expect(plain_page.locator(".bracket-said")).to_contain_text("A transposition")
    plain_page.get_by_label("Why this opponent, this colour, this float?").fill("ana")
    button(plain_page, "Explain").click()
    expect(plain_page.locator(".told")).to_contain_text("Ana meets Dev.")
