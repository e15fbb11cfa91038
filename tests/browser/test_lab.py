"""Directors at work. The two whole events use a real `tbsite serve`, which is restarted midway."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.serving import serving
from tests.browser.test_accessibility import in_both_themes, widths

NINE = ["Ada", "Ben", "Cy", "Dot", "Eve", "Fay", "Gus", "Hal", "Ivy"]


@contextmanager
def site(data):
    with serving(data, TBSITE_PROCESSES="1", TBSITE_WORKERS="1") as server:
        yield f"http://127.0.0.1:{server.port}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_load_state()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def begin(page, origin, names, system):
    page.goto(f"{origin}/lab/")
    page.get_by_label("The entries, one").fill("\n".join(names))
    page.get_by_label(system).check()


def pairs(rows):
    seats = [row.locator(".seat bdi").all_inner_texts() for row in rows.all()]
    return [tuple(sorted(each)) for each in seats]


def on_view(page):
    return pairs(page.locator("#playing > .games > li"))


def favourites_win(page, points):
    """Whoever is earlier in the alphabet. `points` is the test's own table."""
    rows = page.locator("#playing > .games > li")
    for row in rows.all():
        names = row.locator(".seat bdi").all_inner_texts()
        points[min(names)] += 1
        if len(names) == 2:
            row.get_by_role("button", name="1–0" if names[0] < names[1] else "0–1").click()
    page.locator("#playing > .games > .waiting").first.wait_for(state="detached")


def ask_for_bye(page, name, round_, kind):
    follow(page, "Players")
    follow(page, name)
    page.get_by_label("Round", exact=True).select_option(str(round_))
    page.get_by_label("Kind").select_option(label=kind)
    press(page, "Enter the bye")


def table(page):
    rows = (
        row.locator("th, td").all_inner_texts() for row in page.locator(".places tbody tr").all()
    )
    return {name: float(points.replace("½", ".5")) for _place, name, points, *_ in rows}


def test_a_seven_round_league_with_byes_and_an_override(phone, tmp_path):
    names = [*NINE, "Jo", "Kit", "Lou", "Max"]
    points, met = dict.fromkeys(names, 0), []
    phone.set_default_timeout(30_000)

    def play(round_):
        met.extend(pair for pair in on_view(phone) if len(pair) == 2)
        favourites_win(phone, points)
        follow(phone, f"On to round {round_ + 1}" if round_ < 7 else "Final standings")

    with site(tmp_path) as origin:
        begin(phone, origin, names, "Shanghai")
        press(phone, "Start the event")
        press(phone, "Keep the event")
        kept = urlsplit(phone.url).path
        assert on_view(phone)[:2] == [("Ada", "Gus"), ("Ben", "Hal")]
        assert on_view(phone)[-1] == ("Max",)
        phone.locator("a.seat", has_text="Gus").tap()
        phone.get_by_text("Who exchanges seats with Gus?").wait_for()
        phone.locator("a.seat", has_text="Hal").tap()
        phone.get_by_label("Your reason").fill("Ada and Gus are sisters")
        press(phone, "Start with my changes")
        assert on_view(phone)[:2] == [("Ada", "Hal"), ("Ben", "Gus")]
        play(1)
        for round_ in (2, 3, 4):
            ask_for_bye(phone, "Cy", round_, "Plain bye")
        expect(phone.get_by_role("alert")).to_contain_text("rounds 2 and 3")
        ask_for_bye(phone, "Dot", 3, "Date-change bye")
        points["Dot"] += 0.5
        phone.goto(origin + kept)
        for round_ in (2, 3):
            press(phone, f"Start round {round_}")
            play(round_)
        proposed = on_view(phone)

    with site(tmp_path) as origin:
        phone.goto(origin + kept)
        expect(phone.locator(".keeping")).to_contain_text("kept until you delete it")
        assert on_view(phone) == proposed
        expect(phone.locator(".seat", has_text="Cy").locator("ins")).to_contain_text("+1")
        for round_ in range(4, 8):
            press(phone, f"Start round {round_}")
            play(round_)
        assert table(phone) == points
        assert len(set(met)) == len(met) == 6 * 6 + 5
        follow(phone, "Rules")
        expect(phone.locator(".record").first).to_contain_text("Ada and Gus are sisters")


def score(page, winner, loser):
    row = page.locator(".waiting", has=page.get_by_label(f"Score of {winner}"))
    row = row.filter(has=page.get_by_label(f"Score of {loser}"))
    row.get_by_label(f"Score of {winner}").fill("7")
    row.get_by_label(f"Score of {loser}").fill("3")
    row.get_by_role("button", name="Save").tap()
    row.wait_for(state="detached")


