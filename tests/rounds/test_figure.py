"""The pairing figure of the articles."""

import re
import shutil
from textwrap import indent

import pytest
from django.conf import settings as project

from explainers.articles.checks import faults
from tests.rounds.samples import (
    ALL_HAVE_MET,
    DUTCH,
    EIGHT,
    FIVE,
    SEEDS_WIN,
    TAMPERED_TWO,
    pairs,
    with_round,
)
from tests.workbench.html import read

EVENTS = {
    "trial-eight": EIGHT,
    "trial-seeds": SEEDS_WIN,
    "trial-five": FIVE,
    "trial-met": ALL_HAVE_MET,
    "trial-tampered": with_round(EIGHT, TAMPERED_TWO),
}
HEAD = "---\ntitle: Trial\nsummary: A trial.\npart: pairings\nevents:\n{}---\n\n".format(
    "".join(
        f"  {slug}:\n    title: Invented\n    records: |\n{indent(DUTCH, ' ' * 6)}\n"
        f"    table: |\n{indent(table.strip(), ' ' * 6)}\n"
        for slug, table in EVENTS.items()
    )
)
EVERYTHING = "results groups bracket criteria boards story why-not"


def block(event="seeds", show=EVERYTHING, claim="Ana meets Dev", round_=2, name="two", more=""):
    options = f"event: trial-{event}\nround: {round_}\nshow: {show}\nclaims: {claim}\n{more}"
    return f"/// pairing | {name}\n{indent(options.strip(), '    ')}\n///\n\n"


@pytest.fixture
def write(tmp_path, settings):
    (tmp_path / "articles").mkdir()
    shutil.copy(project.CONTENT_DIR / "contents.toml", tmp_path)
    (tmp_path / "events").symlink_to(project.CONTENT_DIR / "events")
    settings.CONTENT_DIR = tmp_path

    def written(text):
        (tmp_path / "articles" / "trial.md").write_text(HEAD + text, encoding="utf-8")
        return list(faults(["trial"]))

    return written


def test_the_guides_example_and_its_tags(write, client):
    guide = (project.ASSETS / "docs/write-an-article.md").read_text(encoding="utf-8")
    source = re.findall(r"```markdown\n(.*?)```", guide, re.DOTALL)[1]
    tags = re.findall(r"^\| `(\{\{two (?!round bye).*?\}\})`", guide, re.MULTILINE)
    assert write(source.replace("eight-players", "trial-eight") + "\n" + "; ".join(tags)) == []
    page = read(client.get("/learn/trial/")).text
    assert "In round 2, Ana has Black against Dev." in page
    assert (
        "Dev; Black; White; does not float; Ana, Ben, Dev and Gus; "
        "Dev–Ana, Ben–Gus, Fay–Cleo and Eli–Hana"
    ) in page


@pytest.mark.parametrize(
    ("event", "holds", "fails", "instead"),
    [
        ("seeds", "pairs 4-1 Ben-Cleo", "pairs 1-4", "the pairs are 4-1 2-3"),
        ("seeds", "Ana meets Dev", "Ana meets Cleo", "Ana gets Dev"),
        ("eight", "Ben has White by 5.2.4", "Ben has White by 5.2.1", "the rule is 5.2.4"),
        ("five", "Dev has the bye", "Cleo has the bye", "Cleo gets Ben"),
        ("five", "Cleo floats up", "Ben does not float", "Ben floats down"),
        ("eight", "Ana prefers Black strongly", "Ana prefers White", "prefers Black strongly"),
        ("seeds", "Ana cannot meet Cleo by C12", "Ana cannot meet Dev", "the rules give just"),
        ("five", "Eli cannot have the bye by C2", "Ana cannot have the bye by C2", "is C5"),
        ("seeds", "bracket Ana needs transposition", "bracket Ana needs nothing", "transposition"),
        ("seeds", "bracket Ana fails by C12", "bracket Ana fails by C1", "the rule is C12"),
        ("tampered", "verdict wrong by 4.3", "verdict agrees", "the verdict is wrong"),
        ("met", "no legal pairing if round=4", "no legal pairing", "there is one"),
    ],
)
def test_a_claim_is_confirmed_by_the_engine(write, event, holds, fails, instead):
    found = write(block(event, claim=holds) + block(event, claim=fails, name="other"))
    assert len(found) == 1
    assert f"It claims “{fails}”" in found[0]
    assert instead in found[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (block(claim="Ana is nice"), "is not a claim"),
        (block(show="criteria"), "under a `bracket`"),
        (block(show="check"), "a round that the event records"),
        (block(more="system: swiss"), "no pairing system “swiss”"),
        (block(more="bracket: Zed"), "Zed"),
        (block() + "{{two round bye}}", "round has no bye here"),
    ],
    ids=range(6),
)
def test_an_authors_mistake_is_named(write, text, cause):
    assert cause in write(text)[0]


