"""What can be practised, in the order of a course, and how each situation is brought about.

Released addresses rest on the recipes: add topics, and never change one.
"""

from dataclasses import replace
from typing import TypeVar

from tbengine.model.rounds import Result
from tbengine.tiebreaks.catalogue.entry import gettext_noop as _
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.steps import Outcome
from tbengine.training import signs
from tbengine.training.playing import Shape
from tbengine.training.recipes import LEVELS, Kind, Recipe, Topic

Item = TypeVar("Item")

_SWISS = (Shape(8, 4), Shape(10, 5), Shape(12, 6))
# Few draws make large ties, and in a small field the tied have often met.
_CLOSE_SWISS = (Shape(8, 4, draws=12), Shape(8, 5, draws=8), Shape(8, 5, draws=8))
_LONG_SWISS = (Shape(8, 5), Shape(10, 5), Shape(12, 6))
_ALL_PLAY_ALL = (Shape(6, cycles=1), Shape(7, cycles=1), Shape(8, cycles=1))
_LARGER_ALL_PLAY_ALL = (Shape(7, cycles=1), Shape(8, cycles=1), Shape(8, cycles=1))
_DOUBLE = (Shape(5, cycles=2), Shape(5, cycles=2), Shape(6, cycles=2))
_TEAM_SWISS = (Shape(8, 4, teams=True), Shape(8, 5, teams=True), Shape(10, 5, teams=True))
_SHORT_TEAM_SWISS = (Shape(6, 3, teams=True), Shape(8, 4, teams=True), Shape(8, 5, teams=True))
_LEAGUE = Shape(6, cycles=1, teams=True)
_CLOSE_LEAGUE = replace(_LEAGUE, level_matches=45)

_EVERY_EDITION = (Edition.OF_2026, Edition.OF_2023, Edition.PRE_2023)
_SINCE_2023 = _EVERY_EDITION[:2]
_SINCE_2026 = _EVERY_EDITION[:1]
_ALL_KINDS = (Kind.WORKING, Kind.ORDER, Kind.ERROR)
_NO_ORDER = (Kind.WORKING, Kind.ERROR)
_ORDER = (Kind.ORDER,)
_PLAIN = (0, 0, 1)  # for what is taught before the unplayed rounds

# By code, the page and the article that a topic has unless it names others.
_PAGES = {
    "PTS": ("reading-a-crosstable", ""),
    "WIN": ("wins", "7.1"),
    "WON": ("wins", "7.2"),
    "BPG": ("black-games", "7.3"),
    "BWG": ("black-games", "7.4"),
    "PS": ("progressive-scores", "7.5"),
    "REP": ("rounds-elected", "7.6"),
    "STD": ("standard-points", "7.7"),
    "TPN": ("rating-and-start-number", "7.8"),
    "RTNG": ("rating-and-start-number", "10.6"),
    "BH": ("buchholz", "8.1"),
    "AOB": ("buchholz", "8.2"),
    "FB": ("buchholz", "8.3"),
    "SB": ("sonneborn-berger", "9.1"),
    "KS": ("koya", "9.2"),
    "DE": ("direct-encounter", "6"),
    "ARO": ("average-rating", "10.1"),
    "TPR": ("performance", "10.2"),
    "PTP": ("perfect-performance", "10.3"),
    "APRO": ("performance", "10.4"),
    "APPO": ("perfect-performance", "10.5"),
    "MPTS": ("match-and-game-points", "11.1"),
    "MPvGP": ("match-and-game-points", "13.1"),
    "BC": ("boards", "12.1"),
    "TBR": ("boards", "12.2"),
    "BBE": ("boards", "12.3"),
    "EMMSB": ("extended-sonneborn-berger", "13.2.1"),
    "EMGSB": ("extended-sonneborn-berger", "13.2.2"),
    "EGMSB": ("extended-sonneborn-berger", "13.2.3"),
    "EGGSB": ("extended-sonneborn-berger", "13.2.4"),
    "SSSC": ("sssc", "13.4"),
    "EDE": ("extended-direct-encounter", "13.3"),
    "EDET": ("extended-direct-encounter", "13.3.2"),
    "EDEBT": ("extended-direct-encounter", "13.3.2"),
}


def _by_level(value: Item | tuple[Item, ...]) -> tuple[Item, ...]:
    return value if isinstance(value, tuple) else (value,) * len(LEVELS)


