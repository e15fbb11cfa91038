"""Where gacrux departs from our rules, each stated as a rule that gives its exact values.

A difference is explained only if our engine, with such a rule swapped in, yields the very number
that gacrux printed. docs/comparison.md has an example of each.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from operator import attrgetter

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.matches import Matches, MatchResult
from tbengine.model.rounds import FORFEITS, OVER_THE_BOARD, PAIRED, Result, Round
from tbengine.model.teams import Match, Score, Team
from tbengine.tiebreaks import opponents, unplayed
from tbengine.tiebreaks.field import Rules
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import AdjustedScore, Standing


def _koya_games(scores: Scores) -> int:
    cycles, rest = divmod(scores.last_round, len(scores.numbers))
    seen = OVER_THE_BOARD if scores.kind is Score.GAME else PAIRED
    unseen = sum(all(game.result not in seen for game in scores.rounds[n]) for n in scores.numbers)
    return scores.last_round - (0 if rest else cycles) - unseen


def koya_limit(rules: Rules) -> Rules:
    if rules.possible_games is not opponents.scheduled_games:
        return rules
    return replace(rules, possible_games=_koya_games)


def _without_final_byes(scores: Scores, number: int) -> AdjustedScore:
    real = unplayed.real_score(scores, number)
    lost = sum(scores.points[number][r - 1] for r in unplayed.final_byes(scores.rounds[number]))
    return replace(real, value=real.value - lost)


def final_byes_in_a_round_robin(rules: Rules) -> Rules:
    if rules.adjust is not unplayed.real_score:
        return rules
    return replace(rules, adjust=_without_final_byes)


def fore_game_points(rules: Rules) -> Rules:
    def adjust(scores: Scores, number: int) -> AdjustedScore:
        if scores.kind is Score.GAME:
            # The points of the fore tournament, with the unplayed rounds of the real one.
            scores = copy(scores)
            scores.rounds = scores.real.rounds
        return rules.adjust(scores, number)

    return replace(rules, adjust=adjust)


def _with_running_averages(row: Standing) -> Standing:
    total = Decimal(0)
    averages: dict[int, tuple[Decimal, int]] = {}
    for meeting in filter(attrgetter("counts"), row.meetings):
        old, games = averages.get(meeting.game.opponent, (Decimal(0), 0))
        new = (old * games + meeting.points) / (games + 1)
        averages[meeting.game.opponent] = new, games + 1
        total = total - old + new
    still_open = Fraction(row.most) - Fraction(row.least)
    return replace(row, least=Fraction(total), most=Fraction(total) + still_open)


def inexact_thirds(rules: Rules) -> Rules:
    """Averages kept game by game, to a Decimal's 28 digits, can part two equal totals."""
    return replace(rules, divide=lambda rows: rules.divide([*map(_with_running_averages, rows)]))


def _forfeited_matches(event: Event) -> Iterator[tuple[Team, int, MatchResult, MatchResult]]:
    """Each side of every match in which no game was played: the round's index, and both results."""
    matches = Matches(event, event.scoring, event.team_play.scoring)
    results = {team.number: matches.of(team.number) for team in event.teams}
    for team in event.teams:
        for index, own in enumerate(results[team.number]):
            if own.result in FORFEITS:
                yield team, index, own, results[team.matches[index].opponent][index]


def _with_matches(event: Event, changed: dict[tuple[int, int], Match]) -> Event:
    teams = (
        replace(t, matches=tuple(changed.get((t.number, i), m) for i, m in enumerate(t.matches)))
        for t in event.teams
    )
    return replace(event, teams=tuple(teams))


def forfeits_without_games(event: Event) -> Event:
    lost = {
        (team.number, index): replace(team.matches[index], declared=Result.FORFEIT_LOSS)
        for team, index, _own, _theirs in _forfeited_matches(event)
        if not any(team.matches[index].lineup)
    }
    return _with_matches(event, lost)


def forfeits_on_both_sides(event: Event) -> Event:
    played = {
        (number, index): points
        for team, index, own, theirs in _forfeited_matches(event)
        if own.game_points and theirs.game_points
        for number, points in zip(team.matches[index].lineup, own.board_points, strict=True)
    }

    def as_played(game: Round, points: Decimal | None) -> Round:
        if points is None:
            return game
        return replace(game, result=Result.WIN if points else Result.LOSS, points=points)

    players = (
        replace(
            player,
            rounds=tuple(
                as_played(game, played.get((player.number, index)))
                for index, game in enumerate(player.rounds)
            ),
        )
        for player in event.players
    )
    return replace(event, players=tuple(players))


def boards_of_a_forfeit_win(event: Event) -> Event:
    swept = {
        (team.number, index): replace(
            team.matches[index], lineup=(), declared=own.result, game_points=own.game_points
        )
        for team, index, own, theirs in _forfeited_matches(event)
        if own.game_points and not theirs.game_points and not all(own.board_points)
    }
    return _with_matches(event, swept)


@dataclass(frozen=True)
class Departure:
    """It changes the rules, or what the file is taken to say."""

    name: str
    rules: Callable[[Rules], Rules] = lambda rules: rules
    event: Callable[[Event], Event] = lambda event: event


DEPARTURES = (
    Departure("Koya's limit in a round robin", rules=koya_limit),
    Departure("final byes in a round robin", rules=final_byes_in_a_round_robin),
    Departure("Fore Buchholz on game points", rules=fore_game_points),
    Departure("thirds in Direct Encounter", rules=inexact_thirds),
    Departure("a forfeited match without games", event=forfeits_without_games),
    Departure("forfeits on both sides of a match", event=forfeits_on_both_sides),
    Departure("the boards of a match won by forfeit", event=boards_of_a_forfeit_win),
)
