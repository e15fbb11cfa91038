"""A Swiss small enough to work out on paper.

        R1    R2    R3    PTS  BH/C1  BH   SB    ARO
Ada     4w1   2b=   3w1   2½   4      5    3.75  1800
Ben     5b1   1w=   6w1   2½   3½     4    2.75  1700
Dot     1b0   3w1   5w=   1½   3½     4½   1.50  1800
Eve     2w0   6w=   4b=   1    4      4½   1.00  1700
Cy      6w1   4b0   1b0   1    4      4½   0.50  1733
Flo     3b0   5b=   2b0   ½    3½     4½   0.50  1767

If Cy beats Ada in round 3, the order is Ben 2½, Cy 2, Ada 1½, Dot 1½, Eve 1, Flo ½.
"""

NAMES = ("Ada", "Ben", "Cy", "Dot", "Eve", "Flo")
GAMES = ("4w1 2b= 3w1", "5b1 1w= 6w1", "6w1 4b0 1b0", "1b0 3w1 5w=", "2w0 6w= 4b=", "3b0 5b= 2b0")
FILE_RANKS = (2, 1, 5, 3, 4, 6)  # Ben above Ada, which Buchholz contradicts
ORDER = [1, 2, 4, 5, 3, 6]
CY_BEATS_ADA = "r3.1w3.0-1"
ORDER_AFTER = [2, 3, 1, 4, 5, 6]


def swiss(names=NAMES, games=GAMES, title="Paper Open", header=()):
    lines = [f"012 {title}", "092 Individual: Swiss-System", *header]
    for number, (name, own, rank) in enumerate(zip(names, games, FILE_RANKS, strict=True), 1):
        cells = [f"  {cell[0]:>4} {cell[1]} {cell[2:] or ' '}" for cell in own.split()]
        points = sum({"1": 1, "=": 0.5}.get(cell[-1], 0) for cell in cells)
        rating = 2100 - 100 * number
        lines.append(
            f"001 {number:4}      {name:33} {rating}{points:32.1f} {rank:4}{''.join(cells)}"
        )
    return "\n".join([*lines, ""])


def upload(client, text):
    """The address of the stored event."""
    response = client.post("/events/new/", {"text": text})
    assert response.status_code == 302
    return response.url
