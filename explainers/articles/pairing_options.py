"""What an article can ask of a pairing figure (docs/write-an-article.md)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from explainers.articles.pairing_claims import Situation, failure
from explainers.articles.variations import address_for
from explainers.events.examples import example_called
from explainers.events.store import open_event
from explainers.live.address import Address
from explainers.live.scene import Scene
from explainers.pairings.asking import event_of
from explainers.pairings.question import LAST, Part, Question
from explainers.pairings.sheets import explain
from tbengine.analysis.finding import find
from tbengine.model import limits
from tbengine.model.edits import against_the_file
from tbengine.tiebreaks.choosing import parse_whole

Positive = Annotated[int, Meta(ge=1)]


class PairingFigure(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    event: str
    round: Positive
    show: tuple[Part | Literal["results"], ...]
    claims: tuple[str, ...] = ()
    system: str = ""
    bracket: str | int = ""  # one of its residents
    step: Positive | Literal["last"] = 1
    player: str | int = ""
    why_not: tuple[str | int, str | int] | None = None
    out: tuple[str | int, ...] = ()
    finishing: tuple[str | int, ...] = ()  # for Kickertool's pre-draw
    edits: str = ""  # made before the reader sees the event
    wide: bool = False
    switch: dict[Literal["system", "round"], tuple[str | int, ...]] = {}
    tries: dict[str, str] = field(default_factory=dict, name="try")

    def scene(self, address: Address) -> Scene:
        """Its `round` is the one being paired, not the setting of that name."""
        opened = open_event(self.event)
        defaults = {**opened.settings, "round": ""}
        scene = Scene(opened, address.only("edits", "undone"), defaults, self.edits)
        scene.address = address
        return scene

    def question(self, scene: Scene) -> Question:
        """What the author asks, under the reader's switches."""
        address, event = scene.address, scene.event
        pair = None
        if self.why_not:
            one, other = self.why_not
            pair = find(event, one), 0 if other == "bye" else find(event, other)
        player = find(event, self.player) if self.player else 0
        return Question(
            parse_whole("round", address.get("round") or str(self.round), 1, limits.ROUNDS),
            address.get("system") or self.system,
            tuple(part for part in self.show if part != "results"),
            tuple(find(event, each) for each in self.out),
            resident=find(event, self.bracket) if self.bracket else player,
            step=LAST if self.step == "last" else self.step,
            player=player or ("story" in self.show and event.participants[0].number),
            why_not=pair,
            finishing=tuple(find(event, each) for each in self.finishing),
            doubtful=bool(against_the_file(scene.edits)),
        )

    def varied(self, words: Sequence[str] = ()) -> Scene:
        """Under words such as `round=3`, `system=dubov`, `edits=r1.2.H` and `try=1`."""
        return self.scene(address_for(words, ("round", "system"), self.id, self.tries))

    def variants(self) -> list[list[str]]:
        """Every state that one of its controls leads to, as words for `varied`."""
        return [
            [],
            *([f"edits={each}"] for each in self.tries.values()),
            *([f"{name}={value}"] for name, values in self.switch.items() for value in values),
        ]

    def situation(self, words: Sequence[str] = ()) -> Situation:
        scene = self.varied(words)
        return Situation(event_of(scene), self.question(scene))

    def check(self) -> None:
        """Raises ValueError for anything that would fail only once it is shown."""
        if example_called(self.event) is None:
            raise ValueError(f"There is no example called {self.event}.")
        if "criteria" in self.show and "bracket" not in self.show:
            raise ValueError("`criteria` stand under a `bracket`.")
        if self.why_not and "why-not" not in self.show:
            raise ValueError("`why_not` needs `why-not` in `show`.")
        scene = self.varied()
        if self.out and self.round <= scene.event.last_paired_round:
            raise ValueError("`out` is for a round that is still to be paired.")
        if self.finishing and self.round != scene.event.last_paired_round + 1:
            raise ValueError("`finishing` is for the round that is to be paired next.")
        if "check" in self.show and self.round > scene.event.last_paired_round:
            raise ValueError("`check` needs a round that the event records.")
        self.question(scene)

    def confirm(self) -> None:
        """Raises ValueError unless every state can be drawn, and shows what it claims to."""
        if not self.claims:
            raise ValueError("Say in `claims` what situation this figure shows.")
        for words in self.variants():
            situation = self.situation(words)
            answer = explain(situation.event, situation.question).answer
            if answer and answer.errors and not words:
                raise ValueError(" ".join(answer.errors))
        for claim in self.claims:
            said, _if, changes = claim.partition(" if ")
            if instead := failure(said, self.situation(changes.split())):
                raise ValueError(f"It claims “{claim}”, but {instead}.")
