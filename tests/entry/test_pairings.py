import pytest

from tests.entry.forms import agree, fill_in, form_of, games, question, start, stored, values
from tests.workbench.html import read
from tests.workbench.samples import GAMES, ORDER_AFTER, upload
from tests.workbench.teams import league

pytestmark = pytest.mark.django_db


def rows(*boards):
    """Each board is White, Black and the result."""
    return {
        f"{field}-{number}": text
        for number, board in enumerate(boards, 1)
        for field, text in zip(("white", "black", "result"), board, strict=True)
    }


def first_round(root):
    return " ".join(row.split()[0] for row in games(root).split("; "))


def test_the_form_shows_the_round_as_it_stands(client, root):
    shown = values(form_of(read(client.get(root + "pairings/1/"))))
    boards = [("1 Ada", "4 Dot", "1-0"), ("3 Cy", "6 Flo", "1-0"), ("5 Eve", "2 Ben", "0-1")]
    assert rows(*boards, ("", "", "x-x")).items() <= shown.items()


def test_saving_an_untouched_form_changes_nothing(client, root):
    before = stored(root)
    assert fill_in(client, root + "pairings/2/", {}).url == root
    assert stored(root) == before


def test_a_changed_result_reorders_the_standings(client, root):
    fill_in(client, root + "pairings/3/", {"result-1": "0-1"})  # Cy beats Ada
    assert read(client.get(root)).order == ORDER_AFTER


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"black-1": "Flo", "black-2": "4"}, "6w1 5b1 4w1 3b0 2w0 1b0"),
        ({"white-1": "Dot", "black-1": "Ada"}, "4b0 5b1 6w1 1w1 2w0 3b0"),
        ({"result-2": "0f-0f"}, "4w1 5b1 6w- 1b0 2w0 3b-"),
        ({"result-2": "h-0"}, "4w1 5b1 6w= 1b0 2w0 3b0"),
        ({"black-1": "", "result-1": "U"}, "U 5b1 6w1 A 2w0 3b0"),
        ({"white-3": "", "black-3": ""}, "4w1 A 6w1 1b0 A 3b0"),
        ({"lines": "Dot - Ada ½"}, "4b= 5b1 6w1 1w= 2w0 3b0"),
    ],
)
def test_changing_who_played_whom_touches_no_other_round(client, root, changes, expected):
    assert fill_in(client, root + "pairings/1/", changes).status_code == 302
    assert first_round(root) == expected
    assert [row.split()[1:] for row in games(root).split("; ")] == [g.split()[1:] for g in GAMES]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Ada - Ben 1-0\r\n3 - 4 ½", "2w1 1b0 4w= 3b="),
        ("Ben 0:1 Ada\nCy bye\nDot H", "2b1 1w0 U H"),
        ("1 - 3 1F-0F\n4 - 2 -/+", "3w+ 4b+ 1b- 2w-"),
        ("ada - dot\nBen Z\nCy F", "4w? Z F 1b?"),
    ],
)
def test_a_round_can_be_typed_as_lines(client, lines, expected):
    root = start(client)
    fill_in(client, root + "pairings/1/", {"lines": lines})
    assert first_round(root) == expected


def test_a_line_that_would_erase_results_asks_first(client, root):
    asked = fill_in(client, root + "pairings/1/", {"lines": "Ada - Cy ½"})
    assert question(asked) == ["Round 1: Ada beats Dot.", "Round 1: Cy beats Flo."]
    assert games(root) == "; ".join(GAMES)
    agree(client, asked)
    assert first_round(root) == "3w= 5b1 1b= A 2w0 A"


def test_a_line_without_a_result_does_not_wipe_one_unasked(client, root):
    asked = fill_in(client, root + "pairings/1/", {"lines": "Ada - Dot"})
    assert question(asked) == ["Round 1: Ada beats Dot."]


def test_open_games_give_way_unasked_only_if_nobody_is_left_out(client):
    address = start(client, kind="round-robin") + "pairings/1/"
    assert len(question(fill_in(client, address, {"lines": "Ada - Ben"}))) == 2
    assert fill_in(client, address, {"lines": "Ada - Ben\nCy - Dot"}).status_code == 302


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("Ada - Ben 1-0", "Ben - Ada", ["Ada and Ben meet in rounds 1 and 2."]),
        ("Cy bye", "Cy bye", ["Cy gets the bye for the odd player out in rounds 1 and 2."]),
        ("Ada - Ben +/-", "Ben - Ada", []),
    ],
)
def test_what_a_swiss_forbids_is_saved_and_pointed_out(client, first, second, said):
    root = start(client)
    fill_in(client, root + "pairings/1/", {"lines": first})
    page = read(client.get(fill_in(client, root + "pairings/2/", {"lines": second}).url))
    assert [each.text for box in page.all(".oddities") for each in box.all("li")] == said


def test_meeting_twice_is_no_oddity_in_a_double_round_robin(client):
    assert not read(client.get(start(client, kind="double") + "pairings/1/")).all(".oddities")


def test_a_swiss_is_entered_round_by_round(client):
    root = start(client, rounds="2")
    boards = rows(("Ada", "Cy", "1-0"), ("Dot", "Ben", "h-h"))
    onward = fill_in(client, root + "pairings/1/", boards | {"next": "yes"}).url
    assert onward == root + "pairings/2/"
    assert "then round 3" not in read(client.get(onward)).text
    fill_in(client, onward, rows(("Ben", "Ada", "0-1"), ("Cy", "Dot", "0-1")))
    page = read(client.get(root, {"tiebreaks": "BH"}))
    assert page.order == [1, 4, 2, 3]
    expected = [["2", "0.5"], ["1½", "0.5"], ["½", "3.5"], ["0", "3.5"]]
    assert [page.values(number) for number in page.order] == expected


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"black-1": "Zoe"}, "Zoe"),
        ({"black-1": "Ada"}, "the same player"),
        ({"black-1": "Flo"}, "Flo (number 6) is named twice"),
        ({"black-1": "4 Flo"}, "begins with the start number of Dot"),
        ({"black-1": ""}, "A game needs two players"),
        ({"result-1": "H"}, "A bye is for one player"),
        ({"lines": "Ada - Ben 1-0\nadjourned"}, "This is not a pairing"),
        ({"lines": "Ada - Ben 1-0\nCy - Ada 1-0"}, "Ada (number 1) is named twice"),
    ],
)
def test_bad_input_comes_back_as_it_was_typed(client, root, mistake, said):
    typed = {"result-3": "h-h", **mistake}
    page = read(fill_in(client, root + "pairings/1/", typed), 422)
    assert said in page.one(".errors").text
    assert typed.items() <= values(form_of(page)).items()
    assert games(root) == "; ".join(GAMES)


@pytest.mark.parametrize("result", ["", "1-1", "A", "x"])
def test_a_result_that_is_not_offered_is_refused(client, root, result):
    assert fill_in(client, root + "pairings/1/", {"result-1": result}).status_code == 422


@pytest.mark.parametrize(("number", "status"), [(0, 404), (3, 200), (4, 200), (5, 404)])
def test_only_one_round_can_be_added_at_a_time(client, root, number, status):
    assert client.get(f"{root}pairings/{number}/").status_code == status


def test_teams_have_no_pairings_form(client):
    root = upload(client, league())
    assert "team event" in read(client.get(root + "pairings/1/"), 404).text
    assert "Enter results" not in read(client.get(root)).one("#tools").text
