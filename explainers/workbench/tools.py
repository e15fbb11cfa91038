"""Links from the workbench to the event's other pages. They take its settings and edits along."""

from dataclasses import dataclass

from django.urls import reverse

from explainers.live.address import Address
from explainers.live.scene import Scene
from tbengine.analysis.asking import is_typed
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.pairing.clubs.records import partly_drawn
from tbengine.tiebreaks.choosing import NAMES


@dataclass(frozen=True)
class Tools:
    workbench: str
    reading: str  # empty where there is no file to speak of
    entries: str
    pairings: str  # empty for teams
    rounds: str
    pair_next: str  # empty once every round is paired
    export: str
    what_if: str
    needs: str  # empty unless a game is waiting for its result
    diagnose: str
    compare: str
    prizes: str
    print: str
    train: str


def carried(scene: Scene) -> Address:
    pinned = scene.edits or scene.opened.rev != scene.opened.latest_rev
    return scene.address.only(*NAMES, "edits").changed(rev=pinned and scene.opened.rev)


def link_to(scene: Scene, route: str, *arguments: object) -> str:
    return carried(scene).link(reverse(route, args=[scene.opened.key, *arguments]))


def pairings_link(scene: Scene, round_number: int | str) -> str:
    possible = not scene.event.teams and str(round_number).isdigit()
    return link_to(scene, "pairings", int(round_number)) if possible else ""


def round_to_pair(event: Event) -> int:
    """0 once the event has all its rounds, and while its latest is only partly pre-drawn."""
    if partly_drawn(event):
        return 0
    last = event.final_round if event.scheduled_rounds else limits.ROUNDS
    return event.last_paired_round + 1 if event.last_paired_round < last else 0


def player_rounds(scene: Scene, number: int) -> list[str]:
    """For each round, the page that says why this participant was paired so."""
    query = carried(scene).changed(player=number).query()
    path = reverse("rounds", args=[scene.opened.key])
    return [f"{path}{each}/?{query}#story" for each in range(1, scene.event.last_paired_round + 1)]


def tools(scene: Scene) -> Tools:
    event = scene.event
    from_file = not (scene.opened.example or is_typed(event))
    waiting = any(game.result is Result.PENDING for p in event.players for game in p.rounds)
    address, following = carried(scene), round_to_pair(event)

    def link(route: str) -> str:
        return address.link(reverse(route, args=[scene.opened.key]))

    return Tools(
        link("workbench"),
        link("reading") if from_file else "",
        link("entries"),
        pairings_link(scene, _round_in_hand(scene)),
        link("rounds"),
        link_to(scene, "round", following) if following else "",
        link("export"),
        what_if=link("what-if"),
        needs=link("needs") if waiting else "",
        diagnose=link("diagnose"),
        compare=link("compare"),
        prizes=link("prizes"),
        print=link("print"),
        train=link("train-on-event"),
    )


def _round_in_hand(scene: Scene) -> int:
    """The round that is being played, or else the next, or else the last."""
    event = scene.event
    played = event.last_played_round
    open_games = played and any(
        p.rounds[played - 1].result is Result.PENDING for p in event.players
    )
    return max(played if open_games or played >= event.final_round else played + 1, 1)
