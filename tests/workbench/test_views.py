import pytest

from benchmarks.events import swiss_trf
from tests.workbench.html import read
from tests.workbench.samples import CY_BEATS_ADA, ORDER, ORDER_AFTER, swiss, upload

ROUTES = ["", "players/1/", "why/1/2/"]
HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("route", ROUTES)
def test_htmx_gets_the_live_part_and_a_history_restore_the_whole_page(client, root, route):
    whole = read(client.get(root + route))
    fragment = client.get(root + route, headers=HTMX)
    assert whole.order == ORDER
    assert whole.values(1) == ["2½", "4.0", "5.0", "3.75"]
    assert read(fragment).text == whole.one("#live").text
    assert not read(fragment).all("html")
    assert "HX-Request" in fragment["Vary"]
    restored = client.get(root + route, headers={**HTMX, "HX-History-Restore-Request": "true"})
    assert read(restored).all("html")
    assert client.post(root + route).status_code == 405


@pytest.mark.parametrize(
    ("ending", "status", "cause"),
    [
        ("players/7/", 404, "start number 7"),
        ("why/1/0/", 404, "start number 0"),
        ("?rev=2", 404, "no revision 2"),
        ("?tiebreaks=BUCH", 422, "BUCH"),
        ("?edits=r9.1.H", 422, "r9.1.H"),
        ("?view=pie", 422, "pie"),
        ("?tiebreak=BH", 422, "Did you mean “tiebreaks”?"),
        ("?cell=4.1", 422, "4.1"),
        ("?a=Ada&b=Zed", 422, "Zed"),
        ("?cell=rating.1&set=high", 422, "high"),
    ],
)
def test_a_faulty_address_names_the_cause(client, root, ending, status, cause):
    assert cause in read(client.get(root + ending), status).one(".errors").text


def test_what_others_add_to_a_link_is_dropped(client, root):
    assert "utm" not in read(client.get(root, {"utm_source": "mail"})).link("Ada")


def test_a_refused_address_keeps_everything_typed(client, root):
    typed = {"tiebreaks": "PTS BUCH", "edits": CY_BEATS_ADA, "rev": "1"}
    page = read(client.get(root, typed), 422)
    assert page.one("#refused").fields() == typed
    assert not page.all(".crosstable")


@pytest.mark.parametrize(
    ("query", "values"),
    [
        ({"tiebreaks": "ARO WIN"}, ["2½", "1800", "2"]),
        ({"tiebreaks": "BH", "round": "2"}, ["1½", "2.5"]),
        ({"tiebreaks": "BH", "scoring": "3-1-0"}, ["7", "14"]),
    ],
)
def test_settings_change_the_values(client, root, query, values):
    assert read(client.get(root, query)).values(1) == values


@pytest.mark.parametrize(
    ("name", "value"), [("regime", "round-robin"), ("edition", "2023"), ("round", "2")]
)
def test_a_setting_is_shown_as_chosen_and_kept_by_links(client, root, name, value):
    page = read(client.get(root, {name: value}))
    assert page.one(f"#setting-{name}").one("@selected")["value"] == value
    assert f"{name}={value}" in page.link("Ada")


def test_the_allocated_bye_and_the_unrated_can_be_given_a_value(client, root):
    bye = read(client.get(root, {"edits": "r1.1.U", "pab": "0.5", "tiebreaks": "WON"}))
    assert bye.values(1)[0] == "was 2½ → 2"
    query = {"edits": "rating.4.0", "unrated": "1400", "tiebreaks": "ARO"}
    assert read(client.get(root, query)).values(1)[1] == "was 1800 → 1700"


def test_rows_hold_still_until_they_are_sorted_again(client, root):
    page = read(client.get(root, {"edits": CY_BEATS_ADA}))
    assert page.order == ORDER
    assert [move.text for move in page.all(".move")] == ["▼2", "▲1", "▼1", "▼1", "▲3"]
    assert "rev=1" in page.link("Re-sort")
    assert read(client.get(page.link("Re-sort"))).order == ORDER_AFTER
    assert read(client.get(page.link("Standings"))).order == ORDER_AFTER
    assert read(client.get(page.link("start number"))).order == [1, 2, 3, 4, 5, 6]