def _topic(
    slug: str,
    title: str,
    codes: str | tuple[str, ...],
    trap: str | tuple[str, ...] = "",
    incidents: str | tuple[str, ...] = "",
    *,
    shapes: tuple[Shape, ...] = _SWISS,
    sign: signs.Sign = signs.anything,
    tie: int | tuple[int, ...] = 0,
    extras: int | tuple[int, ...] = (0, 1, 2),
    scoring: str | tuple[str, ...] = "",
    given: str | tuple[str, ...] = "",
    page: tuple[str, str] | None = None,
    kinds: tuple[Kind, ...] = _ALL_KINDS,
    editions: tuple[Edition, ...] = _SINCE_2023,
) -> Topic:
    """A tuple has a value for each level. A list starts with the points unless it says so."""
    points = "MPTS" if shapes[0].teams else "PTS"
    lists = [c if "PTS" in c.split()[0] else f"{points} {c}" for c in _by_level(codes)]
    recipes = [
        Recipe(
            replace(shapes[index], incidents=_by_level(incidents)[index]),
            lists[index],
            _by_level(trap)[index],
            sign,
            _by_level(tie)[index],
            _by_level(extras)[index],
            _by_level(scoring)[index],
            _by_level(given)[index],
        )
        for index in range(len(LEVELS))
    ]
    article, cited = page or _PAGES[lists[0].split()[-1].partition("/")[0]]
    return Topic(slug, title, article, cited, "", tuple(recipes), kinds, editions)


def _cut(article: str) -> tuple[str, str]:
    return "cuts-and-medians", article


def _unplayed(article: str) -> tuple[str, str]:
    return "unplayed-rounds", article


def _stand_in(slug: str, title: str, incident: str, result: Result, article: str) -> Topic:
    scored = result not in (Result.ZERO_BYE, Result.ABSENT, Result.FORFEIT_LOSS)
    return _topic(
        slug,
        title,
        ("BH", "BH", "SB" if scored else "BH"),
        "forfeits-as-games" if incident == "X" else "worthless-dummy",
        incident,
        sign=signs.entered_late if incident == "L" else signs.own(result),
        page=_unplayed(article),
    )


def _extended(code: str, title: str) -> Topic:
    lists = (code, f"{code}/C1", f"{code}/C1")
    trap = ("other-opponent-score", "smallest-product", "other-opponent-score")
    return _topic(code.lower(), title, lists, trap, shapes=_TEAM_SWISS, extras=_PLAIN)


def _on_boards(slug: str, title: str, code: str, trap: str, kinds: tuple[Kind, ...]) -> Topic:
    return _topic(
        slug,
        title,
        f"GPTS {code}",
        trap,
        ("", "", "U"),
        shapes=_SHORT_TEAM_SWISS,
        extras=0,
        kinds=kinds,
    )


def _pairing(
    slug: str,
    title: str,
    article: str,
    kind: Kind,
    *levels: tuple[Shape, str],
    moved: int = 0,
) -> Topic:
    """Each level has the rounds that come before the one to pair, and its trap."""
    recipes = [Recipe(s, "PTS", trap, signs.anything, 0, 0, "", "", moved) for s, trap in levels]
    return Topic(slug, title, article, "", "", tuple(recipes), (kind,), _SINCE_2026)


