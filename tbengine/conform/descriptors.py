"""The 156 descriptors that a program must accept for FIDE's approval."""

from itertools import product

from tbengine.tiebreaks.catalogue import CATALOGUE, Scope
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.parsing import parse_descriptor

_CUTS = ("", "/C1", "/C2")
_MEDIANS = (*_CUTS, "/M1", "/M2")
_FORFEITS = ("", "/P")
_FORE = ("", "/F")
_SCORES = (":MP", ":GP")
_FAMILIES = {
    "SB": ("ESB", "EMMSB", "EMGSB", "EGMSB", "EGGSB"),
    "EDE": ("EDEBT", "EDEBB", "EDET", "EDEB", "EDEC"),
    "BH": ("AOB", "SSSC"),
    "ARO": ("TPR", "PTP", "APRO", "APPO"),
    "PTS": ("MPTS", "GPTS", "MPvGP"),
}


def _each(*parts: tuple[str, ...]) -> list[Descriptor]:
    return [parse_descriptor("".join(choice)) for choice in product(*parts)]


# FIDE's table leaves Koya's limit and the divisor of SSSC open, so each has one value here.
FOR_PLAYERS = (
    *_each(("DE",), _FORFEITS),
    *_each(("WIN", "WON", "BPG", "BWG", "REP", "STD", "TPR", "PTP", "APRO", "APPO")),
    *_each(("PS",), _CUTS),
    *_each(("KS", "KS/L+1")),
    *_each(("BH", "FB"), _MEDIANS, _FORFEITS),
    *_each(("AOB",), _FORE),
    *_each(("SB",), _CUTS, _FORFEITS),
    *_each(("ARO",), _MEDIANS),
    *_each(("TPN", "RTNG"), ("", "/R")),
)
FOR_TEAMS = (
    *_each(("EDE", "EDEBT", "EDEBB", "EDET", "EDEB"), _FORFEITS),
    *_each(("BC", "TBR", "BBE", "WIN:MP", "WON:MP", "MPvGP")),
    *_each(("PS",), _SCORES, _CUTS),
    *_each(("KS:MP", "KS:GP", "KS:MP/L-2", "KS:GP/L+1")),
    *_each(("BH", "FB"), _SCORES, _MEDIANS, _FORFEITS),
    *_each(("AOB",), _SCORES, _FORE),
    *_each(("EMMSB", "EMGSB", "EGMSB", "EGGSB"), _CUTS, _FORFEITS),
    *_each(("SSSC",), _FORE, _FORFEITS, ("", "/K3")),
)
MANDATORY = (*FOR_PLAYERS, *FOR_TEAMS)


def is_for_teams(descriptor: Descriptor) -> bool:
    """A descriptor that suits both, such as BH, is tried on players."""
    return bool(descriptor.score) or CATALOGUE[descriptor.code].scope is Scope.TEAMS


def takes_a_group(descriptor: Descriptor) -> bool:
    """Such a tie-break has no value of its own: it depends on who is still tied."""
    return CATALOGUE[descriptor.code].group_rule is not None


def family(descriptor: Descriptor) -> str:
    """Those that are built on one another, and so tend to go wrong together."""
    if descriptor.fore:
        return "FB"
    built = (head for head, codes in _FAMILIES.items() if descriptor.code in codes)
    return next(built, descriptor.code)