def test_rows_hold_still_for_an_edit_made_after_an_undo(client, root):
    page = read(client.get(root, {"edits": "r1.1w4.h-h", "sort": "1"}))
    undone = page.link("Undo")
    edited = client.get(f"{undone}&cell=3.1&set=0-1&against=3&colour=w", follow=True)
    assert read(edited).order == ORDER


def test_undo_redo_and_reset(client, root):
    edited = read(client.get(root, {"edits": CY_BEATS_ADA}))
    undone = read(client.get(edited.link("Undo")))
    assert undone.values(1)[0] == "2½"
    assert read(client.get(undone.link("Redo"))).values(1)[0] == "was 2½ → 1½"
    assert "edits" not in edited.link("Reset")


@pytest.mark.parametrize(
    ("query", "edit"),
    [
        ("cell=3.1&set=0-1&against=3&colour=w", CY_BEATS_ADA),
        ("cell=3.1&set=H", "r3.1w3.H-Z"),
        ("cell=rating.2&set=2222", "rating.2.2222"),
        ("cell=rating.2&set=", "rating.2.0"),
    ],
)
def test_the_form_for_a_cell_leads_to_the_edit(client, root, query, edit):
    assert client.get(f"{root}?{query}").url == f"{root}?edits={edit}&rev=1"


def test_an_action_whose_address_would_be_too_long_says_so(client, root):
    query = {"edits": ",".join([CY_BEATS_ADA] * 1600), "add": "WIN"}
    assert "too long" in read(client.get(root, query), 414).one(".errors").text


def test_many_edits_bring_an_offer_to_save(client, root):
    page = read(client.get(root, {"edits": ",".join([CY_BEATS_ADA] * 200)}))
    assert "Save them" in page.one("#changes").text


def test_add_compare_search_open_and_cell_style(client, root):
    assert client.get(root, {"add": "WIN"}).url == f"{root}?tiebreaks=PTS+BH/C1+BH+SB+WIN"
    assert client.get(root, {"a": "eve", "b": "3"}).url == f"{root}why/5/3/#working"
    assert read(client.get(root, {"q": "o"})).order == [4, 6]
    assert "Nobody’s name contains “zz”" in read(client.get(root, {"q": "zz"})).text
    assert read(client.get(root, {"cells": "signs"})).one(".game").text == "+W4"
    working = f"{root}players/1/"
    assert read(client.get(working, {"open": "SB"})).one(".bill").one("tfoot").text.endswith("3.75")
    assert len(read(client.get(working, {"open": "all"})).all(".traces")) == 4


def test_paging(db, client):
    root = upload(client, swiss_trf(120, 3).decode())
    pages = [read(client.get(root, {"page": page})).order for page in (1, 2, 3, 9)]
    assert [len(rows) for rows in pages] == [50, 50, 20, 20]
    assert sorted(pages[0] + pages[1] + pages[2]) == list(range(1, 121))
    assert len(read(client.get(root, {"view": "standings"})).order) == 100
    assert read(client.get(f"{root}players/{pages[2][0]}/")).order == pages[2]


@pytest.mark.parametrize("route", ROUTES)
def test_every_verdict_names_the_guess_and_the_files_disagreement(client, root, route):
    panel = read(client.get(root + route)).one("#working")
    assert panel.text.count("list is a guess") == len(panel.all(".verdict")) > 0
    assert "The file disagrees: it ranks Ada 2nd and Ben 1st" in panel.text


def test_the_files_ranks_are_compared_only_while_they_describe_the_table(client, root):
    assert [cell.text for cell in read(client.get(root)).all(".differs")] == ["≠ 2", "≠ 1"]
    for query in ({"edits": CY_BEATS_ADA}, {"round": "2"}):
        assert not read(client.get(root, query)).all(".published")
    assert "guess" in read(client.get(root, {"edits": CY_BEATS_ADA})).one("#changes").text


def test_the_files_own_list_is_used(db, client):
    page = read(client.get(upload(client, swiss(header=["202 ARO,WIN"]))))
    assert page.values(1) == ["2½", "1800", "2"]
    assert "From the file." in page.one("#list").text
    assert "a guess" not in page.text


@pytest.mark.parametrize("route", [*ROUTES, "players/1/?open=all", "why/1/2/?open=all"])
@pytest.mark.parametrize("games", [[""] * 6, ["4w", "5b", "6w", "1b", "2w", "3b"]])
def test_an_event_without_rounds_or_results_is_all_tied(db, client, games, route):
    page = read(client.get(upload(client, swiss(games=games)) + route))
    assert [row.one(".rank").text for row in page.one("tbody").all("tr")] == ["1–6"] * 6