# fmt: off
_PARTS = {
    _("Points and one’s own record"): (
        _topic("points", _("Points"), "PTS", "unplayed-unscored", "XH", kinds=_NO_ORDER,
               scoring=("", "3-1-0", "3-1-0"), editions=_EVERY_EDITION),
        _topic("wins", _("Number of Wins"), "WIN", "win-for-won", "XU"),
        _topic("games-won", _("Games Won"), "WON", "win-for-won", "XU"),
        _topic("black-games", _("Games Played with Black"), "BPG", "forfeits-over-the-board", "XX"),
        _topic("black-wins", _("Games Won with Black"), "BWG", "forfeits-over-the-board", "XXX"),
        _topic("progressive-scores", _("Progressive Scores"), ("PS", "PS/C1", "PS/C2"),
               ("not-running", "no-cut", "one-cut")),
        _topic("rounds-elected", _("Rounds Elected to Play"), "REP",
               ("only-games-elected", "forfeit-elected", "forfeit-elected"), "XH"),
        _topic("standard-points", _("Standard Points"), "STD", "own-scoring", scoring="3-1-0",
               editions=_SINCE_2026),
        _topic("pairing-number", _("Tournament Pairing Number"), ("TPN", "TPN/R", "WON TPN/R"),
               "wrong-way", tie=(2, 3, 3), kinds=_ORDER, editions=_SINCE_2026),
        _topic("rating", _("Rating"), ("RTNG", "RTNG/R", "WON RTNG/R"), "wrong-way",
               shapes=_LARGER_ALL_PLAY_ALL, tie=(2, 3, 3), extras=_PLAIN, kinds=_ORDER,
               editions=_SINCE_2026),
    ),
    _("The opponents’ scores"): (
        _topic("buchholz", _("Buchholz"), "BH", "weighted", extras=_PLAIN, editions=_EVERY_EDITION),
        _topic("cuts", _("Buchholz with cuts"), ("BH/C1", "BH/C2", "BH/C2"),
               ("no-cut", "one-cut", "one-cut"), extras=_PLAIN, page=_cut("14.1"),
               editions=_EVERY_EDITION),
        _topic("medians", _("Median Buchholz"), ("BH/M1", "BH/M1", "BH/M2"), "no-high-cut",
               extras=_PLAIN, page=_cut("14.3"), editions=_EVERY_EDITION),
        _topic("sonneborn-berger", _("Sonneborn-Berger"), "SB", "unweighted", shapes=_ALL_PLAY_ALL,
               extras=_PLAIN, editions=_EVERY_EDITION),
        _topic("sonneborn-berger-cut", _("Sonneborn-Berger with a cut"),
               ("SB/C1", "SB/C1", "SB/C2"), "smallest-product", extras=_PLAIN, page=_cut("14.1")),
        _topic("koya", _("Koya System"), ("KS", "KS", "KS/L+1"),
               ("above-the-limit", "free-round-counted", "unmoved-limit"), shapes=_ALL_PLAY_ALL,
               extras=_PLAIN),
    ),
    _("Direct Encounter"): (
        _topic("direct-encounter", _("Direct Encounter"), "DE", shapes=_LARGER_ALL_PLAY_ALL,
               sign=signs.first_table(Outcome.DIVIDED), tie=(2, 3, 3), extras=(0, 0, 2),
               kinds=(Kind.WORKING, Kind.ORDER)),
        _topic("encounter-again", _("Direct Encounter, applied again"), "DE", "one-table",
               shapes=_LARGER_ALL_PLAY_ALL, tie=(3, 3, 4), extras=_PLAIN,
               page=("direct-encounter", "6.2")),
        _topic("encounter-twice", _("Direct Encounter after two games"), "DE", "first-game",
               shapes=_DOUBLE, tie=(2, 2, 3), extras=_PLAIN, page=("direct-encounter", "6.1.2")),
        _topic("encounter-stops", _("Direct Encounter stops early in a Swiss"), "DE",
               "ranks-despite-gaps", shapes=_LONG_SWISS, tie=(3, 3, 4), extras=_PLAIN,
               page=("direct-encounter", "6.3")),
        _topic("encounter-uncatchable", _("Direct Encounter though not all have met"), "DE",
               "all-must-meet", shapes=(_CLOSE_SWISS[1],) * 3, tie=3,
               sign=signs.first_table(Outcome.UNCATCHABLE), page=("direct-encounter", "6.3")),
        _topic("encounter-forfeit", _("A forfeit in Direct Encounter"), "DE", "forfeits-as-games",
               "XX", shapes=_CLOSE_SWISS, tie=(2, 2, 3), extras=_PLAIN,
               page=("direct-encounter", "6.1.1")),
    ),
    _("Unplayed rounds"): (
        _stand_in("allocated-bye", _("The pairing-allocated bye"), "U", Result.ALLOCATED_BYE,
                  "16.4"),
        _stand_in("full-point-bye", _("A full-point bye"), "F", Result.FULL_BYE, "16.4"),
        _stand_in("half-point-bye", _("A half-point bye"), "H", Result.HALF_BYE, "16.4"),
        _stand_in("zero-point-bye", _("A zero-point bye"), "Z", Result.ZERO_BYE, "16.4"),
        _stand_in("late-entry", _("A late entry"), "L", Result.ABSENT, "16.4"),
        _stand_in("forfeit-win", _("A forfeit win"), "X", Result.FORFEIT_WIN, "16.4"),
        _stand_in("forfeit-loss", _("A forfeit loss"), "X", Result.FORFEIT_LOSS, "16.4"),
        _topic("withdrawal", _("An opponent who withdrew"), ("BH", "BH", "SB"), "raw-scores", "W",
               sign=signs.adjusted_opponent, page=_unplayed("16.3")),
        _topic("last-round-forfeit", _("An opponent who forfeited the last round"),
               ("BH", "BH", "SB"), "final-forfeits-as-draws", ("Y", "YE", "YW"), extras=_PLAIN,
               page=_unplayed("16.3")),
        _topic("bye-cap", _("The cap on a bye"), ("BH", "BH", "SB"), "edition=2023",
               ("H", "HF", "HF"), sign=signs.capped("16.4.2"), extras=_PLAIN,
               page=_unplayed("16.4.2"), editions=_SINCE_2026),
        _topic("forfeit-cap", _("The cap on a forfeit"), ("BH", "BH", "SB"), "edition=2023", "X",
               sign=signs.capped("16.4.1"), page=_unplayed("16.4.1"), editions=_SINCE_2026),
        _topic("bye-cut-first", _("A requested bye is cut before a lower opponent"),
               ("BH/C1", "BH/C1", "BH/M1"), "plain-cuts", ("H", "H", "HZ"), extras=(0, 1, 1),
               sign=signs.bye_cut_first, page=_unplayed("16.5")),
        _topic("round-robin-forfeit", _("A forfeit in a round robin"), "SB", "regime=swiss",
               ("X", "XX", "XX"), shapes=_ALL_PLAY_ALL, extras=_PLAIN,
               sign=signs.own(Result.FORFEIT_WIN), page=_unplayed("15.2")),
        _topic("virtual-opponent", _("The virtual opponent, before 2023"), ("BH", "BH", "BH/C1"),
               "edition=2026", "X", sign=signs.own(Result.FORFEIT_WIN, Result.FORFEIT_LOSS),
               page=("editions", ""), editions=(Edition.PRE_2023,)),
        _topic("fore-buchholz", _("Fore Buchholz"), ("FB", "FB/C1", "FB/C1"), "real-last-round",
               ("", "", "Y"), extras=(0, 1, 1)),
        _topic("average-buchholz", _("Average of Opponents’ Buchholz"), ("AOB", "AOB", "AOB/F"),
               "not-averaged", ("X", "", "X"), shapes=(_SWISS[0], _SWISS[0], _SWISS[1]),
               given=("BH", "", "FB"), extras=_PLAIN),
    ),
    _("Ratings"): (
        _topic("average-rating", _("Average Rating of Opponents"), ("ARO", "ARO/C1", "ARO/M1"),
               "rated-forfeits", "X"),
        _topic("unrated", _("An unrated opponent"), ("ARO/U1400", "ARO/U1400", "TPR/U1400"),
               "unrated-as-nothing", page=("unrated-players", "10")),
        _topic("performance", _("Tournament Performance Rating"), "TPR",
               ("", "whole-score", "rated-forfeits"), ("", "H", "X"), extras=_PLAIN,
               kinds=(Kind.WORKING, Kind.ORDER)),
        _topic("perfect-performance", _("Perfect Tournament Performance"), "PTP",
               "plain-performance", shapes=(Shape(10, 3), _SWISS[0], _SWISS[1]), extras=_PLAIN,
               kinds=(Kind.WORKING,)),
        _topic("average-performance", _("Average Performance of Opponents"), "APRO",
               "ratings-for-performances", ("", "X", ""), shapes=(*_SWISS[:2], _SWISS[0]),
               given=("TPR", "TPR", ""), extras=_PLAIN),
        _topic("average-perfect-performance", _("Average Perfect Performance of Opponents"), "APPO",
               "ratings-for-performances", given="PTP"),
    ),
    _("Lists"): (
        _topic("whole-list", _("Applying a whole list"),
               ("WIN BH", "DE BH/C1 SB", "BH/C1 DE WON SB"), shapes=_LONG_SWISS, tie=(3, 3, 4),
               page=("applying-a-list", "4.2"), kinds=_ORDER),
        _topic("choosing-a-list", _("Choosing a suitable list"), "PTS", extras=0,
               page=("choosing-a-list", "4.1"), kinds=(Kind.CHOOSE,), editions=_SINCE_2026),
    ),
    _("Teams"): (
        _topic("match-points", _("Match points and game points"), ("MPTS", "GPTS", "MPTS"),
               "other-total", shapes=_TEAM_SWISS, kinds=_NO_ORDER),
        _topic("secondary-score", _("The secondary score"), ("MPvGP", "GPTS MPvGP", "GPTS MPvGP"),
               "primary-again", shapes=_TEAM_SWISS),
        _topic("team-buchholz", _("Buchholz for teams"), ("BH:MP", "BH:GP/C1", "BH:GP/C1"),
               "other-score", ("", "", "U"), shapes=_TEAM_SWISS, extras=_PLAIN,
               page=("match-and-game-points", "13")),
        _on_boards("board-count", _("Board Count"), "BC", "boards-unweighted", _ALL_KINDS),
        _on_boards("top-boards", _("Top Board Results"), "TBR", "other-end", _ALL_KINDS),
        _on_boards("bottom-boards", _("Bottom Board Elimination"), "BBE", "other-end", _ALL_KINDS),
        _extended("EMMSB", _("Extended Sonneborn-Berger: MP × MP")),
        _extended("EMGSB", _("Extended Sonneborn-Berger: MP × GP")),
        _extended("EGMSB", _("Extended Sonneborn-Berger: GP × MP")),
        _extended("EGGSB", _("Extended Sonneborn-Berger: GP × GP")),
        _topic("sssc", _("Scores and Schedule Strength Combination"), ("SSSC", "SSSC", "SSSC/K3"),
               "undivided", shapes=_TEAM_SWISS),
        _topic("extended-encounter", _("Extended Direct Encounter"), "EDE", "one-score-only",
               shapes=(Shape(4, cycles=2, teams=True), _LEAGUE, _LEAGUE), tie=(2, 3, 3),
               extras=_PLAIN),
        _topic("encounter-boards", _("Extended Direct Encounter, then boards"),
               ("EDET", "EDEB", "EDEBT"), "no-boards", shapes=(_CLOSE_LEAGUE,) * 3, tie=2, extras=0,
               sign=signs.board_tables(1)),
        _topic("encounter-chains", _("Extended Direct Encounter: the whole chain"),
               ("EDEBT", "EDEBB", "EDEBB"), "other-end", shapes=(_CLOSE_LEAGUE,) * 3, tie=2,
               extras=_PLAIN, sign=signs.board_tables(2)),
    ),
    _("Pairings"): (
        _pairing("colour-preference", _("Which colour is due"), "colours", Kind.PREFERENCE,
                 (Shape(8, 3), "last-colour-only"),
                 (Shape(10, 4, incidents="HH"), "two-in-a-row-missed"),
                 (Shape(10, 5, incidents="XXU"), "forfeit-has-colour")),
        _pairing("colour-allocation", _("Who has White"), "colours", Kind.COLOUR,
                 (Shape(8, 2, incidents="H"), "strength-ignored"),
                 (Shape(10, 4), "history-ignored"),
                 (Shape(10, 4, incidents="XXH"), "forfeit-has-colour")),
        _pairing("who-gets-the-bye", _("Who gets the bye"), "the-bye", Kind.BYE,
                 (Shape(8, 3, incidents="U"), "second-bye"),
                 (Shape(8, 3, incidents="XXU"), "forfeit-win-no-bar"),
                 (Shape(10, 3, incidents="XHZU"), "unplayed-ignored")),
        _pairing("bracket", _("Pairing a bracket"), "brackets", Kind.BRACKET,
                 (Shape(10, 2), "first-candidate"),
                 (Shape(12, 2), "colours-ignored"),
                 (Shape(12, 2, draws=12), "no-exchange")),
        _pairing("moved-down", _("A bracket with a moved-down player"), "floats", Kind.BRACKET,
                 (Shape(10, 2), "first-candidate"),
                 (Shape(12, 3, draws=12), "colours-ignored"),
                 (Shape(12, 3), "floats-ignored"), moved=1),
    ),
}
# fmt: on

TOPICS = {each.slug: replace(each, part=part) for part, own in _PARTS.items() for each in own}
TIEBREAK_TOPICS = {slug: topic for slug, topic in TOPICS.items() if not topic.on_pairing}
