"""Play-offs, lots and goals. On points alone Ada and Ben are tied, and so are Cy and Eve."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.workbench.html import read


def parameters(response):
    return {name: value for name, [value] in parse_qs(urlsplit(response.url).query).items()}


def test_a_play_off_is_entered_from_the_verdict_that_leaves_a_tie(client, root):
    link = read(client.get(root, {"tiebreaks": "PTS RND"})).link("See the working")
    assert "Enter or change" in read(client.get(link)).text
    link = read(client.get(root, {"tiebreaks": "PTS"})).link("a play-off")
    form = read(client.get(root + link)).one("#cell-form")
    assert "places 1–2" in form.text
    sent = client.get(root, {**form.fields(), "place1": "2", "place2": "1", "set": "places"})
    assert parameters(sent) == {
        "tiebreaks": "PTS PLAYOFF",
        "edits": "playoff.1.2.for1,playoff.2.1.for1",
        "rev": "1",
    }
    assert "Ben is above Ada" in read(client.get(sent.url)).one(".verdict").text


def test_a_play_off_goes_before_the_lots(client, root):
    query = {"tiebreaks": "PTS RND", "cell": "playoff.3", "place5": "1", "set": "places"}
    assert parameters(client.get(root, query))["tiebreaks"] == "PTS PLAYOFF RND"


def test_our_drawing_is_recorded_and_can_fall_either_way(client, root):
    query = {"tiebreaks": "PTS", "cell": "lot.1", "set": "draw"}
    drawings = {parameters(client.get(root, query))["edits"] for _ in range(40)}
    assert drawings == {"lot.1.1.for1,lot.2.2.for1", "lot.1.2.for1,lot.2.1.for1"}
    client.post(f"{root}save/?rev=1&tiebreaks=PTS+RND&edits=lot.1.2,lot.2.1")
    assert read(client.get(root)).order[:2] == [2, 1]


@pytest.mark.parametrize(
    ("second", "cause"), [("1", "drawn twice"), ("last", "last"), ("", "needs a lot")]
)
def test_faulty_lots_are_refused_and_kept(client, root, second, cause):
    query = {"tiebreaks": "PTS", "cell": "lot.1", "place1": "1", "place2": second, "set": "places"}
    form = read(client.get(root, query), 422).one("#cell-form")
    assert cause in form.one(".errors").text
    assert (form.fields()["place1"], form.fields()["place2"]) == ("1", second)


def test_somebody_who_is_not_tied_has_no_play_off(client, root):
    page = read(client.get(root, {"tiebreaks": "PTS", "cell": "playoff.4"}), 422)
    assert "Dot is tied with nobody" in page.one(".errors").text


def test_goals_are_entered_with_the_game(client, root):
    query = {"tiebreaks": "PTS GOALS", "cell": "1.1", "set": "1-0", "against": "4", "colour": "w"}
    sent = client.get(root, {**query, "goals": "7 : 4"})
    edits = parameters(sent)["edits"]
    assert edits == "r1.1w4.1-0,goals.1.1.7-4"
    other_side = {"tiebreaks": "GOALS", "edits": edits, "cell": "1.4"}
    assert read(client.get(root, other_side)).one("#cell-form").fields()["goals"] == "4:7"
    refused = read(client.get(root, {**query, "goals": "seven"}), 422).one("#cell-form")
    assert refused.fields()["goals"] == "seven"


def test_a_play_off_leaves_the_files_ranks_on_view_even_once_saved(client, root):
    client.post(f"{root}save/?rev=1&tiebreaks=PLAYOFF&edits=playoff.1.1,playoff.2.2")
    assert read(client.get(root)).all(".differs")


def test_a_play_off_that_is_not_on_the_list_says_so(client, root):
    page = read(client.get(root, {"edits": "playoff.2.1"}))
    assert "PLAYOFF is not on the list" in page.one("#changes").text