def test_the_reader_steps_from_the_natural_pairing_to_the_accepted_one(write, client):
    write(block() + block(name="other"))
    first = read(client.get("/learn/trial/")).one("#two-bracket")
    assert pairs(first.one(".bracket-edge")) == [("Ana", "Cleo"), ("Ben", "Dev")]
    assert len(first.all(".fails")) == 2
    assert [cell.text[:1] for cell in first.one(".decides").all("td")] == ["2", "–"]
    assert first.one(".criteria").all("tr")[-1].text.startswith("C12")
    page = read(client.get(first.link("Next →")))
    assert pairs(page.one("#two-bracket").one(".bracket-edge")) == [("Ana", "Dev"), ("Ben", "Cleo")]
    assert not page.one("#two-bracket").all(".fails")
    assert page.one("#other-bracket").all(".fails")


def test_a_changed_result_pairs_the_round_again(write, client):
    write(block())
    figure = read(client.get("/learn/trial/?two-edits=r1.3w7.0-1")).one("figure")
    assert pairs(figure.one(".round-boards"))[:2] == [("Dev", "Ana"), ("Ben", "Gus")]
    assert "Round 2 now has Ben–Gus" in figure.one(".changes").text
    whole = read(client.get(figure.link("Open the whole round")))
    assert pairs(whole.one(".round-boards")) == pairs(figure.one(".round-boards"))


def test_the_recorded_round_is_mentioned_only_with_the_check(write, client):
    write(block("tampered") + block("tampered", show="boards story check", name="other"))
    plain, checked = read(client.get("/learn/trial/")).all("figure")
    assert [len(each.all(".unlike")) for each in (plain, checked)] == [0, 2]
    assert ["The file has" in each.text for each in (plain, checked)] == [False, True]


def test_a_bad_question_keeps_the_figure_and_the_typing(write, client):
    write(block())
    figure = read(client.get("/learn/trial/?two-one=Ana&two-other=Zoltan"), 422).one("figure")
    assert "Zoltan" in figure.one(".errors").text
    assert figure.one("#two-why-not-form").fields()["two-other"] == "Zoltan"
    assert figure.all(".round-boards")


def test_a_round_with_no_legal_pairing_shows_who_blocks_it(write, client):
    write(block("met", claim="no legal pairing", round_=4))
    assert "no legal opponent left" in read(client.get("/learn/trial/")).one(".blocked").text


def test_a_lecture_asks_first_and_then_steps_through_the_bracket(write, client):
    write(block(show="bracket boards", more="try: {Gus wins: r1.3w7.0-1}"))
    address, slides = read(client.get("/learn/trial/")).link("Show it in a lecture"), []
    while address:
        page = read(client.get(address))
        drawn = page.all(".bracket-edge") or page.all(".round-boards")
        slides.append(pairs(drawn[0])[:2] if drawn else page.one(".slide-question").text)
        address = page.one("#onward").attributes.get("href")
    assert slides == [
        "How is round 2 paired?",
        [("Ana", "Cleo"), ("Ben", "Dev")],
        [("Ana", "Dev"), ("Ben", "Cleo")],
        [("Dev", "Ana"), ("Ben", "Cleo")],
        "How is round 2 paired?",
        [("Ana", "Dev"), ("Ben", "Gus")],
        [("Dev", "Ana"), ("Ben", "Gus")],
    ]
