import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.pages import ARTICLE, button, cell, visit
from tests.files.samples import ADDS_UP_TO_TWO, TWO_GROUPS, table
from tests.workbench.samples import CY_BEATS_ADA, upload
from tests.workbench.teams import league

PAGES = [
    "/",
    "/learn/",
    "/search/?q=BH-C1",
    "/learn/koya/",
    "/learn/boards/",
    "/learn/all-tiebreaks/",
    "/learn/glossary/",
    ARTICLE + "?ten-step=2&ten-edits=r2.1w2.1-0",
    "/events/direct-encounter/why/8/10/?regime=swiss",
    "{root}",
    "{root}players/1/?open=all&cell=1.1&edits=r1.1w4.1f-0f," + CY_BEATS_ADA,
    "{root}?tiebreaks=BUCH",
    "/events/new/",
    "/events/new/blank/",
    "/schemas/chess-json/",
    "/examples/",
    "/developers/",
    "/conformance/",
    "{root}diagnose/?who=1&code=BH&value=1",
    "{root}what-if/",
    "{root}needs/?rev=1&edits=r1.1w4.x-x",
    "{root}entries/",
    "{teams}entries/",
    "{root}pairings/1/",
    "{root}export/",
    "/learn/floats/",
    "{root}rounds/",
    "{root}rounds/2/?player=1&one=1&other=3",
    "{teams}rounds/3/?system=team&out=4.H",
    "/events/direct-encounter/compare/?lists=SB|BH+WIN",
    "/choose/?entrants=12&rounds=4&events=20",
    "/choose/?entrants=many",
    "/lab/?made=4&system=kickertool-monrad&tally=goals&pre_draw=on",
    "/lab/systems/?entrants=6&rounds=2&events=10&whole=1",
    "{root}prizes/?prizes=600+300+100+trophy&categories=U1800:+50&limit=1",
    "{root}slip/5/?edits=" + CY_BEATS_ADA,
    "{root}appeal/1/2/?tiebreaks=DE+BH/C1",
    "{teams}print/",
    "/learn/prizes/",
    "/train/worksheets/?make=1",
    "/train/worksheets/v1/7/?topics=cuts,board-count&candidates=2",
    "/train/class/",
    "/train/class/3/?step=3",
    "/train/class/handout/",
    "/train/lecture/buchholz/tie/?step=2",
    "/train/",
    "/train/exam/",
    "/train/exam/v1/short/1/2026/7/",
    "/train/exam/v1/full/2/2026/7/?started=1700000000&finish=checked",
    "/train/exam/v1/short/1/2026/7/?started=1700000000&ended=1700000600",
    "/train/v1/bye-cut-first/1/2026/5/?a-term-8-1=x1&a-term-8-2=9&a-cut-8=1&hint=3",
    "/train/v1/encounter-chains/1/2026/5/?kind=error&hint=3",
    "/events/direct-encounter/train/",
    "{pasted}reading/",
]


@pytest.fixture
def events(client, root):
    pasted = table(**{"Pts.": "312111"})  # totals that are not ours
    return {"root": root, "pasted": upload(client, pasted), "teams": upload(client, league())}


def violations(page, **options):
    results = Axe().run(page, options={"resultTypes": ["violations"], **options})
    return [
        (found["id"], node["target"], node["failureSummary"])
        for found in results.response["violations"]
        for node in found["nodes"][:3]
    ]


def in_both_themes(page):
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    found = violations(page)
    page.emulate_media(color_scheme="dark")  # a theme changes nothing but colours
    return found + violations(page, runOnly=["color-contrast", "link-in-text-block"])


@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing(page, events, path):
    page.goto(path.format(**events))
    assert in_both_themes(page) == []


def test_axe_finds_nothing_in_the_list_editor_or_the_picker_on_a_phone(phone, root):
    visit(phone, root + "?view=crosstable")
    phone.locator("#list summary").tap()
    assert in_both_themes(phone) == []
    cell(phone, "1.1").tap()
    assert in_both_themes(phone) == []


def widths(phone):
    """The page's width, and whatever scrolls sideways besides a frame or text kept in its lines."""
    scrolling = phone.evaluate(
        """() => {
            document.querySelectorAll("details").forEach(each => each.open = true);
            return [...document.querySelectorAll("body :not(.frame, .listing, .quoted, #text)")]
                .filter(each => /auto|scroll/.test(getComputedStyle(each).overflowX))
                .filter(each => each.scrollWidth > each.clientWidth)
                .map(each => each.className);
        }"""
    )
    return phone.evaluate("document.documentElement.scrollWidth"), scrolling


def test_only_a_tables_frame_scrolls_sideways(phone, events):
    for path in [*PAGES, "{root}?view=crosstable", "{root}why/1/2/?open=all"]:
        phone.goto(path.format(**events))
        assert widths(phone) == (360, []), path


@pytest.mark.parametrize(
    ("text", "shown"),
    [(TWO_GROUPS, ".offers"), (ADDS_UP_TO_TWO, ".question")],
    ids=["groups", "question"],
)
def test_the_upload_forms_questions_on_a_phone(phone, text, shown):
    phone.goto("/events/new/")
    phone.get_by_label("Or paste").fill(text)
    button(phone, "Explain this text").tap()
    phone.locator(shown).wait_for()
    phone.wait_for_load_state()
    assert widths(phone) == (360, [])
    assert in_both_themes(phone) == []
