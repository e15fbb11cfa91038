"""Whole tie-break lists that have a name, each with its source."""

from msgspec import Struct

from tbengine.model.event import Regime
from tbengine.tiebreaks.catalogue.entry import gettext_noop


class NamedList(Struct, frozen=True):
    name: str
    tiebreaks: str
    source: str
    teams: bool = False


_OURS = gettext_noop("Our choice among lists in common use. FIDE’s 2026 rules prescribe none.")

NAMED_LISTS = {
    "swiss": NamedList(gettext_noop("Usual for a Swiss"), "PTS BH/C1 BH SB", _OURS),
    "round-robin": NamedList(gettext_noop("Usual for a round robin"), "PTS DE WIN SB KS", _OURS),
    "team-swiss": NamedList(
        gettext_noop("Usual for a team Swiss"), "PTS MPvGP EDE ESB/C1 BH/C1", _OURS, teams=True
    ),
    "team-round-robin": NamedList(
        gettext_noop("Usual for a team round robin"), "PTS MPvGP EDE ESB", _OURS, teams=True
    ),
    "olympiad": NamedList(
        gettext_noop("Chess Olympiad"),
        "MPTS EMGSB/C1 GPTS BH:MP/C1",
        gettext_noop(
            "The 2026 Olympiad’s regulations, known to us second-hand. "
            "Exact only if every match was played."
        ),
        teams=True,
    ),
    "us-chess": NamedList(
        gettext_noop("US Chess"),
        "PTS MODMED SOLKOFF CUMUL CUMOPP",
        gettext_noop("The default order of US Chess rule 34E, as state associations quote it."),
    ),
    "shanghai": NamedList(
        gettext_noop("Shanghai Chess League"),
        "PTS LH2H LBH/C1 LBH LWIN BPG TPN",
        gettext_noop("The league’s Swiss Tournament Rules. How byes count is our reading."),
    ),
    "kickertool": NamedList(
        gettext_noop("Kickertool"),
        "PTS BH1 BH2 TPN",
        gettext_noop("The Swiss System page of Kickertool’s manual. GOALS or SETS go before TPN."),
    ),
}


def usual_list(regime: Regime, *, teams: bool) -> NamedList:
    return NAMED_LISTS[f"team-{regime}" if teams else regime]
