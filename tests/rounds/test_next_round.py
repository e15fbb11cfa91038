"""Pairing the next round, and saving it."""

import pytest

from explainers.events.store import open_event
from tests.crosstables import assert_consistent
from tests.rounds.samples import ALL_HAVE_MET, EIGHT, SEEDS_WIN, pairs
from tests.workbench.html import read
from tests.workbench.samples import upload
from tests.workbench.teams import league

UNPLAYED = "\n".join(line.partition("|")[0] + "|" for line in EIGHT.strip().splitlines())


def event_at(root):
    return open_event(root.split("/")[2]).event


def save(client, address, **fields):
    return client.post(read(client.get(address)).one("#save-round")["action"], fields)


def test_the_proposal_is_saved_as_games_without_results(client, stored):
    root = stored(EIGHT)
    assert save(client, f"{root}rounds/2/").url == root
    games = [player.rounds[1] for player in event_at(root).players]
    assert " ".join(f"{g.opponent}{g.colour}" for g in games) == "4b 7w 6b 1w 8w 3w 2b 5b"
    assert {game.result.name for game in games} == {"PENDING"}
    assert read(client.get(f"{root}rounds/2/")).all(".verdict-agrees")
    assert "count as draws" in read(client.get(f"{root}rounds/3/")).one("#basis").text


def test_who_sits_out_is_left_out_and_gets_that_bye(client, stored):
    root = stored(EIGHT)
    address = client.get(f"{root}rounds/2/", {"add": "hana", "set": "H"}).url
    assert address == f"{root}rounds/2/?out=8.H"
    page = read(client.get(address))
    assert "Hana" not in page.one(".round-boards").text
    assert page.one("#absences").one("a")["href"] == f"{root}rounds/2/"
    save(client, address)
    event = event_at(root)
    assert_consistent(event)
    byes = {p.name: p.rounds[1].result.name for p in event.players if not p.rounds[1].opponent}
    # Of Cleo, Eli and Fay, only Eli wants White: so Eli plays, and the last in rank is left over.
    assert byes == {"Hana": "HALF_BYE", "Fay": "ALLOCATED_BYE"}
    assert read(client.get(f"{root}rounds/2/")).all(".verdict-agrees")


@pytest.mark.parametrize(
    ("query", "cause"),
    [("add=Zed", "Zed"), ("out=8.W", "8.W"), ("out=99", "99"), ("add=Ana&set=U", "U")],
)
def test_a_bad_absence_is_refused(client, stored, query, cause):
    page = read(client.get(f"{stored(EIGHT)}rounds/2/?{query}"), 422)
    assert cause in page.one("#outcome").text


def test_round_one_takes_the_colour_that_was_drawn_and_settles_the_system(client, stored):
    root = stored(UNPLAYED, "142 5")
    address = read(client.get(f"{root}rounds/1/?system=dutch")).link("Black")
    assert pairs(read(client.get(address)).one(".round-boards"))[:2] == [
        ("Eli", "Ana"),
        ("Ben", "Fay"),
    ]
    save(client, address)
    assert event_at(root).pairing_system == "FIDE_DUTCH"
    assert read(client.get(f"{root}rounds/1/")).all(".verdict-agrees")


def test_a_stale_base_overwrites_nothing_and_keeps_the_input(client, stored):
    root = stored(SEEDS_WIN)
    action = read(client.get(f"{root}rounds/2/?out=8.H")).one("#save-round")["action"]
    save(client, f"{root}rounds/2/")
    before = event_at(root)
    page = read(client.post(action), 409)
    assert event_at(root) == before
    assert "Hana" in page.one("#absences").text
    copy = client.post(action, page.one("#save-round").fields()).url
    assert copy != root
    assert event_at(copy).players[7].rounds[1].result.name == "HALF_BYE"


@pytest.mark.parametrize(
    ("table", "path", "cause"),
    [
        (EIGHT, "1/?rev=1", "paired already"),
        (EIGHT, "2/", "rev"),
        (EIGHT, "2/?rev=1&system=lim", "neither pair nor check"),
        (ALL_HAVE_MET, "4/?rev=1", "nothing was saved"),
    ],
    ids=range(4),
)
def test_what_cannot_be_saved_is_not(client, stored, table, path, cause):
    root = stored(table)
    assert cause in read(client.post(f"{root}rounds/{path}"), 422).text
    assert open_event(root.split("/")[2]).latest_rev == 1


def test_somebody_else_saves_a_copy(client, stored):
    root = stored(EIGHT)
    client.cookies.clear()
    assert event_at(save(client, f"{root}rounds/2/").url).last_paired_round == 2
    assert event_at(root).last_paired_round == 1


def test_a_team_can_sit_out(client, db):
    """Ash has met both of the others who are left, so it has the bye."""
    root = upload(client, league())
    save(client, f"{root}rounds/3/?system=team&out=4.H")
    ash, birch, _cedar, dale = (team.matches[2] for team in event_at(root).teams)
    assert (ash.declared.name, birch.opponent, dale.declared.name) == (
        "ALLOCATED_BYE",
        3,
        "HALF_BYE",
    )
    assert read(client.get(f"{root}rounds/3/?system=team")).all(".verdict-agrees")
