"""The descriptors that a FIDE-approved program must accept, and the lists that try them."""

import re
from itertools import product
from random import Random

from comparisons.plans import Invented

CUTS = ("", "/C1", "/C2")
MEDIANS = (*CUTS, "/M1", "/M2")
FORFEITS = ("", "/P")
FORE = ("", "/F")
SCORES = (":MP", ":GP")
# An x stands for a number, which is drawn for each event.
LIMITS = ("", "/Lx")


def _each(*parts: tuple[str, ...]) -> list[str]:
    return ["".join(choice) for choice in product(*parts)]


INDIVIDUAL_IN_GROUPS = _each(("DE",), FORFEITS)
INDIVIDUAL = [
    *INDIVIDUAL_IN_GROUPS,
    *("WIN", "WON", "BPG", "BWG", "REP", "STD", "TPR", "PTP", "APRO", "APPO"),
    *_each(("PS",), CUTS),
    *_each(("KS",), LIMITS),
    *_each(("BH", "FB"), MEDIANS, FORFEITS),
    *_each(("AOB",), FORE),
    *_each(("SB",), CUTS, FORFEITS),
    *_each(("ARO",), MEDIANS),
    *_each(("TPN", "RTNG"), ("", "/R")),
]
TEAM_IN_GROUPS = ["BC", "TBR", "BBE", *_each(("EDE", "EDEBT", "EDEBB", "EDET", "EDEB"), FORFEITS)]
TEAM = [
    *TEAM_IN_GROUPS,
    *("WIN:MP", "WON:MP", "MPvGP"),
    *_each(("PS",), SCORES, CUTS),
    *_each(("KS",), SCORES, LIMITS),
    *_each(("BH", "FB"), SCORES, MEDIANS, FORFEITS),
    *_each(("AOB",), SCORES, FORE),
    *_each(("EMMSB", "EMGSB", "EGMSB", "EGGSB"), CUTS, FORFEITS),
    *_each(("SSSC",), FORE, FORFEITS, ("", "/Kx")),
]


# What comes before a tie-break that works within a group. The coarser, the larger the groups.
INDIVIDUAL_LEADS: tuple[list[str], ...] = (["PTS"], ["PTS"], ["PTS"], ["WIN"], [])
TEAM_LEADS = (["PTS"], ["MPTS"], ["GPTS"], ["MPTS", "GPTS"], ["WIN:MP"])


def lists_for(event: Invented, seed: int) -> list[list[str]]:
    """Lists that hold every descriptor between them, in an order that changes with the seed."""
    random = Random(f"lists {seed}")
    every, in_groups = (TEAM, TEAM_IN_GROUPS) if event.teams else (INDIVIDUAL, INDIVIDUAL_IN_GROUPS)
    leads = TEAM_LEADS if event.teams else INDIVIDUAL_LEADS
    points = random.choice(("PTS", "MPTS", "GPTS")) if event.teams else "PTS"
    shuffled = random.sample(every, len(every))
    alone = [_with_numbers(random, name) for name in shuffled if name not in in_groups]
    # In gacrux a fore tie-break changes the plain ones after it, so they have a list each.
    fore = [name for name in alone if name.startswith("FB") or "/F" in name]
    plain = [name for name in alone if name not in fore]
    grouped = [[*random.choice(leads), name] for name in in_groups]
    return [[points, *plain], [points, *fore], *grouped]


def _with_numbers(random: Random, name: str) -> str:
    limit = random.choice(("+1", "+2", "+3", "-1", "-2", "-3", "40", "65"))
    return name.replace("/Lx", f"/L{limit}").replace("/Kx", f"/K{random.randint(1, 12)}")


def without_numbers(typed: str) -> str:
    return re.sub(r"/([LK])[-+0-9]+", r"/\1x", typed)
