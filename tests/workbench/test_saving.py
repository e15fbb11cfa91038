from django.conf import settings
from django.test import Client

from explainers.events.store import open_event
from tests.workbench.html import read
from tests.workbench.samples import CY_BEATS_ADA, ORDER, ORDER_AFTER, upload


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


def saved_settings(root):
    return open_event(root.split("/")[2]).settings


def test_a_list_is_saved_in_codes_and_the_round_is_not_saved(client, root):
    save(client, root, "rev=1&tiebreaks=us-chess&round=2")
    assert saved_settings(root) == {"tiebreaks": "PTS MODMED SOLKOFF CUMUL CUMOPP"}


def test_a_saved_choice_can_be_set_aside(client, root):
    save(client, root, "rev=1&tiebreaks=ARO")
    link = read(client.get(root)).link("Restore the first list")
    assert read(client.get(link)).one("#tiebreaks")["value"] == "PTS BH/C1 BH SB"


def test_saving_keeps_a_guess_that_the_edits_would_tip(db, client):
    lines = (settings.CONTENT_DIR / "events/quad.trf").read_text().splitlines()
    root = upload(client, "\n".join(line for line in lines if line[:3] not in ("092", "192")))
    save(client, root, "rev=1&edits=r1.1w4.F-Z")
    assert saved_settings(root) == {"regime": "round-robin"}


def test_an_event_opens_after_its_last_round_was_emptied(client, root):
    emptied = ",".join(f"r3.{number}.Z" for number in range(1, 7))
    save(client, root, f"rev=1&round=3&edits={emptied}")
    assert read(client.get(root)).values(1)[0] == "1½"


def test_a_board_saved_as_byes_can_be_given_a_result_again(db, client):
    root = save(client, "/events/club-league/", "rev=1&edits=r1.1w17.Z-F").url
    sent = client.get(root, {"cell": "1.1", "set": "1-0", "against": "17", "colour": "w"})
    assert "edits=r1.1w17.1-0" in sent.url
    assert 'data-against="v17"' in client.get(root, {"match": "1.1"}).content.decode()


def test_unsaved_changes_go_along_when_the_names_are_replaced(client, root):
    page = read(client.get(root, {"edits": CY_BEATS_ADA, "q": "Ada"}))
    form = read(client.get(page.link("Keep without names"))).one("form")
    moved = client.post(form["action"]).url
    assert "Ada" not in moved
    assert "Player 3 beats Player 1" in read(client.get(moved)).text
