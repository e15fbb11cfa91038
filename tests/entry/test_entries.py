"""tests/workbench/samples.py has the sums."""

from datetime import date

import pytest

from tests.entry.forms import agree, fill_in, form_of, games, question, start, stored, values
from tests.workbench.html import read
from tests.workbench.samples import GAMES, NAMES, ORDER, swiss, upload
from tests.workbench.teams import league

pytestmark = pytest.mark.django_db

AS_UPLOADED = "; ".join(GAMES)


def change(client, root, changes):
    """The workbench afterwards."""
    assert fill_in(client, root + "entries/", changes).url == root
    return read(client.get(root))


def test_saving_an_untouched_form_changes_nothing(client, root):
    before = stored(root)
    change(client, root, {})
    assert stored(root) == before


def test_renaming_moves_nobody_and_the_first_revision_keeps_the_old_name(client, root):
    page = change(client, root, {"name-p3": "Cyril", "event_name": "Card Open"})
    assert (page.order, page.one("h1").text) == (ORDER, "Card Open")
    assert [p.name for p in stored(root).players] == ["Ada", "Ben", "Cyril", "Dot", "Eve", "Flo"]
    assert "Cyril" not in read(client.get(root, {"rev": 1})).text


def test_a_new_rating_reaches_the_opponents_average(client, root):
    change(client, root, {"rating-p4": "2000"})
    # Ada met Dot, Ben and Cy: (2000 + 1900 + 1800) / 3.
    assert read(client.get(root, {"tiebreaks": "ARO"})).values(1) == ["2½", "1900"]


def test_the_date_and_the_number_of_rounds(client, root):
    change(client, root, {"date": "2024-09-01", "rounds": "9"})
    assert (stored(root).start_dates, stored(root).scheduled_rounds) == ((date(2024, 9, 1),), 9)


def test_late_entries_to_a_swiss_were_absent(client, root):
    page = change(client, root, {"added": "Gus 1450\nHal"})
    late = [(p.number, p.name, p.rating) for p in stored(root).players[6:]]
    assert late == [(7, "Gus", 1450), (8, "Hal", None)]
    assert games(root) == AS_UPLOADED + "; A A A; A A A"
    assert page.order == [*ORDER, 7, 8]


@pytest.mark.parametrize(
    ("players", "changes", "expected"),
    [
        ("Ada\nBen", {"added": "Cy"}, "A 2w? 3b?; 3w? 1b? A; 2b? A 1w?"),
        ("Ada\nBen\nCy", {"status-p2": "removed"}, "3w?; 1b?"),
    ],
)
def test_a_round_robin_that_has_not_begun_is_paired_afresh(client, players, changes, expected):
    root = start(client, players, kind="round-robin")
    before, asked = games(root), fill_in(client, root + "entries/", changes)
    assert question(asked)[-1].startswith("Every round is paired afresh")
    assert games(root) == before
    agree(client, asked)
    assert games(root) == expected


def test_a_newcomer_who_moves_no_game_needs_no_question(client):
    root = start(client, "Ada\nBen\nCy", kind="round-robin")
    change(client, root, {"added": "Dot"})
    assert games(root) == "4w? 2w? 3b?; 3w? 1b? 4w?; 2b? 4b? 1w?; 1b? 3w? 2b?"


@pytest.mark.parametrize("begun", [{"result-1": "1-0"}, {"white-1": "Dot", "black-1": "Ada"}])
def test_a_late_entry_moves_no_game_of_a_running_round_robin(client, begun):
    root = start(client, kind="round-robin")
    fill_in(client, root + "pairings/1/", begun)
    before = stored(root).players
    change(client, root, {"added": "Eve"})
    *after, eve = stored(root).players
    assert [p.rounds[:3] for p in after] == [p.rounds for p in before]
    assert [own.opponent for own in eve.rounds] == [0, 0, 0, 1, 2, 3, 4]


def test_a_late_entry_to_a_round_robin_meets_whoever_would_have_rested(client):
    root = start(client, "Ada\nBen\nCy", kind="round-robin")
    fill_in(client, root + "pairings/1/", {"result-1": "1-0"})
    change(client, root, {"added": "Dot"})
    players = stored(root).players
    assert [own.opponent for own in players[3].rounds] == [1, 3, 2]
    assert games(root).split("; ")[1].startswith("3w1 1b?")


def test_a_withdrawal_forfeits_only_the_games_still_to_play(client):
    root = start(client, kind="round-robin")
    fill_in(client, root + "pairings/1/", {"result-1": "0-1", "result-2": "h-h"})
    page = change(client, root, {"status-p4": "withdrawn"})
    assert games(root) == "4w0 2w? 3b?; 3w= 1b? 4w+; 2b= 4b+ 1w?; 1b1 3w- 2b-"
    assert 4 in page.order


