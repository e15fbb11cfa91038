import pytest

from tbengine.tiebreaks.agreement import differing
from tests.crosstables import crosstable, numbers, ranked

# Alex beats all, Beth the other two, and Carl and Dave draw.
EVENT = crosstable("2w1 3b1 4w1; 1b0 4w1 3b1; 4b= 1w0 2w0; 3w= 2b0 1b0")


@pytest.mark.parametrize(
    ("column", "agrees"),
    [
        ("3 2 0.5 0.5", True),
        ("1 2 3 3", True),
        ("1 2 0 0", True),
        ("2 1 3 3", False),
        ("1 2 3 4", False),
        ("0 0 0 0", False),
    ],
)
def test_a_direct_encounter_may_be_given_as_points_or_as_places(column, agrees):
    ranking, values = ranked(EVENT, "DE PTS"), dict(enumerate(numbers(column), 1))
    assert (not [*differing(ranking, 0, values, values)]) is agrees
