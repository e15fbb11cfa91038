"""What an article can ask of a figure (docs/write-an-article.md)."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from explainers.events.examples import examples
from explainers.events.store import open_event
from explainers.live.address import Address
from explainers.live.columns import level_keys
from explainers.live.scene import Scene
from tbengine.analysis.finding import find
from tbengine.tiebreaks.choosing import NAMES

Part = Literal["crosstable", "rounds", "standings", "verdict", "working", "encounter"]
Switch = Literal["tiebreaks", "regime", "edition", "readings", "round"]


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    event: str
    show: tuple[Part, ...]
    players: tuple[str | int, ...] = ()
    open: str = ""  # the tie-break whose working is shown
    edits: str = ""  # made before the reader sees the event
    ask: bool = False
    wide: bool = False
    regimes: tuple[Literal["swiss", "round-robin"], ...] = ()
    switch: dict[Switch, tuple[str | int, ...]] = {}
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

    def cast(self, scene: Scene) -> tuple[int, ...]:
        return tuple(find(scene.event, player) for player in self.players)

    def check(self) -> None:
        """Raises ValueError for anything that would fail, or mislead, only once it is shown."""
        if self.event not in examples():
            raise ValueError(f"There is no example called {self.event}.")
        nowhere = Address("", {})
        scene = self.scene(nowhere)
        cast = self.cast(scene)
        if len(cast) > 2 or (len(cast) == 1 and (self.ask or "verdict" in self.show)):
            raise ValueError("A figure takes one or two players, and a verdict two or none.")
        if len(set(cast)) < len(cast):
            raise ValueError("The two players must be different.")
        if self.open and self.open not in level_keys(scene.after):
            raise ValueError(f"{self.open} is not on this figure's list of tie-breaks.")
        if "encounter" in self.show and not any(entry.group_rule for entry in scene.after.entries):
            raise ValueError("An encounter needs DE on the figure's list of tie-breaks.")
        for name, values in self.switch.items():
            for value in values:
                self.scene(nowhere, {name: str(value)})
        for edits in self.tries.values():
            self.scene(nowhere.changed(edits=edits))
