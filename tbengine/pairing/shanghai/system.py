"""The league's proposal for a round, which its director may adjust."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec.structs import replace

from tbengine.model.event import Event
from tbengine.model.notes import Note
from tbengine.model.rounds import Result
from tbengine.pairing.clubs.fields import ClubField, club_field, table
from tbengine.pairing.clubs.patterns import Layout
from tbengine.pairing.clubs.records import cell, next_round, with_cells
from tbengine.pairing.clubs.system import ClubSwiss, lowest_bye
from tbengine.pairing.colours import allocate, dutch_meeting
from tbengine.pairing.entrants import Field
from tbengine.pairing.graph import Graph
from tbengine.pairing.history import History
from tbengine.pairing.shanghai.byes import Bye, Taken, half_points, league_byes
from tbengine.pairing.shanghai.groups import LAST_BY_RANKING, groups
from tbengine.pairing.steps import Board, Mark, Measure, Objection, Pair, Pairing, Proposal, Rule
from tbengine.pairing.system import Verdict
from tbengine.tiebreaks.ranking import Ranking

# The standings' list without the number of Blacks. The initial ranking comes last in any case.
PAIRING_TIEBREAKS = "PTS LH2H LBH/C1 LBH LWIN"


class LeagueRule(StrEnum):
    DISTANCE = "group-distance"  # a mark's size is the square of the distance
    BYE_LIMIT = "bye-limit"


def pairing_table(event: Event, round_: int) -> Ranking:
    """The order for pairing that round, in which a game still to be played is a draw."""
    drawn = {
        (earlier, player.number): replace(game, result=Result.DRAW)
        for player in event.players
        for earlier, game in enumerate(player.rounds[: round_ - 1], 1)
        if game.result is Result.PENDING
    }
    halves = half_points(event, round_)
    return table(with_cells(event, drawn), round_ - 1, PAIRING_TIEBREAKS, halves)


class Shanghai(ClubSwiss):
    key, code = "shanghai", "CUSTOM_SWISS_SHANGHAI"
    articles = {}

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        field, halves = history.field(round_, left_out), half_points(history.event, round_)
        entrants = [
            replace(entrant, score=entrant.past.points + half, virtual=half)
            for entrant in field.entrants
            for half in (halves.get(entrant.number, 0 * field.win),)
        ]
        ranks = pairing_table(field.event, round_).ranks if round_ > LAST_BY_RANKING else None
        return club_field(field, entrants, ranks)

    def clashes(self, field: ClubField) -> list[list[int]]:
        return [group for group in self.absolutes(field, field.rest) if len(group) > 1]

    def layout(self, field: ClubField, bye: int) -> Layout:
        order = [entrant for entrant in field.rest if entrant.number != bye]
        return Layout(groups(order, field.round, field.win))

    def paired_off(self, field: ClubField, graph: Graph, takers: int) -> tuple[int, list[Pair]]:
        bye = lowest_bye(graph, takers)
        layout = self.layout(field, bye)
        wins = _in_wins(field, layout)
        return bye, layout.closest(graph, lambda a, b: (wins[a] - wins[b]) ** 2)

    def gaps(self, field: ClubField, layout: Layout, pairs: Sequence[Pair]) -> Measure:
        wins = _in_wins(field, layout)
        marks = [Mark(a, b, (wins[a] - wins[b]) ** 2) for a, b in pairs if wins[a] != wins[b]]
        return Measure(LeagueRule.DISTANCE, tuple(marks))

    def is_wider(self, theirs: Measure, ours: Measure) -> bool:
        return sum(theirs.value) > sum(ours.value)

    def board(self, field: ClubField, higher: int, lower: int) -> Board:
        entrants = field.by_number
        return allocate(dutch_meeting(entrants[higher], entrants[lower], field.first_colour))

    def finding(self, field: Field, pairing: Pairing, recorded: Proposal) -> Objection | None:
        found = self.objection(field, pairing, recorded)
        marks = [
            Mark(number)
            for number, taken in _over_limit(field.event)
            if taken.round == field.round and _is_an_error(field.event, number, taken)
        ]
        if marks and not (found and found.rule is Rule.REMATCH):
            return Objection(LeagueRule.BYE_LIMIT, tuple(marks), illegal=True)
        return found

    def verdict(self, objection: Objection) -> Verdict:
        is_error = objection.rule in (Rule.REMATCH, LeagueRule.BYE_LIMIT)
        return Verdict.WRONG if is_error else Verdict.ADJUSTED

    def notes(self, event: Event) -> list[Note]:
        assumed = event.direction is None and any(league_byes(event, 1).values())
        firsts = dict(reversed([*_over_limit(event)]))
        return [Note("league-byes-assumed")] * assumed + [
            Note("league-bye-over-limit", {"name": player.name, "round": taken.round})
            for player in event.players
            if (taken := firsts.get(player.number))
        ]


def _in_wins(field: Field, layout: Layout) -> dict[int, int]:
    return {number: int(group.score / field.win) for number, group in layout.group_of.items()}


def _over_limit(event: Event) -> Iterator[tuple[int, Taken]]:
    for number, own in league_byes(event, next_round(event)).items():
        yield from ((number, taken) for taken in own if taken.over_limit)


def _is_an_error(event: Event, number: int, taken: Taken) -> bool:
    """Files also write a zero-point bye for the rounds before an entry or after a withdrawal."""
    if taken.kind is not Bye.PLAIN:
        return taken.kind is Bye.DATE_CHANGE
    played = [n for n in range(1, event.recorded_rounds + 1) if cell(event, n, number).opponent]
    return bool(played) and played[0] < taken.round < played[-1]


def system(_key: str, _event: Event) -> Shanghai:
    return Shanghai()
