"""Every tie-break, described once. The parser, the pickers and the help texts read this."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from tbengine.model.event import Regime
from tbengine.tiebreaks import encounter, lots, opponents, own_record, ratings
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.field import Field
from tbengine.tiebreaks.steps import Encounter, Step


def gettext_noop(message: str) -> str:
    """Mark a name for translation, which `narrate` does."""
    return message


class Unit(Enum):
    """What kind of number a value is, which decides how it is printed."""

    POINTS = auto()
    SCORE = auto()  # a sum of scores
    HALVES = auto()  # whatever the scoring
    PRODUCT = auto()
    AVERAGE = auto()
    WHOLE = auto()
    PLACE = auto()  # within the tied group; 0 where nothing was decided


class Entry(Struct, frozen=True):
    code: str
    name: str
    summary: str
    article: str
    unit: Unit
    rule: Callable[[Field, Descriptor, int], Step] | None = None
    group_rule: Callable[[Field, Descriptor, tuple[int, ...]], Encounter] | None = None
    modifiers: str = ""  # their letters; every code takes R, S and V
    lower_is_better: bool = False
    needs_ratings: bool = False
    fore: bool = False
    meant_for: Regime | None = None
    since: Edition = Edition.PRE_2023
    aliases: tuple[str, ...] = ()  # other codes, which are accepted
    other_names: tuple[str, ...] = ()  # which are suggested from
    page: str = ""  # the slug of its article


_ENTRIES = (
    Entry(
        "PTS",
        gettext_noop("Points"),
        gettext_noop("The points scored in all rounds, played or not."),
        "",
        Unit.POINTS,
        own_record.points,
        other_names=("Score",),
    ),
    Entry(
        "DE",
        gettext_noop("Direct Encounter"),
        gettext_noop("Ranks those who are tied by their games against each other."),
        "6",
        Unit.PLACE,
        group_rule=encounter.direct_encounter,
        modifiers="P",
        lower_is_better=True,
        other_names=("Head-to-head", "H2H"),
        page="direct-encounter",
    ),
    Entry(
        "WIN",
        gettext_noop("Number of Wins"),
        gettext_noop("Counts the rounds that gave as many points as a win, played or not."),
        "7.1",
        Unit.WHOLE,
        own_record.wins,
    ),
    Entry(
        "WON",
        gettext_noop("Games Won"),
        gettext_noop("Counts the games won over the board."),
        "7.2",
        Unit.WHOLE,
        own_record.games_won,
    ),
    Entry(
        "BPG",
        gettext_noop("Games Played with Black"),
        gettext_noop("Counts the games played over the board with the black pieces."),
        "7.3",
        Unit.WHOLE,
        own_record.games_with_black,
    ),
    Entry(
        "BWG",
        gettext_noop("Games Won with Black"),
        gettext_noop("Counts the games won over the board with the black pieces."),
        "7.4",
        Unit.WHOLE,
        own_record.games_won_with_black,
    ),
    Entry(
        "PS",
        gettext_noop("Progressive Scores"),
        gettext_noop("Adds up the score after each round, so early points weigh more."),
        "7.5",
        Unit.SCORE,
        own_record.progressive_scores,
        modifiers="C",
        other_names=("Cumulative", "Progress"),
    ),
    Entry(
        "REP",
        gettext_noop("Rounds Elected to Play"),
        gettext_noop("Counts every round except requested byes, absences and forfeit losses."),
        "7.6",
        Unit.WHOLE,
        own_record.rounds_elected_to_play,
        aliases=("GE",),
    ),
    Entry(
        "STD",
        gettext_noop("Standard Points"),
        gettext_noop("Scores each round 1, ½ or 0, whatever scoring the event uses."),
        "7.7",
        Unit.HALVES,
        own_record.standard_points,
        since=Edition.OF_2026,
    ),
    Entry(
        "TPN",
        gettext_noop("Tournament Pairing Number"),
        gettext_noop("Goes by the start numbers, the lowest first."),
        "7.8",
        Unit.WHOLE,
        own_record.pairing_number,
        lower_is_better=True,
        since=Edition.OF_2026,
        aliases=("SNO",),
    ),
    Entry(
        "BH",
        gettext_noop("Buchholz"),
        gettext_noop("Adds up the opponents’ scores: who faced the stronger field?"),
        "8.1",
        Unit.SCORE,
        opponents.buchholz,
        modifiers="CMFPND",
        meant_for=Regime.SWISS,
        other_names=("Solkoff", "Median"),
        page="buchholz",
    ),
    Entry(
        "AOB",
        gettext_noop("Average of Opponents’ Buchholz"),
        gettext_noop("Averages the Buchholz of the opponents met over the board."),
        "8.2",
        Unit.AVERAGE,
        opponents.average_of_buchholz,
        modifiers="F",
        meant_for=Regime.SWISS,
        page="buchholz",
    ),
    Entry(
        "FB",
        gettext_noop("Fore Buchholz"),
        gettext_noop("Buchholz as if every game of the final round had been drawn."),
        "8.3",
        Unit.SCORE,
        opponents.buchholz,
        modifiers="CMPND",
        fore=True,
        meant_for=Regime.SWISS,
        page="buchholz",
    ),
    Entry(
        "SB",
        gettext_noop("Sonneborn-Berger"),
        gettext_noop("Adds up each opponent’s score times the points scored against them."),
        "9.1",
        Unit.PRODUCT,
        opponents.sonneborn_berger,
        modifiers="CPND",
        other_names=("Berger", "Neustadtl"),
    ),
    Entry(
        "KS",
        gettext_noop("Koya System"),
        gettext_noop("Adds up the points scored against the opponents who did well."),
        "9.2",
        Unit.SCORE,
        opponents.koya,
        modifiers="L",
        meant_for=Regime.ROUND_ROBIN,
    ),
    Entry(
        "ARO",
        gettext_noop("Average Rating of Opponents"),
        gettext_noop("Averages the ratings of the opponents met over the board."),
        "10.1",
        Unit.WHOLE,
        ratings.average_rating,
        modifiers="CMU",
        needs_ratings=True,
    ),
    Entry(
        "TPR",
        gettext_noop("Tournament Performance Rating"),
        gettext_noop("The opponents’ average rating, raised or lowered by the score against them."),
        "10.2",
        Unit.WHOLE,
        ratings.performance,
        modifiers="U",
        needs_ratings=True,
        other_names=("Performance", "Rp"),
    ),
    Entry(
        "PTP",
        gettext_noop("Perfect Tournament Performance"),
        gettext_noop("The lowest rating that would be expected to make this score."),
        "10.3",
        Unit.WHOLE,
        ratings.perfect_performance,
        modifiers="U",
        needs_ratings=True,
    ),
    Entry(
        "APRO",
        gettext_noop("Average Performance of Opponents"),
        gettext_noop("Averages the performance ratings of the opponents met over the board."),
        "10.4",
        Unit.WHOLE,
        ratings.average_performance,
        modifiers="U",
        needs_ratings=True,
    ),
    Entry(
        "APPO",
        gettext_noop("Average Perfect Performance of Opponents"),
        gettext_noop("Averages the perfect performances of the opponents met over the board."),
        "10.5",
        Unit.WHOLE,
        ratings.average_perfect_performance,
        modifiers="U",
        needs_ratings=True,
    ),
    Entry(
        "RTNG",
        gettext_noop("Rating"),
        gettext_noop("Goes by the players’ own ratings, the highest first."),
        "10.6",
        Unit.WHOLE,
        ratings.own_rating,
        modifiers="U",
        needs_ratings=True,
        since=Edition.OF_2026,
        other_names=("Elo",),
    ),
    Entry(
        "RND",
        gettext_noop("Drawing of Lots"),
        gettext_noop("Leaves the order to chance; the lowest lot comes first."),
        "4.2",
        Unit.WHOLE,
        lots.lot,
        lower_is_better=True,
        other_names=("Random", "Lots"),
    ),
)

CATALOGUE = {entry.code: entry for entry in _ENTRIES}
ALIASES = {alias: entry.code for entry in _ENTRIES for alias in entry.aliases}
