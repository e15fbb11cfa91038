"""tests/workbench/teams.py has the sums."""

import pytest

from tests.workbench.html import read
from tests.workbench.samples import upload
from tests.workbench.teams import league
from tests.workbench.test_views import HOSTILE

BIRCH_WINS_BOARD_1 = "r1.1w3.0-1"


@pytest.fixture
def root(db, client):
    return upload(client, league())


def texts(elements):
    return [each.text for each in elements]


def test_the_crosstable_has_matches_and_both_scores(client, root):
    page = read(client.get(root, {"tiebreaks": "MPTS EDEBT"}))
    assert page.order == [1, 2, 4, 3]
    birch = page.one(".crosstable").all("@data-player")[1]
    assert texts(birch.all(".match")) == ["1b1", "4w1½"]
    assert birch.all(".match")[1]["aria-label"] == "round 2, White against Dale, win, 1½ to ½"
    assert (birch.one(".unlisted").text, page.values(2)) == ("2½", ["3", "2"])


def test_a_match_opens_into_its_boards(client, root):
    cell = read(client.get(root)).one(".match")
    boards = read(client.get(root + cell["href"])).one("#match-boards")
    assert boards.one("h2").text == "Round 1: Ash against Birch"
    assert [texts(row.all("td")) for row in boards.one("tbody").all("tr")] == [
        ["Player 1 ○", "1", "0", "● Player 3"],
        ["Player 2 ●", "0", "1", "○ Player 4"],
    ]


def test_a_board_changes_its_match_and_the_standings(client, root):
    sent = client.get(root + "?match=1.1&cell=1.1&set=0-1&against=3&colour=w&tiebreaks=MPTS")
    assert f"edits={BIRCH_WINS_BOARD_1}" in sent.url
    page = read(client.get(sent.url))
    assert texts(page.one("#match-boards").one("tfoot").all(".round")) == ["0", "2", "0", "2"]
    assert (page.values(1), page.values(2)) == (["was 3 → 2"], ["was 3 → 4"])
    assert page.one("tbody").one(".unlisted").text == "was 3 → 2"
    assert len([cell for cell in page.all(".match") if cell.matches(".edited")]) == 2


def test_a_board_offers_only_the_player_across_it(client, root):
    form = read(client.get(root, {"cell": "1.1"})).one("#cell-form")
    assert texts(form.all("select")[1].all("option")) == ["Nobody", "3 Player 3"]
    read(client.get(root, {"cell": "1.1", "set": "1-0", "against": "4"}), 422)


@pytest.mark.parametrize(
    ("query", "values"),
    [({"primary": "GP"}, ["2½", "3"]), ({"match_scoring": "3-1-0"}, ["4", "2½"])],
)
def test_the_primary_score_and_the_match_points_can_be_chosen(client, root, query, values):
    page = read(client.get(root, {"tiebreaks": "PTS MPvGP", **query}))
    assert page.values(2) == values
    [(name, value)] = query.items()
    assert page.one(f"#setting-{name}").one("@selected")["value"] == value


def test_a_chain_ends_in_a_table_of_boards(client, root):
    page = read(client.get(f"{root}why/1/2/", {"tiebreaks": "MPTS EDEBT"}))
    *_scores, boards = page.all(".mini")
    rows = [texts(row.all(".round")) for row in boards.one("tbody").all("tr")]
    assert rows == [["1", "0", "1"], ["0", "1", "2"]]


def test_the_picker_offers_what_fits_the_event(client, root):
    def offered(path):
        page = read(client.get(path, {"tiebreaks": "PTS"}))
        return {each["value"] for each in page.one("#add").all("option")}, page.one(".named").text

    (team_codes, team_lists), (codes, lists) = offered(root), offered("/events/quad/")
    assert {"BC", "EDEBT", "BH"} <= team_codes - {"ARO", "BPG"} == team_codes
    assert {"ARO", "MODMED", "RND"} <= codes - {"BC", "MPTS"} == codes
    assert "Olympiad" in team_lists
    assert "US Chess" in lists
    assert "Olympiad" not in lists


def test_a_saved_team_event_keeps_its_edit(client, root):
    client.post(f"{root}save/?rev=1&edits={BIRCH_WINS_BOARD_1}&tiebreaks=MPTS+GPTS")
    assert read(client.get(root)).values(2) == ["4", "3½"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("match=1.9", "1.9"), ("match=0.1", "0.1"), ("match=x", "x"), ("tiebreaks=ARO", "ARO")],
)
def test_a_faulty_address_names_the_cause(client, root, query, cause):
    assert cause in read(client.get(f"{root}?{query}"), 422).one(".errors").text


@pytest.mark.parametrize(
    "ending",
    [
        "?match=1.1&cell=lot.1&tiebreaks=MPTS&regime=round-robin",
        "why/1/2/?open=all&tiebreaks=EDEBB+TBR+BC+SSSC+EMGSB/C1",
    ],
)
def test_hostile_team_names_stay_text(db, client, ending):
    page = read(client.get(upload(client, league(HOSTILE)) + ending))
    assert not page.all("img")
    assert not page.one("#live").all("script")
    assert set(HOSTILE) <= set(texts(page.all("bdi")))
