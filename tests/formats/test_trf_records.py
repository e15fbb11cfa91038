import pytest

from tbengine.model.event import Regime
from tbengine.model.rounds import Colour
from tests.formats.samples import columns, faults, player, read, results, trio, where


@pytest.mark.parametrize(
    ("lines", "field", "expected"),
    [
        (["012  Club\tNight "], "name", "Club Night"),
        (["XXR 007"], "scheduled_rounds", 7),
        (["XXR 7", "142 9"], "scheduled_rounds", 9),
        (["142 0"], "scheduled_rounds", None),
        (["152 B"], "first_colour", Colour.BLACK),
        (["XXC rank white1"], "first_colour", Colour.WHITE),
        (["192 fide_dutch_2026"], "pairing_system", "FIDE_DUTCH_2026"),
        (["092 Individual: Swiss-System"], "regime", Regime.SWISS),
        (["092 Double Round-Robin"], "regime", Regime.ROUND_ROBIN),
        (["092 Torrelavega Swissair Cup"], "regime", None),
        (["092 Swiss", "192 BERGER_DOUBLEROUNDROBIN"], "regime", Regime.ROUND_ROBIN),
        (["092 RR", "192 FIDE_DUBOV_BAKU"], "regime", Regime.SWISS),
        (["202 BH/C1, SB"], "tiebreaks", ("PTS", "BH/C1", "SB")),
        (["202 PTS,SB"], "tiebreaks", ("PTS", "SB")),
        (["202 SB", "212 WIN,PTS,bh"], "tiebreaks", ("WIN", "PTS", "bh")),
        (["202", "042 ", "XXR"], "tiebreaks", ()),
    ],
)
def test_header(lines, field, expected):
    event = read(*lines, *trio())
    assert (getattr(event, field), event.notes) == (expected, ())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("012 " + "x" * 201, ("event-name-shortened", 1)),
        ("042 soon", ("start-date-unreadable", 1)),
        ("042 08/04/2018", ("start-date-guessed", 1)),
        ("142 nine", ("scheduled-rounds-unreadable", 1)),
        ("142 2", ("more-rounds-than-scheduled",)),
        ("240 H 004 0009", ("bye-player-unknown", 1)),
        ("240 H 001 0002", ("bye-contradicted", 1, 3)),
    ],
)
def test_doubtful_records_are_noted(line, expected):
    assert where(read(line, *trio()).notes) == [expected]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("240 H 004 0001 0003", ["1=UH", "0U1A", "U=0H"]),
        ("240 F 005    2", ["1=UAA", "0U1AF", "U=0AA"]),
        ("XXZ 2 3", ["1=UA", "0U1Z", "U=0Z"]),
    ],
)
def test_announced_byes(line, expected):
    event = read(line, *trio())
    assert ([results(p) for p in event.players], event.notes) == (expected, ())


def test_an_announced_bye_says_what_a_win_without_an_opponent_is():
    event = read("240 F 001 0001", player(1, "0000 - +|2 w 1"), player(2, "|1 b 0"))
    assert (results(event.players[0]), event.notes) == ("F1", ())


@pytest.mark.parametrize("line", ["240 Q 001 0001", "240 H 000 0001", "240 H", "XXZ all"])
def test_byes_that_cannot_be_read_are_refused(line):
    assert where(faults(line, *trio())) == [("byes-unreadable", 1)]


def test_empty_cells_after_the_last_round_are_dropped():
    event = read("XXR 1", player(1, "2 w 1|0000 - -"), player(2, "1 b 0"))
    assert (event.recorded_rounds, where(event.notes)) == (1, [("surplus-rounds-dropped", 2)])


@pytest.mark.parametrize(
    ("line", "expected", "kinds"),
    [
        ("", [2000, 1800, None], []),
        ("172 FRA FIDE", [2000, 1800, None], []),
        ("172 FRA NRO", [1900, None, 1500], []),
        ("172 GER NRO", [2000, 1800, None], []),
        ("172 FIDON", [2000, 1800, 1500], []),
        ("172 FRA NIDOF", [1900, 1800, 1500], []),
        ("172 FRA HBFN", [2000, 1800, 1500], []),
        ("172 FRA LBFN", [1900, 1800, 1500], []),
        ("172 FRA OTHER", [2000, 1800, None], ["rating-method-unknown"]),
    ],
)
def test_which_rating_counts(line, expected, kinds):
    fide = player(1, rating=2000), player(2, rating=1800), player(3)
    national = player(1, rating=1900, code="FRA"), player(3, rating=1500, code="FRA")
    event = read(line, "XXA    1  1.0", "DDD SSSS", *fide, *national)
    assert [p.rating for p in event.players] == expected
    assert [note.kind for note in event.notes] == kinds


GAMES = [player(1, "3 w 1"), player(2, "4 b 1"), player(3, "1 b 0"), player(4, "2 w 0")]


def rosters(*teams):
    return [
        columns((1, "013 Club"), (37, " ".join(f"{number:>4}" for number in team)))
        for team in teams
    ]


def test_clubs_that_play_matches_are_teams():
    assert [team.roster for team in read(*rosters("12", "34"), *GAMES).teams] == [(1, 2), (3, 4)]


@pytest.mark.parametrize("clubs", [("13", "24"), ("12", "3", "4"), ("1", "2", "3", "4"), ("12",)])
def test_clubs_that_play_no_matches_are_not_teams(clubs):
    assert [note.kind for note in read(*rosters(*clubs), *GAMES).notes] == [
        "rosters-taken-as-clubs"
    ]
