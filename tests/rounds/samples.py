"""Invented events whose pairings were worked out by hand from C.04.3."""

from explainers.events.written import as_trf

DUTCH = "192 FIDE_DUTCH\n142 5"
# Round 2 is 4-1, 2-7, 6-3 and 5-8: the halves meet, and 5.2.4 gives 2 White and 3 Black.
EIGHT = """
1 Ana 2200 | 5w1
2 Ben 2100 | 6b1
3 Cleo 2000 | 7w0
4 Dev 1900 | 8b1
5 Eli 1800 | 1b0
6 Fay 1700 | 2w0
7 Gus 1600 | 3b1
8 Hana 1500 | 4w0
"""
ROUND_TWO = ["4b1", "7w1", "6b1", "1w0", "8w1", "3w0", "2b0", "5b0"]
# 1 v 2 and 4 v 7 in place of the halves: it denies one preference too, but comes later in order.
TAMPERED_TWO = ["2b1", "1w0", "6b1", "7w1", "8w1", "3w0", "4b0", "5b0"]
# 1 and 3 want Black, and 2 and 4 White, so the natural 1-3 and 2-4 deny two: 4-1 and 2-3 deny none.
SEEDS_WIN = """
1 Ana 2200 | 5w1
2 Ben 2100 | 6b1
3 Cleo 2000 | 7w1
4 Dev 1900 | 8b1
5 Eli 1800 | 1b0
6 Fay 1700 | 2w0
7 Gus 1600 | 3b0
8 Hana 1500 | 4w0
"""
# Ana, Ben and Eli have a point. Eli’s bye was a downfloat, so Ben goes down to Cleo (C14).
FIVE = """
1 Ana 2200 | 3w1
2 Ben 2100 | 4b1
3 Cleo 2000 | 1b0
4 Dev 1900 | 2w0
5 Eli 1800 | U
"""
ALL_HAVE_MET = """
1 Ana 2200 | 3w1 2b1 4w1
2 Ben 2100 | 4b1 1w0 3b1
3 Cleo 2000 | 1b0 4w1 2w0
4 Dev 1900 | 2w0 3b0 1b0
"""


def with_round(table, cells):
    return "\n".join(f"{a} {b}" for a, b in zip(table.strip().splitlines(), cells, strict=True))


def trf(table, records=DUTCH):
    return as_trf("An invented Swiss", table, records)


def pairs(scope):
    names = [each.text for each in scope.all(".name")]
    return list(zip(names[::2], names[1::2], strict=False))


def open_field(players, rounds=1):
    """The upper half meets the lower in every round, each time one place further on, and wins."""
    half, lines = players // 2, []
    for number in range(1, players + 1):
        top, place = number <= half, (number - 1) % half
        cells = []
        for shift in range(rounds):
            board = place if top else (place - shift) % half
            opponent = half + (place + shift) % half + 1 if top else board + 1
            cells.append(f"{opponent}{'wb'[(board + shift + (not top)) % 2]}{int(top)}")
        name = "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}")
        lines.append(f"{number} Player {name} {2800 - number} | {' '.join(cells)}")
    return "\n".join(lines)