def test_a_kickertool_event_with_pre_draw_and_a_late_entry(phone, tmp_path):
    phone.set_default_timeout(30_000)
    ahead = phone.locator("#open-2 .game-row")
    with site(tmp_path) as origin:
        begin(phone, origin, NINE[:7], "Monrad")
        phone.locator("#rounds").fill("3")
        phone.get_by_label("Results as").select_option("goals")
        phone.get_by_label("Goals or sets to win").fill("7")
        phone.get_by_label("Pre-draw").check()
        phone.get_by_label("Shuffle the entries").uncheck()
        press(phone, "Start the event")
        press(phone, "Start round 1")
        press(phone, "Keep the event")
        kept = urlsplit(phone.url).path
        assert on_view(phone) == [("Ada", "Dot"), ("Ben", "Eve"), ("Cy", "Fay"), ("Gus",)]
        follow(phone, "Players")
        phone.get_by_label("Name, and any rating").fill("Hal")
        press(phone, "Add the entry")
        phone.goto(origin + kept)
        assert on_view(phone)[-1] == ("Gus", "Hal")
        phone.get_by_label("Score of Cy").fill("5")  # typed, and not yet saved
        score(phone, "Ada", "Dot")
        assert pairs(ahead) == []  # the only two who are free have just met
        score(phone, "Ben", "Eve")
        assert pairs(ahead) == [("Ada", "Ben"), ("Dot", "Eve")]
        expect(phone.get_by_label("Score of Cy")).to_have_value("5")
        score(phone, "Cy", "Fay")

    with site(tmp_path) as origin:
        phone.goto(origin + kept)
        assert pairs(ahead) == [("Ada", "Ben"), ("Dot", "Eve")]
        score(phone, "Gus", "Hal")  # which opens round 2 by itself
        follow(phone, "Players")
        expect(phone.locator(".margin")).to_contain_text("round 1")
        expect(phone.get_by_label("Name, and any rating")).to_have_count(0)
        wins = dict.fromkeys(NINE[:8], 0) | dict.fromkeys(("Ada", "Ben", "Cy", "Gus"), 1)
        for round_ in (2, 3):
            phone.goto(f"{origin}{kept}?round={round_}")
            assert len(on_view(phone)) == 4
            for winner, loser in on_view(phone):
                score(phone, winner, loser)
                wins[winner] += 1
        follow(phone, "Final standings")
        assert table(phone) == wins
        assert wins["Ada"] == 3


def test_two_tabs_never_overwrite_each_other_in_silence(page):
    begin(page, "", NINE[:4], "Dutch system, 2026")
    press(page, "Start the event")
    press(page, "Start round 1")
    other = page.context.new_page()
    other.goto(page.url)
    first, second = (tab.locator(".game-row").first for tab in (page, other))
    first.get_by_role("button", name="1–0").click()
    expect(first.get_by_role("button", pressed=True)).to_have_text("1–0")
    second.get_by_role("button", name="0–1").click()
    expect(other.get_by_role("alert")).to_contain_text("It now stands as: 1–0")
    expect(second.get_by_role("button", pressed=True)).to_have_text("1–0")
    press(other, "Save my result instead")
    expect(second.get_by_role("button", pressed=True)).to_have_text("0–1")


def test_a_round_is_played_without_javascript(plain_page):
    plain_page.goto("/lab/?made=4")
    press(plain_page, "Start the event")
    for name in ("Ada", "Ben"):
        plain_page.locator("a.seat", has_text=name).click()
    press(plain_page, "Start with my changes")
    plain_page.get_by_role("button", name="½–½").first.click()
    expect(plain_page.locator("#next")).to_contain_text("1 of 2 results")
    press(plain_page, "This round")
    follow(plain_page, "On to round 2")
    expect(plain_page.locator("h1")).to_have_text("Round 2, as proposed")


def test_the_directors_pages_are_accessible_and_fit_a_phone(phone):
    def check():
        assert widths(phone) == (360, []), phone.url
        assert in_both_themes(phone) == [], phone.url

    phone.goto("/lab/?made=4&system=shanghai&players=Zoë+Featherstonehaughbottom")
    press(phone, "Start the event")
    root = phone.url
    phone.goto(root + "?swaps=1-2")
    check()
    press(phone, "Start with my changes")
    press(phone, "One result")
    for path in ("", "players/", "players/?player=1", "standings/?top=4", "share/", "rules/"):
        phone.goto(root + path)
        check()


def test_the_systems_are_compared_in_pieces(page, monkeypatch):
    monkeypatch.setattr("explainers.answers.pieces.SECONDS_A_REQUEST", 0)
    page.goto("/lab/systems/?systems=dubov&entrants=6&rounds=2&events=10")
    expect(page.get_by_text("Each system played 10")).to_be_visible(timeout=30_000)
    expect(page.locator("figure")).to_have_count(6)
