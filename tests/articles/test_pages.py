"""The pages as they are shipped."""

import gzip
import shutil
from collections import Counter
from urllib.parse import urljoin, urlsplit

import pytest
from django.conf import settings

from tests.workbench.html import read

ARTICLES = [f"/learn/{path.stem}/" for path in sorted(settings.CONTENT_DIR.glob("articles/*.md"))]


def kind(address):
    """A figure has hundreds of links that differ only in a cell or a start number."""
    parts = urlsplit(address)
    names = tuple(pair.partition("=")[0] for pair in parts.query.split("&"))
    return parts.path.rstrip("/0123456789"), names, parts.fragment


@pytest.mark.parametrize("path", ["/", "/learn/", *ARTICLES])
def test_a_page_answers_and_its_links_resolve(client, db, path):
    response = client.get(path)
    page = read(response)
    assert len(gzip.compress(response.content)) < 100_000
    assert max(Counter(each["id"] for each in page.all("@id")).values()) == 1
    links = {urljoin(path, link["href"]) for link in page.all("a")}
    for link in {kind(link): link for link in sorted(links) if link.startswith("/")}.values():
        target = client.get(link)
        assert target.status_code == 200, link
        if anchor := urlsplit(link).fragment:
            assert f'id="{anchor}"' in target.content.decode(), link


def test_the_contents_list_every_article(client):
    contents = read(client.get("/learn/")).one(".contents")
    assert sorted(link["href"] for link in contents.all("a")) == sorted(ARTICLES)


def test_htmx_gets_only_the_live_part(client):
    path = "/learn/direct-encounter/"
    fragment = read(client.get(path, headers={"HX-Request": "true"}))
    assert not fragment.all("html")
    assert fragment.text == read(client.get(path)).one("#live").text


def test_an_unknown_article_says_so(client):
    assert "no article" in read(client.get("/learn/nothing/"), 404).one(".errors").text


def test_a_faulty_article_names_its_fault_and_spares_the_others(client, settings, tmp_path):
    shutil.copytree(settings.CONTENT_DIR, tmp_path, dirs_exist_ok=True)
    (tmp_path / "articles/draft.md").write_text("---\ntitle: A\nsummary: Cut-1: one\n---\n")
    settings.CONTENT_DIR = tmp_path
    client.raise_request_exception = False
    assert "draft.md, line 3" in read(client.get("/learn/draft/"), 500).one(".errors").text
    assert client.get("/learn/").status_code == 200
