from django.test import Client

from tests.workbench.html import read
from tests.workbench.samples import CY_BEATS_ADA, ORDER, ORDER_AFTER


def save(client, root, query=f"rev=1&edits={CY_BEATS_ADA}", **form):
    return client.post(f"{root}save/?{query}", form)


def test_the_owner_saves_a_revision_and_the_first_remains(client, root):
    assert save(client, root).url == root
    page = read(client.get(root))
    assert page.order == ORDER_AFTER
    assert "Revision 2 of 2" in page.text
    assert read(client.get(page.link("Earlier"))).order == ORDER


def test_saved_edits_are_not_blamed_on_the_list(client, root):
    save(client, root)
    page = read(client.get(root))
    assert "The file disagrees" not in page.text
    assert not page.all(".differs")


def test_settings_are_saved(client, root):
    save(client, root, "rev=1&tiebreaks=ARO")
    page = read(client.get(root))
    assert page.values(1) == ["2½", "1800"]
    assert not page.all("#save")


def test_a_stale_save_keeps_the_input_and_offers_a_copy(client, root):
    save(client, root, "rev=1&edits=rating.6.1234")
    page = read(save(client, root), 409)
    assert CY_BEATS_ADA in page.link("Back to my changes")
    latest = read(client.get(page.link("Try them on the latest revision")))
    assert latest.values(1)[0] == "was 2½ → 1½"
    assert "1234" in latest.text
    copy = client.post(page.one("form")["action"], {"copy": "yes"}).url
    assert read(client.get(copy)).order == ORDER_AFTER
    assert read(client.get(root)).order == ORDER


def test_anybody_else_saves_a_copy(client, root):
    stranger = Client()
    assert read(stranger.get(root, {"edits": CY_BEATS_ADA})).one("#save").text == "Save a copy"
    assert read(stranger.get(save(stranger, root).url)).order == ORDER_AFTER
    assert read(client.get(root)).order == ORDER


def test_a_copy_of_an_example_keeps_its_list(db, client):
    copy = save(client, "/events/direct-encounter/", "rev=1&edits=r9.7w3.1-0").url
    assert read(client.get(copy)).one("#tiebreaks")["value"] == "PTS DE"


def test_a_faulty_save_stores_nothing(client, root):
    assert "rev" in read(save(client, root, f"edits={CY_BEATS_ADA}"), 422).one(".errors").text
    assert "oops" in read(save(client, root, "rev=1&edits=oops"), 422).one(".errors").text
    assert client.get(f"{root}save/?rev=1").status_code == 405
    assert client.get(root, {"rev": 2}).status_code == 404
