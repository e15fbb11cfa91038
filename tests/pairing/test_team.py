from decimal import Decimal

import pytest

from tbengine.model.rounds import Colour, Result
from tbengine.narrate.pairing.checks import check_sentence
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.recording import with_pairing
from tbengine.pairing.steps import NoPairing, Rule
from tbengine.pairing.system import Verdict
from tbengine.pairing.team import upfloaters
from tbengine.pairing.team.colours import Preferences
from tests.crosstables import assert_consistent, crosstable, faults
from tests.pairing.team_enumeration import TeamEnumeration, scrambled_rows
from tests.team_tables import team_table

SEEDS = 120
CODES = {"A": "FIDE_TEAM", "B": "FIDE_TEAM_TYPEB_MP_GP", "none": "FIDE_TEAM_MP_GP"}


def scrambled(seed, kind):
    boards = 1 if kind == "double" else 2
    rows = scrambled_rows(seed, boards)
    rounds = len(rows[0]) + seed % 3
    text = ";".join(map(" ".join, rows))
    facts = {"scheduled_rounds": rounds, "first_colour": Colour.WHITE}
    if kind == "double":
        event = crosstable(text, pairing_system="FIDE_DOUBLESWISS", **facts)
    else:
        play = {"bye_game_points": Decimal(1)}
        event = team_table(text, boards, play, pairing_system=CODES[kind], **facts)
    return event, TeamEnumeration(rows, boards, kind, rounds)


def pairs_of(event):
    try:
        return sorted(Pairer(event).pair().pairing.pairs)
    except NoPairing:
        return None


def repeats_round_one(event):
    met = [[game.opponent for game in player.rounds[:2]] for player in event.players]
    return all(len(set(two)) == 1 for two in met) and event.last_paired_round > 1


@pytest.mark.parametrize("kind", ["A", "B", "none", "double"])
def test_the_round_is_the_one_that_trying_everything_gives(kind):
    for seed in range(SEEDS):
        event, enumeration = scrambled(seed, kind)
        if not repeats_round_one(event):
            assert pairs_of(event) == enumeration.pairs(), seed


def test_upfloaters_found_by_matching_are_the_same(monkeypatch):
    monkeypatch.setattr(upfloaters.Choice, "_ideal_sets", lambda _self: iter(()))
    for seed in range(SEEDS):
        event, enumeration = scrambled(seed, "A")
        assert pairs_of(event) == enumeration.pairs(), seed


@pytest.mark.parametrize(
    ("code", "preferences", "secondary"),
    [
        ("FIDE_TEAM", Preferences.TYPE_A, True),
        ("FIDE_TEAM_BAKU", Preferences.TYPE_A, True),
        ("FIDE_TEAM_MP_GP", Preferences.NONE, True),
        ("FIDE_TEAM_TYPEB_MP", Preferences.TYPE_B, False),
    ],
)
def test_the_code_names_the_options(code, preferences, secondary):
    system = Pairer(team_table("A; A", pairing_system=code, scheduled_rounds=3)).system
    assert (system.preferences, system.secondary) == (preferences, secondary)


def test_an_entered_round_has_its_boards_and_agrees_when_checked():
    event = team_table("A; A; A; A; A", 2, pairing_system="FIDE_TEAM", scheduled_rounds=3)
    entered = with_pairing(event, 1, Pairer(event).pair().pairing)
    assert_consistent(entered)
    assert [team.matches[0].opponent for team in entered.teams] == [3, 4, 1, 2, 0]
    assert entered.teams[4].matches[0].declared is Result.ALLOCATED_BYE
    assert [player.rounds[0].colour for player in entered.players[:4]] == list("wbbw")
    assert Pairer(entered).check(1).verdict is Verdict.AGREES


def test_a_rematch_of_teams_is_named():
    rows = "3w11 3b11; 4b11 4w11; 1b00 1w00; 2w00 2b00"
    check = Pairer(team_table(rows, 2, pairing_system="FIDE_TEAM", scheduled_rounds=3)).check(2)
    assert (check.verdict, check.objection.rule) == (Verdict.WRONG, Rule.REMATCH)
    assert "round 1" in str(check_sentence(check))


def test_a_double_swiss_differs_but_is_never_wrong():
    event = crosstable("2w1; 1b0; 4w1; 3b0", pairing_system="FIDE_DOUBLESWISS", scheduled_rounds=3)
    assert Pairer(event).check(1).verdict is Verdict.DIFFERS


def test_a_double_swiss_written_game_by_game_is_refused():
    rows = "3w1 3b1; 4b1 4w=; 1b0 1w0; 2w0 2b="
    pairer = Pairer(crosstable(rows, pairing_system="FIDE_DOUBLESWISS", scheduled_rounds=6))
    assert [note.kind for note in faults(pairer.pair)] == ["double-swiss-game-by-game"]


def test_a_match_drawn_on_forfeited_boards_does_not_bar_the_bye():
    """C2 bars a team that won a match by forfeit. Teams 4 and 5 drew theirs, and are last."""
    rows = "2w11 3b00; 1b00 U; U 1w11; 5w+- Z; 4b-+ Z"
    event = team_table(rows, 2, pairing_system="FIDE_TEAM", scheduled_rounds=4)
    assert Pairer(event).pair().pairing.bye == 5
