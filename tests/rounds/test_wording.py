"""What the pages say holds for the system and the round at hand. The events are the articles'."""

import pytest

from tests.rounds.samples import EIGHT, TAMPERED_TWO, trf, with_round
from tests.workbench.html import read
from tests.workbench.samples import upload


def page(client, address):
    return read(client.get(f"/events/{address}"))


def told(client, address):
    story = page(client, address).one(".told")
    return {dt.text: dd.text for dt, dd in zip(story.all("dt"), story.all("dd"), strict=True)}


@pytest.mark.parametrize(
    ("address", "opening", "is_denied"),
    [
        ("swiss-eight/rounds/1/?player=Ana", "Ana has White. Neither has played", False),
        ("swiss-eight/rounds/2/?player=Ana", "Ana has Black, after White last time. That", False),
        ("swiss-eight/rounds/2/?player=Gus", "Gus has Black again. Both are due White", True),
        ("swiss-eight/rounds/3/?player=Gus", "Gus has White, after Black twice running.", False),
        ("swiss-eight/rounds/4/?player=Ana", "Ana has Black, after 2 Whites and 1 Black.", False),
        ("colours-congress/rounds/5/?player=Dina", "Dina has Black again. Both are equally", True),
    ],
)
def test_a_colour_is_told_from_the_players_own_games(client, db, address, opening, is_denied):
    said = told(client, address)["Colour"]
    assert said.startswith(opening)
    assert said.endswith("[Criterion C12]") is is_denied


def test_the_bye_accounts_for_everybody_ranked_lower(client, db):
    said = told(client, "the-bye-weekend/rounds/5/?player=Gil")["Bye"]
    assert "Clara won by forfeit in round 2" in said
    assert said.endswith(
        "Nor can Judit have it. The lowest-ranked of those who may have it is Gil."
    )


def test_dubov_cites_its_colour_rule(client, db):
    assert told(client, "dubov-twelve/rounds/3/?player=Egon")["Colour"].endswith("[Article 5.2]")


@pytest.mark.parametrize(("round_", "listed"), [(4, False), (5, True)])
def test_topscorers_count_only_in_the_final_round(client, db, round_, listed):
    table = page(client, f"colours-congress/rounds/{round_}/?step=99").one(".criteria")
    assert ("C10" in table.text) is listed
    assert "C12" in table.text


@pytest.mark.parametrize(
    ("event", "shown"),
    [("floats-club", True), ("team-swiss-pairs", True), ("burstein-ten", False)],
)
def test_earlier_floats_are_shown_only_where_they_matter(client, db, event, shown):
    assert ("▼" in page(client, f"{event}/rounds/4/").one("#all-boards").text) is shown


def test_only_an_acceleration_has_virtual_points(client, db):
    league = page(client, "league-swiss-season/rounds/3/").one("#all-boards").text
    assert "(½ for the pairing only)" in league
    assert "virtual" not in league
    assert "(1 virtual)" in page(client, "baku-accelerated/rounds/2/").one("#all-boards").text


def test_an_arrow_points_at_the_column_of_whoever_arrives(client, db):
    assert page(client, "team-swiss-pairs/rounds/2/?bracket=1").all(".into-second")
    assert not page(client, "floats-club/rounds/2/?bracket=2").all(".into-second")


def test_a_round_robin_is_not_paired_again(client, db):
    text = client.get("/learn/berger/").content.decode()
    assert "The table gives the same round" in text
    assert "is paired again" not in text


def test_a_pairing_article_leads_to_the_readers_own_rounds(client, db):
    root = upload(client, trf(EIGHT))
    text = client.get(f"/learn/colours/?mine={root.split('/')[2]}").content.decode()
    assert f'href="{root}rounds/"' in text


def test_a_pre_drawn_figure_does_not_link_to_a_round_page(client, db):
    text = client.get("/learn/pre-draw/").content.decode()
    assert text.count("Open the whole round") == 1  # of four figures, three pre-draw


def test_two_who_are_alone_on_a_score_are_told_why_they_part(client, db):
    reason = "already played each other in round 2"
    said = told(client, "floats-club/rounds/3/?player=Anya")["Float"]
    assert reason in said
    assert said.endswith("The best pairing of the bracket on 1 leaves Anya over again.")
    assert reason in page(client, "floats-club/rounds/3/?player=Anya").one("#bracket").text


def test_a_lone_leader_is_shown_in_the_bracket_that_pairs_them(client, db):
    about = page(client, "swiss-eight/rounds/4/?player=Ben").one(".bracket-about").text
    assert about.startswith("The bracket on 2")


def test_an_accelerated_score_is_told_apart_from_the_earned_one(client, db):
    top = told(client, "baku-accelerated/rounds/1/?player=1")["Opponent"]
    assert "This round is accelerated" in top
    assert top.endswith("has earned 0, and is paired as if on 1.")
    assert "accelerated" not in told(client, "swiss-eight/rounds/1/?player=1")["Opponent"]


# Ana, Ben and Cleo have half a point, and the first two have met.
DRAWN = """
1 Ana 2200 | 2w=
2 Ben 2100 | 1b=
3 Cleo 2000 | H
4 Dev 1900 | Z
5 Eli 1800 | Z
6 Fay 1700 | Z
"""


def test_a_float_names_the_rematch_that_spares_the_lowest(client, stored):
    said = read(client.get(f"{stored(DRAWN)}rounds/2/?player=Ben")).one(".told").text
    assert (
        "send down the lowest-ranked, Cleo. But then Ana and Ben would have to go down as well. "
        "[Criterion C6] Ana and Ben already played each other in round 1. [Criterion C1]"
    ) in said


def test_one_who_is_not_paired_is_told_why(client, stored):
    said = read(client.get(f"{stored(DRAWN)}rounds/1/?player=Cleo")).one(".told").text
    assert said.endswith("Cleo has a half-point bye in round 1, so is not paired.")


def test_why_not_says_when_it_tried_another_round_than_the_files(client, stored):
    # Ben meets Ana as in the file, which also has a pair from across two scores.
    root = stored(with_round(EIGHT, ["2b1", "1w0", "7b1", "6w1", "8w1", "4b0", "3w0", "5b0"]))
    caveat = "its own first fault may be another"
    assert caveat in client.get(f"{root}rounds/2/?one=Ana&other=Ben").text
    assert caveat not in client.get(f"{root}rounds/2/?one=Ana&other=Gus").text
    root = stored(with_round(EIGHT, TAMPERED_TWO))
    assert caveat not in client.get(f"{root}rounds/2/?one=Ana&other=Ben").text


def test_the_list_of_rounds_asks_about_the_latest(client, stored):
    root = stored(with_round(EIGHT, TAMPERED_TWO))
    assert (
        read(client.get(f"{root}rounds/")).one(".round-ask")["action"] == f"{root}rounds/2/#story"
    )
