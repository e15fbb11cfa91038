"""Who misses the round that is being paired: `out=3.H,7.Z` in its address."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from explainers.live.address import Address, Elsewhere
from explainers.pairings.asking import Misses
from tbengine.analysis.finding import find
from tbengine.model.editing import apply_edits
from tbengine.model.edits import RESULTS, SPELLING, RoundEdit
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.rounds import Result
from tbengine.model.teams import Match, Team

BYES = (Result.ZERO_BYE, Result.HALF_BYE, Result.FULL_BYE)
_SPELT = [SPELLING[bye] for bye in BYES]


def parse_out(text: str, event: Event) -> dict[int, Result]:
    """Raises InputError. A number by itself gets no points."""
    out = {}
    for word in filter(None, text.split(",")):
        found = re.fullmatch(rf"([0-9]{{1,6}})(?:\.({'|'.join(_SPELT)}))?", word.strip())
        if not found:
            raise refusal("bad-setting", setting="out", typed=word[:40], choices="3.Z, 3.H, 3.F")
        out[find(event, found[1])] = RESULTS[found[2]] if found[2] else Result.ZERO_BYE
    return out


def out_link(address: Address, out: Mapping[int, Result]) -> str:
    spelt = ",".join(f"{number}.{SPELLING[bye]}" for number, bye in out.items())
    return address.link(out=spelt, bracket="", step="")


def add_to(out: Mapping[int, Result], event: Event, address: Address) -> Misses:
    """Raises Elsewhere once `add` names one participant."""
    misses, kind = Misses(), address.get("set") or _SPELT[0]
    if kind not in _SPELT:
        raise refusal("bad-setting", setting="set", typed=kind[:40], choices=", ".join(_SPELT))

    def with_one_more(number: int) -> str:
        return out_link(address, {**out, number: RESULTS[kind]})

    if number := misses.find(event, address, "add", with_one_more):
        raise Elsewhere(with_one_more(number))
    return misses


def with_byes(event: Event, round_: int, out: Mapping[int, Result]) -> Event:
    """The event must have the round already."""
    if not event.teams:
        return apply_edits(event, [RoundEdit(round_, number, bye) for number, bye in out.items()])

    def excused(team: Team) -> Team:
        match = Match(declared=out[team.number])
        return replace(team, matches=(*team.matches[: round_ - 1], match, *team.matches[round_:]))

    return replace(event, teams=tuple(excused(t) if t.number in out else t for t in event.teams))
