"""The page of one round."""

import pytest

from explainers import heavy
from tests.rounds.samples import (
    ALL_HAVE_MET,
    EIGHT,
    FIVE,
    ROUND_TWO,
    SEEDS_WIN,
    TAMPERED_TWO,
    open_field,
    pairs,
    trf,
    with_round,
)
from tests.workbench.html import read
from tests.workbench.samples import upload

RIGHT, TAMPERED = with_round(EIGHT, ROUND_TWO), with_round(EIGHT, TAMPERED_TWO)
FRAGMENT = {"HX-Request": "true"}


def test_a_right_round_agrees_and_shows_its_boards(client, stored):
    page = read(client.get(f"{stored(RIGHT)}rounds/2/"))
    assert page.one(".round-check").text == "Round 2 is paired as the rules say."
    expected = [("Dev", "Ana"), ("Ben", "Gus"), ("Fay", "Cleo"), ("Eli", "Hana")]
    assert pairs(page.one(".round-boards")) == expected
    ana = page.one(".round-boards").all(".entrant")[1]
    assert [each["aria-label"] for each in ana.all("@aria-label")] == [
        "White",
        "strong preference for Black",
    ]


def test_a_wrong_round_names_the_pairs_and_the_rule(client, stored):
    page = read(client.get(f"{stored(TAMPERED)}rounds/2/?player=Ana"))
    check = page.one(".verdict-wrong")
    in_file, by_rules = check.one(".two-pairings").all("ul")
    assert {*pairs(in_file)} == {("Ben", "Ana"), ("Dev", "Gus")}
    assert {*pairs(by_rules)} == {("Dev", "Ana"), ("Ben", "Gus")}
    assert check.one(".rule-at-fault").text.endswith("4.3")
    assert len(page.all(".unlike")) == 2
    assert "The file has Ben against Ana" in page.one("#story").text
    answer = read(client.get(page.link("Why not the file’s?"))).one("#why-not")
    assert answer.one(".rule-at-fault").text.endswith("4.3")


@pytest.mark.parametrize(
    ("records", "query", "doubt"),
    [
        ("142 5", "", "names no pairing system"),
        ("192 CUSTOM_SWISS", "system=dutch", "names another system, CUSTOM_SWISS"),
        ("192 FIDE_DUTCH", "system=dutch-2017", "names another system"),
        ("192 FIDE_DUTCH", "edits=r1.2w6.0-1", "your what-if changes"),
        ("192 FIDE_DUBOV\n142 5", "", "not confirmed by a second program"),
    ],
)
def test_a_round_in_doubt_differs_and_is_not_wrong(client, stored, records, query, doubt):
    root = stored(TAMPERED, records)
    for path in ("rounds/", "rounds/2/"):
        page = read(client.get(f"{root}{path}?{query}"))
        assert page.all(".verdict-differs")
        assert not page.all(".verdict-wrong")
        assert doubt in page.text


@pytest.mark.parametrize(
    ("records", "cause"),
    [("192 CUSTOM_SWISS", "whose rules we do not have"), ("192 FIDE_LIM", "neither pair nor")],
)
def test_an_unknown_system_is_told_so_and_its_pairs_are_shown(client, stored, records, cause):
    root = stored(TAMPERED, records)
    assert cause in read(client.get(f"{root}rounds/")).one(".round-check").text
    page = read(client.get(f"{root}rounds/2/"))
    assert cause in page.one(".round-check").text
    assert ("Ben", "Ana") in pairs(page.one(".recorded"))
    assert page.one("#system").all("option")


def test_a_players_story_has_a_sentence_on_each_question(client, stored):
    told = read(client.get(f"{stored(FIVE)}rounds/2/?player=ben")).one(".told")
    said = {term.text: text.text for term, text in zip(told.all("dt"), told.all("dd"), strict=True)}
    assert said["Opponent"].startswith("Ben meets Cleo.")
    assert said["Colour"].startswith("Ben has White, after Black last time.")
    assert "Ben floats down" in said["Float"]
    assert "C14" in said["Float"]
    assert said["Bye"] == "The bye goes to Dev."


def test_a_floater_crosses_the_edge_of_two_brackets(client, stored):
    root = stored(FIVE)
    upper = read(client.get(f"{root}rounds/2/?bracket=1&step=99")).one("#bracket")
    assert [each.text for each in upper.one(".outward").all(".name")] == ["Ben"]
    lower = read(client.get(f"{root}rounds/2/?bracket=2&step=99")).one("#bracket")
    assert lower.one(".inward").one(".name").text == "Ben"
    assert "for the bye" in lower.one(".outward").text
    assert lower.one(".outward").one(".name").text == "Dev"


