"""Editing the tie-break list, by picking or by typing."""

from dataclasses import dataclass
from functools import cache

from django.utils.translation import get_language

from explainers.events.store import OpenedEvent
from explainers.live.address import Address, Elsewhere
from explainers.live.scene import Scene
from tbengine.narrate.labels import list_text, tiebreak_name
from tbengine.tiebreaks.catalogue import CATALOGUE
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.settings import Source

# The variants that organisers announce most. Any other can be typed.
VARIANTS = "DE/P PS/C1 BH/C1 BH/C2 BH/M1 BH/M2 FB/C1 SB/C1 ARO/C1"


@dataclass(frozen=True)
class Item:
    code: str
    title: str
    earlier: str  # links; empty where the move is not possible
    later: str
    remove: str


@dataclass(frozen=True)
class ListEditor:
    items: list[Item]
    text: str
    guessed: bool
    from_file: bool
    choices: list[tuple[str, str]]
    hidden: list[tuple[str, str]]
    restore: str


def apply_addition(opened: OpenedEvent, address: Address) -> None:
    """The picker sends `add` beside the list as it stood."""
    if added := address.get("add"):
        current = list_text(Scene(opened, address, opened.settings).settings.tiebreaks)
        raise Elsewhere(address.link(tiebreaks=f"{current} {added}"))


@cache
def _choices(language: str | None) -> list[tuple[str, str]]:
    descriptors = [*map(Descriptor, CATALOGUE), *parse_list(VARIANTS)]
    descriptors.sort(key=lambda descriptor: list(CATALOGUE).index(descriptor.code))
    return [(str(each), tiebreak_name(each)) for each in descriptors if each.code != "PTS"]


def editor(scene: Scene) -> ListEditor:
    tiebreaks, address = scene.settings.tiebreaks, scene.address
    codes = [str(descriptor) for descriptor in tiebreaks]

    def link(changed: list[str]) -> str:
        return address.link(tiebreaks=" ".join(changed), suppose="")

    def swapped(index: int) -> str:
        """Points stay first: the tie-breaks only order those who are level on them."""
        if not 0 <= index < len(codes) - 1 or codes[index] == "PTS":
            return ""
        return link([*codes[:index], codes[index + 1], codes[index], *codes[index + 2 :]])

    items = [
        Item(
            code,
            tiebreak_name(descriptor),
            swapped(index - 1),
            swapped(index),
            "" if code == "PTS" else link(codes[:index] + codes[index + 1 :]),
        )
        for index, (code, descriptor) in enumerate(zip(codes, tiebreaks, strict=True))
    ]
    source = scene.settings.sources.tiebreaks
    return ListEditor(
        items,
        " ".join(codes),
        guessed=source is Source.GUESSED,
        from_file=source is Source.FILE,
        choices=_choices(get_language()),
        hidden=address.fields("tiebreaks", "suppose"),
        restore=address.link(tiebreaks="") if address.get("tiebreaks") else "",
    )