HOSTILE = ("<script>x()</script>", "{name} {0} %s", "\"><img src=x> 'a'", "&amp; {{ 7 }}")


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "players/1/?open=all&tiebreaks=DE+BH+SB+ARO+KS",
        "why/1/2/?open=all&tiebreaks=DE+BH",
        "why/3/5/?open=all&tiebreaks=DE&suppose=3v5.1",
        "?regime=round-robin&edits=r3.1w3.0-1,rating.2.0,r1.4.H",
        "?cell=3.1",
        "?cell=rating.2",
        '?view=standings&q="><img>',
    ],
)
def test_hostile_names_stay_text(db, client, ending):
    names = (*HOSTILE, "\u202eEve\u200f", "שרה")
    root = upload(client, swiss(names, title="</title><img src=x>"))
    page = read(client.get(root + ending))
    assert not page.all("img")
    assert not page.one("#live").all("script")
    if "q=" not in ending:
        assert set(HOSTILE) <= {name.text for name in page.all("bdi")}


def test_a_name_cannot_reverse_the_text_around_it(db, client):
    """An override runs to the end of its paragraph, unless the name is isolated or cleaned."""
    root = upload(client, swiss(("\u202eAda", *"BCDEF")))
    page = read(client.get(f"{root}why/1/2/", {"open": "all", "edits": "r1.1w4.h-h"}))
    isolated = sum(name.text.count("\u202e") for name in page.all("bdi"))
    assert page.text.count("\u202e") == isolated


def test_an_edit_is_credited_only_with_what_it_did(client, root):
    said = read(client.get(root, {"edits": f"{CY_BEATS_ADA},rating.6.1600"})).one("#changes").text
    assert "Flo is rated 1600. Nobody changes place." in said
    # Ben, Cy, Ada, Dot and Eve all moved with the first.
    assert "2 changes together move 5 ranks" in said


def test_an_edit_after_the_rounds_counted_says_so(client, root):
    page = read(client.get(root, {"edits": CY_BEATS_ADA, "round": 2}))
    assert "stop at round 2" in page.one("#changes").text


def test_a_result_in_a_round_still_to_be_paired_makes_it_count(db, client):
    root = upload(client, swiss(header=["142 5"]))
    assert read(client.get(root, {"edits": "r4.1w6.1-0"})).values(1)[0] == "was 2½ → 3½"


def test_a_player_is_told_the_files_own_place(client, root):
    assert "has Ada 2nd" in read(client.get(f"{root}players/1/")).one("#published").text
    assert not read(client.get(f"{root}players/4/")).all("#published")


@pytest.mark.parametrize("typed", ["BUCH DE", "Buchholz, Direct Encounter"])
def test_a_near_miss_is_one_click_from_its_correction(client, root, typed):
    link = read(client.get(root, {"tiebreaks": typed}), 422).link("Use BH DE")
    assert read(client.get(link)).one("#tiebreaks")["value"] == "PTS BH DE"


def test_every_row_can_be_shown_for_printing(db, client):
    root = upload(client, swiss_trf(120, 3).decode())
    page = read(client.get(root))
    assert "Only rows 1–50 of 120" in page.text
    assert len(read(client.get(page.link("All, for printing"))).order) == 120


def test_a_fragment_does_not_repeat_the_edits_in_every_cell(client, root):
    fragment = read(client.get(root, {"edits": CY_BEATS_ADA}, headers={"HX-Request": "true"}))
    assert not [a for a in fragment.one(".crosstable").all("a") if "edits" in a["href"]]


def test_reused_rows_say_what_a_whole_page_says(client, root):
    def cells(page):
        return [(a["class"], a["aria-label"], a.text) for a in page.one(".crosstable").all(".game")]

    history = ["rating.6.1600", CY_BEATS_ADA, "r2.1w4.h-h", "r1.2w5.H-F", "r3.1w3.1-0"]
    for count in (1, 2, 3, 4, 5, 2):
        query = {"edits": ",".join(history[:count])}
        fragment = read(client.get(root, query, headers={"HX-Request": "true"}))
        assert cells(fragment) == cells(read(client.get(root, query)))
