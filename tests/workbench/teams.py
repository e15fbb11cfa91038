"""A team Swiss small enough to work out on paper: four teams, two boards, two rounds.

          R1                 R2                 MP  GP
Ash (1)   Birch 1 0 (1–1)    Cedar 1 1 (2–0)    3   3
Birch (2) Ash   0 1 (1–1)    Dale  1 ½ (1½–½)   3   2½
Dale (4)  Cedar 1 ½ (1½–½)   Birch 0 ½ (½–1½)   2   2
Cedar (3) Dale  0 ½ (½–1½)   Ash   0 0 (0–2)    0   ½

Team n has the players 2n − 1 and 2n. Ash won board 1 of the drawn match: a Board Count of 1 to 2.
"""

TEAMS = ("Ash", "Birch", "Cedar", "Dale")
GAMES = ("3w1 5b1", "4b0 6w1", "1b0 7w1", "2w1 8b=", "7w0 1w0", "8b= 2b0", "5b1 3b0", "6w= 4w=")


def league(teams=TEAMS):
    lines = ["012 Paper League", "042 2026/05/02", "192 CUSTOM_TEAM_SWISS_MP", "352 WB"]
    for number, own in enumerate(GAMES, 1):
        cells = [f"  {cell[0]:>4} {cell[1]} {cell[2]}" for cell in own.split()]
        points = sum({"1": 1, "=": 0.5}.get(cell[-1], 0) for cell in cells)
        name = f"Player {number}"
        lines.append(f"001 {number:4}      {name:33} 1500{points:32.1f}     {''.join(cells)}")
    for number, name in enumerate(teams, 1):
        lines.append(f"310 {number:3} {name:65}{2 * number - 1:4} {2 * number:4}")
    return "\n".join([*lines, ""])
