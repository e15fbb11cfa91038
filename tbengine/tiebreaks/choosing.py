"""The user's choices from text, as an address, a command or a caller gives them."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError, Note, causes, refusal
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Score
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.editions import Readings
from tbengine.tiebreaks.named import NAMED_LISTS
from tbengine.tiebreaks.parsing import check_list, from_names, parse_list, split_list
from tbengine.tiebreaks.settings import Choices, with_points

NAMES = (
    "tiebreaks",
    "regime",
    "edition",
    "readings",
    "round",
    "scoring",
    "pab",
    "unrated",
    "primary",
    "match_scoring",
)

Option = TypeVar("Option", bound=StrEnum)
Parsed = TypeVar("Parsed")


def parse_choices(typed: Mapping[str, str], event: Event) -> Choices:
    """An empty or absent value leaves a choice open. Raises InputError with every fault."""
    faults: list[Note] = []

    def parsed(name: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        text = typed.get(name, "").strip()
        try:
            return parse(text) if text else None
        except InputError as error:
            faults.extend(causes(error))
            return None

    scoring = parsed("scoring", parse_scoring)
    if (allocated_bye := parsed("pab", parse_points)) is not None:
        scoring = replace(scoring or event.scoring, allocated_bye=allocated_bye)
    primary = parsed("primary", lambda text: _for_teams("primary", _primary(text), event))
    tiebreaks = parsed("tiebreaks", lambda text: _list(text, event))
    if tiebreaks is not None:
        tiebreaks = with_points(tiebreaks, primary or event.team_play.primary)
    choices = Choices(
        tiebreaks=tiebreaks,
        regime=parsed("regime", lambda text: parse_option("regime", text, Regime)),
        edition=parsed("edition", lambda text: parse_option("edition", text, Edition)),
        readings=parsed("readings", lambda text: parse_option("readings", text, Readings)),
        round=parsed("round", lambda text: parse_whole("round", text, 0, limits.ROUNDS)),
        scoring=scoring,
        unrated=parsed("unrated", lambda text: parse_whole("unrated", text, 0, limits.RATING)),
        primary=primary,
        match_scoring=parsed(
            "match_scoring", lambda text: _for_teams("match_scoring", parse_scoring(text), event)
        ),
    )
    if faults:
        raise InputError(faults)
    return choices


def _list(text: str, event: Event) -> tuple[Descriptor, ...]:
    """The name of a list stands for its tie-breaks, so that more can follow it."""
    words = []
    if meant := from_names(text):
        raise refusal("list-in-words", code=meant)
    for word in split_list(text):
        named = NAMED_LISTS.get(word.lower())
        if named and named.teams != bool(event.teams):
            raise refusal("team-list" if named.teams else "individual-list", typed=word)
        words.append(named.tiebreaks if named else word)
    tiebreaks = parse_list(words)
    check_list(tiebreaks, event)
    return tiebreaks


def _primary(text: str) -> Score:
    if text.upper() not in ("MP", "GP"):
        raise refusal("bad-setting", setting="primary", typed=text[:40], choices="MP, GP")
    return Score(text.upper())


def _for_teams(setting: str, value: Parsed, event: Event) -> Parsed:
    if not event.teams:
        raise refusal(f"{setting}-without-teams")
    return value


def parse_option(setting: str, text: str, options: type[Option]) -> Option:
    try:
        return options(text.lower())
    except ValueError:
        choices = ", ".join(options)
        raise refusal("bad-setting", setting=setting, typed=text[:40], choices=choices) from None


def parse_whole(setting: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise refusal("bad-number", setting=setting, typed=text[:40], least=least, most=most)
    return int(text)


def parse_points(text: str) -> Decimal:
    plain = re.sub(r"^(\d*)(?:½|\s*1/2)$", r"\1.5", text.strip()).replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,2})?|\.[0-9]{1,2}", plain):
        raise refusal("bad-points", typed=text[:40])
    return Decimal(plain)


def parse_scoring(text: str) -> Scoring:
    """Win, draw and loss, such as 3-1-0. Forfeits and byes follow them."""
    try:
        win, draw, loss = map(parse_points, re.split(r"[-–]", text))
    except ValueError:
        raise refusal("bad-scoring", typed=text[:40]) from None
    if not win > draw >= loss:
        raise refusal("bad-scoring", typed=text[:40])
    return Scoring(win, draw, loss)
