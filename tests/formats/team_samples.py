"""Small team events, laid out by the column numbers of FIDE's specification."""

from tbengine.model.matches import Matches
from tests.formats.samples import columns, player


def team(number, roster, *, name="North", match_points="", game_points="", rank=""):
    return columns(
        (1, "310"),
        (5, f"{number:>3}"),
        (9, name),
        (55, f"{match_points:>6}"),
        (62, f"{game_points:>6}"),
        (69, f"{rank:>3}"),
        (74, " ".join(f"{each:>4}" for each in roster)),
    )


def old_team(name, roster):
    return columns((1, "013"), (5, name), (37, " ".join(f"{each:>4}" for each in roster)))


def adjustment(kind="", match_points="", game_points="", round_="", *teams):
    return columns(
        (1, "299"),
        (5, kind),
        (8, f"{match_points:>4}"),
        (14, f"{game_points:>4}"),
        (20, f"{round_:>3}"),
        (24, " ".join(f"{each:>4}" for each in teams)),
    )


def players(*rows):
    return [player(number, cells) for number, cells in enumerate(rows, start=1)]


def three_teams(match_points=("", "", ""), game_points=("", "", ""), ranks=("", "", "")):
    """1 beats 2 by 1½-½, 3 draws with 1, and 2 loses 0-2 to 3. Each is free for one round."""
    teams = [
        team(
            n + 1,
            (2 * n + 1, 2 * n + 2),
            match_points=match_points[n],
            game_points=game_points[n],
            rank=ranks[n],
        )
        for n in range(3)
    ]
    return teams + players(
        *("3 w 1|5 b 0", "4 b =|6 w 1"),
        *("1 b 0||5 w 0", "2 w =||6 b 0"),
        *("|1 w 1|3 b 1", "|2 b 0|4 w 1"),
    )


def outcomes(event, number):
    """Each round as "result match-points game-points"."""
    rounds = Matches(event, event.scoring, event.team_play.scoring).of(number)
    return [f"{r.result} {float(r.match_points):g} {float(r.game_points):g}" for r in rounds]


def board_points(event, number, round_number):
    rounds = Matches(event, event.scoring, event.team_play.scoring).of(number)
    return [float(points) for points in rounds[round_number - 1].board_points]


def lineups(event):
    """Those of the first round."""
    return [each.matches[0].lineup for each in event.teams]
