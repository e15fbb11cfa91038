"""The two conversion tables of the FIDE Rating Regulations (Handbook B.02, 8.1.1 and 8.1.2).

Both are symmetrical about 50%, so only the upper halves are written out.
"""

from bisect import bisect_left

# fmt: off
# The rating difference for a score of 50%, 51%, … 100%.
_DIFFERENCES = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117,
    125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
    284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)
# The largest lead in rating that expects 50%, 51%, … 99%.
_LEADS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121,
    129, 137, 145, 153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278,
    290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on

CERTAIN_LEAD = _LEADS[-1] + 1


def rating_difference(percent: int) -> int:
    return _DIFFERENCES[percent - 50] if percent >= 50 else -_DIFFERENCES[50 - percent]


def expected_percent(lead: int) -> int:
    """Tie-breaks use the whole scale: a lead is not capped at 400 (Article 10.3)."""
    above_even = bisect_left(_LEADS, abs(lead))
    return 50 + above_even if lead >= 0 else 50 - above_even