@pytest.mark.parametrize(
    ("table", "query", "article"),
    [
        (SEEDS_WIN, "one=Ana&other=Eli", "C1"),
        (SEEDS_WIN, "one=1&other=3", "C12"),
        (SEEDS_WIN, "one=Ana&other=Fay", "C6"),
        (FIVE, "one=Eli", "C2"),
        (FIVE, "one=Ana&other=bye", "C5"),
    ],
    ids=range(5),
)
def test_why_not_names_the_first_rule(client, stored, table, query, article):
    page = read(client.get(f"{stored(table)}rounds/2/?{query}", headers=FRAGMENT))
    assert page.one("#why-not").one(".rule-at-fault").one("small").text == f"Criterion {article}"
    assert not page.all("html")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("one=Ana&other=Ana", "two different"),
        ("one=Ana", "nobody has the bye"),
        ("other=Ana", "first field"),
        ("one=Ana&other=99", "99"),
        ("player=<b>Zed", "<b>Zed"),
        ("step=last", "last"),
        ("system=swiss", "no pairing system “swiss”"),
        ("system=team", "this event has none"),
    ],
)
def test_a_bad_question_is_refused_in_words(client, stored, query, cause):
    page = read(client.get(f"{stored(RIGHT)}rounds/2/?{query}"), 422)
    assert cause in (page.all(".errors") or page.all(".round-check"))[0].text


def test_a_name_that_fits_several_offers_them(client, stored):
    offers = read(client.get(f"{stored(RIGHT)}rounds/2/?player=an")).one(".name-offers")
    assert [each.text for each in offers.all("a")] == ["1 Ana", "8 Hana"]
    assert "Hana meets Eli" in read(client.get(offers.link("8 Hana"))).one(".told").text


def test_names_stay_text(client, db):
    root = upload(client, trf(TAMPERED.replace("Ana", "<i>&amp;")))
    response = client.get(f"{root}rounds/2/?player=1&one=1&other=2")
    assert "<i>&amp; meets Dev" in read(response).one(".told").text
    assert b"<i>&" not in response.content


def test_an_edit_in_the_address_applies(client, stored):
    page = read(client.get(f"{stored(SEEDS_WIN)}rounds/2/?edits=r1.3w7.0-1"))
    assert ("Ben", "Gus") in pairs(page.one(".round-boards"))
    unedited = read(client.get(page.link("Leave these changes out")))
    assert ("Ben", "Cleo") in pairs(unedited.one(".round-boards"))


def test_a_scoring_that_was_chosen_applies(client, stored):
    page = read(client.get(f"{stored(FIVE)}rounds/2/?pab=0.5"))
    assert [row.one("th").text for row in page.one("#groups").all("tr")[1:]] == ["1", "½", "0"]


def test_with_no_legal_pairing_the_page_shows_who_blocks_it(client, stored):
    page = read(client.get(f"{stored(ALL_HAVE_MET)}rounds/4/"))
    assert "Round 4 has no legal pairing" in page.one(".blocked").text
    assert page.one(".blocked").all("td")[0].text == "Cleo, Ben and Dev"
    assert not page.all("#save-round")


def test_a_large_round_is_paged_and_opens_at_the_player(client, stored):
    page = read(client.get(f"{stored(open_field(120))}rounds/1/?player=45"))
    boards = page.one(".round-boards")
    assert [each.text for each in boards.one("tbody").all(".board-number")][::19] == ["41", "60"]
    assert len(page.one(".bracket-edge").all(".drawn")) == 12
    assert page.one(".bracket-edge").all(".subject")
    assert len(read(client.get(boards.link("All"))).one(".round-boards").all("tr")) == 61
    unfolded = read(client.get(page.one(".folded-pairs").one("a")["href"]))
    assert len(unfolded.one(".bracket-edge").all(".drawn")) == 60


@pytest.mark.parametrize("example", ["team-swiss", "team-round-robin", "championship-masters"])
def test_teams_and_round_robins_are_explained(client, example):
    system = "team" * (example == "team-swiss")
    page = read(client.get(f"/events/{example}/rounds/2/?system={system}&player=1&one=1&other=2"))
    assert len(page.one(".told").all("dd")) >= 2
    assert page.one("#why-not-answer").text
    assert bool(page.all("#bracket")) == bool(system)


def test_a_round_that_the_event_lacks_is_not_found(client, stored):
    root = stored(RIGHT)
    assert [client.get(f"{root}rounds/{n}/").status_code for n in (0, 6)] == [404, 404]
    assert "next round to pair is round 3" in read(client.get(f"{root}rounds/5/")).text


def test_the_time_limit_says_so(client, stored, monkeypatch):
    def too_slow(*_arguments):
        raise TimeoutError

    root = stored(RIGHT)
    monkeypatch.setattr(heavy, "run", too_slow)
    assert "was stopped" in read(client.get(f"{root}rounds/2/", headers=FRAGMENT), 422).text
    assert "took too long" in read(client.get(f"{root}rounds/2/"), 503).text
