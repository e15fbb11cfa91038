import re

from tbengine.training.topics import TOPICS


def test_the_course_runs_from_points_to_pairings_and_each_unit_links_to_its_article(client):
    units = re.findall(r'<li id="unit-([\w-]+)"(.*?)</li>', client.get("/train/").text, re.DOTALL)
    assert (units[0][0], units[-1][0], len(units)) == ("points", "moved-down", len(TOPICS))
    for slug, html in units:
        assert f'href="/learn/{TOPICS[slug].article}/"' in html
        assert all(f"?topic={slug}&amp;level={level}" in html for level in (1, 2, 3))


def test_each_article_links_back_to_its_units(client):
    pages = {
        slug: client.get(f"/learn/{slug}/").text for slug in {t.article for t in TOPICS.values()}
    }
    for slug, topic in TOPICS.items():
        assert f"/train/new/?topic={slug}&amp;" in pages[topic.article]
    assert "Practise this" not in client.get("/learn/about/").text


def test_the_sitemap_has_the_trainer(client):
    sitemap = client.get("/sitemap.xml").text
    assert "/train/</loc>" in sitemap
    assert "/train/exam/</loc>" in sitemap
