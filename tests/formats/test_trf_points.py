import pytest

from tests.formats.samples import columns, faults, player, read, results, scores, trio, where


def abnormal(mark, points, round_="", *numbers):
    listed = " ".join(f"{number:04}" for number in numbers)
    return columns((1, "299"), (5, mark), (14, f"{points:>4}"), (20, f"{round_:>3}"), (24, listed))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([], [2.5, 2, 1.5]),
        (["162  W 3.0    D 1.0"], [7, 6, 4]),
        (["162  W 3      D 2      L 1      P02.0"], [7, 6, 5]),
        (["XXS W=3 D=1"], [5, 4, 2]),  # the pairing-allocated bye stays 1
        (["XXS PAB=2 W=3", "XXS D=1 PAB=.5"], [4.5, 3.5, 1.5]),
        (["XXS WD=0.4 BD=0.6"], [2.6, 2, 1.4]),
        (["XXS BL=0.25"], [2.5, 2.25, 1.75]),
        (["BBW  3.0", "BBD  1.0"], [7, 6, 4]),
        (["BBU  0.5"], [2, 1.5, 1]),
        ([abnormal("L", "-1.0")], [2.5, 1, 0.5]),
        ([abnormal("W", "2.0", 3)], [2.5, 3, 1.5]),
        ([abnormal("D", "0.0", "", 3)], [2.5, 2, 1]),
        ([abnormal("W", "0.5", 1, 1), abnormal("W", "2.0", 1)], [2, 2, 1.5]),
        ([abnormal("", "-0.5", 2, 1, 2)], [2, 1.5, 1.5]),
        ([abnormal("", "-1.0", 999, 3)], [2.5, 2, 0.5]),
    ],
)
def test_declared_scoring(lines, expected):
    event = read(*lines, *trio())
    assert (scores(event), event.scoring_guessed, event.notes) == (expected, False, ())


def test_values_keep_their_decimals_and_still_follow_a_win():
    scoring = read("162  W 3      D 1.00   P 3.0    X 0.5", *trio()).scoring
    assert [str(scoring.win), str(scoring.draw), str(scoring.pending)] == ["3", "1.00", "0.5"]
    assert scoring.allocated_bye is None


def test_a_penalty_without_a_round_is_counted_once():
    event = read(abnormal("", "-1.0", "000", 1), *trio(("2.5", "2.0", "1.5")))
    assert [p.bonus for p in event.players] == [-1, 0, 0]
    assert where(event.notes) == [("adjustment-added-once", 1)]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        *((f"XXS W={value}", "scoring-unreadable") for value in ("NaN", "1e9", "1000", "1.125")),
        pytest.param("XXS" + " W=1" * 2500, "scoring-unreadable", id="endless"),
        ("162  Q 1.0", "scoring-unreadable"),
        ("BBW -1.0", "scoring-unreadable"),
        ("162  W 0.0", "scoring-out-of-order"),
        (abnormal("", "1.0"), "adjustment-unreadable"),
        (abnormal("W", "inf"), "adjustment-unreadable"),
        (abnormal("", "1.0", 4, 1), "adjustment-round-unknown"),
        (abnormal("", "1.0", 1, 9), "adjustment-player-unknown"),
        (abnormal("L", "1.0", 1, 1), "adjustment-contradicted"),
        (abnormal("", "999", 1, 1), "adjustment-too-large"),
    ],
)
def test_points_that_cannot_be_used_are_refused(line, kind):
    assert where(faults(line, *trio())) == [(kind, 1)]


@pytest.mark.parametrize("totals", ["7.0 6.0 4.0", "5.0 4.0 2.0", "8.0 7.0 6.0", "2.0 1.5 1.0"])
@pytest.mark.parametrize(
    ("header", "note"), [("", ("scoring-guessed",)), ("BBW  4.0", ("scoring-overruled", 1))]
)
def test_the_totals_show_the_scoring(totals, header, note):
    event = read(header, *trio(totals.split()))
    assert scores(event) == [float(total) for total in totals.split()]
    assert (event.scoring_guessed, where(event.notes)) == (True, [note])


def test_one_mistyped_total_does_not_hide_the_scoring():
    lines = []
    for white in range(1, 21, 2):
        lines.append(player(white, f"{white + 1} w =", points="1.0"))
        lines.append(player(white + 1, f"{white} b =", points="1.0" if white > 1 else "9.0"))
    event = read(*lines)
    assert (event.scoring.win, event.scoring.draw) == (3, 1)
    assert where(event.notes) == [("scoring-guessed",), ("totals-differ", 2)]


def test_the_results_count_where_a_total_differs():
    event = read(*trio(("2.5", "3.0", "1.5")))
    assert (scores(event), event.players[1].published_points) == ([2.5, 2, 1.5], 3)
    assert [(note.lines, note.facts) for note in event.notes] == [
        ((2,), {"count": 1, "player": 2, "written": "3.0", "counted": "2"})
    ]


def test_totals_that_are_all_zero_are_not_filled_in():
    event = read(*trio(["0.0"] * 3))
    assert {p.published_points for p in event.players} == {None}
    assert where(event.notes) == [("totals-not-filled-in",)]


@pytest.mark.parametrize("bye", ["0000 -  ", "-  "])
@pytest.mark.parametrize(
    ("total", "expected", "kinds"),
    [
        ("1.0", "Z1Z", []),
        ("1.5", "H1Z", ["byes-valued-from-total"]),
        ("2.0", "H1H", ["byes-valued-from-total"]),
        ("2.5", "U1H", ["byes-valued-from-total"]),
        ("3.0", "U1U", ["byes-valued-from-total"]),
        ("3.5", "Z1Z", ["totals-differ"]),
    ],
)
def test_byes_that_show_only_in_the_total(bye, total, expected, kinds):
    event = read(
        player(1, f"{bye}|2 w 1|{bye}", points=total),
        player(2, "|1 b 0|3 w 1", points="1.0"),
        player(3, "||2 b 0", points="0.0"),
    )
    assert (results(event.players[0]), [n.kind for n in event.notes]) == (expected, kinds)


@pytest.mark.parametrize(("total", "notes"), [("1.0", []), ("2.0", ["total-counts-later-round"])])
def test_a_bye_entered_ahead_may_or_may_not_be_in_the_total(total, notes):
    event = read(player(1, "2 w 1|0000 - U", points=total), player(2, "1 b 0", points="0.0"))
    assert (event.last_played_round, [note.kind for note in event.notes]) == (1, notes)


def test_a_bye_in_a_round_in_progress_says_nothing_of_the_scoring():
    cells = "2 w 1", "1 b 0", "4 w  ", "3 b  ", "0000 - U"
    event = read(*(player(n, c, points=float(n == 1)) for n, c in enumerate(cells, start=1)))
    assert (event.scoring_guessed, event.notes) == (False, ())


@pytest.mark.parametrize(
    ("cells", "expected", "kinds"),
    [
        (("2 w 1", "1 b 0"), [1, 2], []),
        (("2 w 0", "1 b 1"), [None, None], ["ranks-copy-start-numbers"]),
        (("", ""), [None, None], []),
    ],
)
def test_ranks_that_copy_the_start_numbers_stand_only_if_the_points_agree(cells, expected, kinds):
    event = read(player(1, cells[0], rank=1), player(2, cells[1], rank=2))
    assert [p.published_rank for p in event.players] == expected
    assert [note.kind for note in event.notes] == kinds
