"""A new event from the lab's form."""

import secrets
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers.entry.fields import Faults
from tbengine.formats.entry_lists import read_entries
from tbengine.formats.privacy import public
from tbengine.model import limits
from tbengine.model.direction import (
    LARGEST_SEED,
    MOST_CYCLES,
    MOST_GOALS,
    Direction,
    Entries,
    Options,
    Tally,
)
from tbengine.model.event import Event, Regime
from tbengine.model.notes import refusal
from tbengine.model.rounds import Colour
from tbengine.model.source import Format, Source
from tbengine.model.teams import Score, TeamPlay
from tbengine.pairing import directing
from tbengine.pairing.berger import Berger, cycle_length
from tbengine.pairing.directing.team_lists import with_teams
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.team.colours import Preferences
from tbengine.pairing.team.system import TeamSwiss
from tbengine.tiebreaks.choosing import parse_option, parse_whole
from tbengine.tiebreaks.named import usual_list

TEAM_SYSTEMS = ("team", "team-berger")
# The form shows an option only for the systems that have it, and it is read only for those.
_KICKERTOOL = ("kickertool-monrad", "kickertool-dutch")
_BY_RATING = ("dutch", "dutch-2017", "burstein", "dubov", "double-swiss")
_ROUND_ROBINS = ("berger", "team-berger")
HAVE = {
    "rounds": ("shanghai", *_KICKERTOOL, *_BY_RATING, "team"),
    "first_colour": ("shanghai", *_BY_RATING, "team"),
    "as_listed": _BY_RATING,
    "baku": ("dutch", "dutch-2017", "team"),
    "cycles": _ROUND_ROBINS,
    "kickertool": _KICKERTOOL,
    "boards": TEAM_SYSTEMS,
    "preferences": ("team",),
}
DEFAULTS = {
    **dict.fromkeys(("name", "players", "rounds", "as_listed", "baku", "boards", "seed"), ""),
    **dict.fromkeys(("draws", "bye_rating", "difference", "pre_draw", "tables", "to_win"), ""),
    "system": "dutch",
    "first_colour": "lot",
    "cycles": "1",
    "entries": Entries.SINGLES.value,
    "tally": Tally.NONE.value,
    "shuffle": "on",
    "preferences": Preferences.TYPE_A.value,
    "primary": Score.MATCH.value,
}
Option = TypeVar("Option", bound=StrEnum)


class _Form:
    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed, self.system, self.faults = typed, typed["system"], Faults()

    def has(self, group: str) -> bool:
        return self.system in HAVE[group]

    def number(self, field: str, label: str, least: int, most: int) -> int | None:
        text = self.typed[field].strip()
        return self.faults.tried(parse_whole, label, text, least, most) if text else None

    def option(self, field: str, usual: Option) -> Option:
        return self.faults.tried(parse_option, field, self.typed[field], type(usual)) or usual

    def rounds(self) -> int | None:
        return (
            self.number("rounds", _("the rounds"), 1, limits.ROUNDS) if self.has("rounds") else None
        )

    def first_colour(self) -> Colour:
        both = Colour.WHITE, Colour.BLACK
        if self.typed["first_colour"] in both:
            return Colour(self.typed["first_colour"])
        return secrets.choice(both)

    def options(self) -> Options:
        if self.has("cycles"):
            return Options(cycles=self.number("cycles", _("the cycles"), 1, MOST_CYCLES) or 1)
        if not self.has("kickertool"):
            return Options()
        tally = self.option("tally", Tally.NONE)
        counted = tally is not Tally.NONE
        return Options(
            entries=self.option("entries", Entries.SINGLES),
            shuffle=bool(self.typed["shuffle"]),
            draws=bool(self.typed["draws"]),
            bye_rating=bool(self.typed["bye_rating"]),
            tally=tally,
            to_win=counted * (self.number("to_win", _("the winning score"), 1, MOST_GOALS) or 0),
            difference=counted and bool(self.typed["difference"]),
            pre_draw=bool(self.typed["pre_draw"]),
            tables=self.number("tables", _("the tables"), 1, limits.PARTICIPANTS) or 0,
        )


def new_event(typed: Mapping[str, str]) -> Event:
    """Raises InputError with every fault."""
    form, known = _Form(typed), (*directing.SYSTEMS, *TEAM_SYSTEMS)
    if form.system not in known:
        raise refusal("unknown-pairing-system", typed=form.system[:40], systems=", ".join(known))
    event = _of_teams(form) if form.system in TEAM_SYSTEMS else _of_players(form)
    if form.has("baku") and typed["baku"]:
        if event.team_play.primary is Score.GAME:
            raise refusal("recipe-baku-needs-match-points")
        event = replace(event, pairing_system=f"{event.pairing_system}_BAKU")
    Pairer(event).field(1)  # so that a field which the system cannot pair is refused at once
    return replace(event, source=Source(Format.TYPED), start_dates=(timezone.localdate(),))


def _of_players(form: _Form) -> Event:
    players = form.faults.tried(read_entries, form.typed["players"]) or []
    rounds, options = form.rounds(), form.options()
    seed = form.number("seed", _("the seed"), 0, LARGEST_SEED) if form.has("kickertool") else 0
    form.faults.refuse_if_any()
    if len(players) < 2:
        raise refusal("too-few-participants")
    return directing.start(
        public(form.typed["name"]),
        players,
        form.system,
        rounds=rounds,
        options=options,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        first_colour=form.first_colour(),
        as_listed=bool(form.typed["as_listed"]),
    )


def _of_teams(form: _Form) -> Event:
    boards = form.number("boards", _("the boards"), 1, limits.BOARDS) or 0
    empty = Event(public(form.typed["name"]), (), team_play=TeamPlay(boards))
    event = form.faults.tried(with_teams, empty, form.typed["players"]) or empty
    rounds, options = form.rounds(), form.options()
    preferences = form.option("preferences", Preferences.TYPE_A)
    form.faults.refuse_if_any()
    if len(event.teams) < 2:
        raise refusal("lab-too-few-teams")
    primary = Score.GAME if form.typed["primary"] == Score.GAME else Score.MATCH
    boards = boards or min(len(team.roster) for team in event.teams)
    if form.system == "team":
        regime, code = Regime.SWISS, TeamSwiss(preferences, primary=primary).code
        rounds = rounds or directing.recommended_rounds("dutch", len(event.teams)).usual
    else:
        regime, code = Regime.ROUND_ROBIN, Berger(event, options.cycles, swapped=True).code
        rounds = options.cycles * cycle_length(event)
    limits.check_boards(len(event.teams), rounds, boards)
    by_bye = event.scoring.draw * boards  # a drawn match (C.04.6, 1.4)
    return replace(
        event,
        scheduled_rounds=rounds,
        regime=regime,
        pairing_system=code,
        first_colour=form.first_colour(),
        tiebreaks=tuple(usual_list(regime, teams=True).tiebreaks.split()),
        team_play=TeamPlay(boards, bye_game_points=by_bye, primary=primary),
        direction=Direction(options),
    )
