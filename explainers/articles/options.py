"""What an article can ask of a figure (docs/write-an-article.md)."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from explainers.articles.claims import failure
from explainers.articles.variations import address_for
from explainers.events.examples import example_called
from explainers.events.store import open_event
from explainers.live.address import Address
from explainers.live.columns import level_keys
from explainers.live.scene import Scene
from tbengine.analysis.finding import find
from tbengine.analysis.prize_lists import parse_fund
from tbengine.tiebreaks.choosing import NAMES

Part = Literal[
    "crosstable", "rounds", "standings", "verdict", "working", "encounter", "prizes", "sharing"
]
Switch = Literal[
    "tiebreaks", "regime", "edition", "readings", "round", "scoring", "pab", "unrated", "primary"
]


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    reach: str  # a claim
    solution: str  # edits
    changes: int = 1  # at most


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    event: str
    show: tuple[Part, ...]
    claims: tuple[str, ...] = ()
    players: tuple[str | int, ...] = ()
    open: str = ""  # the tie-break whose working is shown
    edits: str = ""  # made before the reader sees the event
    match: tuple[int, str | int] | None = None  # a round and a team: its boards are open at first
    ask: bool = False
    wide: bool = False
    stepped: bool = False
    download: bool = False
    prizes: str | int = ""
    categories: str = ""
    one_prize: bool = False
    goal: Goal | None = None
    regimes: tuple[Literal["swiss", "round-robin"], ...] = ()
    switch: dict[Switch, tuple[str | int | float, ...]] = {}
    tries: dict[str, str] = field(default_factory=dict, name="try")
    tiebreaks: str = ""
    regime: str = ""
    edition: str | int = ""
    readings: str = ""
    round: str | int = ""
    scoring: str = ""
    pab: str | int | float = ""
    unrated: str | int = ""
    primary: str = ""
    match_scoring: str = ""

    def scene(self, address: Address, forced: Mapping[str, str] | None = None) -> Scene:
        """`forced` settings hold whatever the address says."""
        opened = open_event(self.event)
        own = {name: str(value) for name in NAMES if (value := getattr(self, name)) != ""}
        silent = address.changed(**dict.fromkeys(forced or (), ""))
        scene = Scene(opened, silent, {**opened.settings, **own, **(forced or {})}, self.edits)
        scene.address = address
        return scene

    def varied(self, words: Sequence[str] = ()) -> Scene:
        """Under words such as `edition=2023`, `edits=r1.2.H` and `try=1`."""
        return self.scene(address_for(words, NAMES, self.id, self.tries))

    def variants(self) -> list[list[str]]:
        """Every state that one of its controls leads to, as words for `varied`."""
        edits = [*self.tries.values(), *([self.goal.solution] if self.goal else [])]
        return [
            [],
            *([f"edits={each}"] for each in edits),
            *([f"{name}={value}"] for name, values in self.switch.items() for value in values),
            *([f"regime={regime}"] for regime in self.regimes),
        ]

    def cast(self, scene: Scene) -> tuple[int, ...]:
        return tuple(find(scene.event, player) for player in self.players)

    def first_match(self, scene: Scene) -> str:
        """As an address names it."""
        return f"{self.match[0]}.{find(scene.event, self.match[1])}" if self.match else ""

    def check(self) -> None:
        """Raises ValueError for anything that would fail, or mislead, only once it is shown."""
        if example_called(self.event) is None:
            raise ValueError(f"There is no example called {self.event}.")
        scene = self.varied()
        cast = self.cast(scene)
        if len(cast) > 2 or (len(cast) == 1 and (self.ask or "verdict" in self.show)):
            raise ValueError("A figure takes one or two players, and a verdict two or none.")
        if len(set(cast)) < len(cast):
            raise ValueError("The two players must be different.")
        if self.open and self.open not in level_keys(scene.after):
            raise ValueError(f"{self.open} is not on this figure's list of tie-breaks.")
        if "encounter" in self.show and not any(entry.group_rule for entry in scene.after.entries):
            raise ValueError("An encounter needs DE, or one like it, on the figure's list.")
        if self.stepped and (len(cast) != 1 or "working" not in self.show):
            raise ValueError("A stepped figure shows the working of one player.")
        if self.goal and not {"crosstable", "rounds"} & {*self.show}:
            raise ValueError("A goal needs a crosstable to change.")
        if self.match and not (scene.event.teams and 1 <= self.match[0] <= scene.settings.round):
            raise ValueError("`match` takes one of a team event's rounds, and a team.")
        self.first_match(scene)
        if {"prizes", "sharing"} & {*self.show} and not (self.prizes or self.categories):
            raise ValueError("Say in `prizes` what there is to win.")
        parse_fund(str(self.prizes), self.categories, scene.event)
        for words in self.variants():
            self.varied(words)

    def confirm(self) -> None:
        """Raises ValueError unless the figure shows what it claims to."""
        if not self.claims:
            raise ValueError("Say in `claims` what situation this figure shows.")
        for claim in self.claims:
            said, _if, changes = claim.partition(" if ")
            if instead := failure(said, self.varied(changes.split()).after):
                raise ValueError(f"It claims “{claim}”, but {instead}.")
        if goal := self.goal:
            solved = self.varied([f"edits={goal.solution}"])
            if not failure(goal.reach, self.varied().after):
                raise ValueError("The goal is reached before anything is changed.")
            if instead := failure(goal.reach, solved.after):
                raise ValueError(f"The solution does not reach the goal: {instead}.")
            if solved.changes_made > goal.changes:
                raise ValueError("The solution makes more changes than the goal allows.")
