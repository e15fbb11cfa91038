"""Team events from row notation, for tests.

Rows are as in `crosstables.py`, but a played match gives the team's result on each board:
`2w1=0+` is a win, a draw, a loss and a forfeit win against team 2. `2w+` and `2w-` are whole
matches won and lost by forfeit, and a single letter is a bye.
"""

import random
import re

from msgspec.structs import replace

from tbengine.model.event import Event, Player
from tbengine.model.rounds import ABSENT, Colour, Result, Round
from tbengine.model.teams import MATCH_SCORING, Match, Team, TeamPlay
from tests.crosstables import (
    GAMES,
    THREE_ONE_NIL,
    all_play_all,
    assert_consistent,
    swiss_schedule,
)

NAMES = ("Ashby", "Bexley", "Corby", "Derby", "Epsom", "Frome", "Goole", "Hove")


def team_table(rows, boards=4, play=None, **facts):
    """`play` holds fields of the TeamPlay, and `facts` fields of the Event."""
    teams, players = [], []

    def roster(team):
        return tuple(range((team - 1) * boards + 1, team * boards + 1))

    def side(team, text):
        if not (match := re.fullmatch(r"(\d+)([wb])(.+)", text)):
            return Match(declared=Result(text)), [ABSENT] * boards
        opponent, colour, results = int(match[1]), Colour(match[2]), match[3]
        if len(results) < boards:
            return Match(opponent, colour, declared=Result(results)), [ABSENT] * boards
        games = [
            Round(Result(result), facing, colour.opposite if index % 2 else colour)
            for index, (result, facing) in enumerate(zip(results, roster(opponent), strict=True))
        ]
        return Match(opponent, colour, roster(team)), games

    for number, row in enumerate(re.split(r"[;\n]", rows.strip()), 1):
        matches, games = zip(*(side(number, text) for text in row.split()), strict=True)
        name = NAMES[number - 1]
        teams.append(Team(number, name, matches, roster(number)))
        seats = zip(roster(number), zip(*games, strict=True), strict=True)
        players += [Player(n, f"{name} {n}", rounds) for n, rounds in seats]
    event = Event(
        **{"name": "Test", **facts},
        players=tuple(players),
        teams=tuple(teams),
        team_play=TeamPlay(boards, **play or {}),
    )
    assert_consistent(event)
    return event


def without_board_order(event):
    return replace(event, team_play=replace(event.team_play, board_order_known=False))


# A Swiss with an allocated bye, a forfeited match, a forfeited board and a withdrawal.
LEAGUE = team_table(
    """
    4w11=0 3b=0=1 2w0=1= 5b1+1= 7w==01
    5b1=10 4w1=== 1b1=0= 3w00=1 6b+
    6w1111 1w=1=0 7b=001 2b11=0 4w01==
    1b00=1 2b0=== 6w11=1 7w1=0= 3b10==
    2w0=01 7b10== U 1w0-0= H
    3b0000 U 4b00=0 Z 2w-
    U 5w01== 3w=110 4b0=1= 1b==10
    """
)
# Teams 1 and 2 drew and have 3 match points, with 5 and 6 game points.
DREW = team_table("2w10== 3w1110; 1b01== 4w1111; 4w==== 1b0001; 3b==== 2b0000")
# Teams 1 and 2 each won 3-1, on different boards.
NOT_MET = team_table("3w1110; 4w0111; 1b0001; 2b1000")
# All on 4 match points, with 8, 8, 8, 9½ and 6½ game points.
FIVE_LEVEL = team_table(
    """
    2w11=0 3w11=0 4w00=1 5w00=1 A
    1b00=1 5w11=0 A 4w0000 3w1111
    4w11=0 1b00=1 5w1111 A 2b0000
    3b00=1 A 1b11=0 2b1111 5w00=1
    A 2b00=1 3b0000 1b11=0 4b11=0
    """
)


def random_team_event(seed):
    """Few boards and many draws, so that ties are common."""
    dice = random.Random(seed)
    teams, boards = list(range(1, dice.randint(3, 8) + 1)), dice.randint(2, 4)
    if swiss := dice.random() < 0.6:
        schedule = swiss_schedule(dice, teams)
    else:
        schedule = all_play_all(teams) * (2 if len(teams) < 5 else 1)
    unfinished = dice.random() < 0.2
    rows = {number: [] for number in teams}
    for index, pairs in enumerate(schedule, 1):
        kinds = (*GAMES, *["??"] * 5 * (unfinished and index == len(schedule)))
        for white, black in pairs:
            games = [dice.choice(kinds) for _ in range(boards)]
            if dice.random() < 0.12:
                games = [dice.choice(["+-", "-+", "--"])]
            first, second = map("".join, zip(*games, strict=True))
            rows[white].append(f"{black}w{first}")
            rows[black].append(f"{white}b{second}")
        for row in rows.values():
            if len(row) < index:
                row.append(dice.choice("UUFHZZA") if swiss else "A")
    return team_table(
        ";".join(map(" ".join, rows.values())),
        boards,
        {"scoring": THREE_ONE_NIL if dice.random() < 0.25 else MATCH_SCORING},
        scheduled_rounds=len(schedule) + (dice.random() < 0.15),
    )
