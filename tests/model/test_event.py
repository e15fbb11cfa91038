from decimal import Decimal

import pytest

from tbengine.model.rounds import Result
from tbengine.model.scoring import Scoring
from tests.crosstables import THREE_ONE_NIL, crosstable


@pytest.mark.parametrize(
    ("rows", "scheduled", "played_paired_final"),
    [
        ("2w1 2b- H; 1b0 1w- Z", None, (2, 2, 2)),
        ("2w1 2b? H; 1b0 1w? Z", 5, (1, 2, 5)),
        ("2w1 2b1; 1b0 1w0", 1, (2, 2, 2)),
        ("U; Z", None, (0, 0, 0)),
    ],
)
def test_how_far_an_event_has_come(rows, scheduled, played_paired_final):
    event = crosstable(rows, scheduled_rounds=scheduled)
    rounds = event.last_played_round, event.last_paired_round, event.final_round
    assert rounds == played_paired_final


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        (Scoring(), [1, 0.5, 0, 1, 0, 0, 1, 1, 0.5, 0, 0]),
        (THREE_ONE_NIL, [3, 1, 0, 3, 0, 0, 3, 3, 1, 0, 0]),
        (Scoring(allocated_bye=Decimal(0)), [1, 0.5, 0, 1, 0, 0, 0, 1, 0.5, 0, 0]),
    ],
)
def test_forfeits_and_byes_follow_the_win_and_the_draw(scoring, expected):
    assert scoring.by_result() == dict(zip(map(Result, "1=0+-?UFHZA"), expected, strict=True))
