"""Whole rounds drawn from the table by five rules, of which a higher always beats a lower."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import groupby

from msgspec.structs import replace

from tbengine.model.direction import Fixture, Reason
from tbengine.model.event import Event
from tbengine.model.rounds import ABSENT
from tbengine.pairing.clubs.fields import ClubField, club, club_field, table
from tbengine.pairing.clubs.patterns import Group, Layout, Pattern
from tbengine.pairing.clubs.records import cell, partly_drawn, with_cells
from tbengine.pairing.clubs.system import ClubRule, ClubSwiss, Terms, bye_takers, lowest_bye
from tbengine.pairing.colours import NO_PREFERENCE, Preference
from tbengine.pairing.entrants import Entrant, Field
from tbengine.pairing.graph import Graph
from tbengine.pairing.history import History
from tbengine.pairing.kickertool.limit import first_limit, prices, widened, within
from tbengine.pairing.steps import Mark, Measure, Objection, Pair, Pairing, Proposal, Rule
from tbengine.pairing.system import Verdict
from tbengine.tiebreaks.ranking import Ranking


class KickerRule(StrEnum):
    LIMIT = "point-limit"  # the system's own mark has the limit as its size
    DIFFERENCES = "point-differences"


_RULES: dict[StrEnum, str] = {
    Rule.REMATCH: "1",
    Rule.SECOND_BYE: "2",
    ClubRule.BYE_PLACE: "3",
    KickerRule.LIMIT: "4",
    KickerRule.DIFFERENCES: "4",
    ClubRule.PATTERN: "5",
    ClubRule.NEAREST: "5",
}


def pairing_table(event: Event, round_: int) -> Ranking:
    """The table before that round. The differences count if the event's own list has them."""
    options = [code for code in event.tiebreaks if code in ("GOALS", "SETS")][:2]
    return table(event, round_ - 1, " ".join(["PTS BH1 BH2", *options]), {})


class Kickertool(ClubSwiss):
    articles = _RULES
    has_colours = False

    def __init__(self, style: str, pattern: Pattern) -> None:
        self.key, self.code = f"kickertool-{style}", f"CUSTOM_SWISS_KICKERTOOL_{style.upper()}"
        self.pattern = pattern

    def field(self, history: History, round_: int, left_out: Sequence[int] = ()) -> Field:
        event = history.event
        is_partly_drawn = 0 < round_ == partly_drawn(event)
        source = History(_undrawn(event, round_)) if is_partly_drawn else history
        field = replace(source.field(round_, left_out), event=event)
        # Kickertool knows no forfeits, so whoever was paired has been met.
        entrants = [
            replace(
                e, past=replace(e.past, opponents=tuple(event.opponents(e.number)[: round_ - 1]))
            )
            for e in field.entrants
        ]
        found = club_field(field, entrants, pairing_table(event, round_).ranks)
        return replace(found, fixtures=_drawn(found)) if is_partly_drawn else found

    def preference(self, field: Field, entrant: Entrant) -> Preference:
        return NO_PREFERENCE

    def layout(self, field: ClubField, bye: int) -> Layout:
        """An odd point group takes in the best of the next as its last member."""
        order = [entrant for entrant in field.rest if entrant.number != bye]
        pattern = Pattern.HALVES if field.round == 1 else self.pattern
        groups, start, end = [], 0, 0
        for score, level in groupby(order, key=lambda entrant: entrant.score):
            end += len(list(level))
            members = order[start : end + end % 2]
            groups.append(Group(score, tuple(entrant.number for entrant in members), pattern))
            start += len(members)
        return Layout(groups)

    def limit(self, field: Field) -> Decimal:
        """In points, as far as it had to be widened for this round."""
        field = club(field).unforced
        graph, terms = Graph(field, order=field.rest), self.terms(field) or Terms(field.round, [])
        return widened(graph, first_limit(field), graph.everyone, bye_takers(graph, terms.byes))

    def paired_off(self, field: ClubField, graph: Graph, takers: int) -> tuple[int, list[Pair]]:
        limit = widened(graph, first_limit(field), graph.everyone, takers)
        bye = lowest_bye(within(graph, limit), takers)
        layout = self.layout(field, bye)
        playing = graph.mask(layout.listed)
        narrow = within(graph, widened(graph, Decimal(0), playing))
        costs, scores = prices(narrow, playing), {e.number: e.score for e in graph.entrants}
        return bye, layout.closest(narrow, lambda a, b: costs[abs(scores[a] - scores[b])])

    def gaps(self, field: ClubField, layout: Layout, pairs: Sequence[Pair]) -> Measure:
        return Measure(KickerRule.DIFFERENCES, _differences(field, pairs))

    def worse(self, field: Field, pairing: Pairing, theirs: Proposal) -> Objection:
        limit, settled = self.limit(field), club(field).settled
        marks = _differences(field, [pair for pair in theirs.pairs if pair[0] not in settled])
        if over := [mark for mark in marks if mark.size > limit]:
            return Objection(KickerRule.LIMIT, tuple(over), (Mark(over[0].who, 0, limit),))
        return super().worse(field, pairing, theirs)

    def verdict(self, objection: Objection) -> Verdict:
        """The order among entries on the same points is partly ours, so their bye only differs."""
        is_error = objection.rule in (Rule.REMATCH, Rule.SECOND_BYE, KickerRule.LIMIT) or (
            objection.rule is ClubRule.BYE_PLACE
            and objection.theirs[0].size > objection.ours[0].size
        )
        return Verdict.WRONG if is_error else Verdict.DIFFERS


def _differences(field: Field, pairs: Sequence[Pair]) -> tuple[Mark, ...]:
    marks = [Mark(a, b, abs(field.by_number[a].score - field.by_number[b].score)) for a, b in pairs]
    return tuple(sorted((mark for mark in marks if mark.size), key=lambda mark: -mark.size))


def _undrawn(event: Event, round_: int) -> Event:
    """Without the round's pre-drawn matches. Both sides stay in it, even after a withdrawal."""
    drawn = {p.number for p in event.players if cell(event, round_, p.number).opponent}
    players = [replace(p, withdrawn=False) if p.number in drawn else p for p in event.players]
    blanks = {(round_, number): ABSENT for number in drawn}
    return with_cells(replace(event, players=tuple(players)), blanks)


def _drawn(field: ClubField) -> tuple[Fixture, ...]:
    """Whatever match a partly drawn round holds is final, whether or not we drew it."""
    event, round_ = field.event, field.round
    games = {e.number: cell(event, round_, e.number).opponent for e in field.entrants}
    ours = [each for each in field.fixtures if games[each.one] == each.other]
    known = {number for each in ours for number in (each.one, each.other)}
    others = [(a, b) for a, b in games.items() if a < b and b in games and a not in known]
    return (*ours, *(Fixture(round_, a, b, Reason.PRE_DRAWN) for a, b in others))


MONRAD, DUTCH_STYLE = Kickertool("monrad", Pattern.NEIGHBOURS), Kickertool("dutch", Pattern.HALVES)


def system(key: str, _event: Event) -> Kickertool:
    return MONRAD if key == MONRAD.key else DUTCH_STYLE
