import re

import pytest

from explainers.lab.fields import made
from explainers.lab.start import MOST_MADE
from tbengine import read
from tbengine.formats.entry_lists import read_entries
from tbengine.pairing import directing
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.system import Verdict
from tbengine.pairing.systems import MODULES
from tests.lab.conftest import EIGHT, Lab, alert, form, text

TEAMS = "\n".join(made(5, boards=2))
RATED = "\n".join(made(7))


def entries(response):
    box = re.search(
        r'<textarea id="players".*?>\n(.*?)</textarea>', response.content.decode(), re.S
    )
    return box[1].splitlines()


@pytest.mark.parametrize("system", [*MODULES, "team-berger"])
def test_every_system_is_played_to_the_end_and_exported_whole(start, client, system):
    lab = start(system=system, players=TEAMS if "team" in system else RATED, rounds=3)
    assert "Round 1, as proposed" in lab.page()
    lab.do("accept")
    assert "0 of " in lab.page()
    lab.do("simulate", round=1, extent="event")
    event = lab.event
    assert event.last_played_round == {"berger": 7, "team-berger": 5}.get(system, 3)
    assert {check.verdict for check in Pairer(event).checks()} == {Verdict.AGREES}
    assert "Final standings" in lab.page("standings/")
    assert "they were simulated" in lab.page()
    for page in ("players/", "players/?player=1", "share/", "rules/"):
        lab.page(page)
    again = read(client.get(f"/events/{lab.key}/export/jch/").content)
    assert [p.rounds for p in again.players] == [p.rounds for p in event.players]
    assert (again.direction, again.pairing_system) == (event.direction, event.pairing_system)


def test_options_reach_the_event_and_other_systems_options_do_not(start):
    options = {"tally": "sets", "to_win": "3", "pre_draw": "on", "tables": "2", "baku": "on"}
    kicker = start(system="kickertool-dutch", shuffle="on", seed="7", **options).event
    own = directing.options_of(kicker)
    assert (own.tally, own.to_win, own.pre_draw, own.tables) == ("sets", 3, True, 2)
    assert (kicker.direction.seed, directing.system_key(kicker)) == (7, "kickertool-dutch")
    dutch = start(**options).event
    assert not directing.options_of(dutch).pre_draw
    assert dutch.pairing_system.endswith("_BAKU")


def test_acceleration_pairs_each_half_within_itself(start):
    assert start(baku="on").do("accept").pairs(1) == {(1, 3), (2, 4), (5, 7), (6, 8)}


def test_the_rules_show_our_decisions_as_ours(start):
    page = start(system="shanghai").page("rules/")
    assert "Our decisions" in page
    assert "Rounds after the seventh pair neighbours" in page


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"players": "Ada\nBen\nAda"}, "Lines 1 and 3"),
        ({"players": "Ada"}, "two"),
        ({"rounds": "many"}, "“many”"),
        ({"system": "dubov"}, "needs a rating"),
        ({"system": "lim"}, "lim"),
        ({"system": "kickertool-monrad", "entries": "doubles"}, "Line 1"),
        ({"system": "team"}, "Line 1: This player is in no team"),
        ({"system": "team", "players": "[A]\nAda\n[a]\nBen"}, "Line 3: Every team needs a name"),
        ({"system": "team", "players": "[A]\nAda\n[B]"}, "Line 3: B has no players"),
        ({"fill": "from", "from": "no such thing"}, "not the link"),
        ({"fill": "from", "from": "/events/nothing/"}, "no tournament"),
        ({"fill": "made", "made": "100000"}, "256"),
    ],
)
def test_a_refused_form_says_why_and_keeps_the_typing(client, db, fields, reason):
    response = client.post("/lab/", form(**fields))
    assert response.status_code == 422
    assert reason in alert(response)
    assert entries(response) == fields.get("players", EIGHT).splitlines()


def test_newcomers_are_inserted_into_another_events_final_order(start, client):
    last = start(players="Ada\nBen\nCy\nDot", system="berger").do("accept")
    last.do("result", round=1, number=4, result="1-0").do("result", round=1, number=2, result="h-h")
    last.do("result", round=1, number=3, result="1-0")
    last.do("accept").do("result", round=2, number=4, result="1-0")  # against Cy
    last.do("result", round=2, number=2, result="h-h")  # against Ada, whom Dot beat
    typed = {"players": "Zed\n2. Yan 1500\nCy", "from": f"https://example.org{last.root}?round=1"}
    filled = entries(client.post("/lab/", form(fill="from", **typed)))
    assert filled[:3] == ["1. Dot", "2. Yan 1500", "3. Cy"]
    assert (len(filled), filled[-1]) == (6, "6. Zed")
    event = start(players="\n".join(filled), system="shanghai").event
    assert [player.name for player in event.players[:3]] == ["Dot", "Yan", "Cy"]


@pytest.mark.parametrize("kind", [{}, {"doubles": True}, {"boards": 12}])
def test_the_largest_invented_field_repeats_no_name(kind):
    lines = [line for line in made(MOST_MADE, **kind) if not line.startswith("[")]
    assert len(read_entries("\n".join(lines))) == MOST_MADE * kind.get("boards", 1)


def test_an_invented_field_follows_what_was_typed_and_is_called_invented(client, db):
    response = client.post("/lab/", form(fill="made", made="2", players="Me"))
    assert entries(response) == ["Me", "Ada Abbott 2200", "Ben Berg 1400"]
    assert b'value="An invented event"' in response.content


def test_an_event_from_elsewhere_is_carried_on_in_a_copy(client, db):
    root = "/events/club-night/lab/"
    assert "Carry on in the lab" in text(client.get(root))
    response = client.post(root, {"action": "adopt", "rev": 1, "system": "dutch", "rounds": "9"})
    lab = Lab(client, response["Location"].split("/")[2])
    assert lab.event.players == Lab(client, "club-night").event.players
    assert lab.event.scheduled_rounds == 9
    assert lab.event.direction is not None