def test_a_withdrawal_does_not_advance_the_round_and_can_be_taken_back(client):
    root = start(client, kind="round-robin")
    fill_in(client, root + "pairings/1/", {"result-1": "0-1", "result-2": "h-h"})
    before = stored(root).players
    page = change(client, root, {"status-p4": "withdrawn"})
    assert page.values(2)[0] == "½"  # without the forfeit that is to come
    assert page.link("Enter results") == root + "pairings/2/"
    change(client, root, {"status-p4": ""})
    assert stored(root).players == before


def test_a_withdrawn_player_is_not_offered_for_pairing_until_they_return(client):
    root = start(client)
    for status, waiting in [("withdrawn", "1 Ada · 3 Cy"), ("", "1 Ada · 2 Ben · 3 Cy")]:
        change(client, root, {"status-p2": status})
        assert waiting in read(client.get(root + "pairings/1/")).one(".unpaired").text


def test_an_excluded_player_loses_their_place_and_nobody_loses_points(client, root):
    page = change(client, root, {"excluded-p1": "on"})
    assert page.order == [2, 4, 5, 3, 6, 1]  # she comes last, with no rank
    assert page.values(2) == ["2½", "3.5", "4.0", "2.75"]
    assert change(client, root, {"excluded-p1": None}).order == ORDER


def test_removing_a_player_annuls_their_games(client, root):
    asked = fill_in(client, root + "entries/", {"status-p3": "removed", "name-p1": "Ida"})
    assert question(asked) == ["Cy is removed with 3 results, which the opponents lose too."]
    assert games(root) == AS_UPLOADED
    page = read(client.get(agree(client, asked).url))
    assert stored(root).players[0].name == "Ida"
    assert [player.number for player in stored(root).players] == [1, 2, 4, 5, 6]
    assert games(root) == "4w1 2b= A; 5b1 1w= 6w1; 1b0 A 5w=; 2w0 6w= 4b=; A 5b= 2b0"
    assert [page.values(number)[0] for number in (1, 2, 4)] == ["1½", "2½", "½"]


def test_removing_a_player_without_results_asks_too(client):
    asked = fill_in(client, start(client) + "entries/", {"status-p3": "removed"})
    assert question(asked) == ["Cy is removed, and has no results yet."]


def test_an_answer_holds_only_for_what_was_asked(client, root):
    asked = fill_in(client, root + "entries/", {"status-p3": "removed"})
    assert len(question(agree(client, asked, **{"status-p4": "removed"}))) == 2
    assert games(root) == AS_UPLOADED


def test_two_names_can_be_swapped(client, root):
    change(client, root, {"name-p1": "Ben", "name-p2": "Ada"})
    assert [p.name for p in stored(root).players[:2]] == ["Ben", "Ada"]


def test_namesakes_from_a_file_do_not_block_other_changes(client):
    root = upload(client, swiss(("Ada", "Ada", *NAMES[2:])))
    change(client, root, {"name-p3": "Cyril"})


def test_a_team_is_renamed_or_left_out(client):
    root = upload(client, league())
    page = change(client, root, {"name-t2": "Beech", "name-p2": "Bea", "excluded-t1": "on"})
    assert page.order == [2, 4, 3, 1]
    assert (stored(root).teams[1].name, stored(root).players[1].name) == ("Beech", "Bea")


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"rating-p2": "strong"}, "the rating of Ben"),
        ({"rating-p2": "10000"}, "the rating of Ben"),
        ({"added": "Gus\nBen"}, "Ben is entered twice"),
        ({"added": "Gus 0171 2345678"}, "telephone number"),
        ({"name-p2": " "}, "Number 2 needs a name"),
        ({"name-p2": "CY"}, "CY is entered twice"),
        ({"name-p2": "Ben 04.05.2011"}, "date of birth"),
        ({"rounds": "2"}, "the rounds"),  # three have been played
        ({"date": "soon"}, "“soon” could not be read"),
        ({f"excluded-p{n}": "on" for n in range(1, 7)}, "Everybody is excluded"),
        ({f"status-p{n}": "removed" for n in range(1, 6)}, "at least two participants"),
    ],
)
def test_bad_input_comes_back_as_it_was_typed(client, root, mistake, said):
    typed = {"name-p1": 'Ada "<b>"', "status-p6": "withdrawn", "excluded-p5": "on", **mistake}
    page = read(fill_in(client, root + "entries/", typed), 422)
    assert said.lower() in page.one(".errors").text.lower()
    assert typed.items() <= values(form_of(page)).items()
    assert (tuple(p.name for p in stored(root).players), games(root)) == (NAMES, AS_UPLOADED)


def test_saving_one_page_of_a_long_list_leaves_the_others_alone(client):
    root = start(client, "\n".join(f"Entrant {n} 1500" for n in range(1, 103)))
    change(client, root, {"excluded-p1": "on"})
    fill_in(client, root + "entries/?page=2", {"name-p102": "Last"})
    first, *_others, last = stored(root).players
    assert (first.name, first.rating, first.excluded) == ("Entrant 1", 1500, True)
    assert (last.number, last.name) == (102, "Last")
