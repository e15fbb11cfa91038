"""What must hold for any event, under any settings."""

from fractions import Fraction
from math import floor

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.parsing import parse_descriptor
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import Average, PerfectPerformance, Placing, Total
from tests.crosstables import EVERY_TIEBREAK, random_event, ranked

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)
events = st.integers(0, 10**6).map(random_event)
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


@quick
@given(events, choices, st.permutations(range(1, 13)))
def test_start_numbers_change_nothing_but_their_own_tiebreak_and_the_lots(event, choices, new):
    def renumbered(player):
        rounds = [replace(g, opponent=g.opponent and new[g.opponent]) for g in player.rounds]
        return replace(player, number=new[player.number], rounds=tuple(rounds))

    players = sorted(map(renumbered, event.players), key=lambda player: player.number)
    tiebreaks = " ".join(code for code in EVERY_TIEBREAK if code not in ("TPN", "RND"))
    before = ranked(event, tiebreaks, **choices)
    after = ranked(replace(event, players=tuple(players)), tiebreaks, **choices)
    assert table(after) == {new[number]: row for number, row in table(before).items()}
    assert after.ranks == {new[number]: rank for number, rank in before.ranks.items()}


@quick
@given(
    events, choices, st.permutations([code for code in EVERY_TIEBREAK if not on_tied_groups(code)])
)
def test_a_value_does_not_depend_on_the_rest_of_the_list(event, choices, tiebreaks):
    together = table(ranked(event, " ".join(tiebreaks), **choices))
    for level, tiebreak in enumerate(tiebreaks):
        alone = ranked(event, tiebreak, **choices).values[-1]
        assert [alone[n] for n in together] == [row[level] for row in together.values()], tiebreak


def uncut(total):
    cut = {cut.term.round for cut in total.cuts}
    assert len(cut) == len(total.cuts)
    return [term.value for term in total.terms if term.round not in cut]


@quick
@given(events, choices)
def test_every_trace_adds_up_to_its_value(event, choices):
    ranking = ranked(event, " ".join(EVERY_TIEBREAK), **choices)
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
                case Placing() if value:
                    assert value == 1 + sum(place < value for place in step.group.places.values())


@quick
@given(events, choices, st.data())
def test_later_rounds_change_nothing(event, choices, data):
    last = data.draw(st.integers(0, event.last_paired_round))
    players = tuple(replace(player, rounds=player.rounds[:last]) for player in event.players)
    whole = ranked(event, " ".join(EVERY_TIEBREAK), round=last, **choices)
    shortened = Ranking(replace(event, players=players), whole.settings)
    assert table(shortened) == table(whole)
