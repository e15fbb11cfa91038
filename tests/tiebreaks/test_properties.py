"""What must hold for any event, under any settings."""

from fractions import Fraction
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.parsing import parse_descriptor
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import (
    Average,
    BoardCount,
    Combination,
    PerfectPerformance,
    Placing,
    Total,
)
from tests.crosstables import EVERY_TEAM_TIEBREAK, EVERY_TIEBREAK, random_event, ranked
from tests.team_tables import random_team_event

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)
seeds = st.integers(0, 10**6)
both_kinds = pytest.mark.parametrize("make", [random_event, random_team_event])
choices = st.fixed_dictionaries(
    {
        "regime": st.sampled_from(["swiss", "round-robin"]),
        "edition": st.sampled_from(["2026", "2023", "pre-2023"]),
        "readings": st.sampled_from(["reference", "text"]),
    }
)


def on_tied_groups(descriptor):
    return CATALOGUE[parse_descriptor(descriptor).code].group_rule is not None


def table(ranking):
    return {n: [values[n] for values in ranking.values] for n in ranking.event.by_number}


def every_tiebreak(event):
    return EVERY_TEAM_TIEBREAK if event.teams else EVERY_TIEBREAK


def renumbered(event, new):
    """In a team event it is the teams that get new numbers."""
    side, record = ("teams", "matches") if event.teams else ("players", "rounds")

    def moved(each):
        rounds = [
            replace(r, opponent=r.opponent and new[r.opponent]) for r in getattr(each, record)
        ]
        return replace(each, number=new[each.number], **{record: tuple(rounds)})

    participants = sorted(map(moved, event.participants), key=lambda each: each.number)
    return replace(event, **{side: tuple(participants)})


@quick
@both_kinds
@given(seeds, choices, st.permutations(range(1, 13)), st.randoms())
def test_start_numbers_change_nothing_but_their_own_tiebreak_and_the_lots(
    make, seed, choices, new, dice
):
    event = make(seed)
    codes = [code for code in every_tiebreak(event) if code not in ("TPN", "RND")]
    # Each tie-break of tied groups needs its turn while there still are some.
    tiebreaks = " ".join([dice.choice([*filter(on_tied_groups, codes)]), *codes])
    before = ranked(event, tiebreaks, **choices)
    after = ranked(renumbered(event, new), tiebreaks, **choices)
    assert table(after) == {new[number]: row for number, row in table(before).items()}
    assert after.ranks == {new[number]: rank for number, rank in before.ranks.items()}


@quick
@both_kinds
@given(seeds, choices, st.data())
def test_a_value_does_not_depend_on_the_rest_of_the_list(make, seed, choices, data):
    event = make(seed)
    codes = [code for code in every_tiebreak(event) if not on_tied_groups(code)]
    tiebreaks = data.draw(st.permutations(codes))
    if event.teams:  # or else the first score on the list would become the primary
        choices = {**choices, "primary": data.draw(st.sampled_from(["MP", "GP"]))}
    together = table(ranked(event, " ".join(tiebreaks), **choices))
    for level, tiebreak in enumerate(tiebreaks):
        alone = ranked(event, tiebreak, **choices).values[-1]
        assert [alone[n] for n in together] == [row[level] for row in together.values()], tiebreak


def uncut(total):
    cut = {cut.term.round for cut in total.cuts}
    assert len(cut) == len(total.cuts)
    return [term.value for term in total.terms if term.round not in cut]


@quick
@both_kinds
@given(seeds, choices)
def test_every_trace_adds_up_to_its_value(make, seed, choices):
    event = make(seed)
    ranking = ranked(event, " ".join(every_tiebreak(event)), **choices)
    for number, row in table(ranking).items():
        for level, value in enumerate(row):
            match step := ranking.working(level, number):
                case Total():
                    assert sum(uncut(step)) + step.bonus == value
                case Average() if terms := uncut(step.total):
                    mean = Fraction(sum(terms)) / len(terms)
                    assert value == (floor(mean + Fraction(1, 2)) if step.rounded else mean)
                case PerfectPerformance() if step.score:
                    short, enough = sum(uncut(step.expected_below)), sum(uncut(step.expected))
                    assert short < 100 * step.score <= enough
                case BoardCount():
                    games = [game for match in step.rounds for game in enumerate(match, 1)]
                    assert value == sum(board * points for board, points in games)
                case Combination():
                    own = ranking.points(number, ranking.settings.primary.other)
                    assert (value - Fraction(own)) * step.divisor == sum(uncut(step.buchholz))
                case Placing() if value:
                    assert value == 1 + sum(place < value for place in step.group.places.values())


@quick
@both_kinds
@given(seeds, choices, st.data())
def test_later_rounds_change_nothing(make, seed, choices, data):
    event = make(seed)
    last = data.draw(st.integers(0, event.last_paired_round))
    players = tuple(replace(player, rounds=player.rounds[:last]) for player in event.players)
    teams = tuple(replace(team, matches=team.matches[:last]) for team in event.teams)
    whole = ranked(event, " ".join(every_tiebreak(event)), round=last, **choices)
    shortened = Ranking(replace(event, players=players, teams=teams), whole.settings)
    assert table(shortened) == table(whole)


@quick
@given(
    seeds, choices, st.sampled_from(["EDE", "EDEBT", "EDEBB:GP", "EDET/P", "EDEB", "TBR", "BBE"])
)
def test_the_places_of_tied_teams_are_those_that_their_tables_leave(seed, choices, code):
    ranking = ranked(random_team_event(seed), f"{code} PTS", **choices)
    encounter, places = ranking.working(0, 1).group, {}
    for each in encounter.tables:
        for index, block in enumerate(each.blocks):
            places |= dict.fromkeys(block, each.place + sum(map(len, each.blocks[:index])))
    assert encounter.places == (places if len({*places.values()}) > 1 else dict.fromkeys(places, 0))
