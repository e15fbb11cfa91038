"""The pages as they are shipped."""

import gzip
import re
import shutil
from collections import Counter
from urllib.parse import urljoin, urlsplit

import pytest
from django.conf import settings
from django.core.management import call_command

from explainers.articles.library import article_called
from explainers.articles.shelf import shelf
from tbengine.analysis.swaps import games, with_result
from tbengine.model.rounds import OVER_THE_BOARD, Result
from tbengine.tiebreaks.catalogue import CATALOGUE
from tests.cli.samples import ROOT
from tests.workbench.html import read

SLUGS = sorted(path.stem for path in settings.CONTENT_DIR.glob("articles/*.md"))


def test_the_system_check_confirms_every_link_tag_and_claim():
    call_command("check", tags=["articles"], fail_level="WARNING")
    assert sorted(shelf().pages) == SLUGS


def test_no_heading_has_an_id_that_a_figure_may_come_to_use():
    templates = "".join(path.read_text("utf-8") for path in ROOT.glob("templates/**/*.html"))
    parts = set(re.findall(r'id="\{\{ [\w.]*(?:prefix|figure\.id) \}\}-?([\w-]+)"', templates))
    assert "cell-form" in parts
    for slug in SLUGS:
        source = (settings.CONTENT_DIR / f"articles/{slug}.md").read_text("utf-8")
        taken = {f"{each.id}-{part}" for each in article_called(slug).all_figures for part in parts}
        assert not taken & set(re.findall(r"\{: #([\w-]+)", source)), slug


def kind(address):
    """There are thousands of links that differ only in an event, a cell or a start number."""
    parts = urlsplit(address)
    path = re.sub(r"/\d+", "/0", re.sub(r"^/events/(?!new/)[\w-]+", "/events/key", parts.path))
    names = frozenset(pair.partition("=")[0].rpartition("-")[2] for pair in parts.query.split("&"))
    if path.startswith("/train/") and re.search("/lecture/|/class/0/", path):
        return "a slide", path.count("/")  # tests/trainer/test_lecture.py opens the others
    if path.startswith("/learn/") and parts.query:
        return "a figure", names
    return (path, names & {"cell", "match", "view", "open"}) if "/key/" in path else parts.path


def test_every_page_answers_and_every_link_and_anchor_resolves(client, db):
    waiting, seen, ids, anchors = ["/"], {"/"}, {}, set()
    while waiting:
        address = waiting.pop()
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        if not response["Content-Type"].startswith("text/html"):
            continue
        text = response.text
        found = Counter(re.findall(r' id="([^"]+)"', text))
        assert max(found.values()) == 1, (address, found.most_common(1))
        assert not re.search(r"<[^>]+ style=|\{\{", text), address
        ids[address] = found
        for href in sorted(set(re.findall(r'<a [^>]*href="([^"]*)"', text))):
            link, _hash, anchor = urljoin(address, href.replace("&amp;", "&")).partition("#")
            if link.startswith("/"):
                anchors.add((link, anchor, address))
                if kind(link) not in seen:
                    seen.add(kind(link))
                    waiting.append(link)
    assert {f"/learn/{slug}/" for slug in SLUGS} <= ids.keys()
    assert [
        each for each in anchors if each[1] and each[1] not in ids.get(each[0], [each[1]])
    ] == []


@pytest.mark.parametrize("slug", SLUGS)
def test_an_article_is_light_and_its_figures_work_after_an_edit(client, slug):
    address, figures = f"/learn/{slug}/", article_called(slug).figures
    assert len(gzip.compress(client.get(address).content)) < 70_000  # the rest is for its assets
    states = {figure.id: [*edits(figure), *figure.variants()[1:]] for figure in figures}
    for turn in range(max(map(len, states.values()), default=0)):
        query = {f"{name}-guess": "tie" for name in states}
        for name, own in states.items():
            query |= dict(f"{name}-{word}".split("=", 1) for word in own[turn % len(own)])
        shown = read(client.get(address, query, headers={"HX-Request": "true"})).all("figure")
        assert len(shown) == len(article_called(slug).all_figures)
        for each in shown:
            assert any(map(each.all, ("table", ".verdict", ".remark", ".caveat", ".answer"))), each[
                "id"
            ]


def edits(figure):
    """The leader loses a game, and then forfeits it."""
    ranking = figure.varied().after
    played = [
        g
        for n in range(ranking.settings.round)
        for g in games(ranking.event, n + 1, OVER_THE_BOARD)
    ]
    own = [game for game in played if game.number == ranking.order[0]] or played
    if not own:
        return [["edits="]]
    return [[f"edits={with_result(own[-1], each)}"] for each in (Result.LOSS, Result.FORFEIT_LOSS)]


@pytest.mark.parametrize("code", CATALOGUE)
def test_every_code_leads_to_a_heading_and_a_figure_of_its_own(code):
    """The system check confirms that the figure under the heading has the code on its list."""
    page, anchor = shelf().codes[code]
    assert [*shelf().codes.values()].count((page, anchor)) == 1
    assert article_called(page.slug).figures


def test_every_article_of_the_rules_that_a_trace_can_cite_has_its_anchor(client):
    cited = {entry.article for entry in CATALOGUE.values() if entry.article}
    for path in [*ROOT.glob("tbengine/narrate/*.py"), *ROOT.glob("tbengine/tiebreaks/*.py")]:
        cited |= {
            *re.findall(r'"((?:[3-9]|1[0-6])(?:\.[1-9]){1,2})"', path.read_text(encoding="utf-8"))
        }
    ids = {each["id"] for each in read(client.get("/learn/standard/")).all("@id")}
    assert "16.4.1" in cited
    assert {"art-" + "-".join(each.split(".")[:2]) for each in cited} - ids == set()


def test_the_contents_and_the_sitemap_list_every_article(client):
    lists = read(client.get("/learn/")).one(".book").all(".contents")
    links = [a["href"] for each in lists for a in each.all("a")]
    assert sorted(links) == sorted(f"/learn/{slug}/" for slug in SLUGS)
    sitemap = client.get("/sitemap.xml").text
    assert all(f"{link}</loc>" in sitemap for link in links)
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text


def test_next_leads_through_the_whole_book(client):
    address, visited = "/learn/same-points/", []
    while address:
        visited.append(address)
        address = "".join(re.findall(r'rel="next" href="([^"]+)"', client.get(address).text))
    assert len(visited) == len(SLUGS)


def test_htmx_gets_only_the_live_part(client):
    path = "/learn/direct-encounter/"
    fragment = read(client.get(path, headers={"HX-Request": "true"}))
    assert not fragment.all("html")
    assert fragment.text == read(client.get(path)).one("#live").text


def test_an_unknown_article_says_so(client):
    assert "no article" in read(client.get("/learn/nothing/"), 404).one(".errors").text


def test_a_saved_file_shows_on_reload_and_a_fault_spares_the_others(client, settings, tmp_path):
    shutil.copytree(settings.CONTENT_DIR, tmp_path, dirs_exist_ok=True)
    draft = tmp_path / "articles/draft.md"
    draft.write_text("---\ntitle: A\nsummary: Cut-1: one\n---\n")
    settings.CONTENT_DIR = tmp_path
    client.raise_request_exception = False
    assert "draft.md, line 3" in read(client.get("/learn/draft/"), 500).one(".errors").text
    assert client.get("/learn/").status_code == 200
    draft.write_text("---\ntitle: A\nsummary: Mended.\n---\n")
    assert read(client.get("/learn/draft/")).one(".lede").text == "Mended."
